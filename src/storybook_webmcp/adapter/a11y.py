"""Reads a report of addon-a11y, which is axe's."""

import re
from typing import Any, Final

from js_browser import Object, String
from storybook_webmcp.browser.dom import listed, style_of
from storybook_webmcp.browser.values import at, detach, message_of, tag_of, text_of
from storybook_webmcp.core.checks.identity import element_identity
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


def _element_of(node: Any, document: Any) -> Any:
    """A target inside shadow roots has one selector for each."""
    target = node.target[0]
    element = None
    root = document
    for selector in Object.values(target) if tag_of(target) == "Array" else [target]:
        element = root.querySelector(selector) if root else None
        root = at(element, "shadowRoot")
    return element


def _is_invisible(node: Any) -> bool:
    return any(at(check, "data", "messageKey") is _SAME_COLOURS for check in _checks(node))


def _is_misjudged(rule: Any, element: Any) -> bool:
    if not String(rule.id).startswith("color-contrast") or not at(element, "ownerSVGElement"):
        return False
    return style_of(element).fill is not style_of(element).color


def _why(node: Any) -> str:
    reasons = [String(check.message).removesuffix(".") for check in _checks(node)]
    if _is_invisible(node):
        reasons = [f"{reasons[0]}: both are {String(_checks(node)[0].data.fgColor)}"]
    return ". ".join(reasons)


def _identity(element: Any, text: str) -> str:
    if element is None:
        return ""
    icon = at(element.querySelector("path"), "attributes", "d", "value")
    hints = [text_of(element.getAttribute(name)) for name in _TELLING_ATTRIBUTES]
    return element_identity(
        {
            "tag": String(element.localName),
            "classes": [String(name) for name in listed(element.classList)],
            "text": text,
            "hints": [hint for hint in [*hints, text_of(icon)[:40]] if hint],
        }
    )


def _violation(rule: Any, failing: list[tuple[Any, Any]]) -> Violation:
    """`failing` has each node of the report with its element."""
    kinds: dict[str, FailingElement] = {}
    kind_count = 0
    for node, element in failing:
        text = text_of(at(element, "textContent"))[:_TEXT_READ]
        identity = _identity(element, text)
        identity = identity if identity in kinds or kind_count < _MOST_KINDS else "others"
        if identity not in kinds:
            kind_count += 1
            kinds[identity] = {
                "identity": identity,
                "count": 0,
                "html": _OUR_ATTRIBUTES.sub("", as_text(detach(node.html))),
                "text": text,
                "target": String(node.target.flat().join(" ")),
                "why": _DRAWN_BY_FILL if _is_misjudged(rule, element) else _why(node),
            }
        kinds[identity]["count"] += 1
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
    for is_decided, rules in [(True, report.violations), (False, report.incomplete or [])]:
        for rule in Object.values(rules):
            failing: list[tuple[Any, Any]] = []
            undecided: list[tuple[Any, Any]] = []
            for node in Object.values(rule.nodes):
                element = _element_of(node, document)
                fails = (is_decided or _is_invisible(node)) and not _is_misjudged(rule, element)
                (failing if fails else undecided).append((node, element))
            scan["violations"].extend([_violation(rule, failing)] if failing else [])
            scan["incomplete"].extend([_violation(rule, undecided)] if undecided else [])
    return scan


def scan_in(finished: Any, document: Any) -> Scan | None:
    """From the payload of storyFinished."""
    for report in Object.values(finished.reporters):
        if detach(report.type) == "a11y":
            return read_scan(report.result, document)
    return None
