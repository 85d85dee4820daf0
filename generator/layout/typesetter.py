"""Inline mark-up as the runs of words and icons that `drawing.text` sets."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import TYPE_CHECKING

from generator.art.theme import INK
from generator.drawing.shapes import Font
from generator.drawing.text import Inline, Run
from generator.model.markup import Span, spans
from generator.model.problems import Origin

if TYPE_CHECKING:
    from generator.model.game import Game

_BEFORE_UNIT = re.compile(r"(?<=\d) (?=(?:mph|MP)\b)")


def unbroken(text: str) -> str:
    """Keeps each figure on one line with its unit."""
    return _BEFORE_UNIT.sub("\xa0", text)


class Typesetter:
    """Reads the mark-up of one game's text or, with no game, of someone's own cards."""

    def __init__(self, game: Game | None = None) -> None:
        self._game = game

    def runs(self, text: str, font: Font = "text", icon_colour: str = INK) -> tuple[Inline, ...]:
        if self._game:
            text = unbroken(text)
        if "[" not in text:
            return (Run(text, font),)
        # Imported late: a deck with no icons never needs them.
        from generator.art.inline import inline_icons

        icons = inline_icons(self._game, icon_colour)
        runs: list[Inline] = []
        for span in spans(text, icons):
            if span.kind == "icon":
                runs.append(icons[span.value])
                continue
            words = self._words(span)
            if self._game and runs and not isinstance(runs[-1], Run) and words.startswith(" "):
                words = "\xa0" + words[1:]  # an icon stays on one line with its name
            runs.append(Run(words, font))
        return tuple(runs)

    def label_origin(self, text: str) -> Origin | None:
        """Where these words were written, if they are one of the game's labels."""
        labels = self._game.labels.values() if self._game else ()
        return next((label.origin for label in labels if label.text == text), None)

    def _words(self, span: Span) -> str:
        if span.kind == "text":
            return span.value
        if self._game:
            with suppress(LookupError, AttributeError, StopIteration):
                return self._game.name_of(span.target, span.value)
        return f"[{span.target}:{span.value}]"  # it leads nowhere, so it is no link
