"""A static host, as GitHub Pages is one, that can be given a new build or be stopped."""

import threading
from contextlib import suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

BASE = "/club/rules/"


class Host:
    def __init__(self, folder):
        self.folder, self.asked = folder, []
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                self.directory = str(host.folder)
                host.asked.append(path.removeprefix(BASE).partition("?")[0])
                return super().translate_path(
                    path.removeprefix(BASE) if path.startswith(BASE) else "elsewhere"
                )

            def send_error(self, code, *_):
                page = (host.folder / "404.html").read_bytes()
                self.send_response(code)
                self.send_header("Content-Type", "text/html")
                self.end_headers()
                self.wfile.write(page)

            def end_headers(self):
                self.send_header("Cache-Control", "no-store")  # so that only the kept copy can answer
                super().end_headers()

            def handle(self):
                with suppress(ConnectionError):
                    super().handle()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.socket.listen(64)
        self.url = f"http://127.0.0.1:{self._server.server_port}{BASE}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
