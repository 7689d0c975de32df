"""The little that we keep of a report from addon-a11y."""

from typing import Any, Final

from js_browser import Object, String
from storybook_webmcp.browser.values import at, detach, message_of
from storybook_webmcp.core.checks.a11y import TARGETS_KEPT, element_kind
from storybook_webmcp.core.json_value import Json, JsonObject, as_text

_MOST_KINDS: Final = 10
# axe leaves this undecided, in case the text is hidden on purpose.
_SAME_COLOURS: Final = "equalRatio"


def _checks(node: Any) -> list[Any]:
    return [check for key in ["all", "none", "any"] for check in Object.values(node[key])]


def _is_invisible(node: Any) -> bool:
    return any(at(check, "data", "messageKey") is _SAME_COLOURS for check in _checks(node))


def _why(node: Any) -> str:
    reasons = [String(check.message).removesuffix(".") for check in _checks(node)]
    if _is_invisible(node):
        reasons = [f"{reasons[0]}: both are {String(_checks(node)[0].data.fgColor)}"]
    return ". ".join(reasons)


def _target(node: Any) -> str:
    return String(node.target.flat().join(" "))


def _rule(raw: Any, nodes: list[Any]) -> Json:
    elements: JsonObject = {}
    for node in nodes:
        html = as_text(detach(node.html))
        if len(elements) < _MOST_KINDS and element_kind(html) not in elements:
            elements[element_kind(html)] = {
                "html": html,
                "why": _why(node),
                "target": _target(node),
            }
    return {
        "id": String(raw.id),
        "impact": detach(raw.impact),
        "help": String(raw.help),
        "count": len(nodes),
        "targets": [_target(node) for node in nodes[:TARGETS_KEPT]],
        "html": as_text(detach(nodes[0].html)),
        "why": _why(nodes[0]),
        "elements": elements,
    }


def read_report(result: Any) -> Json:
    if result.violations is None:
        return {"error": message_of(result.error)}
    violations = [_rule(one, Object.values(one.nodes)) for one in Object.values(result.violations)]
    incomplete: list[Json] = []
    for rule in Object.values(result.incomplete):
        for rules, is_failure in [(violations, True), (incomplete, False)]:
            nodes = [
                node for node in Object.values(rule.nodes) if _is_invisible(node) == is_failure
            ]
            if nodes:
                rules.append(_rule(rule, nodes))
    return {"violations": violations, "incomplete": incomplete}


def report_in(finished: Any) -> Json:
    """From the payload of storyFinished."""
    for report in Object.values(finished.reporters):
        if detach(report.type) == "a11y":
            return read_report(report.result)
    return None
