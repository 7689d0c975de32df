"""Which declaration in the sources is the one that the browser has. None unless that is certain."""

import re
from typing import Final

from storybook_webmcp.core.styles.properties import other_names
from storybook_webmcp.core.styles.syntax import split_outside_brackets
from storybook_webmcp.core.text import one_line, unique
from storybook_webmcp.origins.core.origin import Origin, is_generated
from storybook_webmcp.origins.core.scanner import HOLE, Written, is_script, written_in
from storybook_webmcp.origins.core.selectors import OWN

_WRAPPER = re.compile(r":(?:global|deep|slotted|is)\(([^(),]*)\)")
_UNWRITTEN = re.compile(r"::ng-deep|:global|[\"'\\]|\*(?=[:.\[])")
_AROUND_COMBINATOR = re.compile(r" *([>+~,]) *")
_LEADING_ZERO = re.compile(r"(?<![0-9])0(?=\.)")
_ZERO_LENGTH = re.compile(r"(?<![0-9.])0px")
# A browser spells these in its own way, so they prove nothing.
_RESPELT = re.compile(r"#|rgb|hsl|url\(|\$|@")
_WORDS = re.compile(r"[^ \t\"'`<>{}=,;]+")
_SHORT_HEX = re.compile(r"#([0-9a-f])([0-9a-f])([0-9a-f])(?![0-9a-f])")
# Without a selector to go by, this many plain declarations must agree.
_LEAST_EVIDENCE: Final = 2


class Candidate(Written):
    file: str
    # The declarations of its block, itself among them.
    beside: list[Written]


def candidates_in(file: str, text: str) -> list[Candidate]:
    blocks: dict[str, list[Written]] = {}
    written = written_in(file, text)
    for one in written:
        blocks.setdefault(str(one["block"]), []).append(one)
    return [{**one, "file": file, "beside": blocks[str(one["block"])]} for one in written]


def plain_selector(selector: str) -> str:
    plain = _UNWRITTEN.sub("", _WRAPPER.sub(r"\1", selector.replace("::ng-deep", "")))
    return _AROUND_COMBINATOR.sub(r"\1", one_line(plain.replace("::", ":")))


def plain_value(value: str) -> str:
    return _ZERO_LENGTH.sub(
        "0", _LEADING_ZERO.sub("", _UNWRITTEN.sub("", "".join(value.lower().split())))
    )


def selectors_of(candidate: Candidate) -> list[str]:
    """With nesting worked out. In a script, the template itself is `&`."""
    if candidate["path"][-1:] == ["@font-face"]:
        return candidate["path"][-1:]
    if any(one.startswith("@keyframes") for one in candidate["path"]):
        return [
            {"from": "0%", "to": "100%"}.get(x, x)
            for x in split_outside_brackets(candidate["path"][-1], ",")
        ]
    found = [OWN if is_script(candidate["file"]) else ""]
    for prelude in [
        one for one in candidate["path"] if not one.startswith(("@", HOLE)) or "&" in one
    ]:
        found = [
            own.replace("&", outer) if "&" in own else f"{outer} {own}".strip()
            for outer in found
            for own in split_outside_brackets(prelude.replace(HOLE, "\x00"), ",")
        ]
    return [one.replace("\x00", "&") for one in found]


def has_selector(candidate: Candidate, origin: Origin) -> bool:
    """A template may also be a whole sheet, as Lit's and Angular's are."""
    wanted = [plain_selector(one) for one in [origin["selector"], origin["rule"]]]
    own = [plain_selector(one) for one in selectors_of(candidate)]
    return any(one in wanted or one.removeprefix(OWN + " ") in wanted for one in own)


def _is_under_a_query(candidate: Candidate) -> bool:
    return any(
        one.startswith(("@media", "@container", "@include", HOLE)) for one in candidate["path"]
    )


def _family(name: str) -> str:
    """A browser or a minifier may join longhands into their shorthand."""
    return name if name.startswith("--") else name.removeprefix("-webkit-").split("-")[0]


def _agreement(candidate: Candidate, origin: Origin) -> tuple[int, int]:
    """How many of its block's declarations the rule has too, and how many it contradicts."""
    values = {one["name"]: plain_value(one["value"]) for one in origin["beside"]}
    families = {_family(name) for name in values}
    agreeing = contradicting = 0
    for one in candidate["beside"]:
        is_plain = one["name"] in values and _RESPELT.search(one["value"]) is None
        if is_plain and values[one["name"]] == plain_value(one["value"]):
            agreeing += 1
        elif _family(one["name"]) not in families:
            contradicting += 1
    return agreeing, contradicting


def _only_best(candidates: list[Candidate], origin: Origin, names: list[str]) -> Candidate | None:
    def score(one: Candidate) -> list[int]:
        agreeing, contradicting = _agreement(one, origin)
        return [
            1 if _is_under_a_query(one) == bool(origin["queries"]) else 0,
            -names.index(one["name"]),
            1 if plain_value(one["value"]) == plain_value(origin["value"]) else 0,
            agreeing - contradicting,
        ]

    ranked = sorted(candidates, key=score, reverse=True)
    rivals = [one for one in ranked[1:] if score(one) == score(ranked[0])]
    # Within one block, the last declaration of a property is the one that counts.
    is_one_block = all(
        x["file"] == ranked[0]["file"] and x["block"] == ranked[0]["block"] for x in rivals
    )
    return [*ranked[:1], *rivals][-1] if ranked and is_one_block else None


def find_written(candidates: list[Candidate], origin: Origin, names: list[str]) -> Candidate | None:
    """`names` are those under which its author may have written it, the likeliest first."""
    fitting = [x for x in candidates if x["name"] in names and has_selector(x, origin)]
    if is_generated(origin):
        fitting = [one for one in fitting if _is_evident(one, origin)]
    return _only_best(fitting, origin, names)


def _is_evident(candidate: Candidate, origin: Origin) -> bool:
    agreeing, contradicting = _agreement(candidate, origin)
    is_whole = agreeing == len(candidate["beside"]) == len(origin["beside"])
    return agreeing >= _LEAST_EVIDENCE + 2 * contradicting or is_whole


def find_edited(edited: list[Candidate], origin: Origin, names: list[str]) -> Candidate | None:
    """Among declarations that are known to have changed, its property and value may be enough."""
    named = [one for one in edited if one["name"] in names]
    own = [one for one in named if has_selector(one, origin)]
    # A mixin has no selector of its own, and an interpolated one cannot be read.
    unclaimed = [
        one
        for one in named
        if any(x.startswith("@mixin") or HOLE in x for x in one["path"])
        and not is_generated(origin)
    ]
    if is_generated(origin):
        own = [one for one in own if _agreement(one, origin)[1] <= _agreement(one, origin)[0]]
    return _only_best(own or unclaimed, origin, names)


def names_for(name: str, longhands: list[str]) -> list[str]:
    """Its own name, its longhands, their logical twins, and the shorthands of all those."""
    twins = other_names("horizontal-tb", "ltr")
    parts = [*longhands, *[twins[one] for one in longhands if one in twins]]
    shorter = [
        "-".join(x.split("-")[:at]) for x in parts for at in range(len(x.split("-")) - 1, 0, -1)
    ]
    # As `border-color` is of `border-top-color`.
    around = [f"{x.split('-')[0]}-{x.split('-')[-1]}" for x in parts]
    return [name] if name.startswith("--") else unique([name, *parts, *around, *shorter])


def note_written(origin: Origin, found: Candidate) -> None:
    origin["file"], origin["line"], origin["written"] = found["file"], found["line"], found["value"]


def words_in(text: str) -> list[str]:
    return _WORDS.findall(text)


def long_hex(text: str) -> str:
    return _SHORT_HEX.sub(r"#\1\1\2\2\3\3", text.lower())
