"""Snapshots of plain pages. `python -m evals.differences.pages` records those of `cases` again."""

import functools
import gzip
import json
import re
from typing import Any

from playwright.sync_api import Page, Route, sync_playwright

from evals.differences.cases import CASES, Case
from evals.harness import chromium
from evals.harness.files import ROOT
from toolchain.bundle import bundle, entry_point
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import package_modules, translate

Snapshot = dict[str, Any]

RECORDING = ROOT / "tests/core/snapshots.json.gz"
_IMAGE = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>"
_TAKE = """async ([secrets, before]) => {
  const frame = document.querySelector('iframe');
  await new Promise((loaded) => {
    frame.onload = loaded;
    frame.src = '/iframe.html';
  });
  const { take_snapshot } = await import('/capture.js');
  const start = performance.now();
  const snapshot = take_snapshot(frame.contentDocument, secrets, [], JSON.parse(before));
  window.took = performance.now() - start;
  return JSON.stringify(snapshot);
}"""


@functools.cache
def _capture_bundle() -> str:
    files = translate(package_modules(PACKAGE, SOURCES), [SOURCES])
    entry = entry_point(f"{PACKAGE.name}.preview.snapshot.capture", ["take_snapshot"])
    return bundle(files, {"capture.js": entry}).files["capture.js"]


def side(case: Case, which: int) -> str:
    """The page before the edit for 1, and after it for 2."""
    return re.sub(r"«([^|»]*)\|([^»]*)»", lambda found: found[which], case.page)


class Pages:
    """Shows HTML in a frame, as a run shows a story. No request leaves the browser."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._html = ""
        page.route("http://localhost/**", self._answer)
        page.goto("http://localhost/")

    def snapshot(
        self, html: str, before: Snapshot | None = None, secrets: tuple[str, ...] = ()
    ) -> Snapshot:
        self._html = html
        taken: Snapshot = json.loads(self._page.evaluate(_TAKE, [secrets, json.dumps(before)]))
        return taken

    def last_milliseconds(self) -> float:
        return float(self._page.evaluate("took"))

    def pair(self, case: Case) -> list[Snapshot]:
        before = self.snapshot(side(case, 1))
        return [before, self.snapshot(side(case, 2), before)]

    def _answer(self, route: Route) -> None:
        path = route.request.url.removeprefix("http://localhost/")
        if path == "capture.js":
            route.fulfill(body=_capture_bundle(), content_type="text/javascript")
        elif path.endswith(".svg"):
            route.fulfill(body=_IMAGE, content_type="image/svg+xml")
        else:
            html = self._html if path else "<iframe width=600 height=400></iframe>"
            route.fulfill(body=f"<!doctype html>{html}", content_type="text/html; charset=utf-8")


def record() -> None:
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        pages = Pages(browser.pages[0])
        pairs = {name: pages.pair(case) for name, case in CASES.items()}
    for pair in pairs.values():
        for snapshot in pair:
            snapshot["takenAt"] = 0
    RECORDING.write_bytes(gzip.compress(json.dumps(pairs).encode(), mtime=0))


if __name__ == "__main__":
    record()
