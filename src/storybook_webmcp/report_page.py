"""The entry that runs in the HTML report, and filters it."""

from typing import Any

from js_browser import String, document
from storybook_webmcp.browser.dom import select_all


def _filter() -> None:
    words = String(document.getElementById("words").value).lower().split()
    kind = String(document.getElementById("kind").value)

    def matches(item: Any) -> bool:
        text = String(item.textContent).lower()
        return kind in ("", String(item.dataset.kind)) and all(word in text for word in words)

    items = select_all(document.body, "article")
    for item in items:
        item.hidden = not matches(item)
    for section in select_all(document.body, "section:has(article)"):
        section.hidden = not select_all(section, "article:not([hidden])")
    shown = len([item for item in items if not item.hidden])
    document.getElementById("shown").value = f"{shown} of {len(items)} shown"


document.body.addEventListener("input", _filter)
_filter()
