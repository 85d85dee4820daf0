"""The mark-up that a card's text may opt into: **bold**, *italic* and \\n."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.drawing.fonts import face, lacks_style, styled
from generator.drawing.shapes import Font
from generator.model.problems import Origin
from generator.notes import note

# Escaped signs wait in private-use characters, so that no pattern takes them for mark-up.
_HIDDEN = {"\\": "\uf8f0", "*": "\uf8f1", "_": "\uf8f2"}
_SHOWN = str.maketrans({hidden: sign for sign, hidden in _HIDDEN.items()})
_ESCAPE = re.compile(r"(\[[^\[\]]+\.(?i:png|jpe?g|svg)\])|\\([\\*_])|\\n|<br ?/?>")
_MARKED = re.compile(
    r"\*\*\*(?P<both>[^\s*](?:[^*]*[^\s*])?)\*\*\*"
    r"|\*\*(?P<bold>(?=\S)(?:[^*]|\*[^\s*][^*]*\*)+?)(?<=\S)\*\*"
    r"|(?<!\d)\*(?P<italic>(?=[^\s*])(?:[^*]|\*\*[^*]+\*\*)+?)(?<=\S)\*(?!\*)"
    r"|(?<!\w)_(?P<italic_>[^\s_](?:[^_]*[^\s_])?)_(?!\w)"
    r"|<b>(?P<bold_>.*?)</b>|<i>(?P<italic__>.*?)</i>",
    re.DOTALL,
)


def emphasised(text: str, font: Font) -> Iterator[tuple[str, Font]]:
    """The text's stretches, each with its font. A sign that is never closed stays as typed."""
    text = _ESCAPE.sub(lambda found: found[1] or _HIDDEN.get(found[2], "\n"), text)
    for words, bold, italic in _stretches(text, False, False):
        if words:
            yield words.translate(_SHOWN), _styled(font, bold, italic)


def _stretches(text: str, bold: bool, italic: bool) -> Iterator[tuple[str, bool, bool]]:
    start = 0
    for found in _MARKED.finditer(text):
        name = found.lastgroup or ""
        style = name.rstrip("_")
        yield text[start : found.start()], bold, italic
        yield from _stretches(found[name], bold or style != "italic", italic or style != "bold")
        start = found.end()
    yield text[start:], bold, italic


def _styled(font: Font, bold: bool, italic: bool) -> Font:
    if not (bold or italic):
        return font
    font = styled(font, bold=bold, italic=italic)
    if lacks_style(font):
        style = "-".join(["bold"] * bold + ["italic"] * italic)
        fix = f"list its {style} file beside it, with --font or in `font`"
        note(f"this font has no {style}, so such text is set without", fix, Origin(str(face(font).path)))
    return font
