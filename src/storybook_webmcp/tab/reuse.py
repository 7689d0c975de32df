"""What the tab's runs have loaded, so that a later one checks only what an edit has reached."""

from typing import Final

from js_dom import TextDecoder, document, fetch, window
from storybook_webmcp.adapter.served import INDEX_FILE
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.dom import folder_of
from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.names import ADDON_ID
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.runs.core.inputs import Inputs
from storybook_webmcp.runs.core.reading import Fetched, ServedFiles
from storybook_webmcp.runs.core.results import Result, changes_in, check_key
from storybook_webmcp.runs.core.reuse import Reuse, batch_key, listed_alike
from storybook_webmcp.tab.core.suspects import Suspects

_PATIENCE_MS: Final = 5000
# The Manager keeps its own state there, and writes it all the time.
_STORYBOOKS_KEYS: Final = ("@storybook", "storybook", ADDON_ID)


async def _fetched(url: str, is_a_sheet: bool) -> Fetched | None:
    """Another origin's file that we may not read can have any bytes, unless nothing answers."""
    options = {"cache": "no-cache", "headers": {"accept": "text/css" if is_a_sheet else "*/*"}}
    response = await fetch(url, options).catch(lambda _error: None)
    if response is None:
        answers = await fetch(url, {"mode": "no-cors"}).catch(lambda _error: None)
        return {"status": 0, "type": "", "body": ""} if answers is None else None
    body = TextDecoder("latin1").decode(await response.arrayBuffer())
    return {
        "status": response.status,
        "type": response.headers.get("content-type") or "",
        "body": body,
    }


class TabMemory:
    def __init__(self) -> None:
        self._inputs: list[Inputs] = []
        self._index: list[IndexEntry] = []
        # By `check_key`. Only those whose snapshots are the baselines.
        self._results: dict[str, Result] = {}
        self.suspects = Suspects()

    def reuse_for(
        self, index: list[IndexEntry], storage: dict[str, dict[str, str]], is_fresh: bool
    ) -> Reuse:
        stored = [
            [key, value]
            for items in storage.values()
            for key, value in items.items()
            if not key.startswith(_STORYBOOKS_KEYS)
        ]
        files = ServedFiles(
            {
                "root": folder_of(document),
                "paths": [],
                "index": INDEX_FILE,
                "storyFiles": [one.get("importPath", "") for one in index],
                "fetch": lambda url, is_a_sheet: own_deadline(_PATIENCE_MS).within(
                    lambda: _fetched(url, is_a_sheet)
                ),
                "sharesPackages": False,
                "digest": digest,
                "onText": lambda _name, _text: None,
            }
        )
        results = listed_alike(list(self._results.values()), self._index, index)
        self._index, self._results = index, {check_key(one): one for one in results}
        dark = window.matchMedia("(prefers-color-scheme: dark)").matches
        settings = digest(
            to_text([sorted([to_text(one) for one in stored]), dark, window.devicePixelRatio])
        )
        return Reuse(
            files, settings, {"inputs": self._inputs, "results": [] if is_fresh else results}
        )

    def remember(self, results: list[Result], inputs: Inputs) -> None:
        """A batch's earlier inputs speak for all its results, so those go together."""
        again = {batch_key(one) for one in results}
        self._results = {key: x for key, x in self._results.items() if batch_key(x) not in again}
        for result in [x for x in results if not changes_in(x)]:
            self._results[check_key(result)] = result
        kept: list[Inputs] = [
            {**one, "batches": {key: x for key, x in one["batches"].items() if key not in again}}
            for one in self._inputs
        ]
        self._inputs = [one for one in [inputs, *kept] if one["batches"]]

    def forget(self, results: list[Result]) -> None:
        """Their baselines are others now."""
        for result in results:
            self._results.pop(check_key(result), None)


MEMORY: Final = TabMemory()
