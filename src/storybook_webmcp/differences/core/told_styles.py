"""What is told of an element's changed styles: one difference for each cause."""

import re
from typing import TypeAlias

from storybook_webmcp.core.json_value import Json, JsonObject, to_text, without_empty
from storybook_webmcp.core.styles.queries import as_usually_written
from storybook_webmcp.core.styles.sources import tokens_named
from storybook_webmcp.core.text import one_line
from storybook_webmcp.differences.core.assets import FONT_FACE
from storybook_webmcp.differences.core.cascade import Cascade, Source, named
from storybook_webmcp.differences.core.causes import Cause, Causes, rule_identity
from storybook_webmcp.differences.core.mismatch import Mismatch
from storybook_webmcp.differences.core.mismatches import Pairing
from storybook_webmcp.differences.core.snapshot import FRAME, Snapshot
from storybook_webmcp.differences.core.told_content import Told, told_of_attributes, values_of
from storybook_webmcp.origins.core.origin import Origin, blank_origin, describe_origin
from storybook_webmcp.origins.core.search import plain_selector

_COLOR = re.compile(r"(?:rgba?|color|(?:ok)?l(?:ab|ch))\([^()]*\)")
_BARE_FRACTION = re.compile(r"(?<![0-9])(?=\.[0-9])")
# The browser adjusts these to other properties, as it does `display` to `position`.
_ADJUSTED = re.compile(r"display|overflow-[xy]|[a-z]+-origin|float|text-align")

_Caused: TypeAlias = list[tuple[Mismatch, Cause]]


def told_of_element(
    pairing: Pairing, causes: Causes, mismatches: list[Mismatch]
) -> list[tuple[Told, list[Mismatch]]]:
    """Each with its mismatches."""
    groups: dict[str, _Caused] = {}
    told: set[str] = set()
    styles = [one for one in mismatches if one["kind"] == "style"]
    for one in sorted(styles, key=lambda one: bool(one.get("scenario"))):
        for cause in [x for x in causes.of(one) if not _only_follows(one, x, causes)]:
            group = _group_of(one, cause)
            # The group of a class has the scenario in it, so its rule stands for it here.
            rule = cause["rule"] if cause["kind"] == "classes" else None
            declaration = f"{group if rule is None else rule_identity(rule)} {one['name']}"
            # The scenario that needs the least to be otherwise came first.
            if declaration not in told:
                told.add(declaration)
                groups.setdefault(group + _spelt(one), []).append((one, cause))
    found: list[tuple[Told, list[Mismatch]]] = []
    if attributes := [one for one in mismatches if one["kind"] == "attribute"]:
        unruled = [one for one, _ in groups.pop("unknown", [])]
        found.append((told_of_attributes(pairing.match.after, attributes, unruled), attributes))
    return [
        *found,
        *[(_told(pairing, causes, one), [x for x, _ in one]) for one in groups.values()],
    ]


def told_of_font(after: Snapshot, one: Mismatch) -> Told:
    name = one["name"].removeprefix(FONT_FACE)
    sheet = after.get("fonts", {})[name]["sheet"]
    origin: Origin = {**blank_origin(FONT_FACE.strip(), "src"), "sheet": sheet}
    details: JsonObject = {
        "kind": "style",
        "element": f"font {name}",
        "properties": {"src": values_of(one)},
    }
    return {
        "key": one["name"],
        "details": {**details, **describe_origin(origin)},
        "origins": [origin],
    }


def _only_follows(one: Mismatch, cause: Cause, causes: Causes) -> bool:
    """From another change, as a length in `rem` does from the size of the root's font."""
    is_derived = cause["now"] is not None or _ADJUSTED.fullmatch(one["name"]) is not None
    return cause["kind"] == "follows" or (
        cause["kind"] == "unknown" and is_derived and causes.has_an_edit
    )


def _is_color(one: Mismatch) -> bool:
    return (
        _COLOR.fullmatch(one["before"]) is not None and _COLOR.fullmatch(one["after"]) is not None
    )


def _is_a_scripts_color(one: Mismatch, cause: Cause) -> bool:
    """A theme gives the same to many components, and nothing but its value tells it."""
    was, now = cause["was"], cause["now"]
    return (
        was is not None
        and now is not None
        and _is_color(one)
        and bool(now["rule"]["owner"])
        and plain_selector(was["rule"]["selector"]) == plain_selector(now["rule"]["selector"])
        and not _swapped(cause)
    )


def _swapped(cause: Cause) -> list[list[str]]:
    """The tokens that only the declaration before names, and those that only that after does."""
    were, are = [
        [] if x is None else tokens_named(x["declaration"]["value"])
        for x in [cause["was"], cause["now"]]
    ]
    gone, come = [x for x in were if x not in are], [x for x in are if x not in were]
    return [gone, come] if gone or come else []


def _spelt(one: Mismatch) -> str:
    return to_text(one["scenario"]) if one.get("scenario") else ""


def _group_of(one: Mismatch, cause: Cause) -> str:
    """Where it is only a kind, the values make the key."""
    rule, edited = cause["rule"], cause["edited"]
    if rule is None or edited is None or cause["kind"] in ("classes", "inline"):
        return cause["kind"] + _spelt(one)
    if cause["kind"] == "token":
        return f"token {edited['subject']['name']} {rule_identity(rule)}"
    if _is_a_scripts_color(one, cause):
        return f"values {one['before']} {one['after']}"
    # A styled component has a block for each set of props, and its id depends on what has loaded.
    shape = " ".join([one["name"] for one in rule["declarations"]])
    block = "" if rule["pseudo"].startswith(FRAME) else shape if rule["owner"] else rule["block"]
    return to_text([rule["rule"], rule["queries"], rule["sheet"], block])


def _by_values(causes: Causes, caused: _Caused) -> str:
    """The same for one colour in whichever properties, and for one class on whichever element."""

    def line(one: Mismatch, cause: Cause) -> str:
        edited = cause["edited"]
        if edited is not None and cause["kind"] == "classes":
            rules = [x["rule"] for x in [cause["was"], cause["now"]] if x is not None]
            lost, gained = causes.classes_named(rules)
            # One name for another may be a generator's doing, which each component has its own of.
            classes = "" if lost and gained else " ".join([*lost, *gained])
            value = edited["declaration"]["value"]
            return f"{one['name']} {value} {edited is cause['now']} {classes}"
        values = f"{one['before']} {one['after']}"
        return values if all(_is_color(x) for x, _ in caused) else f"{one['name']} {values}"

    return "values " + "\n".join(sorted({line(one, cause) for one, cause in caused}))


def _origin(cause: Cause) -> Origin | None:
    rule, edited = cause["rule"], cause["edited"]
    if rule is None or edited is None or not rule["selector"]:
        return None
    declaration = edited["declaration"]
    return {
        **blank_origin(rule["selector"], declaration["name"]),
        "rule": rule["rule"],
        "built": rule["built"],
        "queries": rule["queries"],
        "value": declaration["value"],
        "beside": rule["declarations"],
        "sheet": "" if cause["kind"] == "classes" else rule["sheet"],
        "isGone": edited is not cause["now"],
    }


def _tokens(pairing: Pairing, cause: Cause) -> list[Json]:
    """Of the tokens that were swapped in a declaration, the two that give this longhand."""

    def giving(side: Cascade, source: Source | None, names: list[str]) -> str:
        if source is None:
            return ""
        subject, scenario = source["subject"], source["scenario"]
        name, text = source["declaration"]["name"], source["declaration"]["value"]

        def gives(token: str) -> bool:
            alone = side.value(named(subject, token), scenario)
            if name == subject["name"] or text == f"var({token})":
                return True
            # A width is no colour, though the browser then falls back on the same `currentcolor`.
            is_of_its_kind = bool(side.as_color(alone)) == subject["name"].endswith("-color")
            return is_of_its_kind and (
                side.computed(subject, scenario, subject["name"], alone)
                == side.value_by(source, {})
            )

        return next((one for one in names if gives(one)), "")

    gone, come = _swapped(cause) or [[], []]
    pair: list[Json] = [
        giving(pairing.before, cause["was"], gone),
        giving(pairing.after, cause["now"], come),
    ]
    return pair if pair != ["", ""] else []


def _token_value(side: Cascade, source: Source | None) -> str:
    """In one spelling, whatever a minifier has made of it."""
    text = "" if source is None else one_line(side.value_by(source, {}))
    return side.as_color(text) or _BARE_FRACTION.sub("0", text)


def _moved_query(pairing: Pairing, cause: Cause) -> list[Json]:
    """Where the same declarations are now under another query."""
    edited = cause["edited"]
    if edited is None:
        return []
    own, is_now = edited["rule"], edited is cause["now"]
    other, same = (pairing.before, pairing.after) if is_now else (pairing.after, pairing.before)
    kept = {rule_identity(x) for x in same.cascading["rules"]}
    twins = [
        x
        for x in other.cascading["rules"]
        if x["selector"] == own["selector"]
        and x["block"] == own["block"]
        and rule_identity(x) not in kept
    ]
    queries: list[Json] = [
        " ".join([as_usually_written(q) for q in x["queries"]]) for x in [*twins[:1], own]
    ]
    return (
        []
        if not twins or queries[0] == queries[1]
        else queries
        if is_now
        else [queries[1], queries[0]]
    )


def _name(one: Mismatch) -> str:
    pseudo = one.get("pseudo", "")
    return (
        f"{one['name']} at {pseudo[1 : pseudo.find('%') + 1]}"
        if pseudo.startswith(FRAME)
        else one["name"]
    )


def _told(pairing: Pairing, causes: Causes, caused: _Caused) -> Told:
    first, cause = caused[0]
    pseudo, scenario = first.get("pseudo", ""), first.get("scenario", {})
    rules = [
        x["rule"]
        for _, one in caused
        for x in [one["edited"], one["now"], one["was"]]
        if x is not None
    ]
    origins = list(
        {to_text(x): x for x in [_origin(one) for _, one in caused] if x is not None}.values()
    )
    is_a_token = cause["kind"] == "token" and cause["edited"] is not None
    token = cause["edited"]["subject"]["name"] if cause["edited"] is not None and is_a_token else ""
    swaps = {
        token or _name(one): _tokens(pairing, x)
        for one, x in caused
        if is_a_token or x["edited"] is None or not x["edited"]["subject"]["name"].startswith("--")
    }
    lost, gained = causes.classes_named(rules)
    details: JsonObject = {
        "kind": "style",
        "element": pairing.match.after.label(first["new"])
        + ("" if pseudo.startswith(FRAME) else pseudo),
        "when": pairing.conditional.spelt(scenario, rules),
        **(describe_origin(origins[0]) if len({x["rule"] for x in origins}) == 1 else {}),
        "token": token,
        "before": token and _token_value(pairing.before, cause["was"]),
        "after": token and _token_value(pairing.after, cause["now"]),
        "classes": [" ".join(lost), " ".join(gained)] if cause["kind"] == "classes" else [],
        "query": _moved_query(pairing, cause),
        "properties": {_name(one): values_of(one) for one, _ in caused},
        "tokens": without_empty({**swaps}),
    }
    is_by_values = cause["kind"] in ("classes", "inline", "unknown")
    key = _by_values(causes, caused) + _spelt(first) if is_by_values else _group_of(first, cause)
    return {"key": key, "details": without_empty(details), "origins": origins}
