"""Drawing an Event, and what it does."""

from __future__ import annotations

from generator.engine.referee import IllegalError
from generator.games.thunder_alley.model.game import Event
from generator.games.thunder_alley.rules.picks import Picker
from generator.games.thunder_alley.rules.pits import stop_under_green
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, listed


def drawable(table: Table) -> list[str]:
    """The events that may be drawn now, with a spent deck reshuffled."""
    race = table.race
    if race.event_deck:
        return list(race.event_deck)
    deck = [event.id for event in table.book.game.events for _ in range(event.copies)]
    if race.event_deck is not None and race.set_aside in deck:
        deck.remove(race.set_aside)
    return deck


def carry_out(table: Table, script: Script, event: Event) -> list[str]:
    """Sets the flag, and returns the cars hit."""
    race = table.race
    _draw(table, event)
    picks = event.who.pick != "nobody"
    cars = Picker(table, script, event).cars() if picks else []
    if event.wear and event.who.pick != "most-wear" and cars and event.wear not in race.wear[cars[0]]:
        text = f"{cars[0]} needs no {table.book.wear[event.wear].name} marker to be hit"
        table.point("event-icon", f"{text}: the icon only shows what is given", cars[:1])
    for number, car in enumerate(cars):
        _hit(table, event, car, number)
    if picks and not cars and not event.who.optional:
        table.note("no-car", f"No car qualifies for {event.name}, so nothing happens")
    if event.flag == "red":
        _rain(table, event)
    elif event.flag == "yellow":
        if cars or not picks:
            race.flag = "yellow"
            table.note("draw-event" if picks else "caution", "The yellow flag comes out")
        elif "caution-always" in table.book.options:
            race.flag = "yellow"
            table.note("caution-always", "The yellow flag comes out all the same")
        else:
            table.note("no-car-no-flag", "With no car hit, the flag stays green")
    return cars


def _draw(table: Table, event: Event) -> None:
    race = table.race
    if race.event_deck is not None:
        deck = drawable(table)
        if event.id not in deck:
            raise IllegalError("event-deck", f"No {event.name} is left in the Event deck")
        if not race.event_deck:
            table.note("event-deck", "The Event deck is spent, so it is reshuffled")
        deck.remove(event.id)
        race.event_deck = tuple(deck)
    flag = "" if event.flag == "red" else f", a {event.flag} card"
    table.note(event.ruling or "draw-event", f"The Event is {event.name}{flag}")


def _hit(table: Table, event: Event, car: str, number: int) -> None:
    what = event.what
    gain = what.gain_first[number] if number < len(what.gain_first) else what.gain
    if not _change_wear(table, event, car, gain):
        return
    if what.retire:
        table.retire(car, "event-retires", f"{event.name} puts {car} out of the race")
    elif what.pit is not None:
        stop_under_green(table, car, what.pit, "forced-stop")
    elif what.spin is not None:
        _spin(table, car, what.spin)


def _change_wear(table: Table, event: Event, car: str, gain: tuple[str, ...]) -> bool:
    """False if the car lacks the markers to lose."""
    race, book, lose = table.race, table.book, event.what.lose
    markers = list(race.wear[car])
    for marker in lose:
        if marker not in markers:
            table.point("no-car", f"{car} has no {book.markers(lose)} to lose, so nothing happens", [car])
            return False
        markers.remove(marker)
    race.wear[car] = tuple(markers)
    if lose or gain:
        changes = [
            f"{verb} {book.markers(these)}" for verb, these in (("loses", lose), ("takes", gain)) if these
        ]
        table.give(
            car, gain, "turns-permanent" if lose and gain else "event-wear", f"{car} {listed(changes)}"
        )
    return True


def _spin(table: Table, car: str, sectors: int) -> None:
    book, race = table.book, table.race
    start, distance = race.at[car], table.distance(car)
    back = sectors
    while race.holders.get(space := book.sectors[book.sector(distance - back)][0], car) != car:
        text = f"{space} is taken, so {car} goes further back"
        table.note("spin-space", text, None, [space])
        back += 1
    table.shift([(car, space, -back)])
    table.note("spin", f"{car} spins back {counted(back, 'sector')} to {space}", car, [start, space])
    table.cross_line()


def _rain(table: Table, event: Event) -> None:
    race, order = table.race, table.order()
    if race.set_aside is None:
        race.set_aside = event.id
        table.note("rain", f"The first {event.name} is set aside, and the flag stays green")
    elif order and race.laps[order[0]] > 1:
        race.flag = "red"
        table.note("rain", f"The second {event.name} brings out the red flag, and the race ends at once")
        table.point("rain-winner", f"{order[0]} wins, with no extra Turn Leader marker", order[:1])
    else:
        if race.event_deck is not None:
            race.event_deck += (event.id,)
        text = f"The leader has not completed a lap, so the second {event.name} is shuffled back in"
        table.note("early-rain", text)
