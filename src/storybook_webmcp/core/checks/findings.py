"""What is wrong in an observation: the one definition of failure, for a sweep and for a run.

To add a kind of finding, name it in `Kind` and `KINDS`, and add its function to `_FINDERS`.
"""

from collections.abc import Callable
from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.checks.describe import describe_element, describe_failure
from storybook_webmcp.core.checks.identity import log_identity, message_identity
from storybook_webmcp.core.checks.observation import Observation
from storybook_webmcp.core.checks.outcome import has_rendered, is_unfinished
from storybook_webmcp.core.json_value import JsonObject, to_text
from storybook_webmcp.core.limits import VALUE_LENGTH
from storybook_webmcp.core.text import cut

Kind: TypeAlias = Literal["error", "play-failed", "timeout", "a11y", "flaky", "console", "overflow"]

# Worst first.
KINDS: Final[list[Kind]] = [
    "error",
    "play-failed",
    "timeout",
    "a11y",
    "flaky",
    "console",
    "overflow",
]
# A story with one of these is broken, and not only faulty.
BROKEN: Final = KINDS[:3]
SCAN_FAILED: Final = "scan-failed"


class Extent(TypedDict):
    """How far a finding reaches in one story. Folders and files of earlier releases only count."""

    count: int
    # For each failing element: its content, if no like element shares that, and its position.
    elements: NotRequired[list[list[str]]]
    # How many calls a failed play function had made.
    calls: NotRequired[int]


class Finding(Extent):
    kind: Kind
    # Equal for one cause in any story, on any machine and in any build.
    identity: str
    message: str
    # The file that threw, which only a dev server tells.
    at: str
    # Of an accessibility finding: axe's rule and impact, and a selector.
    rule: str
    impact: str | None
    target: str
    # Its other fields in a result.
    details: JsonObject


def new_finding(kind: Kind, cause: str, message: str, details: JsonObject) -> Finding:
    return {
        "kind": kind,
        "identity": (kind + " " + cause).strip(),
        "message": cut(message, VALUE_LENGTH),
        "at": "",
        "rule": "",
        "impact": None,
        "target": "",
        "count": 1,
        "details": details,
    }


def console_finding(message: str) -> Finding:
    return new_finding("console", log_identity(cut(message, VALUE_LENGTH)), message, {})


def as_flaky(failure: Finding) -> Finding:
    return {**failure, "kind": "flaky", "identity": "flaky " + failure["identity"]}


def failure_among(findings: list[Finding]) -> Finding | None:
    return next((one for one in findings if one["kind"] in BROKEN), None)


def _failure(seen: Observation) -> list[Finding]:
    outcome = seen["outcome"]
    details = describe_failure(outcome)
    if is_unfinished(outcome):
        what = "Its play function" if outcome["status"] == "playing" else "Its loading or rendering"
        cause = what + " " + outcome["place"]["step"]
        return [new_finding("timeout", cause, what + " did not finish.", details)]
    if outcome["status"] == "ok":
        return []
    kind: Kind = "error" if outcome["status"] == "error" else "play-failed"
    cause = message_identity(cut(outcome["message"], VALUE_LENGTH))
    finding: Finding = {
        **new_finding(kind, cause, outcome["message"], details),
        "at": outcome["at"],
    }
    return [{**finding, "calls": outcome["callsMade"]} if kind == "play-failed" else finding]


def _a11y(seen: Observation) -> list[Finding]:
    scan = seen["scan"]
    if scan is None:
        return []
    if scan["error"]:
        message = "The accessibility scan failed: " + scan["error"]
        cause = SCAN_FAILED + " " + log_identity(scan["error"])
        return [{**new_finding("a11y", cause, message, {"id": SCAN_FAILED}), "rule": SCAN_FAILED}]
    return [
        {
            **new_finding(
                "a11y",
                violation["id"] + " " + element["identity"],
                violation["help"],
                {"id": violation["id"], "impact": violation["impact"], **describe_element(element)},
            ),
            "rule": violation["id"],
            "impact": violation["impact"],
            "target": element["target"],
            "count": element["count"],
            "elements": element["marks"],
        }
        for violation in scan["violations"]
        for element in violation["elements"]
    ]


def _console(seen: Observation) -> list[Finding]:
    """A crash fills the console with its own echoes, and a failed play function with one."""
    failure = seen["outcome"]["message"]
    errors = [one["message"] for one in seen["console"] if one["level"] == "error"]
    findings = [
        console_finding(message)
        for message in (errors if has_rendered(seen["outcome"]) else [])
        if not failure or not (failure in message or failure.endswith(message))
    ]
    return list({one["identity"]: one for one in reversed(findings)}.values())


def _overflow(seen: Observation) -> list[Finding]:
    screen = seen["screen"]
    if screen is None or screen["overflowX"] <= 0 or not has_rendered(seen["outcome"]):
        return []
    message = f"It is {to_text(screen['overflowX'])}px wider than the viewport"
    return [new_finding("overflow", "", message, {"overflowX": screen["overflowX"]})]


_FINDERS: Final[list[Callable[[Observation], list[Finding]]]] = [
    _failure,
    _a11y,
    _console,
    _overflow,
]


def findings_of(seen: Observation) -> list[Finding]:
    return [finding for find in _FINDERS for finding in find(seen)]
