"""The mark-up that a card's text may opt into: **bold**, *italic* and \\n."""

from __future__ import annotations

import re
from collections.abc import Iterator

from generator.drawing.shapes import Font, FontFile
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
_BOLD: dict[Font, Font] = {"text": "bold", "italic": "bold-italic", "condensed": "display"}
_ITALIC: dict[Font, Font] = {"text": "italic", "bold": "bold-italic", "italic": "text"}
_ITALIC |= {"condensed": "display-italic", "display": "display-italic", "display-italic": "display"}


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
    if isinstance(font, FontFile):
        style = "-".join(["bold"] * bold + ["italic"] * italic)
        if style not in dict(font.styles):
            cause = f"this font has no {style}, so such text is set plain"
            note(cause, f"name a file for `{style}` under a layout's `fonts`", Origin(font.path))
        return dict(font.styles).get(style, font)
    font = _ITALIC.get(font, font) if italic else font
    return _BOLD.get(font, font) if bold else font
