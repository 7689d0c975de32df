"""Places each difference in the project's sources, by what git says was edited."""

from collections.abc import Callable
from typing import Final

from storybook_webmcp.cli.core.record import Record
from storybook_webmcp.core.json_value import as_names, as_object, as_text
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.placing import lines_with, note_place, place
from storybook_webmcp.differences.core.uncovered import Uncovered
from storybook_webmcp.differences.core.wording import with_hex_colors
from storybook_webmcp.origins.core.edits import Edited, Edits, may_be_loaded
from storybook_webmcp.origins.core.origin import Origin, blank_origin, is_generated
from storybook_webmcp.origins.core.scanner import is_sheet
from storybook_webmcp.origins.core.search import (
    Candidate,
    candidates_in,
    find_written,
    names_for,
    note_written,
)
from storybook_webmcp.runs.core.results import changes_in
from storybook_webmcp.runs.core.reuse import batch_key

_OF_MARKUP: Final = ["text", "attribute", "added", "removed"]


def _is_a_partial(file: str) -> bool:
    """Sass or Less may have read it, which leaves no trace in what a page loads."""
    return file.endswith((".scss", ".less"))


def _new_values(change: Change) -> list[str]:
    return unique(
        [
            with_hex_colors(as_names(x)[1])
            for x in as_object(change["details"].get("properties")).values()
        ]
    )


class _Placing:
    def __init__(self, edits: Edits, sheets: Callable[[], dict[str, str]]) -> None:
        self._files = [one for one in edits if may_be_loaded(one)]
        self._edited = Edited(edits)
        self._sheets = sheets
        self._written: list[Candidate] | None = None

    def place(self, change: Change, loaded: list[str] | None) -> None:
        details, origins = change["details"], change.get("origins", [])
        suspects = [x for x in self._files if loaded is None or x in loaded or _is_a_partial(x)]
        if details["kind"] in _OF_MARKUP or "classes" in details:
            suspects = [one for one in suspects if not is_sheet(one)] or suspects
        is_by_value = change["key"].startswith("values ") and "classes" not in details
        declared = [x for x in [self._edited.declaration(one) for one in origins] if x is not None]
        for origin in [
            one for one in origins if not declared and not one["file"] and not one["isGone"]
        ]:
            self._find(origin)
        variables = [
            x
            for x in [self._edited.variable(one, _new_values(change)) for one in origins]
            if x is not None
        ]
        is_gone = details["kind"] == "removed"
        edited = self._edited.lines_gone if is_gone else self._edited.lines
        lines = lines_with(change, {file: edited[file] for file in suspects})
        if declared and not (is_by_value and len(lines) == 1):
            note_place(change, min(declared))
        elif variables:
            variable, before = variables[0]
            details.update(
                {"token": variable["name"], "before": before, "after": variable["value"]}
            )
            details.update({"rule": "", "file": variable["file"], "line": variable["line"]})
            change["key"] = f"token {variable['name']} {variable['file']}"
        elif len({file for file, _ in lines}) == 1:
            details["file"], details["line"] = (
                lines[0][0],
                lines[0][1] if len(lines) == 1 and not is_gone else 0,
            )
        else:
            self._keep_or_suspect(change, suspects)

    def file_of_rule(self, one: Uncovered) -> Uncovered:
        selector = one["rule"].split(") ")[-1].split(", ")[0]
        files = self._edited.files_with(blank_origin(selector, ""))
        return {**one, "file": files[0]} if len(files) == 1 else one

    def _find(self, origin: Origin) -> None:
        if self._written is None:
            self._written = [
                x for file, text in self._sheets().items() for x in candidates_in(file, text)
            ]
        if found := find_written(
            self._written, origin, names_for(origin["name"], origin["longhands"])
        ):
            note_written(origin, found)

    def _keep_or_suspect(self, change: Change, suspects: list[str]) -> None:
        """A source that was not edited is where the rule stands, but not where to look."""
        details = change["details"]
        place(change, {})
        known = as_text(details.get("file"))
        own = [x for x in self._files if known and ("/" + x).endswith("/" + known)]
        # A declaration that a mixin gives has no line of its own in its rule's file.
        rules = [x for x in change.get("origins", []) if not is_generated(x)]
        if not own and "classes" not in details:
            own = unique([x for one in rules for x in self._edited.files_with(one)])
        if len(own) == 1:
            details["file"] = own[0]
        elif suspects:
            details.update({"file": "", "line": 0, "suspects": [*suspects]})


def place_in_sources(
    record: Record,
    edits: Edits,
    loaded: dict[str, list[str]] | None,
    sheets: Callable[[], dict[str, str]],
) -> None:
    """`loaded` has the edited sources of each batch, where the build tells. `sheets` gives all."""
    placing, before = _Placing(edits, sheets), record["before"]
    record["knowsSources"] = True
    by_file: dict[str, list[str]] = {}
    for result in record["results"]:
        by_file.setdefault(result["file"], []).extend((loaded or {}).get(batch_key(result), []))
    for result in record["results"]:
        for change in changes_in(result):
            placing.place(
                change,
                by_file[result["file"]]
                if loaded is not None and batch_key(result) in loaded
                else None,
            )
    if before is None:
        return
    blamed = [x["details"] for result in record["results"] for x in changes_in(result)]
    used = {
        *[x for one in by_file.values() for x in one],
        *[as_text(x.get("file")) for x in blamed],
    }
    is_unplaced = any("suspects" in one for one in blamed)
    exists = [x for x, texts in edits.items() if may_be_loaded(x) and (texts[1] or not texts[0])]
    files = [
        x
        for x in exists
        if loaded is not None
        and not (_is_a_partial(x) and (is_unplaced or x.split("/")[-1].startswith("_")))
    ]
    unused = [one for one in files if one not in used]
    rules = [placing.file_of_rule(one) for one in before["uncovered"]]
    before["uncovered"] = [
        *[_file(one) for one in unused],
        *[x for x in rules if x["file"] not in unused],
    ]
    before["covered"] = [
        *[placing.file_of_rule(x) for x in before["covered"]],
        *[_file(x) for x in files if x in used],
    ]


def _file(file: str) -> Uncovered:
    return {"file": file, "rule": ""}
