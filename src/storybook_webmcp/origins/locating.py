"""Finds where each declaration was written."""

from typing import Final

from js_browser import Promise
from js_dom import CSS, URL, CSSStyleSheet, Document, Element
from js_elements import WeakMap, originalPositionFor
from storybook_webmcp.browser.css_values import longhands_of
from storybook_webmcp.browser.dom import roots_of
from storybook_webmcp.core.addresses import without_build_hash
from storybook_webmcp.core.styles.syntax import declarations_in, split_outside_brackets
from storybook_webmcp.core.text import unique
from storybook_webmcp.origins.components import component_name
from storybook_webmcp.origins.core.origin import Origin, blank_origin, is_generated
from storybook_webmcp.origins.core.scanner import is_script
from storybook_webmcp.origins.core.search import (
    Candidate,
    candidates_in,
    find_written,
    names_for,
    note_written,
    selectors_of,
)
from storybook_webmcp.origins.core.selectors import (
    authored,
    authored_classes,
    authored_list,
    classes_in,
    is_generated_class,
    styled_id,
)
from storybook_webmcp.origins.source_files import (
    SourceMap,
    is_the_authors,
    map_of,
    text_at,
    vite_sources,
)
from storybook_webmcp.preview.server_watcher import loaded_by
from storybook_webmcp.preview.sheets import (
    Block,
    SheetContents,
    contents_of,
    file_of,
    owner_attribute,
)


def generated_classes(selector: str, sheet: CSSStyleSheet, element: Element | None) -> list[str]:
    """A class of styled-components looks like a word, so its element must have their id too."""
    is_styled = owner_attribute(sheet, "data-styled") is not None

    def is_generated_here(name: str) -> bool:
        if not is_styled or not is_generated_class(name, True):
            return is_generated_class(name, False)
        holder = element and element.closest("." + CSS.escape(name))
        return not holder or name not in authored_classes(list(holder.classList))

    return [name for name in classes_in(selector) if is_generated_here(name)]


def is_by_script(sheet: CSSStyleSheet) -> bool:
    return any(owner_attribute(sheet, name) is not None for name in ["data-styled", "data-emotion"])


def owner_of(element: Element, generated: list[str]) -> str:
    """The styled component that a generated class is of: its id, or Emotion's label for it."""
    holder = element.closest("." + CSS.escape(generated[0])) if generated else None
    label = "-".join(generated[0].split("-")[2:]) if generated else ""
    return label or ("" if holder is None else styled_id(list(holder.classList), generated[0]))


def sheet_name(sheet: CSSStyleSheet) -> str:
    return without_build_hash(file_of(sheet))


def origin_at(block: Block, element: Element, name: str, value: str) -> Origin:
    selectors = split_outside_brackets(block["selector"], ",")
    generated = generated_classes(block["selector"], block["sheet"], element)
    return {
        **blank_origin(authored(selectors[0], generated), name),
        "rule": authored_list(block["selector"], generated),
        "built": block["selector"],
        "queries": block["queries"],
        "value": value,
        "beside": declarations_in(block["style"].cssText),
        "sheet": sheet_name(block["sheet"]),
        "component": component_name(element),
    }


class _SheetSources:
    """What is known of the sources of one sheet."""

    def __init__(self) -> None:
        # Its own text's, which lead to the sources through its map.
        self.built: list[Candidate] = []
        self.map: SourceMap | None = None
        self.sources: dict[str, str] = {}
        self.candidates: list[Candidate] = []


_SHEETS: Final[WeakMap[_SheetSources]] = WeakMap()
# For each page, by a script's URL, its sources.
_SCRIPTS: Final[WeakMap[dict[str, dict[str, str]]]] = WeakMap()


def _candidates(sources: dict[str, str]) -> list[Candidate]:
    return [one for file, text in sources.items() for one in candidates_in(file, text)]


async def _sources_of(page: Document, sheet: CSSStyleSheet) -> _SheetSources:
    if known := _SHEETS.get(sheet):
        return known
    found, address = _SheetSources(), sheet.href or page.baseURI
    text = (
        await text_at(sheet.href)
        if sheet.href
        else (sheet.ownerNode and sheet.ownerNode.textContent) or ""
    )
    path = (owner_attribute(sheet, "data-vite-dev-id") or "").split("?")[0]
    found.map = await map_of(
        text, URL("/@fs/" + path.lstrip("/"), address).href if path else address
    )
    if found.map is not None:
        found.built, found.sources = candidates_in("built.css", text), found.map.sources()
    elif path:
        found.sources = await vite_sources(page, path)
    found.candidates = _candidates(found.sources)
    _SHEETS.set(sheet, found)
    return found


async def script_sources(page: Document) -> dict[str, str]:
    """The author's files that the page's scripts were made from. A hot update has a new URL."""
    known = _SCRIPTS.get(page) or {}
    _SCRIPTS.set(page, known)
    urls = [
        x
        for x in loaded_by(page)
        if x.startswith(page.location.origin if page.location else "")
        and is_script(x.split("?")[0])
        and is_the_authors(x)
    ]

    async def read(url: str) -> None:
        source_map = await map_of(await text_at(url), url)
        known[url] = {} if source_map is None else source_map.sources()

    await Promise.all([read(url) for url in unique(urls) if url not in known])
    return {file: text for url in urls for file, text in known[url].items() if is_the_authors(file)}


def _through_map(sheet: _SheetSources, origin: Origin, names: list[str]) -> Candidate | None:
    """A map knows the line of a mixin, or of a selector that is built from parts."""
    as_built: Origin = {**origin, "selector": split_outside_brackets(origin["built"], ",")[0]}
    built = find_written(sheet.built, as_built, names)
    if built is None or sheet.map is None:
        return None
    place = originalPositionFor(sheet.map.trace, {"line": built["line"], "column": built["column"]})
    file = sheet.map.path_of(place.source or "")
    on_line = [x for x in sheet.candidates if x["file"] == file and x["line"] == place.line]
    return next((one for one in on_line if one["name"] in names), None)


def _rules_by_sheet(contents: SheetContents) -> list[tuple[CSSStyleSheet, list[str]]]:
    """A sheet, and each that it imports, with what its rules are built as."""
    rules = [
        *[(one["sheet"], one["selector"]) for one in contents.blocks],
        *[(one[1], "@keyframes " + name) for name, one in contents.keyframes.items()],
        *[(sheet, "@font-face") for _, sheet in contents.fonts],
    ]
    found: list[tuple[CSSStyleSheet, list[str]]] = []
    for sheet, built in rules:
        if not found or found[-1][0] is not sheet:
            found.append((sheet, []))
        found[-1][1].append(built)
    return found


async def find_origins(page: Document, origins: list[Origin]) -> None:
    """Fills in each one's file and line, where those are certain."""
    all_sheets = (
        [x for root in roots_of(page) for one in contents_of(root) for x in _rules_by_sheet(one)]
        if origins
        else []
    )
    in_scripts: list[Candidate] | None = None
    for origin in origins:
        origin["longhands"] = longhands_of(origin["name"])
        names = names_for(origin["name"], origin["longhands"])
        sheets = [
            x for x in all_sheets if sheet_name(x[0]) == origin["sheet"] and origin["built"] in x[1]
        ]
        found: Candidate | None = None
        for sheet in [await _sources_of(page, one) for one, _ in sheets]:
            mapped = _through_map(sheet, origin, names)
            found = found or mapped or find_written(sheet.candidates, origin, names)
        if found is None and not origin["sheet"]:
            in_scripts = (
                _candidates(await script_sources(page)) if in_scripts is None else in_scripts
            )
            found = find_written(in_scripts, origin, names)
        if found is not None and not origin["isGone"]:
            note_written(origin, found)
            is_hashed = is_generated(origin) and not is_script(found["file"])
            origin["rule"] = ", ".join(selectors_of(found)) if is_hashed else origin["rule"]
