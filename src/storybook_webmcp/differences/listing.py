"""Lists every rule of a page, so that a run can tell the changed ones that no story uses."""

from typing import Final

from js_dom import CSSStyleSheet, Document
from js_elements import WeakMap
from storybook_webmcp.browser.dom import roots_of, rules_of, sheets_of
from storybook_webmcp.core.addresses import without_build_hash
from storybook_webmcp.core.digest import digest
from storybook_webmcp.differences.core.uncovered import Listing, rule_label
from storybook_webmcp.origins.core.selectors import authored_list, without_hashes
from storybook_webmcp.origins.locating import is_by_script, sheet_name
from storybook_webmcp.origins.source_files import is_the_authors
from storybook_webmcp.preview.masker import Masker
from storybook_webmcp.preview.sheets import SheetContents, contents_of, file_of

_KEYS: Final[WeakMap[str]] = WeakMap()


def _key_of(sheet: CSSStyleSheet, contents: SheetContents) -> str:
    if known := _KEYS.get(contents):
        return known
    text = (sheet.ownerNode and sheet.ownerNode.textContent) or ""
    rules = "" if sheet.href or text else "".join([one.cssText for one in rules_of(sheet)])
    key = f"{file_of(sheet)} {len(contents.blocks)} {digest(text or rules)}"
    _KEYS.set(contents, key)
    return key


def listings_of(page: Document, listed: list[str], masker: Masker) -> dict[str, Listing]:
    """Of the author's sheets, without the rules of those that are `listed`.

    CSS-in-JS makes only rules that are in use.
    """
    found: dict[str, Listing] = {}
    for root in roots_of(page):
        for sheet, contents in zip(sheets_of(root), contents_of(root), strict=True):
            if is_by_script(sheet) or not is_the_authors(file_of(sheet)):
                continue
            key = _key_of(sheet, contents)
            if key in listed:
                found[key] = {"sheet": "", "rules": {}}
            elif key not in found:
                found[key] = {"sheet": sheet_name(sheet), "rules": _rules(contents, masker)}
    return found


def _rules(contents: SheetContents, masker: Masker) -> dict[str, str]:
    rules: dict[str, str] = {}
    for block in [one for one in contents.blocks if one["style"].length]:
        label = masker.masked(rule_label(authored_list(block["selector"], []), block["queries"]))
        text = without_build_hash(without_hashes(block["style"].cssText))
        rules[label] = digest(rules.get(label, "") + text)
    return rules
