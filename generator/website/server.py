"""Serving the site on this computer, and noticing when its content changes."""

from __future__ import annotations

import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from generator.model.problems import refuse

LOOPBACK = "127.0.0.1"
_LOOK_EVERY = 0.3  # seconds
_Stamps = dict[Path, tuple[int, int]]


class SiteServer:
    """Serves the last site that was built whole, from a temporary folder."""

    def __init__(self, port: int) -> None:
        try:
            self._http = ThreadingHTTPServer((LOOPBACK, port), self._handler)
        except OSError as error:
            raise refuse(
                f"cannot listen on port {port}: {error.strerror}", "choose another --port"
            ) from error
        host, port = self._http.socket.getsockname()
        self.url = f"http://{host}:{port}/"

    def __enter__(self) -> SiteServer:
        self._scratch = Path(tempfile.mkdtemp(prefix="pitboard-"))
        self._site = Path(tempfile.mkdtemp(dir=self._scratch))
        threading.Thread(target=self._http.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.shutdown()
        self._http.server_close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def publish(self, build: Callable[[Path], None]) -> None:
        """Build into a new folder, and serve that only if the build ends well."""
        spare = Path(tempfile.mkdtemp(dir=self._scratch))
        try:
            build(spare)
            self._site, spare = spare, self._site
        finally:
            shutil.rmtree(spare, ignore_errors=True)

    def _handler(self, *request: Any) -> SimpleHTTPRequestHandler:
        return _Handler(*request, directory=str(self._site))


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def handle(self) -> None:
        # A browser drops its requests whenever the reader moves on.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests would bury the reports on the content."""


def changes(folder: Path) -> Iterator[None]:
    """Yields each time that the folder's files have changed, counting from now, and have come to rest."""

    def watch(seen: _Stamps) -> Iterator[None]:
        while True:
            reported = before = seen
            while seen == reported or seen != before:
                time.sleep(_LOOK_EVERY)
                before, seen = seen, _stamps(folder)
            yield

    return watch(_stamps(folder))


def _stamps(folder: Path) -> _Stamps:
    stamps = {}
    for path in folder.rglob("[!.]*"):
        if path.suffix.lower() in (".yaml", ".yml"):
            # An editor may replace a file between the listing and the look.
            with suppress(OSError):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps
