"""Content's inline mark-up as HTML, and as plain words for the search. All else in it stays text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, pairwise

from markupsafe import Markup, escape

from generator.art.branding import Branding
from generator.art.inline import inline_icons
from generator.loading.fixed_words import link_words
from generator.model.markup import Span, blocks, spans
from generator.model.names import fold
from generator.website.game_pages import GamePages
from generator.website.pictures import Pictures


class Prose:
    def __init__(self, pages: GamePages, branding: Branding, pictures: Pictures) -> None:
        self._game, self._href = pages.game, pages.href
        self._pictures, self._is_translated = pictures, pages.words.is_translated
        self._icons = inline_icons(pages.game, drawn=branding.icons)

    def paragraphs(self, text: str) -> Markup:
        html = []
        for kind, run in groupby(blocks(text), key=lambda block: block.kind):
            if kind == "step":
                steps = (block.text.partition(" ") for block in run)
                items = (f'<li value="{number[:-1]}">{self.line(words)}</li>' for number, _, words in steps)
                html.append(f"<ol>{''.join(items)}</ol>")
                continue
            lines = [self.line(block.text) for block in run]
            if kind == "item":
                html.append(f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>")
            else:
                html += [f"<p>{line}</p>" for line in lines]
        return Markup("".join(html))

    def line(self, text: str) -> Markup:
        return Markup("").join(self._html(span, words) for span, words in self._read(text))

    def plain(self, text: str) -> str:
        words = " ".join("".join(words for _, words in self._read(block.text)) for block in blocks(text))
        return " ".join(words.split())

    def spans(self, text: str) -> tuple[Span, ...]:
        return spans(text, self._icons)

    def icon(self, name: str, alt: str = "") -> Markup:
        picture = self._pictures.add(f"{self._game.id}/icons/{name}", self._icons[name])
        return Markup('<img class="icon" src="{}" alt="{}">').format(picture.src, alt)

    def _html(self, span: Span, words: str) -> Markup:
        if span.kind == "icon":
            return self.icon(span.value, words)
        if span.kind == "link":
            return Markup('<a href="{}">{}</a>').format(self._href(span.target, span.value), words)
        return escape(words)

    def _read(self, text: str) -> Iterator[tuple[Span, str]]:
        """Each span with the words that it stands for. An icon that is followed by its name has none."""
        for span, after in pairwise([*self.spans(text), Span("text", "")]):
            if span.kind == "link":
                yield span, link_words(self._game, span.target, span.value)
            elif span.kind == "icon":
                is_named = fold(after.value[:40]).startswith(fold(span.value.partition("-")[0]))
                is_named |= self._is_translated  # an id is English
                words = span.value.replace("-", " ") + (" " if after.kind == "icon" else "")
                yield span, "" if is_named else words
            else:
                yield span, span.value
