"""A user's SVG as a drawing. None of its mark-up reaches the output: only outlines or pixels do."""

from __future__ import annotations

import re
from base64 import b64decode
from dataclasses import replace
from math import inf
from xml.etree.ElementTree import Element, tostring

import resvg_py

from generator.drawing.fonts import FONTS, face
from generator.drawing.shapes import Picture
from generator.loading.photos import photo
from generator.loading.safe_xml import parse_xml, tag_of
from generator.loading.svg_shapes import flat_shapes
from generator.loading.text import MEGABYTE, decode
from generator.model.problems import Origin, input_error

MOST_BYTES = 10 * MEGABYTE
RENDERED = 2000  # pixels along the longer side
_DEEPEST = 100
_SVG = "http://www.w3.org/2000/svg"
_EMBEDDED = re.compile(r"data:image/(?:png|jpe?g);base64,")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def svg_picture(data: bytes, origin: Origin) -> tuple[Picture, list[str]]:
    """The picture, and what was left out of it or changed."""
    if len(data) > MOST_BYTES:
        raise input_error(
            f"larger than the limit of {MOST_BYTES // MEGABYTE} MB for an SVG", "save it as PNG", origin
        )
    root = parse_xml(decode(data, "save it as UTF-8", origin).strip(), origin)
    if tag_of(root) != "svg":
        raise input_error("not a PNG, JPEG or SVG file", "save it as one of those", origin)
    remarks: set[str] = set()
    safe = _without_links(root, origin, remarks, 0)
    safe.set("xmlns", _SVG)
    if flat := flat_shapes(safe):
        picture = Picture(
            flat.width, flat.height, flat.shapes, file=origin.file, pixels=inf, transparent=True
        )
    else:
        picture = replace(photo(_rendered(safe, origin), origin), transparent=True)
    return picture, sorted(remarks)


def _without_links(element: Element, origin: Origin, remarks: set[str], depth: int) -> Element:
    """A copy with no scripts, no editor's data, and no link but to its own parts or to a picture in it."""
    if depth > _DEEPEST:
        raise input_error(f"its groups are nested more than {_DEEPEST} deep", "ungroup some", origin)
    copy = Element(element.tag.rpartition("}")[2])
    copy.text, copy.tail = element.text, element.tail
    for key, value in element.attrib.items():
        name = key.rpartition("}")[2]
        if name == "href" and (embedded := _EMBEDDED.match(value)):
            _check_embedded(value[embedded.end() :], origin)
            copy.set(name, value)
        elif name == "href" and not (value.startswith("#") and copy.tag != "image"):
            remarks.add("its links to other files were not followed")
        elif name.startswith("on"):
            remarks.add("its scripts were left out")
        elif name in (key, "href"):
            copy.set(name, value)
    for child in element:
        if tag_of(child).lower() in ("script", "foreignobject"):
            remarks.add("its scripts and HTML were left out")
        elif child.tag.startswith(f"{{{_SVG}}}") or "}" not in child.tag:
            copy.append(_without_links(child, origin, remarks, depth + 1))
    if copy.tag == "text":
        remarks.add("its text is set in Fira Sans; to keep another font, convert the text to paths")
    return copy


def _check_embedded(base64: str, origin: Origin) -> None:
    try:
        photo(b64decode(base64 + "=="), origin)
    except ValueError:
        raise input_error("a picture inside it is damaged", "save it again", origin) from None


def _rendered(svg: Element, origin: Origin) -> bytes:
    families = {f"{kind}_family": face("text").family for kind in _FAMILIES}
    try:
        return resvg_py.svg_to_bytes(
            tostring(svg, "unicode"),
            width=RENDERED,
            height=RENDERED,
            dpi=96,
            skip_system_fonts=True,
            font_files=[str(face(font).path) for font in FONTS],
            **families,  # type: ignore[arg-type]
        )
    except ValueError as error:
        raise input_error(f"it cannot be drawn: {error}", "save it as plain SVG, or as PNG", origin) from None
