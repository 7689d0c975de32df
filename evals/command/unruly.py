"""Stories of evals/unruly, and a server that is as unruly."""

import ssl
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SHOP = ("--file", "Shop.stories.jsx")
PLAIN = ("--id", "shop--plain")

# It sees each request, and answers with a status, a new URL, or True for the file.
Allow = Callable[[SimpleHTTPRequestHandler], int | str]


class _Server(ThreadingHTTPServer):
    def handle_error(self, *_: object) -> None:
        """A browser that is ended hangs up."""


@contextmanager
def serving(
    site: Path,
    allow: Allow = lambda request: True,
    port: int = 0,
    tls: ssl.SSLContext | None = None,
) -> Iterator[str]:
    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self) -> None:
            answer = allow(self)
            if self.path == "/login":
                self.send_response(204)
                self.send_header("Set-Cookie", "session=1; HttpOnly")
                self.end_headers()
            elif answer is True:
                super().do_GET()
            elif isinstance(answer, str):
                self.send_response(301)
                self.send_header("Location", answer)
                self.end_headers()
            else:
                self.send_error(answer)

        def do_CONNECT(self) -> None:
            """As a proxy, whose every tunnel leads to itself."""
            self.send_response(200)
            self.end_headers()
            self.close_connection = False

        def log_message(self, *_: object) -> None:
            """Stay out of the tests' output."""

    with _Server(("127.0.0.1", port), partial(Handler, directory=site)) as server:
        server.socket = tls.wrap_socket(server.socket, server_side=True) if tls else server.socket
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http{'s' if tls else ''}://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
