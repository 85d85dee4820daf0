"""An item's box on the card, and its colours and type."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar, cast

from generator.art.theme import BLEED, INK
from generator.drawing.box import Box
from generator.drawing.shapes import Font, Style
from generator.drawing.text import Setting
from generator.layout.grids import GridSize
from generator.layout.nodes import Node, spelling
from generator.layout.values import LayoutError, LayoutValues, colour, length, number

T = TypeVar("T")

_ALIGN: dict[str, Literal["start", "middle", "end"]] = {"left": "start", "centre": "middle", "right": "end"}
_TOUCHING = 0.01


@dataclass(frozen=True)
class Appearance:
    box: Box
    angle: float
    gap: float
    radius: float
    rows: int
    inset: float
    grid: GridSize
    gradient: tuple[str, ...]
    direction: str
    colour: str  # for what has only one: text, icons, motifs
    style: Style
    opacity: float
    setting: Setting


def read(node: Node, key: str, scope: LayoutValues, convert: Callable[[object], T]) -> T:
    try:
        return convert(node.settings[key].value(scope))
    except LayoutError as error:
        raise LayoutError(f"{spelling(key)}: {error.cause}", error.fix) from None


def appearance_of(node: Node, parent: Box, card: Box, scope: LayoutValues, font: Font) -> Appearance:
    def figure(key: str, low: float, high: float) -> float:
        return read(node, key, scope, lambda value: number(value, low, high))

    def hue(key: str) -> str | None:
        return (
            read(node, key, scope, lambda value: colour(value) if value else None)
            if key in node.settings
            else None
        )

    def count(key: str, most: int) -> int | None:
        return round(figure(key, 1, most)) if key in node.settings else None

    def several(key: str, convert: Callable[[object], T]) -> tuple[T, ...]:
        if key not in node.settings:
            return ()
        return read(node, key, scope, lambda values: tuple(map(convert, cast("tuple[object, ...]", values))))

    item, gradient = node.item, several("gradient", colour)
    fill, stroke = None if item.grid else hue("fill"), hue("stroke")
    if item.fill is None and item.stroke is None:
        fill, stroke = (None, INK) if item.grid else (INK, None)
    cell = figure("cell_size", 1, 1000) if "cell_size" in node.settings else None
    rows, gap = count("rows", 500 if item.grid else 40), figure("gap", 0, 100)
    dash = several("dash", lambda value: number(value, 0.05, 100))
    size = figure("size", 2, 300)
    setting = Setting(
        size=size,
        smallest=min(size, figure("smallest", 2, 300)),
        font=font,
        fill=fill or INK,
        align=_ALIGN[item.align or ("centre" if item.grid else "left")],
        mirrors=item.align is None,
        valign=item.valign,
        leading=figure("leading", 0.5, 5),
        tracking=figure("tracking", 0, 20),
        lines=item.lines,
    )
    return Appearance(
        box=_box(node, parent, card, scope),
        angle=figure("angle", -360, 360),
        gap=gap,
        radius=figure("radius", 0, 100),
        rows=rows or 2,
        inset=figure("inset", -BLEED, 500),
        grid=GridSize(count("columns", 500), rows, cell, gap),
        gradient=gradient,
        direction=item.direction,
        colour=fill or stroke or INK,
        style=Style(fill, stroke, figure("line_width", 0, 100), dash),
        opacity=figure("opacity", 0, 1),
        setting=setting,
    )


def _box(node: Node, parent: Box, card: Box, scope: LayoutValues) -> Box:
    left, right = _span(node, ("left", "right", "width"), parent.x, parent.width, scope)
    top, bottom = _span(node, ("top", "bottom", "height"), parent.y, parent.height, scope)
    if node.item.bleed:
        left, right = _bled(left, right, card.width)
        top, bottom = _bled(top, bottom, card.height)
    return Box(left, top, right - left, bottom - top)


def _span(
    node: Node, keys: tuple[str, ...], start: float, whole: float, scope: LayoutValues
) -> tuple[float, float]:
    near, far, size = (
        read(node, key, scope, lambda value: length(value, whole)) if key in node.settings else None
        for key in keys
    )
    if size is None:
        size = whole - (near or 0) - (far or 0)
        near = near or 0
    if near is None:
        near = (whole - size) / 2 if far is None else whole - far - size
    if size < 0.1 and not (node.item.shape == "line" and size >= 0):
        raise LayoutError(f"its {keys[2]} comes to {size:.1f} mm", f"check its {', '.join(keys)}")
    return start + near, start + near + size


def _bled(start: float, end: float, whole: float) -> tuple[float, float]:
    return (
        min(start, -BLEED) if start < _TOUCHING else start,
        max(end, whole + BLEED) if end > whole - _TOUCHING else end,
    )
