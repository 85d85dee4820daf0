"""Checks a whole content folder."""

from __future__ import annotations

from dataclasses import dataclass, replace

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


def check_layouts(content: Content) -> None:
    """Draws the parts that have layouts: only that tells which pictures and fonts their cards ask for."""
    if not any(part.layout for game in content.games for part in game.parts):
        return  # before the imports, which are slow
    from generator.art.theme import RenderOptions
    from generator.components.own_parts import own_parts
    from generator.jobs.outputs import usual_kit
    from generator.printing.options import Printer

    with gathering() as problems:
        for game in content.games:
            if laid_out := tuple(part for part in game.parts if part.layout):
                with gathered(problems):
                    kit = usual_kit(game, Printer(), RenderOptions())
                    own_parts(replace(game, parts=laid_out), kit.look, kit.branding)
