"""Worked examples: a diagram that stands in the page, and a script that holds every moment of the trace.

Moment 0 is the start, and moment n is the board after the trace's nth entry.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import groupby

from markupsafe import Markup

from generator.art.theme import RenderOptions
from generator.drawing.shapes import Drawing, Group, Shape, Use, at
from generator.drawing.svg import SharedDefs, inline_svg
from generator.loading.fixed_words import FixedWords, words_of
from generator.racing.board.diagram import Diagram, Diagrams
from generator.racing.game import RacingGame
from generator.racing.model.trace import Board, Frame, Verdict
from generator.website.addresses import address

_OUT_OF_SIGHT = at(0, 0, scale=0)


class Examples:
    def __init__(self, game: RacingGame, verdicts: Mapping[str, Verdict], look: RenderOptions) -> None:
        self._game, self._words = game, words_of(game, "site")
        circuit = cache(lambda name: Diagrams(game, name, look))

        @cache
        def diagram(name: str) -> Diagram:
            return circuit(game.circuit_of(verdicts[name].scenario).id).of(verdicts[name])

        self._diagram = diagram

    def sheet(self) -> PageDiagrams:
        return PageDiagrams(self._diagram, self._words)

    def key_moment(self, name: str, rules: Sequence[str]) -> int:
        """When the foremost of these rules has first done its work, or else the last move.

        Never a refusal, whose picture would be taken for legal play. Where a rule only refuses, it is the
        position in which that is tried."""
        frames = list(enumerate(self._diagram(name).verdict.frames, 1))
        # Before the grid is filled, or after the last car has finished, there is nothing to see.
        moments = [
            (moment, frame)
            for moment, frame in frames
            if not frame.refused and any(car.at for car in frame.board.cars)
        ]
        for rule in rules:
            for cited, run in groupby(moments, key=lambda each: each[1].rule):
                if cited == rule:
                    return max(moment for moment, _ in run)
            for tried, frame in frames:
                if frame.refused and frame.rule == rule:
                    return max((moment for moment, _ in moments if moment < tried), default=0)
        moves = [moment for moment, frame in moments if len(frame.spaces) > 1]
        return max(moves or [moment for moment, _ in moments], default=0)

    def script(self, name: str) -> str:
        return address(self._game, "steps", name)

    def steps(self, name: str) -> str:
        """A page opened from a folder may load scripts but not JSON, so this hands its data to its tag."""
        diagram = self._diagram(name)
        verdict = diagram.verdict
        moments = [_position(diagram, verdict.start) | {"text": self._words["at-start"]}]
        moments += [_position(diagram, frame.board) | self._entry(diagram, frame) for frame in verdict.frames]
        return f"document.currentScript.moments={json.dumps(moments, separators=(',', ':'))}\n"

    def _entry(self, diagram: Diagram, frame: Frame) -> dict[str, object]:
        marks = Drawing(diagram.track.width, diagram.track.height, diagram.overlay(frame))
        entry: dict[str, object] = {
            "text": frame.text,
            "refused": frame.refused,
            "marks": inline_svg(marks, "marks"),
        }
        if number := self._game.rule_numbers.get(frame.rule):
            entry["rule"] = [number, address(self._game, "rule", frame.rule).removeprefix("/")]
        return entry


def _position(diagram: Diagram, board: Board) -> dict[str, object]:
    places = diagram.place(board)
    cars = [[round(n, 3) for n in places[name].matrix] if name in places else None for name in diagram.cars]
    notes = [[car.name, car.details] for car in sorted(board.cars, key=lambda car: car.name) if car.details]
    return {"cars": cars, "notes": [["", board.note], *notes] if board.note else notes}


class PageDiagrams:
    """The diagrams of one page, which hold each piece of track and each car once between them."""

    def __init__(self, diagram: Callable[[str], Diagram], words: FixedWords) -> None:
        self._diagram, self._words = diagram, words
        self._shared = SharedDefs("_")

    def diagram(self, name: str, moment: int) -> Markup:
        """One moment, with the cars and the marks in groups that a script can change."""
        diagram = self._diagram(name)
        frame = diagram.verdict.frames[moment - 1] if moment else None
        board = frame.board if frame else diagram.verdict.start
        places = diagram.place(board)
        cars: list[Shape] = [
            Use(drawing, places[car].matrix if car in places else _OUT_OF_SIGHT)
            for car, drawing in diagram.cars.items()
        ]
        layers = (
            Use(diagram.track),
            Group(tuple(cars), data=(("layer", "cars"),)),
            Group(diagram.overlay(frame) if frame else (), data=(("layer", "marks"),)),
        )
        standing = (self._words("car-on", car=car.name, space=car.at) for car in board.cars if car.at)
        title = ", ".join(standing) or self._words["empty-track"]
        return self._framed(Drawing(diagram.track.width, diagram.track.height, layers, title))

    def summary(self, name: str) -> Markup:
        """The whole example in one picture."""
        return self._framed(self._diagram(name).still())

    def definitions(self) -> Markup:
        """What the diagrams refer to. It follows the last of them."""
        return Markup(self._shared.markup())

    def _framed(self, drawing: Drawing) -> Markup:
        """The frame has the picture's shape, so a browser need not draw what is off the screen."""
        shape = f"aspect-ratio:{drawing.width / drawing.height:.2f}"
        return Markup(f'<div class="diagram" style="{shape}">{self._shared.svg(drawing)}</div>')
