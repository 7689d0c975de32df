"""Reading what the command wrote."""

from pathlib import Path
from xml.etree import ElementTree

import xmlschema
from playwright.sync_api import Page

from evals.harness.calls import Json
from evals.harness.npm import installed, newest_major

# The schema of Jenkins's xUnit plugin, unchanged. Its author and its licence are at its top.
JUNIT_SCHEMA = Path(__file__).with_name("junit-10.xsd")


def summary(items: list[Json]) -> set[tuple[str, ...]]:
    """Of findings or differences: each one's kind, and then its stories."""
    return {(one["kind"], *sorted(story["id"] for story in one["stories"])) for one in items}


def valid_junit(file: Path) -> ElementTree.Element:
    xmlschema.XMLSchema(JUNIT_SCHEMA).validate(file)
    return ElementTree.parse(file).getroot()


def assert_accessible(page: Page) -> None:
    page.evaluate((installed(newest_major()) / "node_modules/axe-core/axe.min.js").read_text())
    for width, is_dark in [(375, True), (1280, False)]:
        page.set_viewport_size({"width": width, "height": 900})
        page.emulate_media(color_scheme="dark" if is_dark else "light")
        assert page.evaluate("axe.run().then((found) => found.violations)") == []
        assert page.evaluate("document.documentElement.scrollWidth") <= width
