"""Which stories a run checks."""

from typing import Final, TypedDict

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_list, as_names, as_text
from storybook_webmcp.core.search.nearest import not_found
from storybook_webmcp.core.search.search import find_stories
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import echo

_ALL_INSTEAD: Final = ", so all stories were checked."
_NO_CHANGES: Final = "Storybook's change detection marks nothing here" + _ALL_INSTEAD
_NO_STORIES: Final = "Storybook cannot tell which stories import those files" + _ALL_INSTEAD
_CONFIG_EDITED: Final = "preview.js or something that it imports has been edited" + _ALL_INSTEAD
_ONLY_IMPORTS: Final = (
    "Change detection follows only what stories import. If preview.js or a theme was edited before "
    "this page was opened, give {} to check every story."
)
_NO_IMPORTERS: Final = (
    "Storybook cannot tell all that imports those files, so stories that use them may be left "
    "out. Give {} to check every story."
)


class Selection(TypedDict):
    entries: list[IndexEntry]
    # How it differs from what was asked for, or "".
    note: str


def _is_file(path: str | None, wanted: str) -> bool:
    """Either may be the longer: an agent gives absolute paths and bare names alike."""
    a, b = ["/" + one.replace("\\", "/").lstrip("./") for one in [path or "", wanted]]
    return bool(path) and (a.endswith(b) or b.endswith(a))


def _of_file(entries: list[IndexEntry], file: str) -> list[IndexEntry]:
    return [
        one
        for one in entries
        if _is_file(one.get("importPath"), file) or _is_file(one.get("componentPath"), file)
    ]


def _with_ids(entries: list[IndexEntry], ids: list[str]) -> list[IndexEntry]:
    wanted = {one: True for one in ids}
    return [entry for entry in entries if entry["id"] in wanted]


def _by_files(entries: list[IndexEntry], files: list[str], marked: list[str]) -> Selection:
    """Change detection marks the importers of changed files, and knows of no others."""
    owns = [_of_file(entries, file) for file in files]
    if not all(owns):
        return {"entries": entries, "note": _NO_STORIES}
    ids = [entry["id"] for own in owns for entry in own]
    is_followed = all(len(_with_ids(own, marked)) == len(own) for own in owns)
    return {
        "entries": _with_ids(entries, [*ids, *marked]),
        "note": "" if is_followed else _NO_IMPORTERS,
    }


def _require_known(entries: list[IndexEntry], ids: list[str]) -> None:
    known = {entry["id"]: True for entry in entries}
    for unknown in [one for one in ids if one not in known]:
        raise not_found(f"No story has the id {echo(unknown)}", unknown, list(known.keys()))


def select(
    entries: list[IndexEntry], given: JsonObject, marked: list[str], config_edited: bool = False
) -> Selection:
    """Each input narrows the others. `marked` are the stories that change detection marks."""
    selection: Selection = {"entries": entries, "note": ""}
    if config_edited and ("files" in given or given.get("changed") is True):
        selection["note"] = _CONFIG_EDITED
    elif "files" in given:
        selection = _by_files(entries, as_names(given["files"]), marked)
    elif given.get("changed") is True:
        selection = (
            {"entries": _with_ids(entries, marked), "note": _ONLY_IMPORTS}
            if marked
            else {"entries": entries, "note": _NO_CHANGES}
        )
    chosen = selection["entries"]
    if "ids" in given:
        ids = as_names(given["ids"])
        _require_known(entries, ids)
        chosen = _with_ids(chosen, ids)
    if "query" in given:
        found = find_stories(entries, as_text(given["query"]))["entries"]
        chosen = _with_ids(chosen, [one["id"] for one in found])
    # The tool takes one tag, and the command several, of which any will do.
    tags = as_names([given.get("tag"), *as_list(given.get("tags"))])
    unwanted = as_names(given.get("excludeTags"))
    chosen = [
        one
        for one in chosen
        if (not tags or any(tag in one["tags"] for tag in tags))
        and not any(tag in one["tags"] for tag in unwanted)
    ]
    if not chosen:
        raise RefusalError(
            "STORY_NOT_FOUND", "No story matches. Search with storybook_find_stories."
        )
    return {"entries": chosen, "note": selection["note"]}
