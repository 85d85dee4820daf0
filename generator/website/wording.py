"""The site's fixed words, as its templates and scripts use them. They are text, and never mark-up."""

from __future__ import annotations

from collections.abc import Sequence

from markupsafe import Markup, escape

from generator.loading.fixed_words import FixedWords, words_of
from generator.loading.label_files import BLANK, keys_by_place
from generator.model.game import Game

_IN_SCRIPTS = ("search-", "step-", "keep-", "zoom", "refused")


def shared_words(games: Sequence[Game]) -> FixedWords:
    """The pages that are no one game's are in the language of the first that is translated."""
    every = [words_of(game, "site") for game in games]
    return next((words for words in every if words.is_translated), every[0])


def template_globals(words: FixedWords) -> dict[str, object]:
    def t(key: str, /, **blanks: object) -> Markup:
        """A label, whose blanks may hold mark-up."""
        text = escape(words.unfilled(key, blanks.get("count")))
        return Markup(BLANK.sub(lambda blank: escape(blanks.get(blank[1], "")), text))

    return {
        "t": t,
        "translated": words.is_translated,
        "english": Markup('<span lang="en">{}</span>').format if words.is_translated else str,
        "link": Markup('<a href="{}">{}</a>').format,
        "code": Markup("<code>{}</code>").format,
        "bold": Markup("<b>{}</b>").format,
    }


def unfilled(words: FixedWords) -> dict[str, str]:
    return {key: words[key] for key in keys_by_place()["site"]}


def in_scripts(words: dict[str, str]) -> dict[str, str]:
    return {key: text for key, text in words.items() if key.startswith(_IN_SCRIPTS)}
