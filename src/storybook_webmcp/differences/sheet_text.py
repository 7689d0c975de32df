"""What only a sheet's text tells.

Where a shorthand has a `var()` and a later longhand overrides a part of it, the browser gives
neither the shorthand nor its other parts.
"""

from typing import Final

from js_browser import Reflect
from js_dom import CSSStyleSheet, Window
from js_elements import WeakMap
from storybook_webmcp.browser.css_values import longhands_of
from storybook_webmcp.browser.values import text_of
from storybook_webmcp.core.styles.syntax import Declaration, declarations_in, split_outside_brackets
from storybook_webmcp.core.text import unique
from storybook_webmcp.origins.core.origin import Origin, blank_origin
from storybook_webmcp.origins.core.search import Candidate, candidates_in, find_written
from storybook_webmcp.origins.core.selectors import classes_in
from storybook_webmcp.origins.source_files import text_at
from storybook_webmcp.preview.sheets import Block
from storybook_webmcp.preview.spies import spy

_LOST: Final = ": ;"
# For each sheet, the text that was fetched for it or that a script gave it.
_TEXTS: Final[WeakMap[str]] = WeakMap()


def note_inserted_rules(window: Window) -> None:
    def on_text(real: object, sheet: CSSStyleSheet, args: list[object]) -> object:
        if "var(" in text_of(args[0]):
            _TEXTS.set(sheet, (_TEXTS.get(sheet) or "") + text_of(args[0]))
        return Reflect.apply(real, sheet, args)

    for name in ["insertRule", "replace", "replaceSync"]:
        spy(window.CSSStyleSheet.prototype, name, on_text)


async def fetch_texts(sheets: list[CSSStyleSheet]) -> None:
    for sheet in sheets:
        _TEXTS.set(sheet, _TEXTS.get(sheet) or await text_at(sheet.href or "") or " ")


def lacks_its_text(block: Block) -> bool:
    sheet = block["sheet"]
    return bool(sheet.href) and _TEXTS.get(sheet) is None and _LOST in block["style"].cssText


def _candidates(block: Block) -> list[Candidate]:
    """With a `var()`. Of a flat sheet, only the rules with the same classes are read."""
    sheet, classes = block["sheet"], classes_in(block["selector"])
    text = ((sheet.ownerNode and sheet.ownerNode.textContent) or "") + (_TEXTS.get(sheet) or "")
    if len(block["headers"]) == 1 and block["rule"] is not None and "\\" not in block["selector"]:
        text = "}".join([x for x in text.split("}") if all(name in x for name in classes)]) + "}"
    return [one for one in candidates_in("built.css", text) if "var(" in one["value"]]


def declarations_of(block: Block) -> list[Declaration]:
    declarations = declarations_in(block["style"].cssText)
    kept = [one for one in declarations if one["value"]]
    candidates = _candidates(block) if len(kept) < len(declarations) else []
    shorthands: dict[str, Declaration] = {}
    for lost in [one for one in declarations if not one["value"]]:
        if any(lost["name"] in longhands_of(name) for name in shorthands):
            continue
        holding = [one for one in candidates if lost["name"] in longhands_of(one["name"])]
        origin: Origin = {
            **blank_origin(block["selector"], lost["name"]),
            "selector": split_outside_brackets(block["selector"], ",")[0],
            "queries": block["queries"],
            "beside": kept,
        }
        if found := find_written(holding, origin, unique([one["name"] for one in holding])):
            shorthands[found["name"]] = {**lost, "name": found["name"], "value": found["value"]}
    return [*shorthands.values(), *kept]
