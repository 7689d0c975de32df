"""All that a check says of one render, whichever preview it was in."""

from typing import Final, TypedDict

from storybook_webmcp.core.checks.a11y import current_report, why_unscanned
from storybook_webmcp.core.checks.outcome import render_status
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object, as_text
from storybook_webmcp.core.limits import MESSAGE_LENGTH, VALUE_LENGTH
from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.preview.console import describe_console
from storybook_webmcp.core.preview.state import Preview
from storybook_webmcp.core.text import cut, one_line

_IMAGES_KEPT: Final = 5
_SOURCE_LENGTH: Final = 200


class Screen(TypedDict):
    text: str
    overflowX: float
    brokenImages: list[str]


class Verdict(TypedDict):
    render: JsonObject
    a11y: JsonObject | None
    # Why a story that rendered has no report, or "".
    a11ySkipped: str
    console: list[Json]
    screen: JsonObject


def has_rendered(render: JsonObject) -> bool:
    return render["status"] in ("ok", "play-failed")


def bare_verdict(render: JsonObject) -> Verdict:
    return {"render": render, "a11y": None, "a11ySkipped": "", "console": [], "screen": {}}


def _describe_screen(screen: Screen, secrets: list[str]) -> JsonObject:
    described: JsonObject = {
        "text": cut(one_line(mask_text(screen["text"], secrets)), VALUE_LENGTH)
    }
    if screen["overflowX"] > 0:
        described["overflowX"] = screen["overflowX"]
    if screen["brokenImages"]:
        sources = screen["brokenImages"][:_IMAGES_KEPT]
        described["brokenImages"] = [
            cut(mask_text(one, secrets), _SOURCE_LENGTH) for one in sources
        ]
    return described


def verdict_of(preview: Preview, screen: Screen | None, has_a11y_addon: bool) -> Verdict:
    render = render_status(preview)
    verdict = bare_verdict(render)
    if has_rendered(render):
        verdict["a11y"] = current_report(preview)
        verdict["a11ySkipped"] = "" if verdict["a11y"] else why_unscanned(preview, has_a11y_addon)
    if preview["disabled"]:
        if verdict["a11y"] is not None:
            verdict["a11y"] = {
                "violations": [_without(one, ["html", "why"]) for one in violations_in(verdict)]
            }
        return verdict
    verdict["console"] = describe_console(preview["console"], preview["secrets"])
    if screen is not None and (has_rendered(render) or "uncaught" in render):
        verdict["screen"] = _describe_screen(screen, preview["secrets"])
    return verdict


def _without(part: Json, keys: list[str]) -> JsonObject:
    return {key: value for key, value in as_object(part).items() if key not in keys}


def violations_in(verdict: Verdict) -> list[JsonObject]:
    return [as_object(one) for one in as_list((verdict["a11y"] or {}).get("violations"))]


def first_target(violation: JsonObject) -> str:
    return "".join([as_text(one) for one in as_list(violation.get("targets"))[:1]])


def describe_verdict(path: str, verdict: Verdict, cutter: Cutter) -> JsonObject:
    """`path` is "", or ends in a dot."""
    report = verdict["a11y"]
    parts: JsonObject = {
        "render": verdict["render"],
        "a11y": report
        and {
            key: [
                _without(one, ["elements"])
                for one in cutter.rows(f"{path}a11y.{key}", as_list(report[key]))
            ]
            for key in report
        },
        "a11ySkipped": verdict["a11ySkipped"],
        "console": cutter.rows(path + "console", verdict["console"]),
        "screen": verdict["screen"],
    }
    return {
        key: cutter.texts(path + key, part, MESSAGE_LENGTH)
        for key, part in parts.items()
        if part or key == "a11y"
    }
