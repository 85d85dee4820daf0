"""What stays the same for a whole race: the content, the circuit and the options, ready to look up."""

from __future__ import annotations

from generator.games.thunder_alley.model.game import RaceCard, ThunderAlley
from generator.model.circuit import PIT_LANE, Circuit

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
        self.cones: dict[tuple[str, int], frozenset[str]] = {}
        self.sectors: dict[int, list[str]] = {}  # each sector's track spaces, from the inside out
        for space in circuit.spaces.values():
            if space.lane != PIT_LANE:
                self.sectors.setdefault(space.row, []).append(space.name)

    def sector(self, distance: int) -> int:
        """The sector at a distance, which counts sectors from sector 1 of lap 0."""
        return distance % self.circuit.rows + 1

    def cone(self, name: str, steps: int) -> frozenset[str]:
        """The spaces within so many steps, on an empty track."""
        if (name, steps) not in self.cones:
            space = self.spaces[name]
            onward = [near for near in (*space.ahead, space.inward, space.outward) if near and steps]
            self.cones[name, steps] = frozenset([name]).union(*[self.cone(n, steps - 1) for n in onward])
        return self.cones[name, steps]

    def penalty(self, markers: int) -> int:
        return self.game.penalties[min(markers, self.game.wear_limit - 1)]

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
