"""What is wrong in one verdict, as causes that other stories may share."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.checks.observation import Verdict, has_rendered, violations_in
from storybook_webmcp.core.checks.sweep_step import too_wide
from storybook_webmcp.core.json_value import JsonObject, as_list, as_object, as_text

# Worst first.
KINDS: Final = ["error", "play-failed", "timeout", "a11y", "flaky", "console", "overflow"]
BROKEN: Final = KINDS[:3]

# Vite's timestamps, and the counters and ids that make each line of a flood another text.
_TIMESTAMP = re.compile(r"\?t=[0-9]+")
_NUMBER = re.compile(r"[0-9]+")


class Cause(TypedDict):
    # Equal for one cause, in whichever story.
    key: str
    # With `kind` and `message`.
    details: JsonObject


class Checked(TypedDict):
    """What one check of a run found."""

    causes: list[Cause]
    # The kinds that this check could have found. A story that crashes hides all others.
    sees: list[str]


def cause(kind: str, identity: str, details: JsonObject) -> Cause:
    return {"key": kind + " " + _TIMESTAMP.sub("", identity), "details": {"kind": kind, **details}}


def console_cause(message: str) -> Cause:
    return cause("console", _NUMBER.sub("0", message.split("\n")[0]), {"message": message})


def _of_render(render: JsonObject) -> list[Cause]:
    status = as_text(render["status"])
    details = {key: part for key, part in render.items() if key not in ("status", "note")}
    if status in ("pending", "playing"):
        what = "Its play function" if status == "playing" else "Its loading or rendering"
        return [
            cause(
                "timeout",
                what + as_text(render.get("step")),
                {"message": what + " did not finish.", **details},
            )
        ]
    identity = as_text(render.get("message")) + as_text(render.get("at"))
    return [] if status == "ok" else [cause(status, identity, details)]


def _of_violation(violation: JsonObject) -> list[Cause]:
    rule = {"id": violation["id"], "impact": violation["impact"], "message": violation["help"]}
    return [
        cause("a11y", as_text(violation["id"]) + " " + kind, {**rule, **as_object(element)})
        for kind, element in as_object(violation["elements"]).items()
    ]


def checked_from(verdict: Verdict) -> Checked:
    render = verdict["render"]
    causes = _of_render(render)
    if not has_rendered(render):
        return {
            "causes": causes,
            "sees": ["error", "timeout"] if render["status"] == "error" else ["timeout"],
        }
    causes.extend([one for violation in violations_in(verdict) for one in _of_violation(violation)])
    failure = as_text(render.get("message"))
    for logged in [as_object(one) for one in as_list(verdict["console"])]:
        message = as_text(logged["message"])
        repeats = failure != "" and (failure in message or failure.endswith(message))
        if logged["level"] == "error" and not repeats:
            causes.append(console_cause(message))
    if "overflowX" in verdict["screen"]:
        overflow = {
            "message": too_wide(verdict["screen"]),
            "overflowX": verdict["screen"]["overflowX"],
        }
        causes.append(cause("overflow", "", overflow))
    return {"causes": causes, "sees": [kind for kind in KINDS if kind != "a11y" or verdict["a11y"]]}


def failure_in(checked: Checked) -> Cause | None:
    return next((one for one in checked["causes"] if one["details"]["kind"] in BROKEN), None)


def flaky(failure: Cause) -> Cause:
    return {"key": "flaky " + failure["key"], "details": {**failure["details"], "kind": "flaky"}}
