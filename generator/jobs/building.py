"""The main job: each game's kit and SVGs, and the site with its downloads."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, redirect_stderr
from dataclasses import dataclass
from functools import partial
from io import StringIO
from pathlib import Path
from typing import TypeVar

from generator.art.theme import RenderOptions
from generator.gathering import gathered
from generator.jobs.outputs import site_of, usual_kit
from generator.model.content import Content
from generator.model.problems import InputError, Origin, Problem, input_error
from generator.notes import note, noting
from generator.output import Output
from generator.printing.kit import write_kit
from generator.printing.options import Printer
from generator.printing.sections import Kit
from generator.printing.svgs import write_svgs
from generator.shipped import SITE
from generator.website.build import run_mkdocs, write_site
from generator.website.editions import Printed, full_downloads, lean_downloads
from generator.website.frames import Files
from generator.workers import available_cores, workers

T = TypeVar("T")
_MOST_WORKERS = 2  # each holds a game's drawings, and more would pass 500 MiB


@dataclass(frozen=True)
class _Tasks:
    """The shares of a build. Each keeps to one game and one look, whose art a worker then draws once."""

    content: Content
    printer: Printer
    look: RenderOptions

    def full(self, game_id: str, pdfs: Path, svgs: Path) -> Printed:
        kit = self._kit(game_id)
        write_kit(kit, pdfs)
        write_svgs(kit, svgs)
        return full_downloads(kit, pdfs)

    def lean(self, game_id: str) -> Printed:
        return lean_downloads(self._kit(game_id))

    def pages(self, game_id: str | None, theme: Files) -> Files:
        site = site_of(self.content, kits=True)
        site.theme = theme
        return site.game_files(game_id) if game_id else site.shared_files()

    def _kit(self, game_id: str) -> Kit:
        return usual_kit(self.content.game(game_id), self.printer, self.look)


def build(
    content: Content,
    printer: Printer,
    look: RenderOptions,
    out: Path,
    progress: Callable[[str], None],
) -> None:
    if (out / "site").resolve().is_relative_to(SITE):
        raise input_error(
            "this folder holds the site's own sources", "choose another --out", Origin(str(SITE))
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
        full = [start(_Tasks.full, game_id, *both) for game_id, both in folders.items()]
        site = site_of(content, kits=True)
        site.theme = run_mkdocs(site.outline)
        pages = [start(_Tasks.pages, game_id, site.theme) for game_id in folders]
        lean = [start(_Tasks.lean, game_id) for game_id in folders]
        pages.append(start(_Tasks.pages, None, site.theme))

        def shares() -> Iterator[Files]:
            problems: list[Problem] = []
            for game in content.games:
                progress(f"Printing {game.title}")
                with gathered(problems):
                    yield site.add_downloads(_result(full))
            if problems:
                raise InputError(problems)
            progress("Building the site")
            while pages:
                yield _result(pages)
            while lean:
                yield site.add_downloads(_result(lean))
            working.close()  # the last steps need memory, and no workers

        write_site(site, output.folder("site"), shares())


def what_to_open(content: Content, out: Path) -> Iterator[str]:
    rows = [(f"Print {game.title}", out / "print" / game.id / "kit.pdf") for game in content.games]
    rows += [("Read the rules", out / "site" / "index.html"), ("See the SVGs", out / "svg")]
    width = max(len(what) for what, _ in rows)
    return (f"  {what:<{width}}  {path}" for what, path in rows)


_WORKER: list[_Tasks] = []


def _prepare(tasks: _Tasks) -> None:
    """A worker gets the content once, and not with each task."""
    _WORKER.append(tasks)


def _run(task: Callable[..., T], *arguments: object) -> tuple[T, list[Problem]]:
    """Notes go back to the command, which tells each once however many workers came on it."""
    with redirect_stderr(StringIO()), noting() as notes:
        return task(_WORKER[0], *arguments), list(notes)


def _result(waiting: list[Future[tuple[T, list[Problem]]]]) -> T:
    """The first task's. It leaves the list, so that its files need not stay in memory."""
    result, notes = waiting.pop(0).result()
    for each in notes:
        note(each.cause, each.fix, each.origin)
    return result
