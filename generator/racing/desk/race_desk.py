"""What a game tells the desk's race screen: its news, its corrections, its secrets and its result."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from generator.model.problems import input_error

if TYPE_CHECKING:
    from generator.racing.desk.fields import Field, Json
    from generator.racing.engine.decision import Decision
    from generator.racing.engine.referee import AnyReferee
    from generator.racing.engine.trace import Entry, State
    from generator.racing.game import RacingGame
    from generator.racing.model.circuit import Circuit
    from generator.racing.model.scenario import Step
    from generator.racing.model.trace import CarView

Content = TypeVar("Content", bound="RacingGame")
GameStep = TypeVar("GameStep", bound="Step")
GameState = TypeVar("GameState", bound="State")
Picture = tuple[str, str]  # a kind of subject on the site and an id, such as ("event", "rain")


class RaceDesk(Generic[Content, GameStep, GameState]):
    """A game's `desk_race.py` has a subclass, which its `GameDesk` holds as `races`."""

    turn_key = ""  # the field of a step that ends a turn
    row_noun = "row"
    route_matters = True  # two routes to one space can leave other cars in different places
    news_rules: tuple[str, ...] = ()  # those whose words the news gives, besides a ruling's remarks
    pictured: tuple[str, ...] = ()  # the kinds of subject whose pictures it shows

    def __init__(self, game: Content) -> None:
        self.game = game

    # For the build

    def learning_race(self) -> Json:
        """Its `circuit`, `laps`, `rivals` and, in a game of teams, `cars`."""
        return {"circuit": self.game.practice_circuit, "laps": 1, "rivals": self.game.fewest_players - 1}

    def lessons(self) -> dict[str, str]:
        """What the learning race says the first time, by `aim`, by a rule's id or by `asks <key>`."""
        return {}

    def cars_per_team(self) -> dict[int, int]:
        """By the number of teams. Empty in a game without teams."""
        return {}

    def wear_pictures(self) -> dict[str, Picture]:
        """By the names that `wear` uses."""
        return {}

    def sight(self) -> int:
        """How many rows a car can cover in a move."""
        return 8

    # Questions

    def rivals(self, state: GameState) -> tuple[str, ...]:
        """The seats that the rival rules drive by now."""
        return ()

    def in_hand(self, draft: GameStep | None, decision: Decision) -> str | None:
        """The car that the question is about."""
        return None

    def is_idle(self, state: GameState, decision: Decision) -> bool:
        """Whether all of the choices come to the same, so that the first will do."""
        return False

    def reach(self, circuit: Circuit, state: GameState, decision: Decision) -> list[str]:
        """For each choice of how fast to go, about where it would take the car."""
        return []

    def rival_route(self, decision: Decision) -> tuple[str, ...]:
        """The spaces that the car in hand will enter."""
        return ()

    def rival_reasons(self, decision: Decision) -> list[str]:
        """Those that the prompt does not give."""
        return []

    # News

    def wear(self, car: CarView) -> tuple[int, bool, list[tuple[str, int]]] | None:
        """The figure on its counter, whether that is a danger, and how much it has of each kind."""
        return None

    def title(self, step: GameStep, entries: Sequence[Entry], after: GameState) -> str:
        """Of what has just happened, if the step's own headline will not do."""
        return ""

    def card(self, step: GameStep) -> Picture | None:
        return None

    def winner(self, referee: AnyReferee, state: GameState, flag: Sequence[Entry]) -> tuple[str, str]:
        """The seat, and how a tie for the win was broken. `flag` traces the first finisher's turn."""
        return referee.standings(state)[0], ""

    # Corrections and secrets

    def correction(self, car: str | None) -> GameStep:
        """A step that corrects nothing yet, of this car or of the table."""
        raise input_error(f"a race of {self.game.title} cannot be corrected")

    def correction_fields(self, state: GameState, car: str | None) -> Iterator[Field]:
        """Their paths lead into that step. The desk itself sees to a car's space and lap, and to seats."""
        yield from ()

    def redrafts(self, draft: GameStep, state: GameState) -> Iterator[GameStep | None]:
        """What can be kept of a half-made step that has moved nothing, once the state has been corrected."""
        yield draft

    def public(self, draft: GameStep) -> GameStep:
        """Without the cards that only one player has seen."""
        return draft


AnyRaceDesk = RaceDesk["RacingGame", "Step", "State"]
