"""Checks a whole content folder."""

from __future__ import annotations

from dataclasses import dataclass, replace

from generator import shipped
from generator.games.registry import kind_named
from generator.gathering import gathered, gathering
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


def rehearse(content: Content) -> None:
    """Draws and races a user's games, and writes nothing: only that shows all that would stop a build."""
    if content.folder == shipped.CONTENT:
        return  # the tests build it
    from generator.art.theme import RenderOptions
    from generator.jobs.outputs import usual_kit
    from generator.printing.kit import rehearse_kit
    from generator.printing.options import Printer

    with gathering() as problems:
        for game in content.games:
            with gathered(problems):
                kind_named(game.id).rehearse(game)
            with gathered(problems):
                rehearse_kit(usual_kit(game, Printer(), RenderOptions(layouts=content.folder / "layouts")))
