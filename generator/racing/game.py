"""A racing game: a game with circuits, scenarios and a referee."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, TypeVar, cast

from generator.loading.known_ids import KnownIds
from generator.model.fields import DERIVED, Between, CircuitId, Count, Id, Name, Prose, Ref
from generator.model.game import Game
from generator.model.languages import is_english
from generator.model.problems import NOWHERE, Origin, Problem
from generator.racing.model.circuit import Circuit
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.drivers import Entrant, clashes, entrant
from generator.racing.model.marker import Marker
from generator.racing.model.scenario import Scenario
from generator.racing.model.trace import Verdict

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from generator.racing.art.bodies import Body
    from generator.racing.engine.record import RaceRecord
    from generator.racing.engine.referee import Referee
    from generator.racing.engine.scoring import Scorer
    from generator.racing.engine.setup import Setup
    from generator.racing.model.track_style import TrackStyle

G = TypeVar("G", contravariant=True)
PaceTable = tuple[tuple[str, ...], ...]  # a line that names the levels, then one for each figure


class Racing(Protocol[G]):
    """How a game is raced: the part of its `RacingKind` that the game itself carries."""

    @property
    def scenario(self) -> type[Scenario]: ...

    @property
    def referee(self) -> Callable[[G, Circuit, tuple[str, ...]], Referee[Any, Any]]:
        """The class that rules on a circuit, with some options."""

    def simulate(self, game: G, setup: Setup, seed: int, *, keep: bool = False) -> RaceRecord:
        """One race by its bots. With `keep`, the record has it as a scenario."""

    @property
    def track(self) -> TrackStyle: ...

    @property
    def body(self) -> Body:
        """The shape of its cars."""

    @property
    def scorer(self) -> type[Scorer[Any]] | None:
        """None if the game has no seasons."""
        return None

    def pit_speed(self, game: G) -> int | None:
        """The limit that a board posts in the pit lane."""
        return None

    def rival_pace(self, game: G, circuit: Circuit) -> PaceTable:
        """What a board posts of the rivals' pace."""
        return ()

    def rival_line(self, game: G, circuit: Circuit) -> Iterable[str]:
        """The spaces that a board marks for the rivals to follow."""
        return ()


@dataclass(frozen=True, kw_only=True, repr=False)
class RacingGame(Game):
    SITE_PAGES: ClassVar[tuple[str, ...]] = (*Game.SITE_PAGES, "seasons")

    extends: Annotated[str, Ref("game"), "the shipped game that these few values change"] = ""
    copied_from: Annotated[str, Between(0, 20), "the release whose `init` made this copy"] = ""
    published_as: Annotated[Name, 'what the authority `published` stands for, such as "2014 rulebook"'] = (
        field()
    )
    credit: Annotated[str, "who designed it, and that this edition is unofficial"] = field()
    fewest_players: Annotated[int, Between(1, 20)]
    most_players: Annotated[int, Between(1, 20)]
    practice_circuit: Annotated[CircuitId, "a scenario's default"]
    kit_circuit: Annotated[CircuitId, "the one in kit.pdf"]
    markers: tuple[Marker, ...] = ()
    drop_worst: Annotated[Count, "in a season, how many of a team's worst results do not count"] = 0
    captions: Annotated[dict[Id, Prose], "by scenario: its story, told in place of its trace"] = field(
        default_factory=dict
    )
    # Loading sets it. The desk in the browser is given its referee directly.
    kind: Annotated[Racing[Any], DERIVED] = field(default=cast("Any", None), compare=False)
    field_origin: Annotated[Origin, DERIVED] = NOWHERE  # where the content says how many race
    plans: Annotated[dict[str, CircuitFile], DERIVED] = field(default_factory=dict)
    circuits: Annotated[dict[str, Circuit], DERIVED] = field(default_factory=dict)
    known_ids: Annotated[KnownIds | None, DERIVED] = field(default=None, compare=False)  # for more scenarios
    season_files: Annotated[tuple[str, ...], DERIVED] = ()  # and the saved races and circuits beside them
    circuit_files: Annotated[dict[str, str], DERIVED] = field(default_factory=dict)  # not in the content
    scenarios: Annotated[dict[str, Scenario], DERIVED] = field(default_factory=dict)
    verdicts: Annotated[dict[str, Verdict] | None, DERIVED] = None  # by scenario, once they have been checked
    set_aside: Annotated[tuple[Problem, ...], DERIVED] = ()  # why some examples are not among the scenarios
    restyled_seats: Annotated[tuple[str, ...], DERIVED] = ()  # those with a name or colour of the variant's
    inherited: Annotated[tuple[str, ...], DERIVED] = ()  # the scenarios that are as Pitboard shipped them
    excuses: Annotated[dict[str, str], DERIVED] = field(default_factory=dict)  # why some of those may fail
    left_out: Annotated[tuple[Problem, ...], DERIVED] = ()  # shipped examples that a variant's changes undo

    def problems(self) -> Iterator[tuple[str | Origin, str, str]]:
        yield from super().problems()
        yield from clashes(self.entrants())

    def entrants(self) -> Iterator[Entrant]:
        """Every car that can race, seat by seat."""
        return (entrant(seat.id, seat.id, number, ()) for number, seat in enumerate(self.seats, 1))

    @cached_property
    def roster(self) -> dict[str, Entrant]:
        return {car.id: car for car in self.entrants()}

    def billing(self, car: str) -> str:
        """The number and driver that a variant gives a car, if any."""
        return self.roster[car].billing if car in self.roster else ""

    @property
    def has_teams(self) -> bool:
        """Whether a player races several cars."""
        return False

    @property
    def usual_players(self) -> int:
        """How many race, where nobody says."""
        return self.fewest_players

    def caption_of(self, scenario: str) -> str:
        """Captions call cars by their colours, so a variant that restyles its seats has none."""
        # A translation renames the teams too, but then its captions are its own.
        return "" if self.restyled_seats and is_english(self.language) else self.captions.get(scenario, "")

    def circuit_of(self, scenario: Scenario) -> Circuit:
        circuit = self.circuits[scenario.circuit or self.practice_circuit]
        return replace(circuit, laps=scenario.laps) if scenario.laps else circuit
