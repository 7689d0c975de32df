"""Which element a target means. A refusal lists what is there, so that the next call succeeds."""

from typing import Final

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, as_text, is_number
from storybook_webmcp.core.search.nearest import nearest
from storybook_webmcp.core.text import counted, echo, one_line
from storybook_webmcp.webmcp.inspecting.core.outline import CONTROLS, Item, mention, quoted

_KINDS: Final = ["role", "text", "label", "testId", "ref"]
_STRINGS: Final = [*_KINDS, "name"]
_LISTED: Final = 10
TARGET_FORMS: Final = "{role, name}, {text}, {label}, {testId} or {ref}; nth (from 0) among several"


def require_target(path: str, given: Json) -> JsonObject:
    """The schema says only "object", since three whole ones would swell the definitions."""
    target = as_object(given)
    nth = target.get("nth", 0)
    is_right = (
        len([kind for kind in _KINDS if target.get(kind)]) == 1
        and all(key in _STRINGS and isinstance(target[key], str) for key in target if key != "nth")
        and ("name" not in target or bool(target.get("role")))
        and is_number(nth)
        and nth >= 0
        and nth % 1 == 0
    )
    if not is_right:
        raise RefusalError("INVALID_INPUT", f"{path}: expected {TARGET_FORMS}. Got {echo(given)}.")
    return target


def _kind_of(target: JsonObject) -> str:
    return next((kind for kind in _KINDS if target.get(kind)), "ref")


def _words_of(item: Item, kind: str) -> str:
    """What a target of this kind is compared with."""
    if kind == "label":
        return item["name"] if item["isLabelled"] else ""
    # The outline gives an element's text where it has no name.
    by_kind = {"role": item["name"] or item["text"], "text": item["text"], "testId": item["testId"]}
    return by_kind.get(kind, item["ref"])


def _wanted(target: JsonObject) -> str:
    kind = _kind_of(target)
    return one_line(as_text(target.get("name" if kind == "role" else kind)))


def matches_of(target: JsonObject, items: list[Item]) -> list[Item]:
    """What is hidden from a screen reader counts only where nothing else matches."""
    kind, wanted = _kind_of(target), _wanted(target)
    if kind == "role":
        items = [item for item in items if item["role"] == target["role"]]
    if kind != "role" or "name" in target:
        items = [item for item in items if _words_of(item, kind) == wanted]
    visible = [item for item in items if item["isVisible"]]
    return [item for item in visible if item["isExposed"]] or visible or items


def _listed(lines: list[str]) -> str:
    more = f", and {len(lines) - _LISTED} more" if len(lines) > _LISTED else ""
    return ", ".join(lines[:_LISTED]) + more


def _candidates(target: JsonObject, items: list[Item]) -> str:
    kind = _kind_of(target)
    visible = [item for item in items if item["isVisible"]]
    if kind == "role":
        alike = [item for item in visible if item["role"] == target["role"]]
    else:
        alike = [item for item in visible if _words_of(item, kind)]
    pool = alike or [item for item in visible if item["role"] in CONTROLS]
    pool = pool or [item for item in visible if item["role"] or item["text"]]
    words = [_words_of(item, kind) or item["name"] or item["text"] for item in pool]
    best = nearest(_wanted(target), words)
    ranked = [*[pool[at] for at in best], *[one for at, one in enumerate(pool) if at not in best]]
    if kind == "testId" and alike:
        return _listed([f"{quoted(item['testId'])} {item['ref']}" for item in ranked])
    return _listed([mention(item) for item in ranked]) or "nothing with a role or text"


def the_match(target: JsonObject, items: list[Item]) -> Item:
    matches = matches_of(target, items)
    nth = target.get("nth")
    index = int(nth) if is_number(nth) else 0
    if index < len(matches) and (len(matches) == 1 or nth is not None):
        return matches[index]
    if matches:
        listed = _listed([mention(item) for item in matches])
        found = counted(len(matches), "element")
        problem = f"{echo(target)} matches {found}: {listed}. Give a ref, or nth from 0."
        raise RefusalError("INVALID_VALUE", problem)
    if _kind_of(target) == "ref":
        problem = f"The element {echo(target['ref'])} is not on screen any more."
        raise RefusalError("STALE_CONTEXT", problem + " Call storybook_inspect for the outline.")
    problem = f"Nothing matches {echo(target)}. The story has {_candidates(target, items)}."
    raise RefusalError("INVALID_VALUE", problem)
