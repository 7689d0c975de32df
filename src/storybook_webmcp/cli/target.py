"""The Storybook to check: a server, which may still be starting, or a folder that we serve."""

import re
from typing import Final, TypedDict

from js_browser import JSON, Promise
from js_node import URL, ApiRequests, createServer, decodeURIComponent, fs, path, playwright, sirv
from storybook_webmcp.adapter.served import (
    INDEX_FILE,
    PREVIEW_FILE,
    PROJECT_FILE,
    stories_in,
    version_in,
)
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.files import is_folder, read_json
from storybook_webmcp.cli.output import say
from storybook_webmcp.core.command.options import Options, bad_usage
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_object
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import cut, one_line, plain_message

_WITH_SCHEME = re.compile(r"https?://")
_HOST_AND_PORT = re.compile(r"[A-Za-z0-9.\-]+:[0-9]+(?:[/?]|\Z)")
_PAGE = re.compile(r"[^/]*\.html\Z")
_RETRY_MS: Final = 250
# A server that has taken the request is alive, and may be compiling the whole project.
_COMPILING_MS: Final = 300000
_PROBE_MS: Final = 30000
# Our status for a request that got no answer.
_NO_ANSWER: Final = 0
# With what a proxy says of a server that is not there.
_DOWN: Final = [_NO_ANSWER, 502, 503, 504]
_STARTING_ERRORS: Final = ["ECONNREFUSED", "ECONNRESET", "socket hang up"]
_LOGIN: Final = "If it is behind a login, give --storage-state a file of cookies that still work."
_REASON_LENGTH: Final = 400


class _Answer(TypedDict):
    status: int
    # The body, or why there was none.
    text: str
    # After any redirect.
    url: str


def _not_ready(message: str) -> RefusalError:
    return RefusalError("STORYBOOK_NOT_READY", message)


def _is_starting(answer: _Answer) -> bool:
    if answer["status"] == _NO_ANSWER:
        return any(code in answer["text"] for code in _STARTING_ERRORS)
    return answer["status"] in _DOWN


def _reason(answer: _Answer) -> str:
    """A dev server says in plain text which story file it could not index."""
    text = "" if answer["text"].lstrip().startswith("<") else plain_message(answer["text"])
    status = "" if answer["status"] == _NO_ANSWER else f"HTTP {answer['status']} "
    return cut(one_line(status + text), _REASON_LENGTH)


class Target:
    def __init__(self, name: str, url: str, login: JsonObject, requests: ApiRequests) -> None:
        # As a command that repeats this one gives it. A URL has lost its password.
        self.name = name
        # Ends in a slash.
        self.url = url
        # The options of a browser context that let it in.
        self.login = login
        self.is_folder = name != url
        self._requests = requests

    async def _get(self, file: str, milliseconds: float) -> _Answer:
        try:
            # The retry is for a kept connection that the server has just closed.
            options = {"timeout": milliseconds, "maxRetries": 1}
            response = await self._requests.get(self.url + file, options)
            answer: _Answer = {
                "status": response.status(),
                "text": await response.text(),
                "url": response.url(),
            }
            await response.dispose()
        except Exception as error:
            # The later lines are a log of the request, with its cookies.
            reason = message_of(error).split("\n")[0].removeprefix("apiRequestContext.get: ")
            return {"status": _NO_ANSWER, "text": reason, "url": ""}
        return answer

    async def _once_started(self, file: str, wait_ms: float) -> _Answer:
        deadline = own_deadline(wait_ms)
        answer = await self._get(file, max(wait_ms, _COMPILING_MS))
        if _is_starting(answer):
            say(f"Waiting for {self.name} to start.")
        while _is_starting(answer) and not deadline.is_over():
            await deadline.pause(_RETRY_MS, [])
            answer = await self._get(file, max(wait_ms, _COMPILING_MS))
        if answer["status"] in _DOWN:
            raise _not_ready(
                f"No Storybook answers at {self.name} ({_reason(answer)}). "
                "Start it, or give its URL or the folder of its build."
            )
        if answer["status"] != 200:
            advice = _LOGIN if answer["status"] in (401, 403) else ""
            raise _not_ready(f"{self.name} gave no {file} ({_reason(answer)}). {advice}".strip())
        return answer

    async def stories(self, wait_ms: float) -> list[IndexEntry]:
        """Waits until it can show them, too."""
        answer = await self._once_started(INDEX_FILE, wait_ms)
        try:
            entries = stories_in(JSON.parse(answer["text"]))
        except Exception:
            raise _not_ready(f"{self.name} has no Storybook's {INDEX_FILE}. {_LOGIN}") from None
        # Our pages must be on the origin that the Storybook has moved to, as from http to https.
        if answer["url"].endswith("/" + INDEX_FILE):
            self.url = answer["url"].removesuffix(INDEX_FILE)
        await self._once_started(PREVIEW_FILE, wait_ms)
        return entries

    async def version(self) -> list[int]:
        answer = await self._get(PROJECT_FILE, _PROBE_MS)
        is_json = answer["status"] == 200 and answer["text"].startswith("{")
        return version_in(JSON.parse(answer["text"]) if is_json else None)

    async def require_alive(self) -> None:
        """What stories do without their server says nothing about them."""
        answer = await self._get(PREVIEW_FILE, _PROBE_MS)
        if answer["status"] != 200:
            raise _not_ready(f"{self.name} stopped answering during the run ({_reason(answer)}).")


async def _serve(folder: str) -> str:
    if not is_folder(folder):
        raise bad_usage(f"{folder} is neither a folder nor a URL that begins with http.")
    for file in [
        one for one in [INDEX_FILE, PREVIEW_FILE] if not fs.existsSync(path.join(folder, one))
    ]:
        raise bad_usage(f"{folder} has no {file}, so it is not what `storybook build` wrote.")
    server = createServer(
        sirv.default(folder, {"maxAge": 3600, "immutable": True, "dotfiles": True})
    )
    listening = Promise.withResolvers()
    server.listen(0, "127.0.0.1", listening.resolve)
    await listening.promise
    return f"http://127.0.0.1:{server.address().port}/"


async def _storage_state(file: str) -> JsonObject:
    state = as_object(read_json(file))
    if not any(isinstance(state.get(key), list) for key in ["cookies", "origins"]):
        raise bad_usage(
            f"{file} has no cookies or origins, so it is not Playwright's storage state."
        )
    try:
        await playwright.request.newContext({"storageState": state})
    except Exception as error:
        problem = message_of(error).removeprefix("apiRequest.newContext: ")
        raise bad_usage(f"{file} is not Playwright's storage state: {problem}") from None
    return state


def _root_of(url: URL) -> str:
    """People paste the address of a story, or leave out the last slash."""
    return url.origin + _PAGE.sub("", url.pathname).rstrip("/") + "/"


async def open_target(given: str, options: Options) -> Target:
    login: JsonObject = {}
    if options["storageState"]:
        login["storageState"] = await _storage_state(options["storageState"])
    address = given if _HOST_AND_PORT.match(given) is None else "http://" + given
    if _WITH_SCHEME.match(address) is None or not URL.canParse(address):
        return Target(given, await _serve(given), login, await playwright.request.newContext(login))
    url = URL(address)
    if url.username:
        login["httpCredentials"] = {
            "username": decodeURIComponent(url.username),
            "password": decodeURIComponent(url.password),
            "origin": url.origin,
        }
    return Target(_root_of(url), _root_of(url), login, await playwright.request.newContext(login))
