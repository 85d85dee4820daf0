"""Whether a game that is about to be printed is still its latest version."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from generator.art.theme import RenderOptions
from generator.components.edition import WHOLE_KIT
from generator.games.registry import kind_named
from generator.model.content import Content
from generator.model.game import Game
from generator.model.problems import InputError
from generator.model.versions import Version
from generator.printing.options import Printer


def record_of(game: Game) -> Version:
    """As it stands, with no name."""
    from generator.versions.recording import as_it_stands

    look = RenderOptions(layouts=Path(game.folder) / "layouts")
    return as_it_stands(kind_named(game.id).kit(game, Printer(), look, WHOLE_KIT))


def with_standing(game: Game) -> Game:
    if not game.versions:
        return game
    from generator.versions.comparing import changes

    *older, latest = game.versions
    try:
        now = record_of(game)
    except InputError:  # it could be drawn when it was released; printing tells what is wrong
        return replace(game, versions=(*older, replace(latest, is_edited=True)))
    is_same = (latest.booklet, latest.boards) == (now.booklet, now.boards) and not changes(latest, now)
    return replace(game, versions=(*older, replace(latest, is_edited=not is_same, standing=now)))


def with_standings(content: Content) -> Content:
    return replace(content, games=tuple(map(with_standing, content.games)))
