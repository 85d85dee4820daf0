"""The settings of a layout that have no bearing on their items."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import fields

from generator.layout.format import Item, LayoutFile
from generator.layout.nodes import spelling
from generator.model.problems import InputError, Problem
from generator.notes import tell

_PICTURES = {"icon", "art", "image"}
_AREAS = {"rect", "circle", "hex", "outline", "polygon"}
_OUTLINED = {*_AREAS, "text", "grid"}
_ONE_COLOUR = {"line", "chequer", "streaks", "icon"}  # which `fill` gives, or else `stroke`
_CROPPED = {*_PICTURES, "items", "polygon"}
_TYPE = ("font", "weight", "markup", "size", "smallest", "align", "valign", "leading", "tracking", "lines")
# The kinds of item that each key is for. Any other key is for all.
_KINDS = dict.fromkeys(_TYPE, frozenset({"text", "grid"})) | {
    **dict.fromkeys(
        ("columns", "cell_size", "order", "label", "labels", "label_colour"), frozenset({"grid"})
    ),
    "gradient": _AREAS,
    "direction": _AREAS,
    "dash": {*_AREAS, "line", "grid"},
    "inset": {"outline"},
    "as_": {*_PICTURES, "text", "grid", "qr", "items"},
    "crop": _CROPPED,
    "fit": _CROPPED,
    "radius": {*_CROPPED, "rect", "hex"},
    "fill": {*_OUTLINED, *_ONE_COLOUR, "image", "qr"},
    "stroke": _OUTLINED | _ONE_COLOUR,
    "line_width": {*_OUTLINED, "line"},
    "rows": {"chequer", "grid"},
}
_NAMES = {"items": "a group", "text": "text", "art": "art", "streaks": "streaks"}
_NAMES |= {"icon": "an icon", "image": "an image", "outline": "an outline", "qr": "a QR code"}


def idle_keys(item: Item) -> Iterator[Problem]:
    kind = item.shape or item.kinds[0]
    for key in (field.name for field in fields(item) if getattr(item, field.name) != field.default):
        if (kind, key) == ("kerb", "rows") and item.rows in ("1", "2"):
            continue  # which is how a kerb is drawn
        if kind not in _KINDS.get(key, {kind}):
            cause = f"'{spelling(key)}' is not a setting of {_NAMES.get(kind, f'a {kind}')}"
            yield Problem(item.origin, cause, "move it to the items inside" if item.items else "remove it")
        elif unmet := _unmet(key, item, kind):
            yield Problem(item.origin, f"'{spelling(key)}' does nothing {unmet}", "remove it")


def _unmet(key: str, item: Item, kind: str) -> str:
    if kind == "grid" and item.label is None and item.labels is None:
        is_for_cells = key == "as_" or (key, item.order) == ("order", "snake")
        if key in (*_TYPE, "label_colour") or (is_for_cells and item.fill is None):
            return "without 'label'"
    if key == "direction" and not item.gradient:
        return "without 'gradient'"
    if key in ("as_", "flow", "gap") and (kind, key) != ("grid", "gap") and item.each is None:
        return "without 'each'"
    if key == "radius" and kind not in ("rect", "hex") and not item.is_cropped:
        return "without 'crop'"
    is_line = kind == "line" or (kind == "grid" and item.fill is None)
    if key in ("line_width", "dash") and not is_line and item.stroke is None:
        return "without 'stroke'"
    return "beside 'fill'" if key == "stroke" and kind in _ONE_COLOUR and item.fill is not None else ""


def idle_fill(item: Item) -> Problem:
    cause = f"'{'fill' if item.fill else 'stroke'}' does nothing on a picture of several colours"
    return Problem(item.origin, cause, "remove it, or use a picture of one colour on a transparent ground")


def report_idle(problems: Iterable[Problem], layout: LayoutFile) -> None:
    if layout.lenient:
        tell(problems)
    elif found := list(problems):
        raise InputError(found)
