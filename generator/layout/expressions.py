"""A layout's settings, compiled. Numbers, colours and plain names need no Jinja2, which is slow to import."""

from __future__ import annotations

import re
from operator import itemgetter

from generator.layout.values import Expression, LayoutError, as_text
from generator.model.prose import spliced

_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)")
_LITERAL = re.compile(r"#\w+|[-+]?[\d.]+ ?%")
_NAME = re.compile(r"(?!(true|false|none)$)[^\W\d]\w*", re.IGNORECASE)
_BRACES = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)


def expression(source: str) -> Expression:
    """One value. Braces round it are allowed, and change nothing."""
    source = source.strip()
    if braced := _BRACES.fullmatch(source):
        source = braced[1].strip()
    if _NUMBER.fullmatch(source):
        figure = float(source)
        return Expression(lambda _: figure)
    if _LITERAL.fullmatch(source):
        return Expression(lambda _: source)
    if _NAME.fullmatch(source):
        return Expression(itemgetter(source), frozenset([source]))
    from generator.layout.sandbox import sandboxed

    return sandboxed(source)


def template(source: str) -> Expression:
    """Words with {{ expressions }} among them. What those give is never read as a template again."""
    pieces = _BRACES.split(source)
    plain = pieces[::2]
    if any("{{" in piece for piece in plain):
        raise LayoutError("'{{' is never closed", "end the expression with '}}'")
    inserts = [expression(piece) for piece in pieces[1::2]]
    if plain == ["", ""]:
        return inserts[0]  # as it is, since it may be a picture
    pairs = list(zip(inserts, plain[1:], strict=True))
    return Expression(
        lambda scope: spliced(
            [plain[0], *(each for insert, after in pairs for each in (as_text(insert.value(scope)), after))]
        ),
        frozenset().union(*(insert.names for insert in inserts)),
    )
