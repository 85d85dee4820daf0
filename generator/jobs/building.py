"""The main job: both kits, their SVGs and the site."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from generator.art.theme import Look
from generator.loading.game import gathered
from generator.model.content import Content
from generator.model.problems import InputError, Problem
from generator.model.trace import Verdict
from generator.output import Output
from generator.printing.kit import usual_kit, write_kit
from generator.printing.options import Printer
from generator.printing.svgs import write_svgs
from generator.website.build import build_site


def build(
    content: Content,
    verdicts: Mapping[str, Mapping[str, Verdict]],
    printer: Printer,
    look: Look,
    out: Path,
    progress: Callable[[str], None],
) -> None:
    problems: list[Problem] = []
    with Output(out) as output:
        folders = [output.folder(f"print/{game.id}") for game in content.games]
        for game, folder in zip(content.games, folders, strict=True):
            progress(f"Printing {game.title}")
            with gathered(problems):
                kit = usual_kit(game, verdicts[game.id], printer, look)
                write_kit(kit, folder)
                write_svgs(kit, output.folder(f"svg/{game.id}"))
        if problems:
            raise InputError(problems)
        progress("Building the site")
        build_site(content, verdicts, output.folder("site"), folders[0].parent)


def what_to_open(content: Content, out: Path) -> Iterator[str]:
    rows = [(f"Print {game.title}", out / "print" / game.id / "kit.pdf") for game in content.games]
    rows += [("Read the rules", out / "site" / "index.html"), ("See the SVGs", out / "svg")]
    width = max(len(what) for what, _ in rows)
    return (f"  {what:<{width}}  {path}" for what, path in rows)
