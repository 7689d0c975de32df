"""Finds the rule, file and token behind each style that differs from an earlier snapshot."""

from typing import Any

from storybook_webmcp.core.differences.mismatches import (
    is_identical,
    match_snapshots,
    mismatches_in,
)
from storybook_webmcp.core.differences.snapshot import Snapshot, Source, source_key
from storybook_webmcp.core.styles.sources import StyleSource
from storybook_webmcp.preview.cascade import Ask, style_sources
from storybook_webmcp.preview.snapshot.values import Values
from storybook_webmcp.preview.winners import INLINE


def sources_of(
    before: Snapshot, after: Snapshot, elements: list[Any], values: Values
) -> dict[str, Source]:
    """`elements` has the element of each node of `after`."""
    if is_identical(before, after):
        return {}
    page = elements[0].ownerDocument
    asks: dict[str, Ask] = {}
    for one in mismatches_in(match_snapshots(before, after)):
        if one["kind"] == "style" and elements[one["new"]].ownerDocument is page:
            tag = after["nodes"][one["new"]]["tag"]
            pseudo = tag if tag.startswith("::") else ""
            if pseudo in ("", "::before", "::after") and not one["name"].startswith("::"):
                ask: Ask = {
                    "element": elements[one["new"]],
                    "property": one["name"],
                    "pseudo": pseudo,
                }
                asks[source_key(one["new"], one["name"])] = ask
    found = style_sources(page, list(asks.values())) if asks else []
    changed = _changed_tokens(before["tokens"], after["tokens"])
    return {
        key: _source(source, changed, values)
        for key, source in zip(asks.keys(), found, strict=True)
        if source is not None
    }


def _changed_tokens(before: str, after: str) -> dict[str, bool]:
    """Those that existed, and that some rule now gives a value that none did."""
    values = {one: True for one in before.split(" ")}
    names = {one.split(":")[0]: True for one in values}
    fresh = [one.split(":")[0] for one in after.split(" ") if one not in values]
    return {name: True for name in fresh if name in names}


def _source(found: StyleSource, changed: dict[str, bool], values: Values) -> Source:
    tokens = [token for token in found["tokens"] if token["name"] in changed]
    rule, file, token = found["rule"], found.get("file", ""), ""
    if tokens:
        rule, file, token = (
            tokens[-1].get("rule", ""),
            tokens[-1].get("file", ""),
            tokens[-1]["name"],
        )
    return {"rule": "" if rule == INLINE else values.masked(rule), "file": file, "token": token}
