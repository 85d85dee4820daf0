"""A surface to draw a sheet or a counter on, which notes whose text does not fit."""

from __future__ import annotations

from dataclasses import replace
from typing import Protocol

from generator.art.colours import on, on_white
from generator.art.theme import ASPHALT, INK, MIST, PAPER, RED, SAFE, SMALLEST_TYPE
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Group, Polyline, Rect, Shape, Style, Use, at
from generator.drawing.text import Setting, TextError, fit
from generator.layout.figures import picture
from generator.model.label import Label
from generator.model.problems import Origin, Problem
from generator.racing.components.context import PartContext
from generator.racing.game import RacingGame

WHOLE = (190.0, 255.0)
HALF = (190.0, 127.0)
CORNER = 1.6

TITLE = Setting(size=26, smallest=10, font="display-italic", fill=INK, valign="middle", leading=1)
HEADING = Setting(
    size=11, smallest=SMALLEST_TYPE, font="display-italic", fill=INK, valign="middle", leading=1
)
CAPTION = Setting(
    size=9, smallest=SMALLEST_TYPE, font="condensed", fill=ASPHALT, align="middle", valign="middle", leading=1
)
FIGURE = replace(CAPTION, size=14, font="display", fill=INK)
BODY = Setting(size=9, smallest=SMALLEST_TYPE, fill=INK, valign="middle")


class Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def origin(self) -> Origin: ...


def name_of(thing: Named) -> Label:
    return Label(text=thing.name, origin=thing.origin)


class Sheet:
    def __init__(self, context: PartContext[RacingGame], size: tuple[float, float], noun: str) -> None:
        self.context, self.size, self._noun = context, size, noun
        self.low_ink = context.look.low_ink
        self.area = Box(0, 0, *size).inset(SAFE)
        self.shapes: list[Shape] = []

    def label(self, key: str) -> Label:
        return self.context.labels.label(key)

    def ground(self, colour: str) -> str:
        return PAPER if self.low_ink else colour

    def on(self, colour: str) -> str:
        """The colour for a picture on this ground; in low ink, the picture takes the ground's colour."""
        return on_white(colour) if self.low_ink else on(colour)

    def plate(self, box: Box, colour: str, edge: str | None = None, radius: float = CORNER) -> str:
        """A rounded panel, only outlined in low ink. Gives the colour to write on it in."""
        stroke = on_white(colour) if self.low_ink and not edge else edge
        self.shapes.append(Rect(*box, Style(self.ground(colour), stroke, 0.3), radius))
        return on(self.ground(colour))

    def fill(self, box: Box, colour: str) -> None:
        self.shapes.append(Rect(*box, Style(self.ground(colour))))

    def outline(self, box: Box) -> None:
        self.shapes.append(Rect(*box, Style(stroke=INK, width=0.4)))

    def line(self, start: tuple[float, float], end: tuple[float, float], colour: str = MIST) -> None:
        self.shapes.append(Polyline((start, end), Style(stroke=colour)))

    def art(self, drawing: Drawing, box: Box) -> None:
        self.shapes.append(picture(drawing, box, cover=False))

    def text(self, words: Label | int | str, box: Box, setting: Setting, fill: str | None = None) -> None:
        """Someone's words, or a figure of our own."""
        label = words if isinstance(words, Label) else Label(text=str(words))
        setting = replace(setting, fill=fill) if fill else setting
        try:
            runs = self.context.typesetter.runs(label.text, setting.font, setting.fill)
            self.shapes += fit(runs, Rect(*box), setting).shapes
        except TextError as error:
            self.note(label.origin, error.cause, error.fix)

    def name(self, name: str, origin: Origin, box: Box, setting: Setting) -> None:
        """A person's name, in which nothing is mark-up."""
        try:
            self.shapes += fit(name, Rect(*box), setting).shapes
        except TextError as error:
            self.note(origin, error.cause, error.fix)

    def fits(self, label: Label, box: Box, setting: Setting) -> bool:
        try:
            fit(label.text, Rect(*box), setting)
        except TextError:
            return False
        return True

    def note(self, origin: Origin, cause: str, fix: str) -> None:
        self.context.problems.append(Problem(origin, f"on the {self._noun}, {cause}", fix))

    def banner(self, box: Box, title: Label, colour: str = INK, badge: Drawing | None = None) -> None:
        """The head of a sheet: its title, the game's, and a trimmed end."""
        written = self.plate(box, colour, INK)
        square = box.height / 4
        squares = self.context.branding.trim(4, 4, square, MIST if self.low_ink else written)
        inside = Rect(*box.inset(0.15), radius=CORNER)
        self.shapes.append(Group((Use(squares, at(box.right - box.height, box.y)),), clip=inside))
        room = Box(box.x + 3, box.y, box.width - box.height - 5, box.height).inset(0, box.height / 13)
        if badge:
            mark, room = room.split_left(room.height, gap=box.height / 6)
            self.art(badge, mark.inset(0.5))
        room, corner = room.split_right(min(34, room.width / 2.6), gap=2)
        self.text(title, room, TITLE, written)
        game_title = Label(text=self.context.game.title, origin=title.origin)
        self.text(game_title, corner, replace(HEADING, align="end"), written)

    def heading(self, box: Box, title: Label) -> None:
        self.text(title, box.inset(2, 0.2), HEADING, self.plate(box, INK, radius=1))

    def drawing(self, title: str) -> Drawing:
        return Drawing(*self.size, tuple(self.shapes), title)

    def alone(self, name: str, stock: str, copies: int = 1) -> Part:
        """This sheet as a part of its own."""
        title = self.context.words[f"{name}s"]
        front = self.drawing(f"{self.context.game.title}: {title.lower()}")
        component = Component(id=name, name=title, front=front, copies=copies)
        return self.context.part(f"{name}s", SHEETS, [component], stock)


def headed(context: PartContext[RacingGame], size: tuple[float, float], key: str) -> tuple[Sheet, Box]:
    """A sheet with a label for its title, and the room under that."""
    sheet = Sheet(context, size, key.replace("-", " "))
    banner, room = sheet.area.split_top(size[1] / 28 + 8, gap=3.5)
    sheet.banner(banner, sheet.label(key), RED)
    return sheet, room
