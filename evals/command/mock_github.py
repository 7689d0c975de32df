"""The comments of one pull request, as GitHub's REST API documents them."""

import json
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qs, urlsplit

REPOSITORY, NUMBER = "team/shop", 7
TOKEN, FORKS_TOKEN = "may-write", "may-read"
LONGEST_COMMENT = 65536


@dataclass
class GitHub:
    url: str = ""
    comments: list[dict[str, Any]] = field(default_factory=list)

    def add(self, body: str, kind: str) -> dict[str, Any]:
        self.comments.append(
            {"id": 5_000_000_000 + len(self.comments), "body": body, "user": {"type": kind}}
        )
        return self.comments[-1]

    def answer(self, method: str, address: str, token: str, sent: Any) -> tuple[int, Any]:
        url = urlsplit(address)
        route = url.path.removeprefix(f"/repos/{REPOSITORY}/issues")
        if token not in (TOKEN, FORKS_TOKEN):
            return 401, {"message": "Bad credentials"}
        if (method, route) == ("GET", f"/{NUMBER}/comments"):
            query = {name: int(values[0]) for name, values in parse_qs(url.query).items()}
            size = min(query.get("per_page", 30), 100)
            return 200, self.comments[(query.get("page", 1) - 1) * size :][:size]
        if token == FORKS_TOKEN:
            return 403, {"message": "Resource not accessible by integration"}
        if len(sent["body"]) > LONGEST_COMMENT:
            return 422, {"message": "Body is too long"}
        if (method, route) == ("POST", f"/{NUMBER}/comments"):
            return 201, self.add(sent["body"], "Bot")
        for comment in self.comments:
            if (method, route) == ("PATCH", f"/comments/{comment['id']}"):
                comment["body"] = sent["body"]
                return 200, comment
        return 404, {"message": "Not Found"}


@contextmanager
def mock_github() -> Iterator[GitHub]:
    github = GitHub()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = re.sub("^Bearer ", "", self.headers.get("Authorization", ""))
            status, answer = github.answer(self.command, self.path, token, json.loads(body or "{}"))
            self.send_response(status if self.headers.get("User-Agent") else 403)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        do_POST = do_PATCH = do_GET  # noqa: N815

        def log_message(self, *_: object) -> None:
            """Stay out of the tests' output."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        github.url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield github
        finally:
            server.shutdown()
