"""Reads a report of addon-a11y, which is axe's."""

import re
from typing import Any, Final

from js_browser import Object, String, WeakSet
from js_dom import CSS, Document, Element
from storybook_webmcp.adapter.story_page import OWN_SCREENS
from storybook_webmcp.browser.dom import Root, select_deep, style_of
from storybook_webmcp.browser.values import at, detach, message_of, tag_of, text_of
from storybook_webmcp.core.checks.identity import ElementFacts, element_identity, element_marks
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.core.preview.scan import FailingElement, Scan, Violation

_TARGETS_KEPT: Final = 3
# Past this many kinds of element for one rule, the rest count as one.
_MOST_KINDS: Final = 50
_TEXT_READ: Final = 4000
# axe leaves this undecided, in case the text is hidden on purpose.
_SAME_COLOURS: Final = "equalRatio"
_DRAWN_BY_FILL: Final = "SVG text is drawn by fill, and axe judges only color"
_TELLING_ATTRIBUTES: Final = ["data-testid", "role", "type", "name", "placeholder"]
_OUR_ATTRIBUTES = re.compile(r' data-webmcp-focus(?:-within)?="[^"]*"')


def _checks(node: Any) -> list[Any]:
    return [check for key in ["all", "none", "any"] for check in Object.values(node[key])]


def _element_of(node: Any, document: Document | None) -> Element | None:
    """A target inside shadow roots has one selector for each."""
    target = node.target[0]
    element: Element | None = None
    root: Root | None = document
    for selector in Object.values(target) if tag_of(target) == "Array" else [target]:
        element = root.querySelector(selector) if root else None
        root = element.shadowRoot if element else None
    return element


def _is_invisible(node: Any) -> bool:
    return any(at(check, "data", "messageKey") is _SAME_COLOURS for check in _checks(node))


def _is_misjudged(rule: Any, element: Element | None) -> bool:
    is_contrast = String(rule.id).startswith("color-contrast")
    if not is_contrast or element is None or not element.matches("svg *"):
        return False
    return style_of(element).fill != style_of(element).color


def _why(node: Any) -> str:
    reasons = [String(check.message).removesuffix(".") for check in _checks(node)]
    if _is_invisible(node):
        reasons = [f"{reasons[0]}: both are {String(_checks(node)[0].data.fgColor)}"]
    return ". ".join(reasons)


def _facts(element: Element) -> ElementFacts:
    path = element.querySelector("path")
    icon = (path and path.getAttribute("d")) or ""
    hints = [element.getAttribute(name) or "" for name in _TELLING_ATTRIBUTES]
    return {
        "tag": element.localName,
        "classes": list(element.classList),
        "text": (element.textContent or "")[:_TEXT_READ],
        "hints": [hint for hint in [*hints, icon[:40]] if hint],
    }


def _content(element: Element, facts: ElementFacts) -> str:
    """What it says, or else the nearest words around it."""
    around = element.parentElement
    while not facts["text"].strip() and around and not (around.textContent or "").strip():
        around = around.parentElement
    words = facts["text"].strip() or (around and around.textContent) or ""
    return " ".join([*facts["hints"], words[:_TEXT_READ]])


class _Likes:
    """The elements of a page, by their identity."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._by_tag: dict[str, dict[str, list[Element]]] = {}

    def marks(self, identity: str, failing: list[Element]) -> list[list[str]]:
        tag = failing[0].localName
        if tag not in self._by_tag:
            self._by_tag[tag] = {}
            for one in select_deep(self._document, f"{CSS.escape(tag)}:not({OWN_SCREENS} *)"):
                self._by_tag[tag].setdefault(element_identity(_facts(one)), []).append(one)
        likes, fails = self._by_tag[tag].get(identity, []), WeakSet()
        for element in failing:
            fails.add(element)
        contents = [_content(one, _facts(one)) for one in likes]
        return element_marks(contents, [at for at, one in enumerate(likes) if fails.has(one)])


def _violation(
    rule: Any, failing: list[tuple[Any, Element | None]], likes: _Likes | None
) -> Violation:
    """`failing` has each node of the report with its element."""
    kinds: dict[str, FailingElement] = {}
    elements: dict[str, list[Element]] = {}
    for node, element in failing:
        facts = None if element is None else _facts(element)
        identity = "" if facts is None else element_identity(facts)
        identity = identity if identity in kinds or len(kinds) < _MOST_KINDS else "others"
        if identity not in kinds:
            kinds[identity] = {
                "identity": identity,
                "count": 0,
                "marks": [],
                "html": _OUR_ATTRIBUTES.sub("", as_text(detach(node.html))),
                "text": "" if facts is None else facts["text"],
                "target": String(node.target.flat().join(" ")),
                "why": _DRAWN_BY_FILL if _is_misjudged(rule, element) else _why(node),
            }
        kinds[identity]["count"] += 1
        if element is not None:
            elements.setdefault(identity, []).append(element)
    for identity, alike in elements.items():
        kinds[identity]["marks"] = [] if likes is None else likes.marks(identity, alike)
    return {
        "id": String(rule.id),
        "impact": text_of(rule.impact) or None,
        "help": String(rule.help),
        "count": len(failing),
        "targets": [String(one[0].target.flat().join(" ")) for one in failing[:_TARGETS_KEPT]],
        "elements": list(kinds.values()),
    }


def failed_scan(error: object) -> Scan:
    return {"violations": [], "incomplete": [], "error": message_of(error)}


def read_scan(report: Any, document: Any) -> Scan:
    """`document` is the scanned one, or None where it is another origin's."""
    if report.violations is None:
        return failed_scan(report.error)
    scan: Scan = {"violations": [], "incomplete": [], "error": ""}
    likes = None if document is None else _Likes(document)
    for is_decided, rules in [(True, report.violations), (False, report.incomplete or [])]:
        for rule in Object.values(rules):
            failing: list[tuple[Any, Element | None]] = []
            undecided: list[tuple[Any, Element | None]] = []
            for node in Object.values(rule.nodes):
                element = _element_of(node, document)
                fails = (is_decided or _is_invisible(node)) and not _is_misjudged(rule, element)
                (failing if fails else undecided).append((node, element))
            scan["violations"].extend([_violation(rule, failing, likes)] if failing else [])
            scan["incomplete"].extend([_violation(rule, undecided, None)] if undecided else [])
    return scan


def scan_in(finished: Any, document: Any) -> Scan | None:
    """From the payload of storyFinished."""
    for report in Object.values(finished.reporters):
        if detach(report.type) == "a11y":
            return read_scan(report.result, document)
    return None
