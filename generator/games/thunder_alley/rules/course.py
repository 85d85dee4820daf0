"""What stays the same for a whole race: the content, the circuit and the options, ready to look up."""

from __future__ import annotations

from typing import Literal

from generator.games.thunder_alley.model.game import RaceCard, ThunderAlley
from generator.racing.model.circuit import PIT_LANE, Circuit

Way = Literal["ahead", "inward", "outward", "diagonal"]
NO_RIVALS = "this content has no rules for rivals", "start from a new `pitboard init`, which has them"


class Course:
    def __init__(self, game: ThunderAlley, circuit: Circuit, options: tuple[str, ...]) -> None:
        self.game, self.circuit, self.options = game, circuit, options
        self.spaces = circuit.spaces
        self.cards = {card.id: card for card in game.cards}
        self.events = {event.id: event for event in game.events}
        self.wear = {wear.id: wear for wear in game.wear}
        # Content whose rules know no lasting marker is played as they say: by position.
        self.markers_stay = "lap-down-stays" in game.rules and "lapped-by-position" not in options
        self.copies = {card.id: card.copies for card in game.cards}
        self.offsets = {name: space.row - 1 for name, space in circuit.spaces.items()}
        self.aprons = {name for name in circuit.spaces if on_apron(name)}
        self._neighbours: tuple[dict[str, dict[str, Way]], ...] = ({}, {})  # without diagonals, and with
        self._cones: dict[tuple[str, int, int], frozenset[str]] = {}
        self.sectors: dict[int, list[str]] = {}  # each sector's track spaces, from the inside out
        for space in circuit.spaces.values():
            if space.lane != PIT_LANE:
                self.sectors.setdefault(space.row, []).append(space.name)

    def sector(self, distance: int) -> int:
        """The sector at a distance, which counts sectors from sector 1 of lap 0."""
        return distance % self.circuit.rows + 1

    def neighbours(self, name: str, diagonal: bool) -> dict[str, Way]:
        """The spaces that a step can reach, and which way each lies."""
        known = self._neighbours[diagonal]
        if name not in known:
            space = self.spaces[name]
            ways: list[tuple[str | None, Way]] = [(ahead, "ahead") for ahead in space.ahead]
            ways += [(space.inward, "inward"), (space.outward, "outward")]
            for ahead in [self.spaces[each] for each in space.ahead if diagonal]:
                beside = (ahead.inward, ahead.outward)
                ways += [(side, "diagonal") for side in beside if side not in space.ahead]
            known[name] = {near: way for near, way in ways if near}
        return known[name]

    def cone(self, name: str, steps: int, diagonals: int) -> frozenset[str]:
        """The spaces within so many steps on an empty track, of which some may be diagonal."""
        key = name, steps, diagonals
        if key not in self._cones:
            ways = self.neighbours(name, diagonals > 0).items() if steps else ()
            further = [self.cone(near, steps - 1, diagonals - (way == "diagonal")) for near, way in ways]
            self._cones[key] = frozenset([name]).union(*further)
        return self._cones[key]

    def penalty(self, markers: int) -> int:
        penalties = self.game.penalties
        return penalties[markers if markers < len(penalties) else -1]

    def mp(self, card: RaceCard, markers: int) -> int:
        return max(card.speed - self.penalty(markers), 0)

    def movement(self, movement: str) -> str:
        """A movement type's name."""
        return next((each.name for each in self.game.movements if each.id == movement), movement)

    def temporary(self, markers: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(marker for marker in markers if self.wear[marker].kind == "temporary")

    def markers(self, markers: tuple[str, ...]) -> str:
        """In a player's words: "2 Tires, 1 Fuel"."""
        return ", ".join(f"{markers.count(kind)} {self.wear[kind].name}" for kind in dict.fromkeys(markers))


def on_apron(space: str) -> bool:
    return space[-1] == PIT_LANE
