"""Each commit of commits.json against its parent, beside its labels."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evals.harness.calls import Json
from evals.real.projects import Scratch

LABELS = json.loads(Path(__file__).with_name("commits.json").read_text())
# These say how the answer was got, and not what it is.
_OF_THE_WAY = ("reused",)


def answer_of(result: Json) -> Json:
    return {name: value for name, value in result.items() if name not in _OF_THE_WAY}


def _files_of(difference: dict[str, Any]) -> list[str]:
    return [difference["file"]] if "file" in difference else difference.get("suspects", [])


def _row(commit: dict[str, Any], result: Json, reused: list[int], agrees: bool | None) -> str:
    """By file. Whether each difference in a file is the right one takes a reader."""
    told = [*result.get("differences", []), *result.get("storyChanges", [])]
    named = {file for one in told for file in _files_of(one)}
    reaching = {one["file"] for one in commit["edits"] if one["reaches"] == "yes"}
    edited = {one["file"] for one in commit["edits"]}
    elsewhere = [one["id"] for one in told if not edited.intersection(_files_of(one))]
    cells = [
        commit["commit"],
        len([one for one in commit["edits"] if one["reaches"] == "yes"]),
        len(told) if result["ok"] else result["error"]["message"][:200].replace("\n", " "),
        " ".join(sorted(reaching - named)),
        " ".join(elsewhere),
        " + ".join(map(str, reused)),
        {None: "", True: "yes", False: "**no**"}[agrees],
    ]
    return f"| {' | '.join(map(str, cells))} |"


def rows(scratch: Scratch, out: Path, only: list[str], is_twice: bool) -> Iterator[str]:
    """Each commit's report is kept in `out`.

    `is_twice` asks again with --no-cache, where either side reused a check.
    """
    yield "| Commit | Edits | Told | Files not named | In no edited file | Reused | As uncached |"
    yield "|---|--:|--:|---|---|--:|---|"
    [project] = [one for one in LABELS["projects"] if one["repository"] == scratch.known.repository]
    for commit in [one for one in project["commits"] if not only or one["commit"] in only]:
        name = commit["commit"]
        scratch.take_sources(name + "^1")
        scratch.commit()
        scratch.take_sources(name)
        asking = [".", "--against", "HEAD", "--json"]
        result = scratch.check(*asking, "--out", out / name).json
        reused = [scratch.reused_in_baseline(), result.get("reused", 0)]
        uncached = scratch.check(*asking, "--no-cache").json if is_twice and any(reused) else None
        (out / f"{name}.json").write_text(json.dumps([result, uncached], indent=1))
        agrees = answer_of(uncached) == answer_of(result) if uncached else None
        yield _row(commit, result, reused, agrees)
        scratch.commit()
