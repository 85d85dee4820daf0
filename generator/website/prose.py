"""Content's inline mark-up as HTML, and as plain words for the search. All else in it stays text."""

from __future__ import annotations

from itertools import groupby

from markupsafe import Markup, escape

from generator.components.art.inline import inline_icons
from generator.model.game import Game
from generator.model.markup import Span, blocks, spans
from generator.website.addresses import address
from generator.website.pictures import Pictures


class Prose:
    def __init__(self, game: Game, pictures: Pictures) -> None:
        self._game = game
        self._pictures = pictures
        self._icons = inline_icons(game)

    def paragraphs(self, text: str) -> Markup:
        html = []
        for kind, run in groupby(blocks(text), key=lambda block: block.kind):
            lines = [self.line(block.text) for block in run]
            if kind == "item":
                html.append(f"<ul>{''.join(f'<li>{line}</li>' for line in lines)}</ul>")
            else:
                html += [f"<p>{line}</p>" for line in lines]
        return Markup("".join(html))

    def line(self, text: str) -> Markup:
        return Markup("").join(self._html(span) for span in self.spans(text))

    def plain(self, text: str) -> str:
        return " ".join("".join(map(self._words, self.spans(block.text))) for block in blocks(text))

    def spans(self, text: str) -> tuple[Span, ...]:
        return spans(text, self._icons)

    def icon(self, name: str, alt: str = "") -> Markup:
        picture = self._pictures.add(f"{self._game.id}/icons/{name}", self._icons[name])
        return Markup('<img class="icon" src="{}" alt="{}">').format(picture.src, alt)

    def _html(self, span: Span) -> Markup:
        if span.kind == "icon":
            return self.icon(span.value, self._words(span))
        if span.kind == "link":
            target = address(self._game, span.target, span.value)
            return Markup('<a href="{}">{}</a>').format(target, self._words(span))
        return escape(span.value)

    def _words(self, span: Span) -> str:
        if span.kind == "link":
            return self._game.name_of(span.target, span.value)
        return span.value.replace("-", " ") if span.kind == "icon" else span.value
