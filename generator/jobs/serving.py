"""Keeps the site served and up to date while someone edits the content."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from generator import shipped
from generator.art.theme import Look
from generator.jobs.checking import check_content
from generator.loading.content import load_content
from generator.model.problems import InputError, refuse
from generator.printing.kit import usual_kit, write_kit
from generator.printing.options import Printer
from generator.website.build import build_site
from generator.website.server import SiteServer, changes


@dataclass(frozen=True)
class Job:
    folder: Path | None
    anyway: bool
    printer: Printer | None  # None: a site without downloads
    look: Look
    say: Callable[[str], None]

    def serve(self, port: int) -> None:
        """Runs until it is interrupted. Content that is unusable from the start raises InputError."""
        with SiteServer(port) as server:
            edits = changes(self.folder or shipped.CONTENT)
            self.say("Building the site")
            server.publish(self._build)
            self.say(f"Serving {server.url} until Ctrl-C. An edit to the content rebuilds it.")
            for _ in edits:
                self.say("The content changed")
                try:
                    server.publish(self._build)
                except (InputError, OSError) as error:
                    self.say(f"{error}\nStill serving the last good site.")
                else:
                    self.say("Rebuilt. Reload the page.")

    def _build(self, site: Path) -> None:
        content = load_content(self.folder)
        report = check_content(content)
        for line in report.first_lines():
            self.say(line)
        if not report.passed and not self.anyway:
            raise refuse(report.summary().removesuffix("."), "mend what failed, or serve with --anyway")
        with TemporaryDirectory(prefix="pitboard-") as kits:
            if self.printer:
                for game in content.games:
                    folder = Path(kits, game.id)
                    folder.mkdir()
                    write_kit(usual_kit(game, report.verdicts[game.id], self.printer, self.look), folder)
            build_site(content, report.verdicts, site, Path(kits))
