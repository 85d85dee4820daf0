"""What a game tells the desk: the state that can be edited, what can be asked, and how a result is put."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from generator.model.problems import input_error
from generator.racing.desk.race_desk import RaceDesk

if TYPE_CHECKING:
    from generator.racing.desk.fields import Field
    from generator.racing.desk.records import Path
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.race import RaceEngine
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry, State
    from generator.racing.game import RacingGame
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.scenario import Scenario, Step
    from generator.racing.model.trace import CarView

Content = TypeVar("Content", bound="RacingGame")
Position = TypeVar("Position", bound="Scenario")
GameStep = TypeVar("GameStep", bound="Step")
GameState = TypeVar("GameState", bound="State")
Card = tuple[str, str, str]  # its name, its figures, and what else it does, as prose


class GameDesk(Generic[Content, Position, GameStep, GameState]):
    """A game's `desk.py` has a subclass. The desk itself sees to a car's space, lap and status."""

    seat_noun = "car"  # what a player picks to place cars
    stacks = False  # cars in the pit lane can share a space
    moves_with = ""  # the flag of `explain` that says how far a car goes: card or speed

    def __init__(self, game: Content) -> None:
        self.game = game
        self.races: RaceDesk[Any, Any, Any] = RaceDesk(game)

    # The position

    def car_names(self) -> dict[str, list[str]]:
        """By seat."""
        return {seat.id: [seat.id] for seat in self.game.seats}

    def new_car(self) -> object:
        """A scenario's car, with nothing set."""
        raise input_error(f"the desk cannot place the cars of {self.game.title}")

    def car_fields(self, position: Position, name: str) -> Iterator[Field]:
        yield from ()

    def table_fields(self, position: Position) -> Iterator[Field]:
        """Everything but the cars, the options and the rivals."""
        yield from ()

    def mended(self, position: Position, edited: Path) -> Position:
        """The position with whatever this edit has made impossible put right."""
        return position

    def resumed(self, position: Position, referee: AnyReferee, state: GameState) -> Position:
        """The position that sets up this state, which was reached from that one."""
        raise input_error(f"the desk cannot edit a race of {self.game.title} once it is under way")

    # Whole races

    def has_rivals(self) -> bool:
        return False

    def paced(self, position: Position) -> Position:
        """The position, with its circuit's pace for its rivals' level."""
        return position

    def models(self) -> dict[str, str]:
        """The names of the car models that a player can race, by id, with the usual one first."""
        return {}

    def on_paper(self, opening: Position) -> Position:
        """A new race whose cards are held at the table, where the desk cannot see them."""
        return opening

    def is_deal(self, step: GameStep) -> bool:
        return False

    def cards(self) -> dict[str, Card]:
        """Those that a hand can hold, by id."""
        return {}

    def card_effects(self, state: GameState, decision: Decision) -> str | None:
        """What any of the cards on offer would do, if that is not what is printed on it."""
        return None

    # Half-made steps

    def mover(self, draft: GameStep, decision: Decision) -> tuple[str, tuple[str, ...]] | None:
        """The car whose route is being chosen, and the route so far."""
        return None

    def with_route(self, draft: GameStep, car: str, route: tuple[str, ...]) -> GameStep:
        return draft

    def ends_route(self, draft: GameStep) -> bool:
        """Whether this choice finishes a route without entering another space, as a bump does."""
        return False

    def attempts(
        self, race: RaceEngine[GameState, GameStep], decision: Decision
    ) -> Iterator[tuple[str, GameStep]]:
        """What a player might try here, beyond the choices on offer."""
        yield from ()

    def beginnings(self, step: GameStep) -> Iterator[GameStep]:
        """Ever less of a step, to keep what can be kept of one that no longer stands."""
        yield from ()

    # The track

    def tag(self, car: CarView) -> str:
        """A few characters for a car's counter."""
        return ""

    def limits(self, circuit: Circuit) -> dict[str, dict[str, int | None]]:
        """By a board's note, such as the weather: the limits that are then not as printed.

        A space's is under its name, and an arrow's under "arrow" and its first space, as in "arrow 13c".
        """
        return {}

    # Results

    def headline(self, step: GameStep, refused: str | None) -> str:
        """`refused` is the car at fault, if there is one."""
        return "the step"

    def payments(self, states: Sequence[GameState]) -> dict[str, list[str]]:
        """What each car pays or gains on the way through these states: "pays 1 Tyre point"."""
        return {}

    def remarks(
        self, step: GameStep, trace: Sequence[Entry], after: GameState, referee: AnyReferee
    ) -> Iterator[str]:
        """What concerns the whole field."""
        yield from ()


AnyDesk = GameDesk["RacingGame", "Scenario", "Step", "State"]
