"""Masks an observation, once, as it leaves its session. No later code sees an excluded value."""

from storybook_webmcp.core.checks.observation import Observation, Screen
from storybook_webmcp.core.checks.outcome import Outcome
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.masking.mask import mask, mask_text
from storybook_webmcp.core.preview.errors import masked_gist
from storybook_webmcp.core.preview.play import NOWHERE, PlayPlace
from storybook_webmcp.core.preview.scan import FailingElement, Scan, Violation


def _values(record: JsonObject, secrets: list[str]) -> JsonObject:
    return {key: mask(value, secrets) for key, value in record.items()}


def masked_outcome(outcome: Outcome, secrets: list[str], is_disabled: bool) -> Outcome:
    place: PlayPlace = {
        "step": mask_text(outcome["place"]["step"], secrets),
        "call": mask_text(outcome["place"]["call"], secrets),
        "compared": _values(outcome["place"]["compared"], secrets),
    }
    message = masked_gist(outcome["message"], secrets)
    return {**outcome, "message": message, "place": NOWHERE if is_disabled else place}


def _scan(scan: Scan, secrets: list[str], is_disabled: bool) -> Scan:
    def content(text: str) -> str:
        return "" if is_disabled else mask_text(text, secrets)

    def element(one: FailingElement) -> FailingElement:
        return {
            "identity": mask_text(one["identity"], secrets),
            "count": one["count"],
            "marks": [[content(mark[0]), mark[1]] for mark in one["marks"]],
            "html": content(one["html"]),
            "text": content(one["text"]),
            "target": mask_text(one["target"], secrets),
            "why": content(one["why"]),
        }

    def violation(one: Violation) -> Violation:
        return {
            **one,
            "targets": [mask_text(target, secrets) for target in one["targets"]],
            "elements": [element(failing) for failing in one["elements"]],
        }

    return {
        "violations": [violation(one) for one in scan["violations"]],
        "incomplete": [] if is_disabled else [violation(one) for one in scan["incomplete"]],
        "error": masked_gist(scan["error"], secrets),
    }


def _screen(screen: Screen, secrets: list[str]) -> Screen:
    return {
        "text": mask_text(screen["text"], secrets),
        "overflowX": screen["overflowX"],
        "brokenImages": [mask_text(source, secrets) for source in screen["brokenImages"]],
    }


def masked_observation(seen: Observation, secrets: list[str]) -> Observation:
    """Of a story with `webmcp.disable`, only what failed is left."""
    is_disabled = seen["disabled"]
    scan = seen["scan"]
    screen = seen["screen"]
    masked: Observation = {
        **seen,
        "outcome": masked_outcome(seen["outcome"], secrets, is_disabled),
        "scan": None if scan is None else _scan(scan, secrets, is_disabled),
        "console": [
            {**one, "message": masked_gist(one["message"], secrets)} for one in seen["console"]
        ],
        "screen": None if screen is None else _screen(screen, secrets),
        "actions": [_values(action, secrets) for action in seen["actions"]],
    }
    return {**masked, "console": [], "screen": None, "actions": []} if is_disabled else masked
