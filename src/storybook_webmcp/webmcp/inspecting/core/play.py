"""Writes a play function. Text gets into it only through `literal`."""

import re
from typing import Final, NotRequired, TypedDict

from storybook_webmcp.adapter.core.query import Query
from storybook_webmcp.core.json_value import Json, JsonObject, to_text

_IDENTIFIER = re.compile(r"[A-Za-z_$][A-Za-z0-9_$]*")
# Testing Library gives up after this long, unless it is told otherwise.
_PATIENCE_MS: Final = 1000
_PAGE: Final = "const page = within(canvasElement.ownerDocument.body);"
_THROUGH_SHADOW_ROOTS: Final = [
    "const roots = (root) => [root, ...[...root.querySelectorAll('*')]"
    ".flatMap((el) => (el.shadowRoot ? roots(el.shadowRoot) : []))];",
    "const all = (by, ...query) => roots(canvasElement.ownerDocument.body)"
    ".flatMap((root) => within(root)['queryAllBy' + by](...query));",
]


class Locator(TypedDict):
    query: Query
    # Its place among the matches, and how many there are.
    index: int
    count: int
    # Testing Library does not look into shadow roots by itself.
    isInShadow: bool
    # It is the label of the field that the query finds.
    isItsLabel: NotRequired[bool]


class Line(TypedDict):
    code: str
    # The names that it needs to have declared or imported.
    uses: list[str]


def literal(value: Json) -> str:
    if isinstance(value, str):
        inner = to_text(value)[1:-1].replace('\\"', '"').replace("'", "\\'")
        # The last would end the <script> of a Svelte or Vue story.
        for raw, escaped in [("\u2028", "\\u2028"), ("\u2029", "\\u2029"), ("</", "<\\/")]:
            inner = inner.replace(raw, escaped)
        return f"'{inner}'"
    if isinstance(value, list):
        return "[" + ", ".join([literal(one) for one in value]) + "]"
    if isinstance(value, dict):
        members = [f"{_key(key)}: {literal(one)}" for key, one in value.items()]
        return "{ " + ", ".join(members) + " }" if members else "{}"
    return to_text(value)


def _key(name: str) -> str:
    is_plain = _IDENTIFIER.fullmatch(name) is not None and name != "__proto__"
    return name if is_plain else f"[{literal(name)}]"


def _arguments(query: Query) -> str:
    return literal(query["value"]) + (", " + literal(query["options"]) if query["options"] else "")


def _all(locator: Locator, verb: str) -> str:
    query = locator["query"]
    if locator["isInShadow"]:
        return f"all({literal(query['by'])}, {_arguments(query)})"
    return f"page.{verb}AllBy{query['by']}({_arguments(query)})"


def _element(locator: Locator) -> str:
    query = locator["query"]
    if locator["isInShadow"] or locator["count"] > 1:
        return f"{_all(locator, 'get')}[{locator['index']}]"
    return f"page.getBy{query['by']}({_arguments(query)})"


def _finder(locator: Locator) -> str:
    return "all" if locator["isInShadow"] else "page"


def _eventually(subject: str, matcher: str, uses: list[str], took_ms: float) -> Line:
    patience = 2 * _PATIENCE_MS * (int(took_ms // _PATIENCE_MS) + 1)
    options = f", {{ timeout: {patience} }}" if took_ms > _PATIENCE_MS / 2 else ""
    code = f"await waitFor(() => expect({subject}).{matcher}{options});"
    return {"code": code, "uses": [*uses, "expect", "waitFor"]}


def matcher_call(name: str, values: list[Json]) -> str:
    return f"{name}({', '.join([literal(one) for one in values])})"


def expect_element(locator: Locator, matcher: str, took_ms: float) -> Line:
    return _eventually(_element(locator), matcher, [_finder(locator)], took_ms)


def expect_drawn(locator: Locator, is_drawn: bool, took_ms: float) -> Line:
    """Unlike `toBeVisible`, the browser's own test follows slots and shadow roots."""
    subject = _element(locator) + ".checkVisibility({ visibilityProperty: true })"
    return _eventually(subject, matcher_call("toBe", [is_drawn]), [_finder(locator)], took_ms)


def expect_count(locator: Locator, took_ms: float) -> Line:
    matcher = matcher_call("toHaveLength", [locator["count"]])
    return _eventually(_all(locator, "query"), matcher, [_finder(locator)], took_ms)


def expect_focus(locator: Locator, took_ms: float) -> Line:
    if not locator["isInShadow"]:
        return expect_element(locator, "toHaveFocus()", took_ms)
    element = _element(locator)
    return _eventually(
        f"{element}.getRootNode().activeElement", f"toBe({element})", ["all"], took_ms
    )


def expect_call(name: str, values: list[Json] | None, took_ms: float) -> Line:
    """`values` is None where the arguments cannot be written down."""
    spy = "args." + name if _key(name) == name else "args" + _key(name)
    matcher = matcher_call("toHaveBeenCalled" + ("" if values is None else "With"), values or [])
    return _eventually(spy, matcher, ["args"], took_ms)


def user_event(
    method: str, locator: Locator | None, text: str | None, took_ms: float
) -> list[Line]:
    """`took_ms` is how long its element was waited for."""
    lines: list[Line] = []
    given = [] if text is None else [literal(text)]
    if locator is not None:
        query = locator["query"]
        label = ".labels[0]" if locator.get("isItsLabel") else ""
        if label or locator["isInShadow"] or locator["count"] > 1 or took_ms > _PATIENCE_MS / 2:
            lines.append(expect_element(locator, "toBeInTheDocument()", took_ms))
            given.insert(0, _element(locator) + label)
        else:
            given.insert(0, f"await page.findBy{query['by']}({_arguments(query)})")
    uses = ["userEvent"] if locator is None else ["userEvent", _finder(locator)]
    return [*lines, {"code": f"await userEvent.{method}({', '.join(given)});", "uses": uses}]


def comment(sentence: str) -> Line:
    """For our own sentences only."""
    return {"code": "// " + sentence, "uses": []}


def play_source(lines: list[Line]) -> JsonObject:
    uses = [name for line in lines for name in line["uses"]]
    if "page" in uses or "all" in uses:
        uses.extend(["canvasElement", "within"])
    given = [name for name in ["args", "canvasElement", "userEvent"] if name in uses]
    imported = [name for name in ["expect", "waitFor", "within"] if name in uses]
    body = [
        *([_PAGE] if "page" in uses else []),
        *(_THROUGH_SHADOW_ROOTS if "all" in uses else []),
        *[line["code"] for line in lines],
    ]
    head = f"async ({{ {', '.join(given)} }}) => {{" if given else "async () => {"
    source: JsonObject = {"play": "\n  ".join([head, *body]) + "\n}"}
    if imported:
        source["playImports"] = f"import {{ {', '.join(imported)} }} from 'storybook/test';"
    return source
