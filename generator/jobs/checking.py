"""Checks a whole content folder."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator.games.registry import kind_named
from generator.model.content import Content
from generator.model.report import Report


@dataclass(kw_only=True)
class ContentReport(Report):
    content: Content  # as it is to be printed and shown: without the examples that are left out


def check_content(content: Content, *, copies_too: bool = False) -> ContentReport:
    """A shipped example that no longer holds is left out. With `copies_too`, a user's copy of one fails."""
    report = ContentReport(content=content)
    games = (kind_named(game.id).check(game, report, copies_too=copies_too) for game in content.games)
    report.content = replace(content, games=tuple(games))
    return report
