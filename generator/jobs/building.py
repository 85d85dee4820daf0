"""The main job: each game's kit and SVGs, and the site with its downloads."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, redirect_stderr
from dataclasses import dataclass, replace
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from generator.art.theme import RenderOptions
from generator.gathering import gathered
from generator.jobs.outputs import site_of, usual_kit
from generator.layout.drawn_once import sharing_drawings
from generator.model.content import Content
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.model.site_url import site_root
from generator.model.words import listed
from generator.notes import note, noting
from generator.output import Output
from generator.printing.kit import write_kit
from generator.printing.options import Printer
from generator.printing.sections import Kit
from generator.printing.svgs import write_svgs
from generator.shipped import SITE
from generator.website.build import finish_site, run_mkdocs, write_files
from generator.website.editions import Printed, full_downloads, lean_downloads
from generator.website.frames import Files
from generator.website.site import Site
from generator.workers import available_cores, workers

T = TypeVar("T")
_MOST_WORKERS = 2  # each holds a game's drawings, and more would pass 500 MiB


@dataclass(frozen=True)
class _Tasks:
    """The shares of a build. Each keeps to one game and one look, whose art a worker then draws once."""

    content: Content
    printer: Printer
    look: RenderOptions

    def full(self, game_id: str, folder: Path, theme: Files, pdfs: Path, svgs: Path) -> Printed:
        """The kit, its SVGs, its downloads and the game's pages."""
        printed = _written(self._printed(self._kit(game_id), pdfs, svgs), folder)
        write_files(self._site(theme).game_files(game_id), folder)
        return printed

    def lean(self, game_id: str, site: Path) -> Printed:
        return _written(lean_downloads(self._kit(game_id)), site)

    def shared(self, folder: Path, theme: Files) -> None:
        write_files(self._site(theme).shared_files(), folder)

    def _site(self, theme: Files) -> Site:
        site = site_of(self.content, kits=True)
        site.theme = theme
        return site

    def _printed(self, kit: Kit, pdfs: Path, svgs: Path) -> Printed:
        write_kit(replace(kit, printer=self.printer), pdfs)
        write_svgs(kit, svgs)
        if not self.printer.cutter:
            return full_downloads(kit, pdfs)
        with TemporaryDirectory(prefix="pitboard-") as folder:
            write_kit(kit, Path(folder))
            return full_downloads(kit, Path(folder))

    def _kit(self, game_id: str) -> Kit:
        """As the site offers it, to people who cut by hand."""
        return usual_kit(self.content.game(game_id), replace(self.printer, cutter=None), self.look)


def build(
    content: Content,
    printer: Printer,
    look: RenderOptions,
    out: Path,
    progress: Callable[[str], None],
) -> list[str]:
    """Gives the lines that say what to open."""
    if (out / "site").resolve().is_relative_to(SITE):
        raise input_error(
            "this folder holds the site's own sources", "choose another --out", Origin(str(SITE))
        )
    if len(urls := {site_root(game.site_url) for game in content.games if game.site_url}) > 1:
        cause = f"these games share one site, but name {listed(sorted(urls))} for it"
        raise input_error(
            cause, "give them the same site-url, or use --site-url", Origin(str(content.folder))
        )
    prepare = partial(_prepare, _Tasks(content, printer, look))
    with Output(out) as output, ExitStack() as working:
        pool = working.enter_context(workers(min(available_cores(), _MOST_WORKERS), prepare))

        def start(task: Callable[..., T], *arguments: object) -> Future[tuple[T, list[Problem]]]:
            return pool.submit(_run, task, *arguments)

        folders = {
            game.id: [output.folder(f"{kind}/{game.id}") for kind in ("print", "svg")]
            for game in content.games
        }
        # Only a build writes SVGs, so a kit from `print` stays.
        for gone in sorted({*output.folders_in("svg")} - {*folders}):
            for kind in ("print", "svg"):
                output.folder(f"{kind}/{gone}")
            note(f"{gone} is not in this content, so its kit and SVGs go, but for any file that you changed")
        folder = output.folder("site")
        lean = [start(_Tasks.lean, game_id, folder) for game_id in folders]  # which need no frames
        site = site_of(content, kits=True)
        site.theme = run_mkdocs(site.outline)
        full = [start(_Tasks.full, game_id, folder, site.theme, *both) for game_id, both in folders.items()]
        shared = start(_Tasks.shared, folder, site.theme)
        problems: list[Problem] = []
        for game, task in zip(content.games, full, strict=True):
            progress(f"Printing {game.title}")
            with gathered(problems):
                site.add_downloads(_result(task))
        if problems:
            raise InputError(problems)
        progress("Building the site")
        _result(shared)
        for task in lean:
            site.add_downloads(_result(task))
        working.close()  # the last steps need memory, and no workers
        finish_site(site, folder)
    return list(_what_to_open(content, output))


def _written(printed: Printed, site: Path) -> Printed:
    """Workers write their files themselves, so that the command never holds them too."""
    write_files(printed.files, site)
    return replace(printed, files={})


def _what_to_open(content: Content, output: Output) -> Iterator[str]:
    rows = [(f"Print {game.title}", output.newest(f"print/{game.id}/kit.pdf")) for game in content.games]
    rows += [("Read the rules", output.newest("site/index.html")), ("See the SVGs", output.root / "svg")]
    width = max(len(what) for what, _ in rows)
    return (f"  {what:<{width}}  {path}" for what, path in rows)


_WORKER: list[_Tasks] = []


def _prepare(tasks: _Tasks) -> None:
    """A worker gets the content once, and not with each task."""
    _WORKER.append(tasks)


def _run(task: Callable[..., T], *arguments: object) -> tuple[T, list[Problem]]:
    """Notes go back to the command, which tells each once however many workers came on it."""
    with redirect_stderr(StringIO()), noting() as notes, sharing_drawings():
        return task(_WORKER[0], *arguments), list(notes)


def _result(task: Future[tuple[T, list[Problem]]]) -> T:
    result, notes = task.result()
    for each in notes:
        note(each.cause, each.fix, each.origin)
    return result
