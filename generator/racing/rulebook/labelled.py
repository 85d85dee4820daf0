"""A lesson's picture, with a number on each thing that its key names. The book and the site both show it."""

from __future__ import annotations

from collections.abc import Iterator
from math import dist
from typing import TypeVar

from generator.art.theme import CREAM, INK, PAPER, YELLOW, RenderOptions
from generator.components.edition import Edition
from generator.components.own_parts import in_type_of
from generator.drawing.shapes import Circle, Drawing, Group, Point, Polyline, Rect, Shape, Style, at
from generator.layout.drawn_once import drawn_once
from generator.model.problems import InputError, input_error
from generator.model.rules import TextSection
from generator.model.words import listed
from generator.racing.components.context import PartContext
from generator.racing.components.display import WIDTH, Display
from generator.racing.design import KitDesign
from generator.racing.game import RacingGame
from generator.rulebook.lessons import badge

G = TypeVar("G", bound=RacingGame)
BADGE = 3.2  # the radius of a number, which stays legible on a phone


@drawn_once
def labelled_picture(game: G, design: KitDesign[G], look: RenderOptions, lesson: TextSection) -> Drawing:
    """The picture that a lesson names, numbered in the order of its key."""
    with in_type_of(game):
        display = _display(game, design, look, lesson)
    if unknown := [name for name in lesson.key if name not in display.spots]:
        cause = f"the picture '{lesson.picture}' has no '{unknown[0]}'"
        raise input_error(cause, f"it has {listed(list(display.spots))}", lesson.origin)
    scale = WIDTH / display.width
    frame = Rect(0, 0, WIDTH, display.height * scale, Style(fill=PAPER if look.low_ink else CREAM))
    shapes: list[Shape] = [frame, Group((Group(tuple(display.shapes), at(0, 0, scale)),), clip=frame)]
    for number, name in enumerate(lesson.key, 1):
        if spot := display.spots[name]:
            (x, y), (across, down) = spot
            shapes += _pointer(number, (x * scale, y * scale), (x * scale + across, y * scale + down))
    return Drawing(WIDTH, frame.height, tuple(shapes), lesson.title)


def _display(game: G, design: KitDesign[G], look: RenderOptions, lesson: TextSection) -> Display:
    pictures = design.pictures
    if not lesson.picture or lesson.picture not in pictures:
        fix = f"use {listed(list(pictures), 'or')}" if pictures else "leave `picture` out"
        raise input_error(f"{game.title} has no picture '{lesson.picture}'", fix, lesson.origin)
    # The spots are measured on the shipped layouts, at their usual size.
    edition = Edition(players=2, rivals=0, teams=tuple(seat.id for seat in game.seats[:2]))
    context = PartContext(game, RenderOptions(low_ink=look.low_ink), design.branding_of(game), edition)
    display = pictures[lesson.picture](context)
    if context.problems:
        raise InputError(context.problems)
    return display


def _pointer(number: int, to: Point, place: Point) -> Iterator[Shape]:
    if dist(to, place) > BADGE:
        yield Polyline((place, to), Style(stroke=PAPER, width=0.9, rounded=True))
        yield Polyline((place, to), Style(stroke=INK, width=0.35))
        yield Circle(*to, 0.75, Style(YELLOW, INK, 0.3))
    yield from badge(number, *place, BADGE)
