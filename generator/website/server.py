"""Serving the site on this computer."""

from __future__ import annotations

import mimetypes
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote, urlsplit

from generator.model.problems import InputError, input_error
from generator.website.proof_page import PROOF

LOOPBACK = "127.0.0.1"

# Each page asks for its own version, and reloads when that is no longer the one that it was sent as.
# While the content has problems, a bar leads to the page that lists them.
_RELOAD = """<script>{
  const bar = Object.assign(document.createElement("a"), {id: "to-problems", href: "/%s"});
  bar.style = "position: fixed; inset: auto 0 0; z-index: 99; padding: 12px; background: #b3231a;"
    + "color: #fff; font: bold 15px sans-serif; text-align: center";
  setInterval(async () => {
    if (document.hidden) return;
    const reply = await fetch(location.pathname + "?version").catch(() => null);
    const now = await reply?.text(), count = Number(reply?.headers.get("Problems"));
    if (now && now !== "%s" && !window.reloading) window.reloading = !location.reload();
    const words = `Your last save has ${count} problem${count > 1 ? "s" : ""}. See the proof page.`;
    if (!count || location.pathname === bar.pathname) bar.remove();
    else if (!bar.isConnected || bar.text !== words) document.body.appendChild(bar).text = words;
  }, 250);
}</script></body>"""
_FAILED = """<!doctype html><html lang="en"><meta charset="utf-8"><title>This page cannot be made</title>
<body><h1>This page cannot be made</h1><pre style="white-space: pre-wrap">%s</pre></body></html>"""
_WAITING = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Building the site</title>
<meta http-equiv="refresh" content="1"><body style="font: 1.2rem sans-serif; margin: 3rem">
<p>Pitboard is building the site. This page will open when it is ready.</p></body></html>"""


class SiteServer:
    """`read` gives the file at a path, or None. `version` gives a word that changes with a page,
    and none until there is a site.
    `problems` counts those of the content as it now stands."""

    def __init__(
        self,
        port: int,
        read: Callable[[str], bytes | None],
        version: Callable[[str], str],
        problems: Callable[[], int] = int,
    ) -> None:
        try:
            self._http = ThreadingHTTPServer((LOOPBACK, port), partial(_Handler, read, version, problems))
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
        self,
        read: Callable[[str], bytes | None],
        version: Callable[[str], str],
        problems: Callable[[], int],
        *request: Any,
    ) -> None:
        self._read, self._version, self._problems = read, version, problems
        # A browser drops its requests whenever the reader moves on.
        with suppress(ConnectionError):
            super().__init__(*request)

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        path = unquote(url.path).lstrip("/") + ("index.html" if url.path.endswith("/") else "")
        version = self._version(path)
        reload = _RELOAD % (PROOF, version)
        if url.query == "version":
            return self._send(HTTPStatus.OK, "text/plain", version.encode(), Problems=str(self._problems()))
        if not version:
            return self._send(HTTPStatus.SERVICE_UNAVAILABLE, "text/html", _WAITING.encode())
        try:
            data = self._read(path)
        except InputError as error:
            page = (_FAILED % escape(str(error))).replace("</body>", reload)
            return self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "text/html", page.encode())
        if data is None and self._read(f"{path}/index.html"):
            return self._send(HTTPStatus.FOUND, "text/plain", b"", Location=f"/{url.path.lstrip('/')}/")
        if data is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        if path.endswith(".html"):
            data = data.replace(b"</body>", reload.encode())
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
