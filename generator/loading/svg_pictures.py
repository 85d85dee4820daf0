"""A user's SVG as a drawing. None of its mark-up reaches the output: only outlines or pixels do."""

from __future__ import annotations

import re
from base64 import b64decode, b64encode
from math import inf
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import ImageChops, ImageFilter

from generator.drawing.pixels import colour_profile, opened, png
from generator.drawing.samples import GLANCE, upright
from generator.drawing.shapes import IDENTITY, Bitmap, Drawing, Group, Picture, Raster, Rect, Shape, Style
from generator.drawing.svg_rendering import rendered
from generator.loading.photos import SIDE, not_a_picture, photo
from generator.loading.safe_xml import is_xml, parse_xml, tag_of
from generator.loading.svg_shapes import flat_shapes, proportions
from generator.loading.text import MEGABYTE, decode
from generator.model.problems import InputError, Origin, input_error

MOST_BYTES = 10 * MEGABYTE
_DEEPEST = 100
_SVG = "http://www.w3.org/2000/svg"
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_EMBEDDED = re.compile(r"\s*data:[^,]*?(;base64)?,", re.IGNORECASE)
_SIZE, _UNITS = ("width", "height"), 10_000  # its longer side is given so many
_COMPARED = 200  # pixels along the longer side
_GROUND = "#808080"  # on which both black and white shapes show
_UNLIKE = 64  # of 255: more than smoothing makes two renderers differ by


def svg_picture(data: bytes, origin: Origin) -> tuple[Picture, list[str]]:
    """The picture, and what was left out of it or changed."""
    if len(data) > MOST_BYTES:
        raise input_error(
            f"larger than the limit of {MOST_BYTES // MEGABYTE} MB for an SVG", "save it as PNG", origin
        )
    remarks: set[str] = set()
    safe = _safe(data, origin, remarks, 0)
    if size := proportions(safe):
        # resvg rounds a size to whole pixels, which would distort a small one.
        safe.set("viewBox", safe.get("viewBox") or "0 0 {} {}".format(*size))
        safe.attrib |= {key: str(side * _UNITS / max(size)) for key, side in zip(_SIZE, size, strict=True)}
    source = tostring(safe, "unicode")
    flat = flat_shapes(safe, SIDE)
    shapes: tuple[Shape, ...] = flat.shapes if flat and _agree(flat, source) else ()
    if not (shapes and size):
        # Even with a size, so that one which cannot be drawn is refused as it is read.
        glance = opened(rendered(source.encode(), GLANCE, origin.file))
        size = size or glance.size
    width, height = (SIDE * side / max(size) for side in size)
    across, down = (max(round(side * _UNITS / SIDE), 1) for side in (width, height))
    bitmap = Bitmap(source.encode(), "svg", (across, down), transparent=True, file=origin.file)
    shapes = shapes or (Group((Raster(bitmap),), (width, 0, 0, height, 0, 0)),)
    return Picture(width, height, shapes, file=origin.file, pixels=inf, bitmap=bitmap), sorted(remarks)


def _agree(flat: Drawing, source: str) -> bool:
    """Whether our outlines look as resvg draws the file. Flat shapes are quick, and need no time limit."""
    from generator.drawing.raster import to_images

    try:
        glance = resvg_py.svg_to_bytes(
            source, width=_COMPARED, height=_COMPARED, dpi=96, background=_GROUND, skip_system_fonts=True
        )
    except ValueError:
        return False
    theirs = opened(glance).convert("RGB")
    ground = Rect(0, 0, flat.width, flat.height, Style(_GROUND))
    flat = Drawing(flat.width, flat.height, (ground, *flat.shapes))
    (ours,) = to_images([(flat, theirs.size)])
    blurred = (image.filter(ImageFilter.BoxBlur(2)) for image in (ours, theirs))
    return max(ImageChops.difference(*blurred).tobytes()) <= _UNLIKE


def _safe(data: bytes, origin: Origin, remarks: set[str], depth: int) -> Element:
    root = parse_xml(decode(data).strip(), origin)
    if tag_of(root) != "svg":
        raise not_a_picture(origin)
    safe = _without_links(root, origin, remarks, depth)
    safe.set("xmlns", _SVG)
    return safe


def _without_links(element: Element, origin: Origin, remarks: set[str], depth: int) -> Element:
    """A copy with no scripts, no editor's data, and no link but to its own parts or to a picture in it."""
    if depth > _DEEPEST:
        raise input_error(f"its groups are nested more than {_DEEPEST} deep", "ungroup some", origin)
    copy = Element(element.tag.rpartition("}")[2])
    copy.text, copy.tail = element.text, element.tail
    for key, value in element.attrib.items():
        name = key.rpartition("}")[2]
        if name == "href" and (address := _EMBEDDED.match(value)):
            copy.set(name, _embedded(address, origin, remarks, depth + 1))
        elif name == "href" and not (value.startswith("#") and copy.tag != "image"):
            remarks.add("its links to other files were not followed")
        elif name.startswith("on"):
            remarks.add("its scripts were left out")
        elif name in (key, "href") or key == _SPACE:
            copy.set(key if key == _SPACE else name, value)
    for child in element:
        if tag_of(child).lower() in ("script", "foreignobject"):
            remarks.add("its scripts and HTML were left out")
        elif child.tag.startswith(f"{{{_SVG}}}") or "}" not in child.tag:
            copy.append(_without_links(child, origin, remarks, depth + 1))
    if copy.tag == "text":
        remarks.add("its text is set in Fira Sans; to keep another font, convert the text to paths")
    return copy


def _embedded(address: re.Match[str], origin: Origin, remarks: set[str], depth: int) -> str:
    """A picture inside it, upright and in sRGB: resvg reads neither orientations nor colour profiles."""
    try:
        data = unquote_to_bytes(address.string[address.end() :])
        data = b64decode(data + b"==") if address[1] else data
        if is_xml(data):
            kind, data = "svg+xml", tostring(_safe(data, origin, remarks, depth))
        else:
            inner, _ = photo(data, origin)
            kind, image = "jpeg", opened(data)
            is_plain = image.mode != "CMYK" and not colour_profile(image) and inner.turn == IDENTITY
            if not (is_plain and image.format == "JPEG"):
                kind, data = "png", png(upright(inner, max(image.size)))
    except ValueError:
        raise input_error("a picture inside it is damaged", "save it again", origin) from None
    except InputError as error:
        first = error.problems[0]
        cause = first.cause if first.cause.startswith("a picture") else f"a picture inside it: {first.cause}"
        raise input_error(cause, first.fix, origin) from None
    return f"data:image/{kind};base64,{b64encode(data).decode('ascii')}"
