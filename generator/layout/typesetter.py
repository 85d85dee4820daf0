"""Inline mark-up as the runs of words and icons that `drawing.text` sets."""

from __future__ import annotations

import re
from collections import ChainMap
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import TYPE_CHECKING
from urllib.parse import unquote

from generator.art.theme import INK
from generator.drawing.fonts import styled
from generator.drawing.shapes import Drawing, Font
from generator.drawing.text import Inline, Run, TextError
from generator.layout.emphasis import emphasised
from generator.loading.pictures import read_picture
from generator.model.markup import WEB_SCHEMES, Span
from generator.model.names import slug
from generator.model.problems import Origin
from generator.model.prose import ParsedText, Table, line_of, plain_line, walk, with_tags_read

if TYPE_CHECKING:
    from generator.model.game import Game

_BEFORE_UNIT = re.compile(r"(?<=\d) (?=(?:mph|MP)\b)")
_UNIT = re.compile(r" (?:mph|MP)\b")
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
    piece: Callable[[str], Drawing] | None = None  # as printed, by its id

    def with_icons(self, icons: Mapping[str, Drawing]) -> Typesetter:
        return replace(self, icons={**self.icons, **icons})

    def own_icon(self, name: str) -> Drawing | None:
        named = self.game.icons.get(slug(name)) if self.game else None
        return self.icons.get(icon_key(name)) or (read_picture(named) if named else None)

    def runs(
        self, text: str, font: Font = "text", icon_colour: str = INK, *, markup: bool = False
    ) -> tuple[Inline, ...]:
        if isinstance(text, ParsedText):
            if any(isinstance(block, Table) for block in walk(text.blocks)):
                raise TextError("a table cannot stand in so small a place", "put it in a rule")
            return self.line_runs(line_of(text), font, icon_colour)
        stretches = emphasised(text, font) if markup or self.markup else [(text, font)]
        return self._signed([run for each in stretches for run in self._with_icons(*each, icon_colour)])

    def line_runs(
        self, line: Sequence[Span], font: Font = "text", icon_colour: str = INK
    ) -> tuple[Inline, ...]:
        return self._signed(self._set(line, font, icon_colour))

    def _signed(self, runs: list[Inline]) -> tuple[Inline, ...]:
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
            return [Run(unbroken(text) if self.game else text, font)]
        return self._set(plain_line(text), font, colour)

    def _set(self, line: Sequence[Span], font: Font, colour: str) -> list[Inline]:
        # Imported late: a deck with no icons never needs them.
        from generator.art.inline import inline_icons

        icons = ChainMap(dict(self.icons), inline_icons(self.game, colour, self.drawn))  # type: ignore[arg-type]
        runs: list[Inline] = []
        spans = with_tags_read(line, icons)
        for span, after in zip_longest(spans, spans[1:]):
            if span.kind in ("icon", "picture"):
                runs.append(icons[span.value] if span.kind == "icon" else self._picture(span))
                continue
            words = self._words(span)
            if self.game and runs and isinstance(last := runs[-1], Run) and _UNIT.match(words):
                words = unbroken(last.text[-1:] + words)[len(last.text[-1:]) :]
            if self.game and runs and not isinstance(runs[-1], Run) and words.startswith(" "):
                words = "\xa0" + words[1:]  # an icon stays on one line with its name
            style = styled(font, bold=span.bold, italic=span.italic) if span.bold or span.italic else font
            runs.append(Run(unbroken(words) if self.game else words, style))
            if span.href and not (after and after.href == span.href) and (to := self._destination(span)):
                runs.append(Run(f" ({to})", font))
        return runs

    def _picture(self, span: Span) -> Drawing:
        if span.file:
            return read_picture(span.file)
        if not self.piece:
            raise TextError("a piece cannot show another", f"name it, as in [card:{span.target}]")
        return self.piece(span.target)

    def _destination(self, span: Span) -> str:
        """Paper cannot be clicked, so it says where a link leads."""
        kind, _, name = span.href.partition(":")
        if kind == "rule" and self.game and span.kind != "link":
            return self.game.rule_numbers[name]
        address = unquote(name.removeprefix("//")).rstrip("/")
        return address if kind.lower() in WEB_SCHEMES and address not in span.value else ""

    def label_origin(self, text: str) -> Origin | None:
        """Where these words were written, if they are one of the game's labels."""
        labels = self.game.labels.values() if self.game else ()
        return next((label.origin for label in labels if label.text == text), None)

    def _words(self, span: Span) -> str:
        if span.kind != "link":
            return span.value
        if self.game:
            from generator.loading.fixed_words import link_words  # late: a plain deck has no game

            with suppress(LookupError, AttributeError, StopIteration):
                return link_words(self.game, span.target, span.value)
        return f"[{span.target}:{span.value}]"  # it leads nowhere, so it is no link
