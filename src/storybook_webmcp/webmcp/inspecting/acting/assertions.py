"""The lines with which a play function asserts what came of a step. Each holds as it is written."""

from typing import Final, cast

from js_dom import Element, HTMLInputElement
from storybook_webmcp.adapter.testing import SpyCalls
from storybook_webmcp.browser.dom import roots_of
from storybook_webmcp.browser.values import read
from storybook_webmcp.core.json_value import as_list, to_text
from storybook_webmcp.preview.elements import chosen_options
from storybook_webmcp.webmcp.inspecting.acting.locators import locate, matches_for, queries_for
from storybook_webmcp.webmcp.inspecting.core.effects import Effect, effects_between, is_repeatable
from storybook_webmcp.webmcp.inspecting.core.outline import Item
from storybook_webmcp.webmcp.inspecting.core.play import (
    Line,
    Locator,
    expect_call,
    expect_count,
    expect_drawn,
    expect_element,
    expect_focus,
    matcher_call,
)
from storybook_webmcp.webmcp.inspecting.reader import Reading

# A test that asserts everything fails at every edit.
_MOST: Final = {"appeared": 2, "gone": 1, "state": 2}
_MOST_TRIED: Final = 6
_SEEN: Final = {"opacityProperty": True, "visibilityProperty": True}


def _has_shadow_roots(reading: Reading) -> bool:
    return len(roots_of(reading.document)) > 1


def _appeared(after: Reading, item: Item, took_ms: float) -> Line | None:
    element = after.element_of(item)
    locator = locate(item, element)
    if locator is None or not element.checkVisibility(_SEEN):
        return None
    if _has_shadow_roots(after):
        return expect_drawn(locator, True, took_ms)
    return expect_element(locator, "toBeVisible()", took_ms)


def _gone(before: Reading, after: Reading, item: Item, took_ms: float) -> Line | None:
    element = before.element_of(item)
    hidden = locate(item, element) if element.isConnected else None
    if hidden is not None and not element.checkVisibility({"visibilityProperty": True}):
        return expect_drawn(hidden, False, took_ms)
    # By role, Testing Library did not find what was hidden from it before the step either.
    usable = [one for one in queries_for(item) if item["isExposed"] or one["by"] != "Role"]
    if usable:
        query, is_deep = usable[0], _has_shadow_roots(after)
        matches = matches_for(after.document, query, is_deep)
        if not any(match is element for match in matches):
            left: Locator = {
                "query": query,
                "index": 0,
                "count": len(matches),
                "isInShadow": is_deep,
            }
            return expect_count(left, took_ms)
    return None


def _state_matcher(element: Element, item: Item, state: str) -> str:
    field = cast("HTMLInputElement", element)
    is_on = state in item["states"]
    attribute = "aria-valuenow" if state == "value" else "aria-" + state
    if state == "value" and element.matches("select"):
        chosen = [option.textContent or "" for option in chosen_options(element)]
        return matcher_call("toHaveDisplayValue", [*chosen]) if len(chosen) == 1 else ""
    if state == "value" and element.matches("input, textarea"):
        is_told = field.value == item["states"].get("value", "")
        return matcher_call("toHaveDisplayValue", [field.value]) if is_told else ""
    if state == "checked" and element.matches("input"):
        return "toBeChecked()" if field.checked else "not.toBeChecked()"
    if element.hasAttribute(attribute):
        return matcher_call("toHaveAttribute", [attribute, element.getAttribute(attribute)])
    if state == "disabled" and element.matches(":disabled, :enabled"):
        return "toBeDisabled()" if is_on else "toBeEnabled()"
    return ""


def _state(after: Reading, effect: Effect, took_ms: float) -> Line | None:
    element = after.element_of(effect["item"])
    matcher = _state_matcher(element, effect["item"], effect["state"])
    locator = locate(effect["item"], element) if matcher else None
    is_plain = after.masked(matcher) == matcher
    return expect_element(locator, matcher, took_ms) if locator and is_plain else None


def _line(before: Reading, after: Reading, effect: Effect, took_ms: float) -> Line | None:
    if effect["kind"] == "appeared":
        return _appeared(after, effect["item"], took_ms)
    if effect["kind"] == "gone":
        return _gone(before, after, effect["item"], took_ms)
    return _state(after, effect, took_ms)


def effect_lines(before: Reading, after: Reading, took_ms: float) -> list[Line]:
    effects = effects_between(before.items, after.items)
    lines: list[Line] = []
    for kind, most in _MOST.items():
        written: list[Line] = []
        for effect in [one for one in effects if one["kind"] == kind][:_MOST_TRIED]:
            line = _line(before, after, effect, took_ms) if len(written) < most else None
            if line is not None:
                written.append(line)
        lines.extend(written)
    return lines


def focus_lines(after: Reading, item: Item, took_ms: float) -> list[Line]:
    locator = locate(item, after.element_of(item))
    return [] if locator is None else [expect_focus(locator, took_ms)]


def call_lines(after: Reading, earlier: SpyCalls, now: SpyCalls, took_ms: float) -> list[Line]:
    """For each spy among the args that the step has called."""
    lines: list[Line] = []
    for name, calls in now.items():
        if len(calls) > len(earlier.get(name, [])):
            given = read(calls[-1])
            text = to_text(given["json"])
            is_exact = "inexact" not in given and is_repeatable(after.masked(text))
            lines.append(expect_call(name, as_list(given["json"]) if is_exact else None, took_ms))
    return lines


def link_lines(after: Reading, element: Element) -> list[Line]:
    """A test cannot follow a link, but it can say where the link leads."""
    item = after.item_of(element) if element.matches("a[href]") else None
    locator = None if item is None else locate(item, element)
    address = element.getAttribute("href") or ""
    if locator is None or not is_repeatable(after.masked(address)):
        return []
    return [expect_element(locator, matcher_call("toHaveAttribute", ["href", address]), 0)]
