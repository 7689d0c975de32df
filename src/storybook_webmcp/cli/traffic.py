"""What a page of the command is loading, and all that it has loaded."""

from typing import Final, TypedDict

from js_elements import WeakMap
from js_node import URL
from js_playwright import BrowserContext, Request, Response
from storybook_webmcp.adapter.served import is_storybooks_own
from storybook_webmcp.browser.clock import CLOCK, own_deadline
from storybook_webmcp.core.limits import MOST_WATCH_MS
from storybook_webmcp.runs.core.inputs import as_loaded

# The page sees its own `fetch` and `XMLHttpRequest`. A stream of events or of video never ends.
_AWAITED: Final = ["script", "stylesheet", "font", "image", "document"]
# A script that has arrived has yet to be compiled and run, or to ask for its own imports.
_COMPILING_MS: Final = 40
# A cold dev server may be slow to hand out code, which is no fault of the story's.
_OWN_CODE_MS: Final = 60000
_POLL_MS: Final = 5


class _Pending(TypedDict):
    isOwnCode: bool
    givenUpAt: float


class Traffic:
    def __init__(self, context: BrowserContext, own_url: str) -> None:
        # By URL, the kind of resource.
        self._loaded: dict[str, str] = {}
        # No request may have changed a server, or may have what a story typed in its address.
        self.is_repeatable = True
        self.origins: set[str] = set()
        self._own_url = own_url
        self._pending: dict[str, _Pending] = {}
        self._keys: WeakMap[str] = WeakMap()
        self._count = 0
        self._compiled_at: float = 0
        context.on("request", self._on_request)
        context.on("response", self._on_response)
        context.on("requestfinished", self._on_end)
        context.on("requestfailed", self._on_failure)

    def restart(self) -> None:
        self._loaded, self._pending, self.is_repeatable = {}, {}, True

    def loaded(self) -> list[str]:
        return [as_loaded(kind, url) for url, kind in self._loaded.items()]

    async def is_loading(self) -> bool:
        """Waits out the Storybook's own code, during which no time may pass for the story."""
        has_waited = False
        while any(one["isOwnCode"] for one in self._awaited()) or CLOCK.now() < self._compiled_at:
            has_waited = True
            await own_deadline(_POLL_MS).pause(_POLL_MS, [])
        return has_waited or bool(self._awaited())

    def _awaited(self) -> list[_Pending]:
        return [one for one in self._pending.values() if CLOCK.now() < one["givenUpAt"]]

    def _on_request(self, request: Request) -> None:
        kind, url = request.resourceType(), request.url()
        if kind == "document" and url.startswith("http"):
            self.origins.add(URL(url).origin)
        if kind in _AWAITED and request.serviceWorker() is None:
            is_own_code = kind in ("script", "stylesheet") and url.startswith(self._own_url)
            patience = _OWN_CODE_MS if is_own_code else MOST_WATCH_MS
            self._count += 1
            self._keys.set(request, str(self._count))
            self._pending[str(self._count)] = {
                "isOwnCode": is_own_code,
                "givenUpAt": CLOCK.now() + patience,
            }

    def _on_response(self, response: Response) -> None:
        """What a service worker answers with, it has made up or has loaded itself."""
        request = response.request()
        if not response.fromServiceWorker() or request.resourceType() not in ("fetch", "xhr"):
            self._note(request)

    def _on_failure(self, request: Request) -> None:
        self._note(request)
        self._on_end(request)

    def _on_end(self, request: Request) -> None:
        if (
            self._pending.pop(self._keys.get(request) or "", None)
            and request.resourceType() == "script"
        ):
            self._compiled_at = CLOCK.now() + _COMPILING_MS

    def _note(self, request: Request) -> None:
        url, kind = request.url(), request.resourceType()
        is_pages = request.serviceWorker() is None
        is_a_query = (
            is_pages
            and kind in ("fetch", "xhr")
            and "?" in url
            and not url.startswith(self._own_url)
        )
        if request.method() != "GET" or is_a_query:
            self.is_repeatable = False
        elif url.startswith("http") and not is_storybooks_own(url, ""):
            # The page's own request says best how to ask for it again.
            self._loaded[url] = kind if is_pages else self._loaded.get(url, "")
