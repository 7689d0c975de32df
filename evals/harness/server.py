"""A plain file host on loopback."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from evals.harness.builds import REMOTE_PLACEHOLDER

# Storybook's own pages need inline scripts and styles.
CSP_WITHOUT_EVAL = "script-src 'self' 'unsafe-inline'"


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serve(site: Path, *, subpath: str = "", csp: str = "", remote: str = "") -> Iterator[str]:
    """Serve a static build on a free port, and yield its URL, which ends in a slash.

    `subpath` mounts it there and nowhere else; `csp` is a Content-Security-Policy header; `remote`
    is the URL of the Storybook that it composes.
    """
    prefix = f"/{subpath.strip('/')}/" if subpath else "/"

    class Handler(SimpleHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def __init__(self, *args: Any) -> None:
            with suppress(ConnectionError):  # A tab may close while it is loading.
                super().__init__(*args, directory=site)

        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            if not path.startswith(prefix):
                self.send_error(HTTPStatus.NOT_FOUND)
            elif path in (prefix, f"{prefix}index.html"):
                self._send_manager()
            else:
                self.path = self.path[len(prefix) - 1 :]
                super().do_GET()

        def _send_manager(self) -> None:
            page = (site / "index.html").read_bytes()
            page = page.replace(REMOTE_PLACEHOLDER.encode(), remote.rstrip("/").encode())
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.send_header("Content-Length", str(len(page)))
            self.end_headers()
            self.wfile.write(page)

        def end_headers(self) -> None:
            self.send_header("Cache-Control", "max-age=3600")
            self.send_header("Vary", "Origin")
            origin = self.headers.get("Origin", "")
            if urlsplit(origin).hostname == "127.0.0.1":
                # A composing Storybook fetches with credentials, which rules out "*".
                self.send_header("Access-Control-Allow-Origin", origin)
                self.send_header("Access-Control-Allow-Credentials", "true")
            if csp:
                self.send_header("Content-Security-Policy", csp)
            super().end_headers()

        def log_message(self, *_: object) -> None:
            """Stay out of the tests' output."""

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
