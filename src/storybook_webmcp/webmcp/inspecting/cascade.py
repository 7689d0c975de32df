"""The rule and the custom properties behind an element's style. What cannot be known is None."""

from collections.abc import Callable
from typing import Final, TypedDict, cast

from js_dom import CSS, CSSStyleRule, Document, Element, KeyframeEffect
from js_elements import Map
from storybook_webmcp.browser.css_values import longhands_of, parsed_style
from storybook_webmcp.browser.dom import roots_of, rules_of, style_reader
from storybook_webmcp.browser.values import keys_of
from storybook_webmcp.core.styles.properties import is_inherited, other_names
from storybook_webmcp.core.styles.sources import substituted, tokens_used
from storybook_webmcp.core.styles.syntax import declarations_in
from storybook_webmcp.origins.core.origin import Origin
from storybook_webmcp.origins.locating import origin_at
from storybook_webmcp.preview.elements import parent_of
from storybook_webmcp.webmcp.inspecting.core.styles import StyleSource, Token
from storybook_webmcp.webmcp.inspecting.winners import Winners, Winning

_MOST_TOKENS: Final = 12
# Inherited properties that the browser's own sheet sets, by how their names begin. An element
# that it matches takes nothing from its parent, though the two values may happen to be equal.
_SET_BY_BROWSER: Final = [
    (
        "button, input, select, textarea",
        ["color", "font", "text", "line", "letter", "word-spacing", "cursor"],
    ),
    (":any-link", ["color", "cursor"]),
    ("dialog, [popover], mark, hr", ["color"]),
    ("h1, h2, h3, h4, h5, h6, b, strong, th", ["font-weight"]),
    ("em, i, cite, dfn, var, address", ["font-style"]),
    ("code, kbd, pre, samp", ["font-family"]),
    ("ul, ol, menu", ["list-style-type"]),
]
# A property that takes a kind of value, and a value of that kind that no design has.
_ODD_VALUES: Final = [
    ("color", "rgb(1, 2, 3)"),
    ("margin-top", "12345px"),
    ("transition-delay", "12345ms"),
    ("flex-grow", "123"),
]
_RESOLVED: Final = "--webmcp-resolved-"


class StyleQuery(TypedDict):
    element: Element
    # A longhand, or a custom property.
    property: str
    # "", "::before" or "::after".
    pseudo: str


class _Found(TypedDict):
    # The element that the declaration applies to: the one asked about, or an ancestor.
    at: StyleQuery
    declaration: Winning
    # As it is written: a shorthand, where that holds a `var()`.
    name: str
    text: str


def style_sources(page: Document, queries: list[StyleQuery]) -> list[StyleSource | None]:
    """Ask for everything at once: a call reads every sheet, and has all styles worked out again."""
    cascade = _Cascade(page)
    try:
        return cascade.sources(queries)
    finally:
        cascade.winners.close()


def _values_at(query: StyleQuery) -> Callable[[str], str]:
    return style_reader(query["element"], query["pseudo"])


def _about(query: StyleQuery, name: str) -> StyleQuery:
    return {"element": query["element"], "property": name, "pseudo": query["pseudo"]}


def _as_written(query: StyleQuery, declaration: Winning) -> _Found:
    style, name = declaration["style"], declaration["name"]
    if not style.getPropertyValue(name):
        written = [one["name"] for one in declarations_in(style.cssText)]
        name = next((one for one in written if name in longhands_of(one)), name)
    text = style.getPropertyValue(name)
    return {"at": query, "declaration": declaration, "name": name, "text": text}


def _origin(found: _Found) -> Origin | None:
    """None for the style attribute."""
    block = found["declaration"]["block"]
    element = found["at"]["element"]
    return None if block is None else origin_at(block, element, found["name"], found["text"])


def _longhand_text(found: _Found, value_of: Callable[[str], str]) -> str:
    style = parsed_style(found["name"], substituted(found["text"], value_of))
    return style.getPropertyValue(found["declaration"]["name"])


def _tokens_of(found: _Found) -> list[str]:
    """Of those in a shorthand, only the ones that reach this longhand."""
    value_of = _values_at(found["at"])
    used = tokens_used(found["text"], value_of)
    if found["name"] == found["declaration"]["name"]:
        return used

    def matters(token: str) -> bool:
        odd = [odd for kind, odd in _ODD_VALUES if CSS.supports(kind, value_of(token))]
        other = odd[0] if odd else " "
        changed = _longhand_text(found, lambda name: other if name == token else value_of(name))
        return changed != _longhand_text(found, value_of)

    return [token for token in used if matters(token)]


def _gives(found: _Found, token: Token) -> bool:
    return substituted(found["text"], _values_at(found["at"])) == token["value"]


def _animated_in(page: Document) -> Map[list[str]]:
    """For each element, the properties that an animation holds, without their hyphens."""
    animated: Map[list[str]] = Map()
    for animation in [one for root in roots_of(page) for one in root.getAnimations()]:
        effect = cast("KeyframeEffect", animation.effect)
        keys = [key for frame in effect.getKeyframes() for key in keys_of(frame)]
        names = [key.lower().replace("-", "") for key in keys]
        animated.set(effect.target, [*(animated.get(effect.target) or []), *names])
    return animated


class _Cascade:
    def __init__(self, page: Document) -> None:
        self.winners = Winners(page)
        self._page = page
        self._animated = _animated_in(page)
        self._other_names: dict[str, dict[str, str]] = {}
        self._found: Map[dict[str, _Found | None]] = Map()

    def sources(self, queries: list[StyleQuery]) -> list[StyleSource | None]:
        self.winners.prepare([self._names_of(query) for query in queries])
        found = [self._find(query) for query in queries]
        if self.winners.is_partly_unread:
            found = self._confirmed(found)
        named = [[] if one is None else _tokens_of(one) for one in found]
        self.winners.prepare([[token] for tokens in named for token in tokens])
        return [
            None if one is None else self._source(queries[index], one, named[index])
            for index, one in enumerate(found)
        ]

    def _names_of(self, query: StyleQuery) -> list[str]:
        name, value_of = query["property"], _values_at(query)
        if name.startswith("--"):
            return [name]
        mode, direction = value_of("writing-mode"), value_of("direction")
        if mode + direction not in self._other_names:
            self._other_names[mode + direction] = other_names(mode, direction)
        return [name, self._other_names[mode + direction].get(name, name), "all"]

    def _find(self, query: StyleQuery) -> _Found | None:
        known = self._found.get(query["element"]) or {}
        self._found.set(query["element"], known)
        key = query["pseudo"] + query["property"]
        if key not in known:
            known[key] = self._search(query)
        return known[key]

    def _search(self, query: StyleQuery) -> _Found | None:
        element, name = query["element"], query["property"]
        if name.lower().replace("-", "") in (self._animated.get(element) or []):
            return None
        declaration = self.winners.winner(element, query["pseudo"], self._names_of(query))
        if declaration is None:
            is_cut_off = not query["pseudo"] and any(
                element.matches(selector) and any(name.startswith(start) for start in starts)
                for selector, starts in _SET_BY_BROWSER
            )
            return self._from_parent(query) if is_inherited(name) and not is_cut_off else None
        found = _as_written(query, declaration)
        if found["text"] == "inherit" or (found["text"] == "unset" and is_inherited(name)):
            return self._from_parent(query)
        return None if found["text"].startswith("revert") else found

    def _from_parent(self, query: StyleQuery) -> _Found | None:
        parent = query["element"] if query["pseudo"] else parent_of(query["element"])
        if parent is None:
            return None
        name = query["property"]
        above: StyleQuery = {"element": parent, "property": name, "pseudo": ""}
        # A line height without a unit is inherited as a factor, and read in pixels.
        is_same = name == "line-height" or _values_at(above)(name) == _values_at(query)(name)
        return self._find(above) if is_same else None

    def _confirmed(self, found: list[_Found | None]) -> list[_Found | None]:
        """A sheet that we cannot read may have won, so only a rule that gives the value counts."""
        texts = ["" if one is None else _longhand_text(one, _values_at(one["at"])) for one in found]
        numbers = {text: index for index, text in enumerate(texts) if text}
        kinds = '"<length-percentage>|<number>|<color>"'
        resolving = self.winners.sheet_of(
            "".join(
                f"@property {_RESOLVED}{number}{{syntax:{kinds};inherits:false;initial-value:-1}}"
                for number in numbers.values()
            )
            + "*,::before,::after{}"
        )
        for text, number in numbers.items():
            cast("CSSStyleRule", rules_of(resolving)[-1]).style.setProperty(
                f"{_RESOLVED}{number}", text
            )
        for root in roots_of(self._page):
            self.winners.adopt(root, resolving)

        def agrees(one: _Found, text: str) -> bool:
            value_of = _values_at(one["at"])
            resolved = value_of(f"{_RESOLVED}{numbers[text]}")
            return value_of(one["at"]["property"]) in (text, resolved)

        return [
            one if one is not None and texts[index] and agrees(one, texts[index]) else None
            for index, one in enumerate(found)
        ]

    def _source(self, query: StyleQuery, found: _Found, named: list[str]) -> StyleSource:
        tokens: list[Token] = []
        self._follow(found["at"], named, tokens)
        at = found["at"]
        return {
            "origin": _origin(found),
            "declared": found["text"],
            "inherited": at["element"] is not query["element"] or at["pseudo"] != query["pseudo"],
            "tokens": tokens,
        }

    def _follow(self, at: StyleQuery, names: list[str], tokens: list[Token]) -> None:
        for name in names[: max(0, _MOST_TOKENS - len(tokens))]:
            token: Token = {
                "name": name,
                "value": _values_at(at)(name),
                "origin": None,
                "isInline": False,
            }
            tokens.append(token)
            found = self._find(_about(at, name))
            if found is None or (self.winners.is_partly_unread and not _gives(found, token)):
                continue
            token["origin"], token["isInline"] = (
                _origin(found),
                found["declaration"]["block"] is None,
            )
            self._follow(found["at"], _tokens_of(found), tokens)
