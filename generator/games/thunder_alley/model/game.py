"""Thunder Alley's content."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import gcd
from typing import Annotated, Literal

from generator.games.thunder_alley.model import phrases
from generator.games.thunder_alley.model.effects import Cost, Markers, MovementId, Special, WearId, What, Who
from generator.games.thunder_alley.model.wear import Wear
from generator.model.fields import Between, Colour, Copies, Count, Defines, Name, Prose, Ref, RuleId
from generator.model.icons import Emblem, Scene
from generator.model.pictures import Art, PictureFile
from generator.model.problems import NOWHERE, Origin
from generator.racing.game import RacingGame
from generator.racing.model.drivers import Driver, Entrant, entrant

TeamId = Annotated[str, Ref("team")]
CardId = Annotated[str, Ref("card")]
EventId = Annotated[str, Ref("event")]
Pace = Annotated[int, Between(-9, 9)]
Flag = Literal["green", "yellow", "red"]


@dataclass(frozen=True, kw_only=True)
class Team:
    """A team. Its cars are named for its id: `red-1`."""

    id: Annotated[str, Defines("team")]
    name: Name
    colour: Colour
    emblem: Emblem | PictureFile
    cars: Annotated[int, Between(1, 12)] = 6
    drivers: Annotated[tuple[Driver, ...], "for some or all of its cars, in order"] = ()
    origin: Origin = NOWHERE

    def problems(self) -> Iterator[tuple[Origin, str, str]]:
        for driver in self.drivers[self.cars :][:1]:
            yield driver.origin, f"{self.name} has more drivers than its {self.cars} cars", "raise 'cars'"


@dataclass(frozen=True, kw_only=True)
class Movement:
    """How a movement type is named and summed up."""

    id: MovementId
    name: Name
    text: Prose
    origin: Origin = NOWHERE


@dataclass(frozen=True, kw_only=True)
class RaceCard:
    """A design of Race card."""

    id: Annotated[str, Defines("card")]
    name: Name
    copies: Copies = 1
    speed: Annotated[int, Between(0, 20)]
    pit_exit: Annotated[int, Between(1, 20)]
    movement: MovementId
    wear: WearId | None = None
    art: Art = None
    special: Special = field(default_factory=Special)
    text: Annotated[Prose, "the special, as printed"] = ""
    rules: Annotated[tuple[RuleId, ...], "the rulings that its page shows"] = ()
    origin: Origin = NOWHERE

    @property
    def icons(self) -> tuple[str, ...]:
        """Every kind of wear that the card shows."""
        return (self.wear,) if self.wear else ()


@dataclass(frozen=True, kw_only=True)
class Event:
    """A design of Event card."""

    id: Annotated[str, Defines("event")]
    name: Name
    copies: Copies = 1
    flag: Annotated[Flag, "red: green the first time, and red the second"]
    wear: Annotated[WearId | None, "the wear icon that it shows"] = None
    more_wear: Annotated[Markers, "further wear icons that it shows"] = ()
    scene: Scene = "pack"
    art: Art = None
    who: Who = field(default_factory=Who)
    what: What = field(default_factory=What)
    text: Annotated[Prose, "as printed"]
    rules: Annotated[tuple[RuleId, ...], "the rulings that its page shows"] = ()
    ruling: Annotated[RuleId | None, "a ruling on this very card, which the trace cites when it is drawn"] = (
        None
    )
    origin: Origin = NOWHERE

    @property
    def icons(self) -> tuple[str, ...]:
        """Every kind of wear that the card shows."""
        return (self.wear, *self.more_wear) if self.wear else ()

    def problems(self) -> Iterator[tuple[str, str, str]]:
        if self.more_wear and not self.wear:
            yield "more_wear", "these icons go beside a first one", "add 'wear'"
        if self.id == "none":
            yield "id", "'none' stands for no event, as in 'end-turn: none'", "choose another id"
        if self.who.pick == "nobody" and self.what != What():
            yield "what", "the event picks nobody for this to happen to", "add 'who'"
        if self.what.to_rear and self.flag != "yellow":
            yield "what", "only a yellow flag lines the field up", "use 'flag: yellow', or remove 'to-rear'"


@dataclass(frozen=True, kw_only=True)
class Costs:
    """The MP that a step into a car costs. An empty space costs 1."""

    sideways_shove: Cost
    forward_shove: Cost


@dataclass(frozen=True, kw_only=True)
class PitStops:
    """How many sectors a stop sends a car back."""

    green: Count
    variable: Annotated[Count, "with variable-pit-stops: a green stop, before the markers are counted"]
    per_marker: Annotated[Count, "with variable-pit-stops: for each marker that counts"]
    slow_under_yellow: Annotated[
        tuple[WearId, ...], "with variable-pit-stops: the markers that count under yellow"
    ]


@dataclass(frozen=True, kw_only=True)
class Bonuses:
    """Points on top of a car's place, and the season's penalty."""

    led: Annotated[Count, "for a car with any Turn Leader marker"]
    most_led: Count
    absent: Annotated[Count, "what an absent team loses"]
    per_turn_led: Annotated[Count, "a league's rule: for every Turn Leader marker"] = 0


@dataclass(frozen=True, kw_only=True)
class Paces:
    """The MP that a rival adds to every card, on any circuit. A level left out has each circuit's pace."""

    easy: Pace | None = None
    normal: Pace | None = None
    hard: Pace | None = None


@dataclass(frozen=True, kw_only=True)
class Rivals:
    """The figures on the rival card."""

    pace: Paces = field(default_factory=Paces)
    pit_at: Annotated[Cost, "a rival car pits with this many temporary markers"]


@dataclass(frozen=True)
class NumberedCard:
    """One card of the Race deck."""

    number: int
    design: RaceCard
    team_bar: tuple[str, ...]


@dataclass(frozen=True, kw_only=True, repr=False)
class ThunderAlley(RacingGame):
    """Thunder Alley's content."""

    SITE_PAGES = (*RacingGame.SITE_PAGES, "cards", "events", "wear", "teams", "wear-and-events")

    cars_per_team: Annotated[dict[Count, Count], "by number of players"]
    spare_cards: Annotated[int, Between(0, 9), "a hand is this many more than the cars per team"]
    costs: Costs
    pit_stops: PitStops
    bonuses: Bonuses
    penalties: Annotated[tuple[Count, ...], Between(1, 20), "MP lost at 0, 1, 2... markers; one more retires"]
    points: Annotated[tuple[Annotated[int, Between(0, 999)], ...], Between(2, 60), "by place"]
    movements: tuple[Movement, ...]
    wear: tuple[Wear, ...]
    teams: Annotated[tuple[Team, ...], Between(2, 12)]
    seating: Annotated[tuple[TeamId, ...], "the teams handed out first; the rest follow in their order"] = ()
    rivals: Rivals | None = None
    cards: tuple[RaceCard, ...]
    events: tuple[Event, ...]

    def problems(self) -> Iterator[tuple[str | Origin, str, str]]:
        yield from super().problems()
        if len(self.teams) < self.most_players:
            cause = f"{len(self.teams)} teams are too few for {self.most_players} players"
            yield "most_players", cause, "add a team, or lower most-players"
        for players in range(self.fewest_players, self.most_players + 1):
            if not self.cars_per_team.get(players):
                cause = f"cars-per-team gives no cars for {players} players"
                yield "cars_per_team", cause, f"add '{players}: 3', or change the number of players"
        first: dict[str, Movement] = {}
        for movement in self.movements:
            if first.setdefault(movement.id, movement) is not movement:
                fix = f"the first is at {first[movement.id].origin}"
                yield movement.origin, f"duplicate movement id '{movement.id}'", fix
        permanent = {wear.id for wear in self.wear if wear.kind == "permanent"}
        for event in self.events:
            if lost := sorted(permanent.intersection(event.what.lose)):
                cause = f"{event.name} removes {lost[0]}, which is permanent"
                yield event.origin, cause, "list only temporary wear under 'lose'"
        for key, deck in (("cards", self.cards), ("events", self.events)):
            if not deck:
                yield key, "the deck is empty", "add at least one card"

    @property
    def seats(self) -> tuple[Team, ...]:
        first = [*self.seating, *(team.id for team in self.teams)]
        return tuple(sorted(self.teams, key=lambda team: first.index(team.id)))

    def entrants(self) -> Iterator[Entrant]:
        for team in self.seats:
            for index in range(max([team.cars, *self.cars_per_team.values()])):
                yield entrant(f"{team.id}-{index + 1}", team.id, index + 1, team.drivers[index:])

    @property
    def has_teams(self) -> bool:
        return True

    @property
    def wear_limit(self) -> int:
        """With this many markers a car retires when it is activated."""
        return len(self.penalties)

    @property
    def harmless_wear(self) -> int:
        """The most markers that a car can gather before it loses MP."""
        return next((count for count, lost in enumerate(self.penalties[1:]) if lost), self.wear_limit - 1)

    @property
    def penalised_wear(self) -> tuple[int, ...]:
        return tuple(range(self.harmless_wear + 1, self.wear_limit)) or (self.harmless_wear,)

    @property
    def wear_penalties(self) -> tuple[int, ...]:
        """The MP lost with each of those numbers of markers."""
        return tuple(self.penalties[count] for count in self.penalised_wear)

    @property
    def lower_points(self) -> tuple[int, ...]:
        """From fourth place down."""
        return self.points[3:]

    @property
    def team_sizes(self) -> str:
        return phrases.team_sizes(self.cars_per_team, range(self.fewest_players, self.most_players + 1))

    @property
    def temporary_wear(self) -> str:
        return phrases.kinds([each for each in self.wear if each.kind == "temporary"])

    @property
    def permanent_wear(self) -> str:
        return phrases.kinds([each for each in self.wear if each.kind == "permanent"])

    @property
    def event_wear(self) -> dict[str, phrases.EventWear]:
        return {event.id: phrases.event_wear(event.who, event.what, self.wear) for event in self.events}

    @property
    def event_flags(self) -> dict[str, str]:
        return {event.id: f"[{event.flag}-flag] {event.flag}" for event in self.events}

    @property
    def second_moves(self) -> dict[str, str]:
        """By card: the type of the move that it gives to another car."""
        names = {each.id: f"[{each.id}] {each.name}" for each in self.movements}
        moves = {card.id: card.special.then for card in self.cards}
        return {card: names.get(move.movement, move.movement) for card, move in moves.items() if move}

    @property
    def diagonal_steps(self) -> dict[str, str]:
        """By card: how often it may cut across."""
        counts = {card.id: card.special.diagonals for card in self.cards if card.special.diagonals}
        return {card: {1: "once", 2: "twice"}.get(n, f"{n} times") for card, n in counts.items()}

    @property
    def slow_under_yellow(self) -> str:
        slow = [each for each in self.wear if each.id in self.pit_stops.slow_under_yellow]
        return phrases.kinds(slow, "or")

    @property
    def deck_size(self) -> int:
        return sum(card.copies for card in self.cards)

    @property
    def cards_with_specials(self) -> int:
        return sum(card.copies for card in self.cards if card.text)

    @cached_property
    def race_deck(self) -> tuple[NumberedCard, ...]:
        bars = team_bars(tuple(team.id for team in self.teams))
        designs = [card for card in self.cards for _ in range(card.copies)]
        return tuple(NumberedCard(n + 1, card, bars[n % len(bars)]) for n, card in enumerate(designs))


def team_bars(teams: tuple[str, ...]) -> list[tuple[str, ...]]:
    """Fair orders: the maps x -> ax + b applied to two base orders. Seven teams give 84."""
    count = len(teams)
    bases = (list(range(count)), [*range(count - 2), count - 1, count - 2])
    return [
        tuple(teams[(a * x + b) % count] for x in base)
        for base in bases
        for a in range(1, count)
        if gcd(a, count) == 1
        for b in range(count)
    ]
