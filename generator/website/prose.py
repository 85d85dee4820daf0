"""The tree of a text as HTML, and as plain words for the search."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import sha256
from itertools import groupby, pairwise

from markupsafe import Markup, escape

from generator.art.branding import Branding
from generator.art.inline import inline_icons
from generator.drawing.shapes import Drawing
from generator.drawing.shapes import Picture as OwnPicture
from generator.loading.fixed_words import link_words
from generator.loading.pictures import read_picture
from generator.model.markup import WEB_SCHEMES, Span
from generator.model.names import fold, slug
from generator.model.prose import (
    Block,
    Code,
    Example,
    Figure,
    Heading,
    Line,
    ListItem,
    Paragraph,
    Table,
    blocks_of,
    line_of,
    lines_in,
    walk,
    with_tags_read,
)
from generator.website.game_pages import GamePages
from generator.website.pictures import Picture, Pictures

_MOST_PIXELS = 1400  # along a photograph's longer side
_PIECE_SCALE = 3.6  # CSS pixels to a millimetre


class Prose:
    def __init__(
        self, pages: GamePages, branding: Branding, pictures: Pictures, piece: Callable[[str], Drawing]
    ) -> None:
        self._game, self._href, self._piece = pages.game, pages.href, piece
        self._pictures, self._is_translated = pictures, pages.words.is_translated
        self._icons = inline_icons(pages.game, drawn=branding.icons)

    def paragraphs(self, text: str, level: int = 4) -> Markup:
        """`level` is that of its chief headings."""
        blocks = blocks_of(text)
        levels = sorted({block.level for block in walk(blocks) if isinstance(block, Heading)})
        return Markup(self._blocks(blocks, {each: min(level + n, 6) for n, each in enumerate(levels)}))

    def line(self, text: str) -> Markup:
        return Markup(self._line(line_of(text)))

    def with_icons(self, text: str) -> Markup:
        """For words from an older version, in which nothing else is mark-up."""
        parts = re.split(r"(\[[^\[\]]+\])", text)
        return Markup().join(
            self.icon(name, name) if n % 2 and (name := part[1:-1]) in self._icons else part
            for n, part in enumerate(parts)
        )

    def plain(self, text: str) -> str:
        return " ".join(" ".join(map(self._words, lines_in(blocks_of(text)))).split())

    def spans(self, text: str) -> list[Span]:
        return [span for line in lines_in(blocks_of(text)) for span in with_tags_read(line, self._icons)]

    def icon(self, name: str, alt: str = "") -> Markup:
        picture = self._pictures.add(f"{self._game.id}/icons/{name}", self._icons[name])
        return Markup('<img class="icon" src="{}" alt="{}">').format(picture.src, alt)

    def _blocks(self, blocks: Sequence[Block], levels: dict[int, int]) -> str:
        html = []
        for kind, run in groupby(blocks, lambda b: isinstance(b, ListItem) and ("ol" if b.number else "ul")):
            inner = "".join(self._block(block, levels) for block in run)
            html.append(f"<{kind}>{inner}</{kind}>" if kind else inner)
        return "".join(html)

    def _block(self, block: Block, levels: dict[int, int]) -> str:
        if isinstance(block, Paragraph):
            return f"<p>{self._line(block.line)}</p>"
        if isinstance(block, ListItem):
            mark = (
                f' value="{block.number[:-1]}"' if block.number else block.box and f' data-box="{block.box}"'
            )
            blocks = block.blocks
            if blocks and isinstance(blocks[0], Paragraph):
                return f"<li{mark}>{self._line(blocks[0].line)}{self._blocks(blocks[1:], levels)}</li>"
            return f"<li{mark}>{self._blocks(blocks, levels)}</li>"
        if isinstance(block, Heading):
            tag, name = f"h{levels[block.level]}", f' id="{block.id}"' if block.id else ""
            return f'<{tag}{name} class="own"><span>{self._line(block.line)}</span></{tag}>'
        if isinstance(block, Table):
            return self._table(block)
        if isinstance(block, Figure):
            return f'<div class="illustrations">{"".join(map(self._figure, block.pictures))}</div>'
        if isinstance(block, Example):
            return f'<blockquote class="example-box">{self._blocks(block.blocks, levels)}</blockquote>'
        return (
            f'<pre tabindex="0"><code>{escape(block.text)}</code></pre>'
            if isinstance(block, Code)
            else "<hr>"
        )

    def _table(self, table: Table) -> str:
        def row(cells: Sequence[Line], tag: str, more: str = "") -> str:
            pairs = zip(cells, table.aligns, strict=True)
            html = (f'<{tag}{more} class="{align}">{self._line(cell)}</{tag}>' for cell, align in pairs)
            return f"<tr>{''.join(html)}</tr>"

        head, *body = table.rows
        name = escape(", ".join(filter(None, map(self._words, head if any(head) or not body else body[0]))))
        top = row(head, "th", ' scope="col"') if any(head) else ""
        return (
            f'<div class="table-box" role="group" aria-label="{name}" tabindex="0">'
            '<table class="data written">'
            f"<thead>{top}</thead><tbody>{''.join(row(cells, 'td') for cells in body)}</tbody></table></div>"
        )

    def _figure(self, span: Span) -> str:
        caption = f"<figcaption>{self._line(span.caption)}</figcaption>" if span.caption else ""
        return f"<figure>{self._image(span, 'piece' if span.target else '')}{caption}</figure>"

    def _image(self, span: Span, style: str) -> str:
        picture = self.picture(span)
        return Markup('<img class="{}" src="{}" alt="{}" width="{}" height="{}" loading="lazy">').format(
            style, picture.src, self._words(span.caption) or picture.alt, picture.width, picture.height
        )

    def picture(self, span: Span) -> Picture:
        """With the size at which to show it, where there is room."""
        drawing = read_picture(span.file) if span.file else self._piece(span.target)
        if not isinstance(drawing, OwnPicture):
            src = self._pictures.add(f"{self._game.id}/pieces/{span.target}", drawing).src
            size = (round(side * _PIECE_SCALE) for side in (drawing.width, drawing.height))
            return Picture(src, drawing.title, *size)
        digest = sha256(drawing.bitmap.data).hexdigest()[:8]
        name, longer = (
            f"{self._game.id}/figures/{slug(str(span.file))[:40]}-{digest}",
            max(drawing.width, drawing.height),
        )
        if drawing.bitmap.kind != "svg":
            return self._pictures.thumbnail(name, drawing, min(max(drawing.bitmap.size), _MOST_PIXELS))
        size = (max(round(side * 760 / longer), 1) for side in (drawing.width, drawing.height))
        return Picture(self._pictures.add(name, drawing).src, "", *size)

    def _line(self, line: Line) -> str:
        html = []
        for href, run in groupby(self._read(line), lambda pair: pair[0].href):
            words = "".join(self._styled(span, words) for span, words in run)
            html.append(f'<a href="{escape(self._address(href))}">{words}</a>' if href else words)
        return "".join(html)

    def _address(self, href: str) -> str:
        kind, _, name = href.partition(":")
        return href if kind.lower() in WEB_SCHEMES else self._href(kind, name)

    def _styled(self, span: Span, words: str) -> str:
        html = self._html(span, words)
        for tag, is_on in (("code", span.code), ("em", span.italic), ("strong", span.bold)):
            html = f"<{tag}>{html}</{tag}>" if is_on else html
        return str(html)

    def _html(self, span: Span, words: str) -> str:
        if span.kind == "icon":
            return self.icon(span.value, words)
        if span.kind == "link" and not span.href:
            return Markup('<a href="{}">{}</a>').format(self._href(span.target, span.value), words)
        if span.kind == "picture":
            return self._image(span, "in-line")
        return "<br>" if span.kind == "break" else escape(words)

    def _words(self, line: Line) -> str:
        return "".join(words for _, words in self._read(line))

    def _read(self, line: Iterable[Span]) -> Iterator[tuple[Span, str]]:
        """Each span with the words that it stands for. An icon that is followed by its name has none."""
        for span, after in pairwise([*with_tags_read(line, self._icons), Span("text", "")]):
            if span.kind == "link":
                yield span, link_words(self._game, span.target, span.value)
            elif span.kind == "icon":
                is_named = fold(after.value[:40]).startswith(fold(span.value.partition("-")[0]))
                is_named |= self._is_translated  # an id is English
                words = span.value.replace("-", " ") + (" " if after.kind == "icon" else "")
                yield span, "" if is_named else words
            else:
                yield span, self._words(span.caption) if span.kind == "picture" else span.value
