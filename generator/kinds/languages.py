"""Giving a game, or a command that has none, the fixed words of its language."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from generator.loading.documents import document
from generator.loading.fixed_words import FixedWords
from generator.loading.label_files import (
    BLANK,
    FOLDER,
    PLACED,
    blank_problems,
    english_of,
    file_for,
    label_names,
    labels_in_file,
    language_of,
)
from generator.migrations.labels import without_retired_labels
from generator.model.label import Label
from generator.model.languages import is_english
from generator.model.names import suggest
from generator.model.problems import InputError, Origin, Problem
from generator.notes import note

if TYPE_CHECKING:
    from generator.model.game import Game

G = TypeVar("G", bound="Game")


def read_labels(file: Path) -> dict[str, Label]:
    return labels_in_file(without_retired_labels(document(file, may_be_empty=True)), file)


def with_fixed_words(game: G, root: Path) -> G:
    """The game with the labels of its language, and over them its own."""
    file = file_for(game.language, root)
    if not file and not is_english(game.language):
        cause = f"there is no {FOLDER}/{game.language}.yaml, so the fixed words stay in English"
        note(cause, f"start one with `pitboard init {root} --language {game.language}`", Origin(str(root)))
    labels, problems = read_labels(file) if file else {}, list[Problem]()
    for name, label in game.labels.items():
        usual = english_of(name)
        # English that a game only repeats must not hide a translation.
        if usual is not None and label.text != usual:
            labels[name] = label
            problems += blank_problems(name, label) if BLANK.search(usual) else ()
        elif usual is None and name.startswith(PLACED):
            note(f"no fixed word is called '{name}'", suggest(name, label_names()), label.origin)
    if problems:
        raise InputError(problems)
    return replace(game, fixed_words=labels)


def words_in(file: Path | None) -> FixedWords:
    """For a command that has no game. The file's name gives the language."""
    return FixedWords("kit", read_labels(file), language_of(file)) if file else FixedWords("kit")
