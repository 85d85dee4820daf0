"""Worked examples: a diagram of the scenario, over its caption or else the resolver's whole account of it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.art.theme import MIST, PAPER, RED
from generator.drawing.shapes import Group, Rect, Shape, Style, Use, at
from generator.drawing.text import Run
from generator.layout.text_errors import located_errors
from generator.layout.typesetter import unbroken
from generator.model.prose import on_one_line
from generator.model.rules import Chapter, Rule
from generator.racing.board.diagram import Diagram, Diagrams
from generator.racing.board.strip_track import VERGE
from generator.racing.examples.worked import played
from generator.racing.game import RacingGame
from generator.racing.model.trace import Board, Verdict
from generator.rulebook.flow import FlowItem
from generator.rulebook.style import SMALL, Book

PADDING, MARGIN_BELOW = 2.2, 1.6
SCALE = 0.78  # of a diagram, so that ten rows fit on one line of a column
RULES_PER_FIGURE = 6
LONGEST_TRACE = 6  # that can stand beside a rule for want of a caption
DEEPEST_DIAGRAM = 75.0
CAPTION = replace(SMALL, size=7.75, leading=1.24)


class Figures:
    """Draws each example at most once in a book."""

    def __init__(self, book: Book, game: RacingGame) -> None:
        self._book, self._game = book, game
        self._unused = {
            name: verdict for name, verdict in played(game).items() if verdict.holds and verdict.frames
        }
        self._diagrams: dict[str, Diagrams] = {}

    def worth_showing(self, chapter: Chapter) -> set[str]:
        """From each run of a few rules, the one whose example moves the most cars in the least room.

        One that has a caption comes first."""
        chosen = set()
        for start in range(0, len(chapter.rules), RULES_PER_FIGURE):
            scores = {rule.id: self._merit(rule) for rule in chapter.rules[start : start + RULES_PER_FIGURE]}
            if max(scores.values()) > 0:
                chosen.add(max(scores, key=scores.__getitem__))
        return chosen

    def _merit(self, rule: Rule) -> float:
        """Nothing, unless a picture can show the rule itself at work."""
        verdict = self._unused.get(rule.example or "")
        is_told = bool(self._game.caption_of(rule.example or ""))
        if verdict is None or not (is_told or len(verdict.frames) <= LONGEST_TRACE):
            return 0
        boards = [verdict.start, *(frame.board for frame in verdict.frames)]
        shown = any(
            frame.spaces or _moved(before, frame.board)
            for before, frame in zip(boards, verdict.frames, strict=False)
            if frame.rule == rule.id
        )
        moved = min(_moved(boards[0], boards[-1]), 3) if shown else 0
        return moved and is_told + moved / (self._diagram(verdict).track.height + 4 * len(verdict.frames))

    def _diagram(self, verdict: Verdict) -> Diagram:
        game = self._game
        circuit = verdict.scenario.circuit or game.practice_circuit
        if circuit not in self._diagrams:
            self._diagrams[circuit] = Diagrams(game, circuit, self._book.look)
        return self._diagrams[circuit].of(verdict, width=self._book.measure / SCALE)

    def figure(self, example: str | None, number: str = "") -> list[FlowItem]:
        """The example as one flow item; as none if it does not hold, has been shown or is too big."""
        book, verdict = self._book, self._unused.pop(example or "", None)
        if verdict is None:
            return []
        picture = self._diagram(verdict).still()
        across, depth = picture.width * SCALE, picture.height * SCALE
        if depth > DEEPEST_DIAGRAM or across > book.measure + 0.01:
            return []
        ground = Rect(0, 0, book.measure, depth, Style(fill=PAPER if book.look.low_ink else VERGE))
        shapes: list[Shape] = [ground, Use(picture, at((book.measure - across) / 2, 0, SCALE))]
        with located_errors(f"the scenario '{example}'", verdict.scenario.origin):
            for line in self._caption(verdict, number):
                shapes.append(Group(line.shapes, at(PADDING, depth + line.gap)))
                depth += line.gap + line.height
        depth += PADDING - 0.4
        panel = Rect(0, 0, book.measure, depth, Style(fill=book.tint or PAPER))
        shapes.append(replace(panel, style=Style(stroke=MIST)))
        return (
            [FlowItem(depth + MARGIN_BELOW, (panel, *shapes), gap=2.6, floats=True)]
            if depth < book.area.height / 2
            else []
        )

    def _caption(self, verdict: Verdict, number: str) -> Iterator[FlowItem]:
        book = self._book
        measure = book.measure - 2 * PADDING
        lead = Run(f"{book.words['example']} {number}".strip().upper() + "\xa0 ", "display", book.accent)
        yield from book.lines((lead, Run(verdict.scenario.title, "bold")), 0, measure, SMALL, 1.6)
        caption = on_one_line(self._game.caption_of(verdict.scenario.id))
        story = book.runs(caption) if caption else tuple(self._whole_trace(verdict))
        yield from book.lines(story, 0, measure, CAPTION, 0.6)

    def _whole_trace(self, verdict: Verdict) -> Iterator[Run]:
        for frame in verdict.frames:
            if frame.refused:
                yield Run(f"{self._book.words['refused']}: ", "bold", RED)
            opening = frame.text[:1] if frame.refused else frame.text[:1].upper()
            yield Run(unbroken(f"{opening}{frame.text[1:]} "))


def _moved(before: Board, after: Board) -> int:
    """How many cars stand on another space."""
    was = {car.name: car.at for car in before.cars}
    return sum(car.at not in (None, was.get(car.name)) for car in after.cars)
