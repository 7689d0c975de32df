"""A Storybook that is being served, and may still be starting."""

from typing import Final, TypedDict

from js_browser import JSON, Promise
from js_node import Buffer
from js_playwright import APIRequestContext
from storybook_webmcp.adapter.served import (
    AS_A_PAGE,
    AS_VITES_CLIENT,
    INDEX_FILE,
    PREVIEW_FILE,
    PROJECT_FILE,
    is_vites_preview,
    stories_in,
    version_in,
)
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.output import say
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.masking.mask import MASK
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import cut, one_line, plain_message

_RETRY_MS: Final = 250
# A server that has taken the request is alive, and may be compiling the whole project.
_COMPILING_MS: Final = 300000
_PROBE_MS: Final = 30000
_HANDSHAKE_MS: Final = 2000
# Our status for a request that got no answer.
NO_ANSWER: Final = 0
# With what a proxy says of a server that is not there.
_DOWN: Final = [NO_ANSWER, 502, 503, 504]
_STARTING_ERRORS: Final = ["ECONNREFUSED", "ECONNRESET", "socket hang up"]
_LOGIN: Final = "If it is behind a login, give --storage-state a file of cookies that still work."
_START_IT: Final = "Start it, or give its URL or the folder of its build."
_TRUST_IT: Final = "If you trust it all the same, add --insecure."
_REASON_LENGTH: Final = 400
_SHORTEST_TOKEN: Final = 4


class Answer(TypedDict):
    status: int
    body: Buffer | None
    type: str
    # Why there was no answer.
    error: str
    # After any redirect.
    url: str


class Address(TypedDict):
    # As a command that repeats this one gives it, with no password or token.
    name: str
    # Ends in a slash.
    url: str
    # The parts of a query that its host needs.
    query: list[str]
    # We serve it ourselves, so its URL is gone after the run.
    isOurs: bool


def _not_ready(message: str) -> RefusalError:
    return RefusalError("STORYBOOK_NOT_READY", message)


def text_in(answer: Answer) -> str:
    return answer["error"] if answer["body"] is None else answer["body"].toString()


def _is_starting(answer: Answer) -> bool:
    if answer["status"] == NO_ANSWER:
        return any(code in answer["error"] for code in _STARTING_ERRORS)
    return answer["status"] in _DOWN


class Target:
    def __init__(self, address: Address, access: JsonObject, requests: APIRequestContext) -> None:
        self.name = address["name"]
        self.url = address["url"]
        self.is_ours = address["isOurs"]
        # The options of a browser context that let it in.
        self.access = access
        # The text of the preview's page, once `stories` has answered.
        self.preview = ""
        self._query = address["query"]
        self._requests = requests

    def address_of(self, file: str) -> str:
        return self.url + file + ("?" + "&".join(self._query) if self._query else "")

    def preview_address(self) -> str:
        return self.address_of(PREVIEW_FILE) + ("&" if self._query else "?") + AS_A_PAGE

    def without_private(self, text: str) -> str:
        """The host's tokens, and the port at which we serve a folder, which is new in each run."""
        for token in [one.split("=", 1)[-1] for one in self._query]:
            text = text.replace(token, MASK) if len(token) >= _SHORTEST_TOKEN else text
        return text.replace("/".join(self.url.split("/")[:3]), "") if self.is_ours else text

    async def get(self, url: str, milliseconds: float, headers: dict[str, str]) -> Answer:
        try:
            # The retry is for a kept connection that the server has just closed.
            options = {"timeout": milliseconds, "maxRetries": 1, "headers": headers}
            response = await self._requests.get(url, options)
            answer: Answer = {
                "status": response.status(),
                "body": await response.body(),
                "type": response.headers().get("content-type", ""),
                "error": "",
                "url": response.url(),
            }
            await response.dispose()
        except Exception as error:
            # The later lines are a log of the request, with its cookies.
            reason = message_of(error).split("\n")[0].removeprefix("apiRequestContext.get: ")
            return {"status": NO_ANSWER, "body": None, "type": "", "error": reason, "url": ""}
        return answer

    async def stories(self, wait_ms: float) -> list[IndexEntry]:
        """Waits until it can show them, too."""
        answer = await self._once_started(INDEX_FILE, wait_ms)
        try:
            entries = stories_in(JSON.parse(text_in(answer)))
        except Exception:
            raise _not_ready(f"{self.name} has no Storybook's {INDEX_FILE}. {_LOGIN}") from None
        # Our pages must be on the origin that the Storybook has moved to, as from http to https.
        moved = answer["url"].split("?")[0]
        if moved.endswith("/" + INDEX_FILE):
            self.url = moved.removesuffix(INDEX_FILE)
        self.preview = text_in(await self._once_started(PREVIEW_FILE, wait_ms))
        return entries

    async def _text_of_file(self, file: str) -> str:
        """Empty where it has none."""
        answer = await self.get(self.address_of(file), _PROBE_MS, {})
        return text_in(answer) if answer["status"] == 200 else ""

    async def version(self) -> list[int]:
        text = await self._text_of_file(PROJECT_FILE)
        return version_in(JSON.parse(text) if text.startswith("{") else None)

    async def is_alive(self) -> bool:
        return await self._text_of_file(PREVIEW_FILE) != ""

    async def is_starting(self) -> bool:
        return _is_starting(await self.get(self.address_of(PREVIEW_FILE), _PROBE_MS, {}))

    def drop_old_news(self) -> None:
        """With no page open, Vite keeps a reload for the next, which would take it for a save.

        Playwright never answers a handshake. It reaches Vite long before a page can load.
        """
        if is_vites_preview(self.preview):
            Promise.resolve(self.get(self.url, _HANDSHAKE_MS, AS_VITES_CLIENT))

    async def require_alive(self) -> None:
        """What stories do without their server says nothing about them."""
        answer = await self.get(self.address_of(PREVIEW_FILE), _PROBE_MS, {})
        if answer["status"] != 200:
            reason = self._reason(answer)
            raise _not_ready(f"{self.name} stopped answering during the run ({reason}).")

    def _reason(self, answer: Answer) -> str:
        """A dev server says in plain text which story file it could not index."""
        text = self.without_private(text_in(answer))
        status = "" if answer["status"] == NO_ANSWER else f"HTTP {answer['status']} "
        return cut(
            one_line(status + ("" if text.lstrip().startswith("<") else plain_message(text))),
            _REASON_LENGTH,
        )

    async def _once_started(self, file: str, wait_ms: float) -> Answer:
        deadline = own_deadline(wait_ms)
        answer = await self.get(self.address_of(file), max(wait_ms, _COMPILING_MS), {})
        if _is_starting(answer) and not self.is_ours:
            say(f"Waiting for {self.name} to start.")
        while _is_starting(answer) and not deadline.is_over():
            await deadline.pause(_RETRY_MS, [])
            answer = await self.get(self.address_of(file), max(wait_ms, _COMPILING_MS), {})
        if answer["status"] in _DOWN:
            advice = _TRUST_IT if "certificate" in answer["error"] else _START_IT
            raise _not_ready(
                f"No Storybook answers at {self.name} ({self._reason(answer)}). {advice}"
            )
        if answer["status"] != 200:
            advice = _LOGIN if answer["status"] in (401, 403) else ""
            raise _not_ready(
                f"{self.name} gave no {file} ({self._reason(answer)}). {advice}".strip()
            )
        return answer
