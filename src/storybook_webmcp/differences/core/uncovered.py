"""The changed files and style rules that no story uses."""

from typing import NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import Json, to_text, without_empty
from storybook_webmcp.core.styles.queries import as_usually_written
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.snapshot import Rule
from storybook_webmcp.origins.core.selectors import readable


class Uncovered(TypedDict):
    # Either may be "".
    rule: str
    file: str


class Listing(TypedDict):
    """The rules of one style sheet."""

    # Its source or address, or "".
    sheet: str
    # By `rule_label`, a digest of the declarations.
    rules: dict[str, str]
    # The story files whose pages had it. Older releases did not record that.
    seenIn: NotRequired[list[str]]


# By whatever tells a sheet that has been listed already.
Listings: TypeAlias = dict[str, Listing]


def rule_label(rule: str, queries: list[str]) -> str:
    return " ".join([*[as_usually_written(one) for one in queries], readable(rule)])


def describe_uncovered(one: Uncovered) -> Json:
    return without_empty({"file": one["file"], "rule": one["rule"]})


def _versions(listings: Listings) -> dict[str, list[str]]:
    """By the sheet and the label, with a line between."""
    found: dict[str, list[str]] = {}
    for listing in listings.values():
        for label, block in listing["rules"].items():
            found.setdefault(f"{listing['sheet']}\n{label}", []).append(block)
    return found


def changed_rules(before: Listings, after: Listings) -> list[Uncovered]:
    """Only a sheet with a name, that both sides loaded, can tell that a rule is gone."""
    were, are = _versions(before), _versions(after)
    named = {one["sheet"] for one in after.values() if one["sheet"]}
    changed = [
        *[key for key, blocks in are.items() if any(x not in were.get(key, []) for x in blocks)],
        *[key for key in were if key not in are and key.split("\n")[0] in named],
    ]
    return (
        [{"file": x.split("\n")[0], "rule": x.split("\n")[1]} for x in sorted(changed)]
        if before
        else []
    )


def add_listings(listings: Listings, more: Listings) -> None:
    """A sheet that is listed already keeps its rules."""
    for key, one in more.items():
        known = listings.get(key, one)
        listings[key] = {
            **known,
            "seenIn": unique([*known.get("seenIn", []), *one.get("seenIn", [])]),
        }


def seen_in(listings: Listings, files: set[str]) -> Listings:
    """Those that the pages of these story files had."""
    own: Listings = {
        key: {**one, "seenIn": [x for x in one.get("seenIn", []) if x in files]}
        for key, one in listings.items()
    }
    return {key: one for key, one in own.items() if one["seenIn"]}


def with_later(listings: Listings, later: Listings, files: set[str]) -> Listings:
    """The pages of these story files now have the sheets that `later` gives them."""
    others = {x for one in listings.values() for x in one.get("seenIn", []) if x not in files}
    kept = seen_in(listings, others)
    add_listings(kept, seen_in(later, files))
    return kept


def rules_used(rules: list[Rule]) -> set[str]:
    """Each as `to_text` of what `changed_rules` gives."""
    return {
        to_text({"file": x["sheet"], "rule": rule_label(x["rule"], x["queries"])}) for x in rules
    }
