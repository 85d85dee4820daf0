"""Keeps the site served and up to date while someone edits the content."""

from __future__ import annotations

import time
from collections.abc import Callable
from concurrent.futures import CancelledError, Executor, Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

from generator import shipped
from generator.art.theme import RenderOptions
from generator.jobs.checking import check_content
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of, usual_kit
from generator.jobs.versions import with_standings
from generator.jobs.watching import edits
from generator.layout.drawn_once import sharing_drawings
from generator.model.content import Content
from generator.model.game import Game
from generator.model.problems import NOWHERE, InputError, Origin, Problem, input_error
from generator.notes import noting
from generator.printing.kit import write_kit
from generator.printing.options import Printer
from generator.printing.sections import Kit
from generator.website.build import run_mkdocs
from generator.website.editions import Printed, full_downloads, lean_downloads
from generator.website.proof_page import PROOF, ProofPage
from generator.website.server import SiteServer
from generator.website.site import Site
from generator.workers import workers


@dataclass
class _Served:
    """The site after one edit. Its files are made as the browser asks for them."""

    site: Site
    proof: ProofPage
    printing: list[Future[Printed]] = field(default_factory=list)
    listed: int = 0  # how many of those the site's pages tell of
    made: int = field(default_factory=time.time_ns)


@dataclass
class _Findings:
    """What the last save brought to light, for the proof page."""

    problems: list[Problem] = field(default_factory=list)  # for which it is not served
    notes: list[Problem] = field(default_factory=list)
    made: int = field(default_factory=time.time_ns)


@dataclass
class Job:
    folder: Path | None
    anyway: bool
    printer: Printer | None  # None: a site without downloads
    look: RenderOptions
    say: Callable[[str], None]
    _served: _Served | None = None
    _findings: _Findings = field(default_factory=_Findings)
    _drawing: Lock = field(default_factory=Lock)  # fonts and PDFium are for one thread at a time
    # A game's content as it was loaded, and as the check left it.
    _checked: dict[str, tuple[Game, Game]] = field(default_factory=dict)

    def serve(self, port: int) -> None:
        """Runs until it is interrupted. Content that is unusable from the start raises InputError."""
        with ExitStack() as stack:
            pool = stack.enter_context(workers(1)) if self.printer else None
            if pool:
                pool.submit(int)  # the worker starts now, before there are threads to trip a fork
            server = stack.enter_context(
                SiteServer(port, self._read, self._version, lambda: len(self._problems()))
            )
            changes = edits(self.folder or shipped.CONTENT)
            self.say("Building the site")
            self._rebuild(pool)
            self.say(f"Serving {server.url} until Ctrl-C. An edit to the content rebuilds it.")
            self.say(f"See every piece, and any problems, at {server.url}{PROOF}")
            for _ in changes:
                self.say("The content changed")
                try:
                    self._rebuild(pool)
                except (InputError, OSError) as error:
                    self.say(f"{error}\nStill serving the last good site.")
                else:
                    self.say("Rebuilt. The kits will follow." if pool else "Rebuilt.")

    def _rebuild(self, pool: Executor | None) -> None:
        reported: list[Problem] = []
        with self._drawing, noting() as notes:
            try:
                checked = self._check(load_content(self.folder), reported)
                self._served = self._built(with_standings(checked), pool)
            except (InputError, OSError) as error:
                self._findings = _Findings([*_problems_of(error), *reported], [*notes])
                raise
            self._findings = _Findings([], [*notes, *reported])

    def _built(self, content: Content, pool: Executor | None) -> _Served:
        before = self._served
        site = site_of(content, kits=bool(pool))
        same_frames = before and before.site.outline == site.outline
        site.theme = before.site.theme if before and same_frames else run_mkdocs(site.outline)
        for guide in site.guides.values():
            guide.catalogue.check()
        served = _Served(site, ProofPage([self._as_printed(guide.kit) for guide in site.guides.values()]))
        for task in before.printing if before else ():
            task.cancel()
        if pool and self.printer:
            kits = [(game, self.printer, self.look) for game in content.games]
            served.printing = [pool.submit(task, *kit) for task in (_full, _lean) for kit in kits]
            for task in served.printing:
                task.add_done_callback(self._report)
        return served

    def _as_printed(self, kit: Kit) -> Kit:
        """Drawn now, while its files are good. With no printing options, the site's drawings serve."""
        kit = replace(kit, look=replace(self.look, layouts=kit.look.layouts))
        _ = kit.parts
        return kit

    def _check(self, content: Content, reported: list[Problem]) -> Content:
        """Only the games that have changed are played again. What it says joins `reported`."""
        known = self._checked
        changed = tuple(game for game in content.games if game.id not in known or game != known[game.id][0])
        report = check_content(replace(content, games=changed))
        for line in report.first_lines():
            self.say(line)
            reported.append(Problem(NOWHERE, line))
        if not report.passed and not self.anyway:
            raise input_error(report.summary().removesuffix("."), "mend what failed, or serve with --anyway")
        for game, checked in zip(changed, report.content.games, strict=True):
            known[game.id] = (game, checked)
        return replace(content, games=tuple(known[game.id][1] for game in content.games))

    def _report(self, task: Future[Printed]) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), (InputError, OSError)):
            self.say(f"{error}\nThe site lacks that kit.")

    def _problems(self) -> list[Problem]:
        """Those of the last save; or if it is served, of its kits."""
        if self._findings.problems or not self._served:
            return self._findings.problems
        errors = (task.exception() for task in self._served.printing if task.done() and not task.cancelled())
        return list(dict.fromkeys(problem for error in errors for problem in _problems_of(error)))

    def _read(self, path: str) -> bytes | None:
        if not (served := self._served):
            return None
        for task in served.printing if path.startswith("downloads/") else ():
            with suppress(CancelledError):
                if not task.exception() and path in task.result().files:
                    return task.result().files[path]
        with self._drawing, noting():
            if path == PROOF:
                found = self._findings
                return (self._served or served).proof.html(
                    self._problems(), found.notes, is_stale=bool(found.problems)
                )
            for task in takewhile(Future.done, served.printing[served.listed :]):
                served.listed += 1
                if not task.cancelled() and not task.exception():
                    served.site.add_downloads(task.result())
            return served.proof.picture(path) or served.site.read(path)

    def _version(self, path: str) -> str:
        if not (served := self._served):
            return ""
        if path == PROOF:
            return f"{self._findings.made}-{len(self._problems())}"
        page = served.site.pages.all.get(path)
        printed = sum(task.done() for task in served.printing) if page and page.lists_downloads else 0
        return f"{served.made}-{printed}"


def _problems_of(error: BaseException | None) -> tuple[Problem, ...]:
    if isinstance(error, OSError):
        return (Problem(Origin(str(error.filename or "")), error.strerror or str(error)),)
    return error.problems if isinstance(error, InputError) else ()


@sharing_drawings()
def _full(game: Game, printer: Printer, look: RenderOptions) -> Printed:
    kit = usual_kit(game, printer, look)
    with TemporaryDirectory(prefix="pitboard-") as folder:
        write_kit(kit, Path(folder))
        return full_downloads(kit, Path(folder))


@sharing_drawings()
def _lean(game: Game, printer: Printer, look: RenderOptions) -> Printed:
    return lean_downloads(usual_kit(game, printer, look))
