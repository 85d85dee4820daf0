"""Serving the site on this computer, and noticing when its content changes."""

from __future__ import annotations

import mimetypes
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from generator.model.problems import InputError, input_error
from generator.output import MANIFEST

LOOPBACK = "127.0.0.1"
_LOOK_EVERY = 0.08  # seconds
_WATCHED = (".yaml", ".yml", ".csv", ".tsv", ".xlsx", ".ods", ".png", ".jpg", ".jpeg", ".svg", ".ttf", ".otf")
_Stamps = dict[Path, tuple[int, int]]

# Each page asks for its own version, and reloads when that is no longer the one that it was sent as.
_RELOAD = """<script>setInterval(async () => {
  if (document.hidden) return;
  const now = await fetch(location.pathname + "?version").then((reply) => reply.text(), () => "");
  if (now && now !== "%s" && !window.reloading) window.reloading = !location.reload();
}, 250)</script></body>"""


class SiteServer:
    """`read` gives the file at a path, or None. `version` gives a word that changes with a page."""

    def __init__(self, port: int, read: Callable[[str], bytes | None], version: Callable[[str], str]) -> None:
        try:
            self._http = ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, read, version))
        except OSError as error:
            raise input_error(
                f"cannot listen on port {port}: {error.strerror}", "choose another --port"
            ) from error
        host, port = self._http.socket.getsockname()
        self.url = f"http://{host}:{port}/"

    def __enter__(self) -> SiteServer:
        threading.Thread(target=self._http.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def __init__(
        self, read: Callable[[str], bytes | None], version: Callable[[str], str], *request: Any
    ) -> None:
        self._read, self._version = read, version
        # A browser drops its requests whenever the reader moves on.
        with suppress(ConnectionError):
            super().__init__(*request)

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        path = unquote(url.path).lstrip("/") + ("index.html" if url.path.endswith("/") else "")
        version = self._version(path)
        if url.query == "version":
            return self._send(HTTPStatus.OK, "text/plain", version.encode())
        try:
            data = self._read(path)
        except InputError as error:
            return self._send(
                HTTPStatus.INTERNAL_SERVER_ERROR, "text/plain; charset=utf-8", str(error).encode()
            )
        if data is None and self._read(f"{path}/index.html"):
            return self._send(HTTPStatus.FOUND, "text/plain", b"", Location=f"/{url.path.lstrip('/')}/")
        if data is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        if path.endswith(".html"):
            data = data.replace(b"</body>", (_RELOAD % version).encode())
        return self._send(HTTPStatus.OK, mimetypes.guess_type(path)[0] or "application/octet-stream", data)

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, kind: str, data: bytes, **headers: str) -> None:
        self.send_response(status)
        headers |= {"Content-Type": kind, "Content-Length": str(len(data)), "Cache-Control": "no-store"}
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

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
    for parent, folders, names in os.walk(folder):
        is_output = MANIFEST in names and not any(name.endswith(".yaml") for name in names)
        if is_output and parent != str(folder):
            names.clear()
            folders.clear()
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(_WATCHED) and not name.startswith((".", "~")):
                # An editor may replace a file between the listing and the look.
                with suppress(OSError):
                    status = Path(parent, name).stat()
                    stamps[Path(parent, name)] = (status.st_mtime_ns, status.st_size)
    return stamps
