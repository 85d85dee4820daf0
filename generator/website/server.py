"""Serving the site on this computer."""

from __future__ import annotations

import mimetypes
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from generator.model.problems import InputError, input_error

LOOPBACK = "127.0.0.1"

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
