"""A user's XML as a tree whose elements know their lines. It reads no other file, and cannot blow up."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable
from typing import cast
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from generator.model.problems import Origin, input_error

MOST_ELEMENTS = 400_000
MOST_EXPANDED = 1_000_000  # characters that entities may add


class Tag(Element):
    origin = Origin()


def origin_of(element: Element) -> Origin:
    return element.origin if isinstance(element, Tag) else Origin()


def tag_of(element: Element) -> str:
    """Without its namespace, in lower case."""
    return element.tag.rpartition("}")[2].lower()


def parse_xml(
    text: str, origin: Origin, most: int = MOST_ELEMENTS, ended: Callable[[Element], None] | None = None
) -> Element:
    """Entities that stand for plain text, as Illustrator's do, are filled in. Any other kind is refused.

    `ended` is given each element as it closes, so that a long file can be read and cleared piece by piece.
    """
    if text.count("<") - text.count("</") > most:
        raise input_error(f"more than the limit of {most:,} elements", "simplify it", origin)
    parser, builder = expat.ParserCreate(namespace_separator="}"), TreeBuilder(element_factory=Tag)
    uses, room = Counter(re.findall(r"&([^\s&;]{1,200});", text)), MOST_EXPANDED
    blank_lines = text[: len(text) - len(text.lstrip())].count("\n")

    def here() -> Origin:
        return Origin(origin.file, parser.CurrentLineNumber + blank_lines)

    def declared(name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        nonlocal room
        room -= len(value or "") * uses[name]
        if is_parameter or value is None or re.search("[&<]", value) or len(name) > 200 or room < 0:
            raise input_error(
                f"the entity '{name[:40]}' is not short, plain text", "save it with none", here()
            )

    def start(name: str, attributes: dict[str, str]) -> None:
        element = builder.start(_full(name), {_full(key): value for key, value in attributes.items()})
        cast(Tag, element).origin = here()

    parser.UseForeignDTD(True)  # so that a stray &nbsp; is no error
    parser.buffer_text = parser.specified_attributes = True
    parser.EntityDeclHandler, parser.StartElementHandler = declared, start
    parser.EndElementHandler = (lambda name: ended(builder.end(name))) if ended else builder.end
    parser.CharacterDataHandler = builder.data
    try:
        parser.Parse(text.lstrip(), True)
    except expat.ExpatError as error:
        raise input_error(f"not valid XML: {expat.ErrorString(error.code)}", "", here()) from None
    return builder.close()


def _full(name: str) -> str:
    return f"{{{name}" if "}" in name else name


def is_xml(data: bytes) -> bool:
    return data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")
