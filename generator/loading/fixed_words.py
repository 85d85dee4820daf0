"""The one look-up of labels: a game's own, else its language's, else the English."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import TYPE_CHECKING, Literal

from generator.loading.label_files import BLANK, english, game_words, plural_form
from generator.model.label import Label
from generator.model.languages import is_english
from generator.model.problems import Origin, input_error
from generator.model.wording import joined, reworded, wording

if TYPE_CHECKING:
    from generator.model.game import Game

# A heading of the labels file. The words on a game's components have none.
Place = Literal["book", "kit", "board", "site", ""]


@dataclass(frozen=True)
class FixedWords:
    """The labels under one heading: `words["glue"]`, or with blanks `words("tile", number=3)`."""

    place: Place
    own: Mapping[str, Label] = field(default_factory=dict)  # all that are not Pitboard's, by full name
    language: str = "en"

    def __call__(self, key: str, /, **blanks: object) -> str:
        """The blank `count` also picks the plural form."""
        text = self.unfilled(key, blanks.get("count"))
        filled = BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), text)
        return reworded(filled, text, *blanks.values())

    def __getitem__(self, key: str) -> str:
        return self.unfilled(key)

    def get(self, key: str, otherwise: str = "") -> str:
        return self[key] if self._find(key, None) else otherwise

    @property
    def is_translated(self) -> bool:
        return not is_english(self.language)

    def unfilled(self, key: str, count: object = None) -> str:
        name, label = self._name(key), self.label(key, count)
        is_usual = name not in self.own and f"{name}.other" not in self.own
        return label.text if is_usual else wording(label.text, {name: label})

    def label(self, key: str, count: object = None) -> Label:
        """With its line, for an error to point at."""
        if label := self._find(key, count):
            return label
        file = Counter(label.origin.file for label in self.own.values()).most_common(1)
        cause = f"the label '{self._name(key)}' is missing"
        raise input_error(cause, "add it under `labels`", Origin(file[0][0] if file else ""))

    def for_layouts(self) -> SimpleNamespace:
        """All of them as a layout names them: `label.pit_exit`."""
        return SimpleNamespace(**{key.replace("-", "_"): label.text for key, label in self.own.items()})

    def listed(self, items: Iterable[object], last: Literal["and", "or"] = "and") -> str:
        *first, final = [*map(str, items)] or [""]
        book = FixedWords("book", self.own, self.language)
        return book(f"list-{last}", first=", ".join(first), last=final) if first else final

    def _name(self, key: str) -> str:
        return f"{self.place}-{key}" if self.place else key

    def _find(self, key: str, count: object) -> Label | None:
        name = self._name(key)
        for labels, language in ((self.own, self.language), (english(), "en")):
            if name in labels:
                return labels[name]
            if other := labels.get(f"{name}.other"):
                form = plural_form(language, count) if isinstance(count, int) else "other"
                return labels.get(f"{name}.{form}", other)
        return game_words().get(name)


def words_of(game: Game, place: Place) -> FixedWords:
    return FixedWords(place, game.fixed_words if place else game.labels, game.language)


def players_of(game: Game, players: int | None = None) -> str:
    """So many players, or else the game's range."""
    words = words_of(game, "book")
    if players or game.fewest_players == game.most_players:
        return words("players", count=players or game.most_players)
    return words("any-players", fewest=game.fewest_players, most=game.most_players)


def edition_of(game: Game) -> str:
    """What a cover calls this printing."""
    words = words_of(game, "book")
    edition = words["unofficial" if game.published_as else "own-edition"]
    edition = words("variant-of", title=game.variant_of) if game.variant_of else edition
    version = words("version-edited" if game.is_edited else "version", version=game.version)
    return joined(edition, version, by=", ") if game.version else edition


def link_words(game: Game, kind: str, target: str) -> str:
    """What a link in the mark-up reads as."""
    if kind == "rule":
        return words_of(game, "book")("rule-link", number=game.rule_numbers[target])
    return game.name_of(kind, target)
