"""Inline mark-up as the runs of words and icons that `drawing.text` sets."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

from generator.components.look import INK
from generator.drawing.shapes import Font
from generator.drawing.text import Inline, Run
from generator.model.markup import Span, spans

if TYPE_CHECKING:
    from generator.model.game import Game


class Typesetter:
    """Reads the mark-up of one game's text or, with no game, of someone's own cards."""

    def __init__(self, game: Game | None = None) -> None:
        self._game = game

    def runs(self, text: str, font: Font = "text", icon_colour: str = INK) -> tuple[Inline, ...]:
        if "[" not in text:
            return (Run(text, font),)
        # Imported late: a deck with no icons never needs them.
        from generator.components.art.inline import inline_icons

        icons = inline_icons(self._game, icon_colour)
        return tuple(
            icons[span.value] if span.kind == "icon" else Run(self._words(span), font)
            for span in spans(text, icons)
        )

    def _words(self, span: Span) -> str:
        if span.kind == "text":
            return span.value
        if self._game:
            with suppress(LookupError, AttributeError, StopIteration):
                return self._game.name_of(span.target, span.value)
        return f"[{span.target}:{span.value}]"  # it leads nowhere, so it is no link
