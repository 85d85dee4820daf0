"""Inline mark-up as the runs of words and icons that `drawing.text` sets."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from generator.art.theme import INK
from generator.drawing.shapes import Drawing, Font
from generator.drawing.text import Inline, Run
from generator.layout.emphasis import emphasised
from generator.loading.pictures import read_picture
from generator.model.markup import Span, spans
from generator.model.names import slug
from generator.model.problems import Origin

if TYPE_CHECKING:
    from generator.model.game import Game

_BEFORE_UNIT = re.compile(r"(?<=\d) (?=(?:mph|MP)\b)")
_AS_EMOJI, _KEYCAP = "\ufe0f", "\u20e3"


def unbroken(text: str) -> str:
    """Keeps each figure on one line with its unit."""
    return _BEFORE_UNIT.sub("\xa0", text)


def icon_key(name: str) -> str:
    """A word is a name, for `[name]`. A sign or an emoji stands for its icon wherever it is typed."""
    return name.strip().replace(_AS_EMOJI, "") if _is_sign(name) else slug(name)


def _is_sign(name: str) -> bool:
    has_letters = any(each.isalpha() or each.isdecimal() for each in name)
    return bool(name.strip(f" {_AS_EMOJI}")) and (_KEYCAP in name or not has_letters)


@dataclass(frozen=True)
class Typesetter:
    """Reads the mark-up of one game's text or, with no game, of someone's own cards."""

    game: Game | None = None
    icons: Mapping[str, Drawing] = field(default_factory=dict)  # the user's own, which come first
    markup: bool = False  # read bold, italic and line breaks in every text
    drawn: Mapping[str, Callable[[], Drawing]] | None = None  # the icons of the game's `Branding`

    def with_icons(self, icons: Mapping[str, Drawing]) -> Typesetter:
        return replace(self, icons={**self.icons, **icons})

    def own_icon(self, name: str) -> Drawing | None:
        named = self.game.icons.get(slug(name)) if self.game else None
        return self.icons.get(icon_key(name)) or (read_picture(named) if named else None)

    def runs(
        self, text: str, font: Font = "text", icon_colour: str = INK, *, markup: bool = False
    ) -> tuple[Inline, ...]:
        if self.game:
            text = unbroken(text)
        stretches = emphasised(text, font) if markup or self.markup else [(text, font)]
        runs = [run for stretch in stretches for run in self._with_icons(*stretch, icon_colour)]
        return tuple([each for run in runs for each in self._with_signs(run)] if self._signs else runs)

    @cached_property
    def _signs(self) -> str:
        """A pattern for the characters that have icons, with or without brackets round them."""
        signs = list(filter(_is_sign, self.icons))
        spelt = [
            "".join(f"{re.escape(each)}{_AS_EMOJI}?" for each in sign) for sign in sorted(signs, key=len)
        ]
        return "|".join(rf"\[{sign}\]|{sign}" for sign in reversed(spelt))

    def _with_signs(self, run: Inline) -> list[Inline]:
        if not isinstance(run, Run):
            return [run]
        runs: list[Inline] = []
        for number, text in enumerate(re.split(f"({self._signs})", run.text)):
            key = text.replace(_AS_EMOJI, "")
            runs.append((self.icons.get(key) or self.icons[key[1:-1]]) if number % 2 else Run(text, run.font))
        return runs

    def _with_icons(self, text: str, font: Font, colour: str) -> list[Inline]:
        if "[" not in text:
            return [Run(text, font)]
        # Imported late: a deck with no icons never needs them.
        from generator.art.inline import inline_icons

        icons = ChainMap(dict(self.icons), inline_icons(self.game, colour, self.drawn))  # type: ignore[arg-type]
        runs: list[Inline] = []
        for span in spans(text, icons):
            if span.kind == "icon":
                runs.append(icons[span.value])
                continue
            words = self._words(span)
            if self.game and runs and not isinstance(runs[-1], Run) and words.startswith(" "):
                words = "\xa0" + words[1:]  # an icon stays on one line with its name
            runs.append(Run(words, font))
        return runs

    def label_origin(self, text: str) -> Origin | None:
        """Where these words were written, if they are one of the game's labels."""
        labels = self.game.labels.values() if self.game else ()
        return next((label.origin for label in labels if label.text == text), None)

    def _words(self, span: Span) -> str:
        if span.kind == "text":
            return span.value
        if self.game:
            from generator.loading.fixed_words import link_words  # late: a plain deck has no game

            with suppress(LookupError, AttributeError, StopIteration):
                return link_words(self.game, span.target, span.value)
        return f"[{span.target}:{span.value}]"  # it leads nowhere, so it is no link
