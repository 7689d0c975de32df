"""The rules that each element of a snapshot matches, in the order of the cascade."""

import re
from typing import Final, TypedDict, cast

from js_dom import CSSKeyframeRule, CSSStyleSheet, Document, Element
from js_elements import Map, WeakMap, specificity
from storybook_webmcp.browser.dom import (
    Root,
    depth_of,
    html_of,
    inline_style,
    root_of,
    rules_of,
    select_all,
    style_of,
    style_reader,
    window_of,
)
from storybook_webmcp.core.digest import digest
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.styles.focus_marks import accepting_the_mark
from storybook_webmcp.core.styles.queries import container_named, leaves_of
from storybook_webmcp.core.styles.sources import substituted, tokens_reached
from storybook_webmcp.core.styles.states import LASTING
from storybook_webmcp.core.styles.syntax import Declaration, declarations_in
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.snapshot import FRAME, Cascading, Matched, Rule
from storybook_webmcp.differences.normalizer import Normalizer
from storybook_webmcp.differences.selecting import Selected, Selector, selected, selectors_for
from storybook_webmcp.differences.sheet_text import declarations_of, lacks_its_text
from storybook_webmcp.origins.core.selectors import (
    authored,
    authored_list,
    split_pseudo,
    without_hashes,
)
from storybook_webmcp.origins.locating import generated_classes, is_by_script, owner_of, sheet_name
from storybook_webmcp.preview.elements import ancestors_of, parent_of
from storybook_webmcp.preview.sheets import SheetContents, contents_of

# The one rule of the browser's own that authors remove, so that nothing is left to compare.
_FOCUS_RING: Final = ":focus-visible { outline: -webkit-focus-ring-color auto 1px }"
_WORD = re.compile(r"[A-Za-z0-9_-]+")
# More than any page has layers.
_TIERS_A_ROOT: Final = 10000
# Enough to tell two rules apart. One of tokens may have thousands.
_DIGESTED: Final = 30


# For each block, its text and its declarations.
_READ: Final[WeakMap[tuple[str, Rule]]] = WeakMap()


class _Hit(TypedDict):
    selector: Selector
    selected: Selected
    tier: int | None
    # The weakest sorts first.
    rank: list[int]


def _layer_ranks(sheets: list[SheetContents]) -> dict[str, int]:
    """By their names. Layers rank as they are first named, and each above those in it."""
    paths = [
        x["layer"][: at + 1] for one in sheets for x in one.layers for at in range(len(x["layer"]))
    ]
    names = unique([".".join(path) for path in paths])

    def rank(name: str) -> list[int]:
        path = name.split(".") if name else []
        return [*[names.index(".".join(path[: at + 1])) for at in range(len(path))], len(names)]

    return {name: at for at, name in enumerate(sorted([*names, ""], key=rank))}


def _specificity(selector: Selector) -> list[int]:
    if "specificity" not in selector:
        selector["specificity"] = specificity(selector["text"])
    return selector["specificity"]


def _container(element: Element, queries: list[str]) -> dict[str, str] | None:
    """The size of the one that the queries ask about. None where there is none."""
    name = container_named(queries[0])
    for above in ancestors_of(parent_of(element)):
        style = style_of(above)
        if "size" in style.containerType and (not name or name in style.containerName.split()):
            sides = [style.paddingLeft, style.paddingRight, style.paddingTop, style.paddingBottom]
            left, right, top, bottom = [float(one.removesuffix("px")) for one in sides]
            return {
                "container width": str(round(above.clientWidth - left - right)),
                "container height": str(round(above.clientHeight - top - bottom)),
            }
    return {} if "style(" in queries[0] or "scroll-state(" in queries[0] else None


class PageRules:
    def __init__(self, page: Document, normalizer: Normalizer) -> None:
        # Sheets of which a matched rule cannot be read without their text.
        self.wanted: list[CSSStyleSheet] = []
        self.is_partly_unread = False
        self._page = page
        self._normalizer = normalizer
        self._sheets: list[SheetContents] = []
        self._hits: Map[list[_Hit]] = Map()
        self._by_selector: Map[int] = Map()
        self._rules: list[Rule] = []
        self._matches: list[list[Matched]] = []
        self._positions: dict[str, int] = {}

    def read(self, root: Root) -> None:
        sheets = contents_of(root)
        self._sheets.extend(sheets)
        self.is_partly_unread = self.is_partly_unread or any(x.is_partly_unread for x in sheets)
        classes = unique([name for one in select_all(root, "[class]") for name in one.classList])
        present = [x for x in LASTING if root.querySelector(accepting_the_mark(x)) is not None]
        layers, depth = _layer_ranks(sheets), depth_of(root)
        for place, contents in enumerate([_BUILT_IN, *sheets]):
            for selector in selectors_for(contents, classes):
                found = selected(root, selector, present)
                layer = layers.get(".".join(selector["block"]["layer"]), 0)
                tier = layer - depth * _TIERS_A_ROOT if place else None
                rank = (
                    [
                        min(place, 1),
                        -depth,
                        layer,
                        *_specificity(selector),
                        place,
                        selector["order"],
                    ]
                    if found
                    else []
                )
                for one in found:
                    hits = self._hits.get(one["element"]) or []
                    self._hits.set(one["element"], hits)
                    hits.append({"selector": selector, "selected": one, "tier": tier, "rank": rank})

    def styles_first_lines(self, element: Element) -> bool:
        return any("::first-l" in one["selector"]["text"] for one in self._hits.get(element) or [])

    def may_switch(self, element: Element, name: str) -> bool:
        """Whether a rule gives the property in some states, or under some query, and not others."""
        return any(
            bool(one["selected"]["states"] or one["selector"]["block"]["queries"])
            and not split_pseudo(one["selector"]["text"])[1]
            and bool(one["selector"]["block"]["style"].getPropertyValue(name))
            for one in self._hits.get(element) or []
        )

    def position_for(self, element: Element) -> int:
        """That of its rules, in the snapshot's `matches`."""
        hits = sorted(self._hits.get(element) or [], key=lambda one: one["rank"])
        matches = [x for x in [self._matched(element, one) for one in hits] if x is not None]
        if element.hasAttribute("style"):
            tier = -1 - depth_of(root_of(element)) * _TIERS_A_ROOT
            own = self._normalized(declarations_in(inline_style(element).cssText), element, None)
            matches.append(self._always(_plain_rule("", own), tier))
        matches.extend([self._always(one, 0) for one in self._frames(element, matches)])
        key = to_text(matches)
        if key not in self._positions:
            self._positions[key] = len(self._matches)
            self._matches.append(matches)
        return self._positions[key]

    def cascading(self) -> Cascading:
        declarations = [one for rule in self._rules for one in rule["declarations"]]
        used = tokens_reached(declarations)
        view, root = window_of(self._page), style_reader(html_of(self._page))
        queries = unique(
            [x for rule in self._rules for x in rule["queries"] if x.startswith("@media")]
        )
        defined = {one["name"] for one in declarations}
        uninherited = [x for one in self._sheets for x in one.uninherited if x in used]
        unset = [x for x in sorted(used) if x not in defined or x in uninherited]
        return {
            "rules": [
                {
                    **rule,
                    "declarations": [
                        x
                        for x in rule["declarations"]
                        if not x["name"].startswith("--") or x["name"] in used
                    ],
                }
                for rule in self._rules
            ],
            "matches": self._matches,
            "media": {x: view.matchMedia(x).matches for query in queries for x in leaves_of(query)},
            "defaults": {x: self._normalizer.masked(root(x)) for x in unset if root(x)},
            "uninherited": unique(uninherited),
        }

    def _always(self, rule: Rule, tier: int) -> Matched:
        key = "rule " + to_text(rule)
        if key not in self._positions:
            self._positions[key] = len(self._rules)
            self._rules.append(rule)
        return {"rule": self._positions[key], "tier": tier, "states": [], "holds": "1"}

    def _matched(self, element: Element, hit: _Hit) -> Matched | None:
        selector, found = hit["selector"], hit["selected"]
        queries = [one for one in selector["block"]["queries"] if one.startswith("@container")]
        container = _container(element, queries) if queries else {}
        if container is None:
            return None
        at = self._by_selector.get(selector)
        if at is None:
            at = len(self._rules)
            self._by_selector.set(selector, at)
            self._rules.append(self._rule(selector, element))
        matched: Matched = {
            "rule": at,
            "tier": hit["tier"],
            "states": found["states"],
            "holds": found["holds"],
        }
        return {**matched, "container": container} if container else matched

    def _rule(self, selector: Selector, element: Element) -> Rule:
        block, masked = selector["block"], self._normalizer.masked
        sheet = block["sheet"]
        self.wanted.extend([sheet] if lacks_its_text(block) else [])
        generated = generated_classes(block["selector"], sheet, element)
        text, known = block["style"].cssText, _READ.get(block)
        # An address is noted for each snapshot, and a secret may come at any time.
        is_plain = "url(" not in text and masked(text) == text and not lacks_its_text(block)
        if known is None or known[0] != text or not is_plain:
            known = (
                text,
                _plain_rule("", self._normalized(declarations_of(block), element, sheet)),
            )
            _READ.set(block, known if is_plain else ("", known[1]))
        return {
            **known[1],
            "selector": masked(authored(selector["text"], generated)),
            "rule": masked(authored_list(block["selector"], generated)),
            "pseudo": split_pseudo(selector["text"])[1],
            "built": masked(block["selector"]),
            "queries": block["queries"],
            "sheet": sheet_name(sheet),
            "owner": (owner_of(element, generated) or "?")
            if generated or is_by_script(sheet)
            else "",
        }

    def _normalized(
        self, declarations: list[Declaration], element: Element, sheet: CSSStyleSheet | None
    ) -> list[Declaration]:
        base = (sheet and sheet.href) or element.baseURI
        return [
            {**one, "value": self._normalizer.declared(element, one["value"], base)}
            for one in declarations
        ]

    def _frames(self, element: Element, matches: list[Matched]) -> list[Rule]:
        """Of each animation that one of its rules names."""
        found: list[Rule] = []
        for rule in [self._rules[one["rule"]] for one in matches]:
            texts = [
                x["value"]
                for x in rule["declarations"]
                if x["name"] in ("animation", "animation-name")
            ]
            for name in (
                _WORD.findall(substituted(" ".join(texts), style_reader(element))) if texts else []
            ):
                for keyframes, sheet in [
                    x.keyframes[name] for x in self._sheets if name in x.keyframes
                ][-1:]:
                    label = (
                        "@keyframes"
                        if is_by_script(sheet)
                        else "@keyframes " + without_hashes(name)
                    )
                    found.extend(
                        [
                            {
                                **_plain_rule(
                                    offset,
                                    self._normalized(
                                        declarations_in(frame.style.cssText), element, sheet
                                    ),
                                ),
                                "rule": label,
                                "pseudo": FRAME + offset + rule["pseudo"],
                                "built": "@keyframes " + name,
                                "sheet": sheet_name(sheet),
                            }
                            for frame in cast("list[CSSKeyframeRule]", rules_of(keyframes))
                            for offset in frame.keyText.split(", ")
                        ]
                    )
        return found


def _plain_rule(selector: str, declarations: list[Declaration]) -> Rule:
    return {
        "selector": selector,
        "rule": selector,
        "pseudo": "",
        "built": "",
        "queries": [],
        "sheet": "",
        "owner": "",
        "block": digest(to_text([len(declarations), declarations[:_DIGESTED]])),
        "declarations": declarations,
    }


def _built_in() -> SheetContents:
    sheet = CSSStyleSheet()
    sheet.replaceSync(_FOCUS_RING)
    return SheetContents(sheet)


_BUILT_IN: Final = _built_in()
