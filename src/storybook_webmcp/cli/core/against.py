"""What `--against` takes from the Storybook as it was before."""

from collections.abc import Callable
from typing import Final

from storybook_webmcp.cli.core.globals import label_of
from storybook_webmcp.cli.core.options import Options
from storybook_webmcp.cli.core.record import (
    Before,
    ChangedStory,
    Environment,
    Found,
    Record,
    StoryChange,
    is_checked,
    skipped_stories,
)
from storybook_webmcp.cli.core.shards import share_of
from storybook_webmcp.core.json_value import JsonObject, as_names, to_text
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import counted
from storybook_webmcp.differences.core.snapshot import Snapshot, can_be_replayed
from storybook_webmcp.differences.core.uncovered import changed_rules, rules_used
from storybook_webmcp.runs.core.inputs import Inputs
from storybook_webmcp.runs.core.news import with_news
from storybook_webmcp.runs.core.results import VARIANT, Result, changes_in, check_key, variant_of
from storybook_webmcp.runs.core.reuse import batch_key
from storybook_webmcp.runs.core.selection import narrowed

_ONLY_FINDINGS: Final = "so only findings were compared, and not what the stories draw."
_NO_PIXELS: Final = "so pictures were not compared."
_OLD_SNAPSHOTS: Final = (
    "--against is from an earlier release. It cannot speak for hover, focus and other states, for "
    "other widths and media, for pictures, or for what was unstable. Write it again with --out."
)
# Two stories are plainly the same where their names and one of these are, and no other's are.
_LIKENESSES: Final[list[Callable[[IndexEntry], str]]] = [
    lambda entry: entry.get("importPath", ""),
    lambda entry: entry.get("importPath", "").split("/")[-1],
    lambda entry: entry.get("componentPath") or "",
    lambda entry: entry["title"].split("/")[-1],
]


def _missing_from(entries: list[IndexEntry], index: list[IndexEntry]) -> list[IndexEntry]:
    present = {one["id"] for one in index}
    return [one for one in entries if one["id"] not in present]


def renames(old: list[IndexEntry], new: list[IndexEntry]) -> dict[str, str]:
    """By a story's new id, its old one."""
    found: dict[str, str] = {}
    gone, come = _missing_from(old, new), _missing_from(new, old)
    for likeness in _LIKENESSES:
        groups: dict[str, tuple[list[str], list[str]]] = {}
        for side, entries in enumerate([gone, come]):
            for entry in [one for one in entries if likeness(one)]:
                group = groups.setdefault(f"{likeness(entry)}\n{entry['name']}", ([], []))
                (group[1] if side else group[0]).append(entry["id"])
        found.update({x[1][0]: x[0][0] for x in groups.values() if len(x[0]) == len(x[1]) == 1})
        olds = set(found.values())
        gone = [one for one in gone if one["id"] not in olds]
        come = [one for one in come if one["id"] not in found]
    return found


def under_new_names(earlier: Found, renamed: dict[str, str], index: list[IndexEntry]) -> Found:
    entries = {renamed[one["id"]]: one for one in index if one["id"] in renamed}
    record = earlier["record"]

    def story(old_id: str) -> str:
        return entries[old_id]["id"] if old_id in entries else old_id

    def key(old: str) -> str:
        story_id, rest = old.split(" ", 1)
        return f"{story(story_id)} {rest}"

    return {
        "record": {
            **record,
            "index": [entries.get(one["id"], one) for one in record["index"]],
            "results": [{**one, "storyId": story(one["storyId"])} for one in record["results"]],
            "screenshots": {key(old): one for old, one in record["screenshots"].items()},
        },
        "snapshots": {key(old): one for old, one in earlier["snapshots"].items()},
    }


def _release(environment: Environment) -> str:
    return environment["browser"].split(".")[0] + " " + environment["system"]


def sound_baselines(earlier: Found, now: Environment) -> tuple[dict[str, Snapshot], list[str]]:
    """With a note on what was left out. Fonts and layout differ by system and by release."""
    then = earlier["record"]["environment"]
    cause = (
        f"--against is from Chromium {then['browser']} on {then['system']}, "
        f"and this is {now['browser']} on {now['system']}, "
    )
    if _release(then) != _release(now):
        return {}, [cause + _ONLY_FINDINGS]
    if not all(can_be_replayed(one) for one in earlier["snapshots"].values()):
        return earlier["snapshots"], [_OLD_SNAPSHOTS]
    if then["browser"] == now["browser"]:
        return earlier["snapshots"], []
    snapshots = {key: snapshot.copy() for key, snapshot in earlier["snapshots"].items()}
    for snapshot in snapshots.values():
        snapshot.pop("picture", None)
        snapshot["hasOtherPixels"] = True
    return snapshots, [cause + _NO_PIXELS]


def chosen_then(index: list[IndexEntry], options: Options) -> list[IndexEntry]:
    """Those of an earlier index that the same flags choose, which may be none."""
    known = {one["id"] for one in index}
    selection = {**options["selection"]}
    if "ids" in selection:
        selection["ids"] = [one for one in as_names(selection["ids"]) if one in known]
    return share_of(narrowed(index, selection, [], False)["entries"], options["shard"])


def _change_of(result: Result, was_compared: bool) -> StoryChange | None:
    comparison = result["comparison"]
    if comparison is None or not was_compared:
        return None
    if comparison["status"] == "leftOut" or comparison["status"] == "notCompared":
        return comparison["status"]
    return "unstable" if comparison.get("isNewlyUnstable") else None


def _changed_stories(earlier: Found, record: Record, options: Options) -> list[ChangedStory]:
    then, now = earlier["record"], {check_key(one) for one in record["results"]}
    entries = {one["id"]: one for one in [*then["index"], *record["index"]]}
    compared = {key for key, one in earlier["snapshots"].items() if not one["tooLarge"]}
    existed, exists = {one["id"] for one in then["index"]}, {one["id"] for one in record["index"]}
    was_checked = {check_key(one) for one in then["results"]}
    wanted = chosen_then(then["index"], options)
    wanted_ids = {one["id"] for one in wanted}
    asked = [one["given"] for one in record["combinations"]]
    found: list[ChangedStory] = []

    def add(change: StoryChange | None, story_id: str, given: JsonObject) -> None:
        title, file = entries[story_id]["title"], entries[story_id].get("importPath", "")
        if change is not None:
            found.append(
                {
                    "change": change,
                    "storyId": story_id,
                    "globals": given,
                    "title": title,
                    "file": file,
                }
            )

    for result in record["results"]:
        key, story_id = check_key(result), result["storyId"]
        is_new = story_id not in existed or (variant_of(result) and key not in was_checked)
        change = "added" if is_new else _change_of(result, key in compared)
        add(change, story_id, result["combination"]["given"])
    for result in [one for one in then["results"] if one["storyId"] in wanted_ids]:
        given = result["combination"]["given"]
        is_asked = {name: one for name, one in given.items() if name != VARIANT} in asked
        if is_asked and result["storyId"] in exists and check_key(result) in compared:
            add(None if check_key(result) in now else "skipped", result["storyId"], given)
    for entry in _missing_from(wanted, record["index"]):
        add("removed", entry["id"], {})
    return found


def _unmatched(earlier: Found, record: Record, options: Options) -> list[Result]:
    """A story that was broken or left out before rightly has no baseline."""
    then = earlier["record"]
    expected = {one["id"] for one in then["index"] if is_checked(one, options["selection"])}
    was_checked = {check_key(one) for one in then["results"]}
    disabled = {one["id"] for one in skipped_stories(then)}

    def lacks_one(result: Result) -> bool:
        comparison, key = result["comparison"], check_key(result)
        is_owed = key in earlier["snapshots"] or not (key in was_checked or variant_of(result))
        return comparison is not None and comparison["status"] == "noBaseline" and is_owed

    return [
        x
        for x in record["results"]
        if x["storyId"] in expected and x["storyId"] not in disabled and lacks_one(x)
    ]


def with_before(found: Found, earlier: Found, renamed: dict[str, str], options: Options) -> Record:
    record, then = found["record"], earlier["record"]
    lasts = {check_key(one): one for one in then["results"]}
    results = [with_news(one, lasts.get(check_key(one))) for one in record["results"]]
    gone = {one["id"] for one in _missing_from(then["index"], record["index"])}
    changed = [
        *[check_key(x) for x in results if changes_in(x)],
        *[key for key, x in lasts.items() if x["storyId"] in gone],
    ]
    existed = {one["id"] for one in then["index"]}
    unseen = [
        x
        for x in results
        if x["storyId"] in existed and check_key(x) not in lasts and not variant_of(x)
    ]
    note = (
        f"--against has no result for {counted(len(unseen), 'check')}, so all that was found "
        "there counts as new. Give both runs the same stories, --shard and --global."
    )
    checked = {one["storyId"] for one in results}
    edited = (
        changed_rules(then["listings"], record["listings"])
        if then["isDev"] == record["isDev"]
        else []
    )
    snapshots = [*earlier["snapshots"].values(), *found["snapshots"].values()] if edited else []
    used = rules_used(
        [x for one in snapshots if "cascading" in one for x in one["cascading"]["rules"]]
    )
    before: Before = {
        "build": then["build"],
        "screenshots": {
            key: then["screenshots"][key] for key in changed if key in then["screenshots"]
        },
        "stories": [] if record["problem"] else _changed_stories(earlier, record, options),
        "renamed": {new: old for new, old in renamed.items() if new in checked},
        "unmatched": [label_of(one) for one in _unmatched(earlier, record, options)],
        "uncovered": [one for one in edited if to_text(one) not in used],
        "covered": [one for one in edited if to_text(one) in used],
    }
    return {
        **record,
        "results": results,
        "before": before,
        "notes": [*record["notes"], *([note] if unseen else [])],
    }


def agreeing_inputs(record: Record) -> Inputs:
    """Those of the batches in which every check came out just as its baseline did."""
    inputs = record["inputs"][0]
    index, results = record["index"], record["results"]
    checked = {one["storyId"] for one in results}
    partly = {
        x.get("importPath", "") for x in index if x["id"] not in checked and "test" in x["tags"]
    }
    unlike = {
        x["file"]
        for x in results
        if x["new"]
        or x["fixed"]
        or x["comparison"] is None
        or x["comparison"]["status"] not in ("unchanged", "leftOut")
    }
    keys = {batch_key(x) for x in results if x["file"] not in unlike and x["file"] not in partly}
    return {
        **inputs,
        "batches": {key: one for key, one in inputs["batches"].items() if key in keys},
    }
