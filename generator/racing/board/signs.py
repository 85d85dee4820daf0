"""What is posted beside the road, since cars hide what is on it. Each sign looks for free ground."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, pairwise

from generator.art.pen import caption, length_of
from generator.art.theme import GREEN, INK, PAPER, YELLOW
from generator.drawing.bounds import bounds_of
from generator.drawing.shapes import Drawing, Point
from generator.drawing.text import width
from generator.model.problems import Problem
from generator.racing.board import symbols
from generator.racing.board.board_labels import one_line
from generator.racing.board.ground import Ground, disc, footprint
from generator.racing.board.scene import Patch, Scene, Side, beside, edge, inside_of, room_beside, upright
from generator.racing.track.layout import Row

CLEARANCE = 3.9  # from the road's edge to a sign: past the kerb or the wall
GAP = 1.6


@dataclass(frozen=True)
class Spot:
    symbol: Drawing
    centre: Point
    angle: float

    @property
    def outline(self) -> tuple[Point, ...]:
        if self.symbol.width == self.symbol.height:
            return disc(self.centre, self.symbol.width / 2 - 0.6)
        return footprint(self.centre, self.symbol.width + 0.6, self.symbol.height - 1, self.angle)

    @property
    def patch(self) -> Patch:
        return Patch(bounds_of(self.outline, 1), (symbols.put(self.symbol, self.centre, self.angle),))


class Signwriter:
    """Posts the signs of some rows."""

    def __init__(self, scene: Scene, rows: Sequence[Row], ground: Ground) -> None:
        self._scene, self._ground = scene, ground
        self._rows = [row for row in rows if row is not scene.layout.underpass]
        self._sections = [list(group) for _, group in groupby(self._rows, lambda row: id(row.section))]
        self.left_off: list[Problem] = []

    def notices(self) -> list[Patch]:
        """The signs that a race needs."""
        return [spot.patch for spot in chain(self._limits(), self._pits(), self._lines())]

    def labels(self, title: str = "") -> list[Patch]:
        """Row numbers and names, in the room that is left. `title` names a loose piece."""
        return [spot.patch for spot in chain(self._title(title), self._numbers(), self._names())]

    def _board(self, text: str, fill: str = INK, ink: str = PAPER) -> Drawing:
        colours = (fill, ink) if self._scene.palette.ground else (PAPER, INK)
        return symbols.signboard(one_line(text).upper(), *colours)

    def _title(self, title: str) -> Iterator[Spot]:
        if title and self._rows:
            sign, short = (self._board(text, PAPER, INK) for text in (title, title.split()[-1]))
            yield from self._post([sign], self._rows, (1, 0)) or self._post([short], self._rows, (1, 0))

    def _limits(self) -> Iterator[Spot]:
        for rows in self._sections:
            section = rows[0].section
            spaces = self._scene.track_spaces(rows[-1])
            limits = [(limit, [s.lane for s in run]) for limit, run in groupby(spaces, lambda s: s.limit)]
            signs = [
                symbols.roundel(limit, _lanes(lanes) if len(limits) > 1 else "")
                for limit, lanes in limits
                if limit
            ]
            if section.arrow and any(self._is_on_arrow(row) for row in rows):
                signs.append(symbols.arrow_tag(section.arrow.limit, self._scene.palette, 1.35))
            if signs:
                yield from self._post(signs, rows, _outside_first(rows[0])) or self._singly(signs, rows)

    def _is_on_arrow(self, row: Row) -> bool:
        arrows = self._scene.circuit.arrows
        return any(space.name in arrow.spaces for arrow in arrows for space in self._scene.spaces_in(row))

    def _singly(self, signs: Sequence[Drawing], rows: Sequence[Row]) -> Iterator[Spot]:
        for sign in signs:
            yield from self._post([sign], rows, _outside_first(rows[0])) or self._lacks("a limit", rows)

    def _lacks(self, what: str, rows: Sequence[Row]) -> list[Spot]:
        place = f"{self._scene.style.row} {rows[0].number}"
        cause = f"{self._scene.circuit.name}: there is no room beside {place} to post {what}"
        fix = "the sign is left off; to make room, move the nearest road away or widen the bend"
        self.left_off.append(Problem(rows[0].section.origin, cause, fix))
        return []

    def _pits(self) -> Iterator[Spot]:
        scene = self._scene
        for row in self._rows:
            for box in (space.box for space in scene.spaces_in(row) if space.box):
                sign = self._board(scene.words[box], YELLOW, INK)
                yield from self._post([sign], [row], (0, 1)) or self._lacks(f"'{scene.words[box]}'", [row])
            before = scene.neighbour(row, -1)
            if scene.pit_speed and row.pit and before and not before.pit:
                sign = symbols.roundel(scene.pit_speed, "p")
                yield from self._post([sign], [row], (0, 1)) or self._lacks("the pit lane's limit", [row])

    def _lines(self) -> Iterator[Spot]:
        for place, row in enumerate(self._rows):
            if kind := self._scene.lines.get(row.number):
                name, rows = self._scene.words[kind], self._rows[place : place + 2]
                sign = self._board(name, GREEN if kind == "restart" else INK)
                # A loose piece may end at the line, and then the sign stands before it.
                before = self._rows[max(0, place - 1) : place + 1]
                spots = self._post([sign], rows, (1, 0), at=row) or self._post([sign], before, (1, 0))
                yield from spots or self._lacks(f"'{name}'", rows)

    def _numbers(self) -> Iterator[Spot]:
        """An apron carries them itself. One with no room is not missed, since each space has its name."""
        if not self._scene.numbered or self._scene.style.apron:
            return
        for row in self._rows:
            text = str(row.number)
            number = Drawing(
                width(text, "display", 13) + 1, 4.6, (caption((0, 0), text, 13, INK, "display"),)
            )
            spots = (
                self._spots([number], [row], side, 0.5, 1.2)
                for side in ((1, 0) if row.pit else (0, 1))
                if _is_roomy(row, side)
            )
            yield from next((found for found in spots if self._ground.claim(found[0].outline)), [])

    def _names(self) -> Iterator[Spot]:
        named = ""
        for rows in self._sections:
            section = rows[0].section
            name = section.name or (self._scene.words["crossover"] if section.crossover else "")
            if name and name != named:
                sign, sides = self._board(name), _outside_first(rows[0])
                yield from self._post([sign], rows, sides) or self._lacks(f"'{name}'", rows)
            named = name

    def _post(
        self, signs: Sequence[Drawing], rows: Sequence[Row], sides: Sequence[Side], at: Row | None = None
    ) -> list[Spot]:
        """Signs side by side, near the middle of some rows or at the front of one: the first free place."""
        shares = (1 / len(rows), 0.4 / len(rows)) if at else (0.5, 0.35, 0.65, 0.2, 0.8, 0.05, 0.95)
        for further in (0, 3, 7, 12, 18):
            for side in sides:
                for share in shares:
                    spots = self._spots(signs, rows, side, share, further)
                    if _apart(spots) and all(self._ground.is_free(spot.outline) for spot in spots):
                        for spot in spots:
                            self._ground.take(spot.outline)
                        return spots
        return []

    def _spots(
        self, signs: Sequence[Drawing], rows: Sequence[Row], side: Side, share: float, further: float
    ) -> list[Spot]:
        beyond = CLEARANCE + further + max(sign.height for sign in signs) / 2
        lengths = [max(1, length_of(edge(row, side, beyond))) for row in rows]

        def place(distance: float) -> tuple[Point, float]:
            number = 0
            while number < len(rows) - 1 and distance > lengths[number]:
                distance -= lengths[number]
                number += 1
            along = distance / lengths[number]
            return beside(rows[number], side, along, beyond), rows[number].pose(along).heading

        middle = sum(lengths) * share
        heading = place(middle)[1]
        flip = (
            round((upright(heading) - heading) / 180) * 180
        )  # they read left to right, whichever way cars go
        offset, spots = -(sum(sign.width + GAP for sign in signs) - GAP) / 2, []
        for sign in signs:
            centre, angle = place(middle + (offset + sign.width / 2) * (-1 if flip % 360 else 1))
            spots.append(Spot(sign, centre, round(angle + flip, 1) % 360))
            offset += sign.width + GAP
        return spots


def _apart(spots: Sequence[Spot]) -> bool:
    """Inside a tight bend, signs that are a gap apart along the road can still touch."""
    return all(length_of((a.centre, b.centre)) > symbols.ROUNDEL for a, b in pairwise(spots))


def _is_roomy(row: Row, side: Side) -> bool:
    return room_beside(row, side, 12) == 12


def _outside_first(row: Row) -> tuple[Side, Side]:
    return (0, 1) if inside_of(row) == 1 else (1, 0)


def _lanes(lanes: Sequence[str]) -> str:
    return " ".join(lanes) if len(lanes) < 3 else f"{lanes[0]}–{lanes[-1]}"
