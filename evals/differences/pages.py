"""Snapshots of plain pages. `python -m evals.differences.pages` records the catalog's again."""

import functools
import gzip
import json
import re
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from playwright.sync_api import Page, Route, sync_playwright

from evals.differences.cases import Case
from evals.differences.catalog import CASES
from evals.harness import chromium
from evals.harness.files import ROOT
from storybook_webmcp.differences.core.summary import details_of
from toolchain.bundle import bundle, entry_point
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import package_modules, translate

Snapshot = dict[str, Any]

RECORDING = ROOT / "tests/core/snapshots.json.gz"
_IMAGE = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='{}'/></svg>"
_TAKE = """async ([secrets, before]) => {
  const frame = document.querySelector('iframe');
  await new Promise((loaded) => {
    frame.onload = loaded;
    frame.src = '/iframe.html';
  });
  const { CssValues, captured, compare } = await import('/capture.js');
  const page = frame.contentDocument;
  await page.fonts.ready;
  const start = performance.now();
  const { snapshot } = await captured(page, { secrets, ignored: [], hasDormant: true });
  const values = new CssValues(page), answers = {};
  const noting = (name) => (...given) => (answers[given.join('\\n')] = values[name](...given));
  const resolver = { longhands: noting('longhands'), computed: noting('computed') };
  const [changes] = JSON.parse(before).flatMap((other) => [[other, snapshot], [snapshot, other]])
    .map(([one, other]) => compare(one, other, resolver).changes);
  window.took = performance.now() - start;
  values.close();
  return JSON.stringify({ snapshot, changes, answers });
}"""


# Earlier releases' snapshots of some of the same pages. They cannot be recorded again.
EARLIER = {
    version: json.loads(
        gzip.decompress((ROOT / f"tests/core/snapshots-{version}.json.gz").read_bytes())
    )
    for version in (1, 2)
}
_EXPORTS = {
    "browser.css_values": ["CssValues"],
    "differences.story": ["captured"],
    "differences.core.comparison": ["compare"],
}


@functools.cache
def _capture_bundle() -> str:
    files = translate(package_modules(PACKAGE, SOURCES), [SOURCES])
    entry = "".join(entry_point(f"{PACKAGE.name}.{name}", own) for name, own in _EXPORTS.items())
    return bundle(files, {"capture.js": entry}).files["capture.js"]


def side(case: Case, which: int) -> str:
    """The page before the edit for 1, and after it for 2."""
    return re.sub(r"«([^|»]*)\|([^»]*)»", lambda found: found[which], case.page)


class Pages:
    """Shows HTML in a frame, as a run shows a story. No request leaves the browser."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._html = ""
        self._is_after = False
        page.route("http://localhost*/**", self._answer)
        page.goto("http://localhost/")

    def snapshot(self, html: str, secrets: tuple[str, ...] = (), *others: Snapshot) -> Snapshot:
        """It is also compared with each of `others`, which `last_milliseconds` includes."""
        return dict(self._look(html, [*others], secrets)["snapshot"])

    def last_milliseconds(self) -> float:
        return float(self._page.evaluate("took"))

    def edit(self, case: Case, earlier: tuple[Snapshot, ...] = ()) -> dict[str, Any]:
        """Both snapshots, their changes, and all that the browser was asked while comparing."""
        self._is_after = False
        before = self._look(side(case, 1), [*earlier], ())
        self._is_after = True
        after = self._look(side(case, 2), [before["snapshot"], *earlier], ())
        return {
            "pair": [before["snapshot"], after["snapshot"]],
            "changes": after["changes"],
            "answers": before["answers"] | after["answers"],
        }

    def _look(self, html: str, others: list[Snapshot], secrets: tuple[str, ...]) -> dict[str, Any]:
        self._html = html
        return dict(json.loads(self._page.evaluate(_TAKE, [secrets, json.dumps(others)])))

    def _answer(self, route: Route) -> None:
        path = route.request.url.removeprefix("http://localhost/")
        if path == "capture.js":
            route.fulfill(body=_capture_bundle(), content_type="text/javascript")
        elif path.endswith(".svg"):
            # One file has new bytes after the edit, and the others' go by their names.
            radius = (
                4
                if "edited" in path and self._is_after
                else 97 + ("dropdown" in path or "b." in path)
            )
            route.fulfill(body=_IMAGE.format(radius), content_type="image/svg+xml")
        elif path.endswith(".css"):
            route.fulfill(body=unquote(path.removesuffix(".css")), content_type="text/css")
        elif path.endswith(".ttf"):
            route.fulfill(body=font_file(path), content_type="font/ttf")
        else:
            html = self._html if path else "<iframe width=600 height=400></iframe>"
            route.fulfill(body=f"<!doctype html>{html}", content_type="text/html; charset=utf-8")


def font_file(name: str) -> bytes:
    """One that this machine has, with the name as padding, which no browser reads."""
    found = subprocess.run(
        ["fc-match", "-f", "%{file}", "monospace"], capture_output=True, check=True
    )
    return Path(found.stdout.decode()).read_bytes() + name.encode().ljust(64)


def record() -> None:
    recording: dict[str, dict[str, Any]] = {"pairs": {}, "answers": {}}
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        pages = Pages(browser.pages[0])
        for name, case in CASES.items():
            seen = pages.edit(case, tuple(old[name][0] for old in EARLIER.values() if name in old))
            recording["pairs"][name] = seen["pair"]
            recording["answers"] |= seen["answers"]
            found = details_of(seen["changes"])
            if not case.is_met_by(found):
                print(name, json.dumps(found))
    RECORDING.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))


if __name__ == "__main__":
    record()
