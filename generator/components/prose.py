"""Inline mark-up as the runs of words and icons that `drawing.text` sets."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from generator.drawing.shapes import Drawing, Font
from generator.drawing.text import Inline, Run
from generator.model.markup import Span, spans

if TYPE_CHECKING:
    from generator.model.game import Game


class Typesetter:
    """Reads the mark-up of one game's text or, with no game, of someone's own cards."""

    def __init__(self, game: Game | None = None) -> None:
        self._game = game

    @cached_property
    def _icons(self) -> Mapping[str, Drawing]:
        # Imported late: a deck with no icons never needs the art.
        from generator.components.art.inline import inline_icons

        return inline_icons(self._game)

    def runs(self, text: str, font: Font = "text") -> tuple[Inline, ...]:
        if "[" not in text:
            return (Run(text, font),)
        return tuple(self._inlines(text, font))

    def _inlines(self, text: str, font: Font) -> Iterator[Inline]:
        for span in spans(text, self._icons):
            yield self._icons[span.value] if span.kind == "icon" else Run(self._words(span), font)

    def _words(self, span: Span) -> str:
        if span.kind == "text":
            return span.value
        try:
            if self._game:
                return self._game.name_of(span.target, span.value)
        except (LookupError, AttributeError, StopIteration):
            pass
        return f"[{span.target}:{span.value}]"  # it leads nowhere, so it is no link
