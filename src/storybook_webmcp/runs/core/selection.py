"""Which stories a run checks."""

from typing import Literal, TypeAlias, TypedDict

from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_list, as_names, as_text
from storybook_webmcp.core.search.nearest import nearest_names
from storybook_webmcp.core.search.search import find_stories
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import echo

# How a selection differs from what was asked for. The tool and the command each have words for it.
Doubt: TypeAlias = Literal[
    "", "nothing-marked", "no-own-stories", "config-edited", "only-imports", "no-importers"
]


class Selection(TypedDict):
    entries: list[IndexEntry]
    doubt: Doubt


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
    wanted = set(ids)
    return [entry for entry in entries if entry["id"] in wanted]


def _by_files(entries: list[IndexEntry], files: list[str], marked: list[str]) -> Selection:
    """Change detection marks the importers of changed files, and knows of no others."""
    owns = [_of_file(entries, file) for file in files]
    if not all(owns):
        return {"entries": entries, "doubt": "no-own-stories"}
    ids = [entry["id"] for own in owns for entry in own]
    is_followed = all(len(_with_ids(own, marked)) == len(own) for own in owns)
    return {
        "entries": _with_ids(entries, [*ids, *marked]),
        "doubt": "" if is_followed else "no-importers",
    }


def narrowed(
    entries: list[IndexEntry], given: JsonObject, marked: list[str], config_edited: bool
) -> Selection:
    """Each input narrows the others. `marked` are the stories that change detection marks."""
    selection: Selection = {"entries": entries, "doubt": ""}
    if config_edited and ("files" in given or given.get("changed") is True):
        selection["doubt"] = "config-edited"
    elif "files" in given:
        selection = _by_files(entries, as_names(given["files"]), marked)
    elif given.get("changed") is True:
        selection = (
            {"entries": _with_ids(entries, marked), "doubt": "only-imports"}
            if marked
            else {"entries": entries, "doubt": "nothing-marked"}
        )
    chosen = selection["entries"]
    if "ids" in given:
        chosen = _with_ids(chosen, as_names(given["ids"]))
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
    return {"entries": chosen, "doubt": selection["doubt"]}


def select(
    entries: list[IndexEntry],
    given: JsonObject,
    marked: list[str],
    config_edited: bool,
    advice: str,
) -> Selection:
    """Refuses an unknown id or an empty choice, with the caller's own `advice`."""
    ids = [entry["id"] for entry in entries]
    known = set(ids)
    if unknown := [one for one in as_names(given.get("ids")) if one not in known]:
        offer = ", ".join(nearest_names(unknown[0], ids)) or "none"
        problem = f"No story has the id {echo(unknown[0])}. Nearest: {offer}."
        raise RefusalError("STORY_NOT_FOUND", problem + advice)
    selection = narrowed(entries, given, marked, config_edited)
    if not selection["entries"]:
        raise RefusalError("STORY_NOT_FOUND", "No story matches." + advice)
    return selection
