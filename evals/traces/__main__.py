"""`python -m evals.traces` rewrites tests/preview/traces from evals/planted on every major."""

import json
import re
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.calls import Json
from evals.harness.dev import dev_server
from evals.harness.files import ROOT
from evals.harness.npm import MAJORS, newest_major
from evals.harness.server import serve
from toolchain.bundle import bundle, entry_point
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import package_modules, translate

TRACES = ROOT / "tests/preview/traces"
RECORDER = Path(__file__).with_name("recorder.js").read_text().split("\n", 1)[1].rstrip(";\n")
EXPORTS = {
    "tab.hidden_frame": "HiddenFrame",
    "preview.isolation.storage": "copy_storage",
    "browser.clock": "own_deadline",
}
STORIES = (
    "stepper--clicked",
    "faults--crashes",
    "faults--crashes-late",
    "faults--uncaught",
    "faults--play-fails",
    "faults--header",
    "faults--navigates",
    "unloadable--default",
)
# What each save puts in place of the first line of src/Stepper.jsx's function.
FIRST_LINE = "const [count, setCount]"
SAVES = {
    "save-harmless": f"/* saved */ {FIRST_LINE}",
    "save-throws": f"throw new Error('Half done'); {FIRST_LINE}",
    "save-does-not-compile": f"const const; {FIRST_LINE}",
}


def _compiled() -> str:
    files = translate(package_modules(PACKAGE, SOURCES), [SOURCES])
    entry = "".join(entry_point(f"{PACKAGE.name}.{at}", [name]) for at, name in EXPORTS.items())
    return bundle(files, {"out.js": entry}).files["out.js"]


def _record(page: Page, url: str, source: str, story: str, then: Callable[[], None]) -> list[Json]:
    page.goto(url + "index.json")
    page.set_content("")
    page.evaluate(RECORDER, source)
    page.evaluate("id => (recorder.frame.preview.show(id), recorder.untilQuiet())", story)
    then()
    return list(page.evaluate("recorder.events"))


def _write(name: str, events: list[Json], folder: str = "\0") -> None:
    text = "[\n" + ",\n".join(json.dumps(event) for event in events) + "\n]\n"
    text = re.sub(r"127\.0\.0\.1:\d+", "localhost:6006", text.replace(folder, "/app"))
    text = text.replace(str(Path(folder).parent), "") if folder != "\0" else text
    (TRACES / f"{name}.json").write_text(text)


def main() -> None:
    source = _compiled()
    with sync_playwright() as playwright, chromium.launch(playwright) as browser:
        page = browser.pages[0]
        for major in MAJORS:
            with serve(build("planted", major)) as url:
                for story in STORIES:
                    _write(f"{major}-{story}", _record(page, url, source, story, lambda: None))
        with dev_server("planted", newest_major()) as server:
            for name, line in SAVES.items():

                def save(line: str = line) -> None:
                    server.edit("src/Stepper.jsx", FIRST_LINE, line)
                    page.evaluate("recorder.untilQuiet()")

                events = _record(page, server.url, source, "stepper--default", save)
                _write(f"dev-{name}", events, str(server.folder.resolve()))
                page.goto("about:blank")
                server.edit("src/Stepper.jsx", line, FIRST_LINE)


if __name__ == "__main__":
    main()
