"""For what differs from an earlier snapshot, finds the element and the rule, file and token."""

from typing import Any, Final

from js_browser import Array, Number, String
from storybook_webmcp.adapter.story_page import STORY_ROOT, STORYBOOKS_OWN
from storybook_webmcp.core.differences.changes import shown_at
from storybook_webmcp.core.differences.mismatches import (
    is_identical,
    match_snapshots,
    mismatches_in,
)
from storybook_webmcp.core.differences.snapshot import Snapshot, Source, digest, source_key
from storybook_webmcp.core.styles.sources import StyleSource
from storybook_webmcp.preview.cascade import StyleQuery, style_sources
from storybook_webmcp.preview.isolation.focus_styles import as_written
from storybook_webmcp.preview.snapshot.normalizer import Normalizer
from storybook_webmcp.preview.winners import INLINE

_MOST_SELECTORS: Final = 200


def add_sources(
    before: Snapshot, after: Snapshot, elements: list[Any], normalizer: Normalizer
) -> None:
    """`elements` has the element of each node of `after`."""
    if is_identical(before, after):
        return
    page = elements[0].ownerDocument
    found = match_snapshots(before, after)
    queries: dict[str, StyleQuery] = {}
    for one in mismatches_in(found):
        at = shown_at(found, one["old"], one["new"])
        element, name = elements[at], one["name"]
        pseudo = found.after.tag(at) if found.after.is_pseudo(at) else ""
        if len(after["selectors"]) < _MOST_SELECTORS:
            after["selectors"][str(at)] = _selector_of(element, page)
        is_askable = pseudo in ("", "::before", "::after") and not name.startswith("::")
        if one["kind"] == "style" and is_askable and element.ownerDocument is page:
            queries[source_key(at, name)] = {"element": element, "property": name, "pseudo": pseudo}
    sources = style_sources(page, list(queries.values())) if queries else []
    changed = _changed_tokens(before["tokens"], after["tokens"])
    for key, source in zip(queries.keys(), sources, strict=True):
        if source is not None:
            after["sources"][key] = _source(source, changed, normalizer)


def _selector_of(element: Any, page: Any) -> str:
    """By position, which holds in another preview. A host stands for what is in its root."""
    while element.getRootNode() is not page:
        element = element.getRootNode().host or element.ownerDocument.defaultView.frameElement
    steps: list[str] = []
    while not element.matches(f"html, body, body > *, {STORY_ROOT}"):
        place = Number(Array["from"](element.parentElement.children).indexOf(element))
        steps.insert(0, f":nth-child({int(place) + 1})")
        element = element.parentElement
    if element.matches(STORY_ROOT):
        return " > ".join([STORY_ROOT, *steps])
    portal = f"body > {String(element.localName)}:not({STORY_ROOT}, {STORYBOOKS_OWN}, [hidden])"
    return "body" if element.matches("html, body") else " > ".join([portal, *steps])


def _changed_tokens(before: str, after: str) -> dict[str, bool]:
    """Those that existed, and that some rule now gives a value that none did."""
    values = {one: True for one in before.split(" ")}
    names = {one.split(":")[0]: True for one in values}
    fresh = [one.split(":")[0] for one in after.split(" ") if one not in values]
    return {name: True for name in fresh if name in names}


def _source(found: StyleSource, changed: dict[str, bool], normalizer: Normalizer) -> Source:
    tokens = [token for token in found["tokens"] if token["name"] in changed]
    rule = tokens[-1]["rule"] if tokens else found["rule"]
    return {
        "rule": "" if rule == INLINE else normalizer.masked(as_written(rule)),
        "file": tokens[-1]["file"] if tokens else found["file"],
        "token": tokens[-1]["name"] if tokens else "",
        "block": digest(normalizer.masked(found["block"])),
        "declared": normalizer.masked(found["declared"]),
    }
