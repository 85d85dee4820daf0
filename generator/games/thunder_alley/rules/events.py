"""Drawing an Event, and what it does."""

from __future__ import annotations

from dataclasses import replace

from generator.games.thunder_alley.model.game import Event
from generator.games.thunder_alley.rules.course import on_apron
from generator.games.thunder_alley.rules.deck import TeamBar
from generator.games.thunder_alley.rules.hands import draw_and_discard
from generator.games.thunder_alley.rules.lapping import mark_lapped
from generator.games.thunder_alley.rules.picks import Picker
from generator.games.thunder_alley.rules.pits import stop_under_green
from generator.games.thunder_alley.rules.script import Script
from generator.games.thunder_alley.rules.table import Table
from generator.model.words import counted, listed
from generator.racing.engine.decision import CHANCE, Choice
from generator.racing.engine.referee import IllegalError


def drawable(table: Table) -> list[str]:
    """The events that may be drawn now, with a spent deck reshuffled."""
    if table.event_deck:
        return list(table.event_deck)
    deck = [event.id for event in table.course.game.events for _ in range(event.copies)]
    if table.set_aside in deck:
        deck.remove(table.set_aside)
    return deck


def ask_event(table: Table, script: Script) -> str:
    deck, events = drawable(table), table.course.events
    choices = {
        event: Choice(events[event].name, replace(script.step, end_turn=event), weight=deck.count(event))
        for event in dict.fromkeys(deck)
    }
    return script.ask(CHANCE, "end-turn", "Which Event is drawn?", choices)


def carry_out(table: Table, script: Script, event: Event, bar: TeamBar) -> list[str]:
    """Sets the flag, and returns the cars hit."""
    _draw(table, event)
    picks = event.who.pick != "nobody"
    cars = Picker(table, script, event, bar).cars() if picks else []
    if event.wear and event.who.pick != "most-wear" and cars and event.wear not in table.wear[cars[0]]:
        text = f"{cars[0]} needs no {table.course.wear[event.wear].name} marker to be hit"
        table.trace_cars("event-icon", f"{text}: the icon only shows what is given", cars[:1])
    hit = [car for number, car in enumerate(cars) if _hit(table, event, car, number)]
    if event.what.forward:  # from the front, so that each makes room for the next
        for car in [car for car in table.order() if car in hit]:
            _gain_ground(table, car, event.what.forward)
    draw_and_discard(table, script, event.what, table.teams_of(hit))
    if picks and not cars and not event.who.optional:
        table.tell("no-car", f"No car qualifies for {event.name}, so nothing happens")
    if event.flag == "red":
        _rain(table, event)
    elif event.flag == "yellow":
        if cars or not picks:
            table.flag = "yellow"
            table.tell("draw-event" if picks else "caution", "The yellow flag comes out")
        elif "caution-always" in table.course.options:
            table.flag = "yellow"
            table.tell("caution-always", "The yellow flag comes out all the same")
        else:
            table.tell("no-car-no-flag", "With no car hit, the flag stays green")
    return cars


def _draw(table: Table, event: Event) -> None:
    if table.event_deck is not None:
        deck = drawable(table)
        if event.id not in deck:
            raise IllegalError("event-deck", f"No {event.name} is left in the Event deck")
        if not table.event_deck:
            table.tell("event-deck", "The Event deck is spent, so it is reshuffled")
        deck.remove(event.id)
        table.event_deck = tuple(deck)
    flag = "" if event.flag == "red" else f", a {event.flag} card"
    table.tell(event.ruling or "draw-event", f"The Event is {event.name}{flag}")


def _hit(table: Table, event: Event, car: str, number: int) -> bool:
    what = event.what
    gain = what.gain_first[number] if number < len(what.gain_first) else what.gain
    if not _change_wear(table, event, car, gain):
        return False
    if what.retire:
        table.retire(car, "event-retires", f"{event.name} puts {car} out of the race")
    elif what.pit is not None:
        stop_under_green(table, car, what.pit, "forced-stop")
    elif what.spin is not None:
        _spin(table, car, what.spin)
    return True


def _change_wear(table: Table, event: Event, car: str, gain: tuple[str, ...]) -> bool:
    """False if the car lacks the markers to lose."""
    course, lose = table.course, event.what.lose
    markers = list(table.wear[car])
    for marker in lose:
        if marker not in markers:
            table.trace_cars(
                "no-car", f"{car} has no {course.markers(lose)} to lose, so nothing happens", [car]
            )
            return False
        markers.remove(marker)
    table.wear[car] = tuple(markers)
    if lose or gain:
        changes = [
            f"{verb} {course.markers(these)}" for verb, these in (("loses", lose), ("takes", gain)) if these
        ]
        table.give(
            car, gain, "turns-permanent" if lose and gain else "event-wear", f"{car} {listed(changes)}"
        )
    return True


def _spin(table: Table, car: str, sectors: int) -> None:
    course = table.course
    start, distance = table.at[car], table.distances[car]
    back = sectors
    while table.holders.get(space := course.sectors[course.sector(distance - back)][0], car) != car:
        text = f"{space} is taken, so {car} goes further back"
        table.tell("spin-space", text, None, [space])
        back += 1
    table.shift([(car, space, -back)])
    table.tell("spin", f"{car} spins back {counted(back, 'sector')} to {space}", car, [start, space])
    table.cross_line()


def _gain_ground(table: Table, car: str, sectors: int) -> None:
    """Along its lane and past any car, to the last free space within reach."""
    course, start = table.course, table.at[car]
    space, shift = start, None
    for gained in range(1, sectors + 1):
        if on_apron(start):
            space = f"{course.sector(table.distances[car] + gained)}{start[-1]}"
        else:
            ahead = course.spaces[space].ahead
            space = next((branch for branch in ahead if branch[-1] == space[-1]), ahead[0])
        shift = shift if space in table.holders else (car, space, gained)
    if shift is None:
        table.trace_cars("event-forward", f"{car} has no free space to move forward to", [car])
        return
    table.shift([shift])
    text = f"{car} moves forward {counted(shift[2], 'sector')} to {shift[1]}"
    table.tell("event-forward", text, car, [start, shift[1]])
    table.cross_line()
    mark_lapped(table, [shift])


def _rain(table: Table, event: Event) -> None:
    order = table.order()
    if table.set_aside is None:
        table.set_aside = event.id
        table.tell("rain", f"The first {event.name} is set aside, and the flag stays green")
    elif order and table.lap_completed:
        table.flag = "red"
        table.tell("rain", f"The second {event.name} brings out the red flag, and the race ends at once")
        if all(table.distances[car] // table.course.circuit.rows < 2 for car in order):
            table.tell(
                "rain-after-retirement", "No car is on its second lap now, but one has completed a lap"
            )
        table.trace_cars("rain-winner", f"{order[0]} wins, with no extra Turn Leader marker", order[:1])
    else:
        if table.event_deck is not None:
            table.event_deck += (event.id,)
        text = f"No car has completed a lap, so the second {event.name} is shuffled back in"
        table.tell("early-rain", text)
