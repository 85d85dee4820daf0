"""Cutting an SVG down to its shapes, and rewriting what the standard allows but svgelements misreads."""

from __future__ import annotations

import re
from xml.etree.ElementTree import Element

from generator.loading.safe_xml import tag_of
from generator.model.problems import Origin, input_error

MOST_ELEMENTS = 5_000
MOST_NUMBERS = 100_000
MOST_DEPTH = 60
_SHAPES = ("path", "polygon", "polyline", "circle", "ellipse", "rect", "line")
_GROUPS = ("svg", "g", "a", "switch", "defs", "symbol", "use", "style")
_KEPT = re.compile(rf"(\{{.*\}})?({'|'.join(_SHAPES + _GROUPS)})")
_NUMBER = re.compile(r"\d+\.?\d*|\.\d+|[zZ]")  # a `z` costs as much to read as a number
_FONT_SIZE = re.compile(r"(?<![\w.#-])(-?\d{0,9}\.?\d{1,9})(r?em|ex|ch)\b")
_SCREEN_SIZE = re.compile(r"(?<=\d)(vw|vh|vmin|vmax)\b")
_LEFT_OPEN = re.compile(r"(?<![\w-])[\w-]+ ?: *(auto|inherit)\b;?|! ?important")


def tidy(root: Element, origin: Origin) -> None:
    _prune(root, origin)
    styles = [element for element in root.iter() if tag_of(element) == "style"]
    for element in list(root.iter()):
        sizes = {key: value for key, value in element.items() if key not in ("d", "points", "id", "class")}
        for key, value in sizes.items():
            element.set(key, _plain(value))
            if value.strip() in ("auto", "inherit", "") or (key, value) == ("transform", "none"):
                del element.attrib[key]
        element[:] = [_unless_used(child) for child in element if tag_of(child) != "style"]
    for style in styles:
        style.text = _plain(style.text or "")
    root[:0] = styles  # a style sheet holds for the shapes before it too
    if root.get("viewBox") and root.get("preserveAspectRatio") != "none":
        for key in ("width", "height"):  # they only scale it
            root.attrib.pop(key, None)


def _plain(css: str) -> str:
    """Sizes in px, at a browser's usual size of type, and without what only asks for the default."""
    css = _FONT_SIZE.sub(lambda size: f"{float(size[1]) * (16 if 'em' in size[2] else 8):f}px", css)
    return _LEFT_OPEN.sub("", _SCREEN_SIZE.sub("%", css))


def _unless_used(element: Element) -> Element:
    """A symbol is drawn only where it is used, as if it stood in `defs`."""
    if tag_of(element) != "symbol":
        return element
    defs = Element("defs")
    defs.append(element)
    return defs


def _is_drawn(element: Element) -> bool:
    if key := {"path": "d", "polygon": "points", "polyline": "points"}.get(tag_of(element)):
        return element.get(key, "").strip() not in ("", "none")
    return bool(_KEPT.fullmatch(element.tag))


def _prune(root: Element, origin: Origin) -> None:
    """Drop text, pictures and masks, and measure what is left as its `use` elements would multiply it."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}
    waiting, count, numbers = [(root, 0)], 0, 0
    while waiting:
        element, depth = waiting.pop()
        element[:] = [child for child in element if _is_drawn(child)][
            : 1 if tag_of(element) == "switch" else None
        ]
        links = [to for key, to in element.items() if key.endswith("href") and tag_of(element) == "use"]
        waiting += [(child, depth + 1) for child in (*element, *(by_id[to] for to in links if to in by_id))]
        count += 1
        numbers += _NUMBER.subn("", element.get("d", "") + element.get("points", ""), MOST_NUMBERS + 1)[1]
        for found, most, what in (
            (count + len(waiting), MOST_ELEMENTS, "shapes"),
            (numbers, MOST_NUMBERS, "numbers in its paths"),
            (depth, MOST_DEPTH, "groups deep"),
        ):
            if found > most:
                cause = f"the drawing passes the limit of {most:,} {what}"
                raise input_error(cause, "keep only the circuit's path", origin)
