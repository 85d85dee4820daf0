"""Keeps the site served and up to date while someone edits the content."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from generator import shipped
from generator.jobs.checking import check_content
from generator.loading.content import load_content
from generator.model.problems import InputError, refuse
from generator.website.build import build_site
from generator.website.server import SiteServer, changes


def serve(folder: Path | None, port: int, anyway: bool, say: Callable[[str], None]) -> None:
    """Runs until it is interrupted. Content that is unusable from the start raises InputError."""
    build = partial(_build, folder, anyway, say)
    with SiteServer(port) as server:
        edits = changes(folder or shipped.CONTENT)
        next(edits)
        say("Building the site")
        server.publish(build)
        say(f"Serving {server.url} until Ctrl-C. An edit to the content rebuilds it.")
        for _ in edits:
            say("The content changed")
            try:
                server.publish(build)
            except (InputError, OSError) as error:
                say(f"{error}\nStill serving the last good site.")
            else:
                say("Rebuilt. Reload the page.")


def _build(content_folder: Path | None, anyway: bool, say: Callable[[str], None], site: Path) -> None:
    content = load_content(content_folder)
    report = check_content(content)
    for line in report.lines():
        say(line)
    if not report.passed and not anyway:
        raise refuse(report.summary().removesuffix("."), "mend what failed, or serve with --anyway")
    build_site(content, report.verdicts, site, None)
