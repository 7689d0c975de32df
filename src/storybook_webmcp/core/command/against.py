"""What `--against` takes from the Storybook as it was before."""

from typing import Final, TypedDict

from storybook_webmcp.core.command.known import portable
from storybook_webmcp.core.command.record import Before, Environment, Screenshot
from storybook_webmcp.core.command.shards import Shard, share_of
from storybook_webmcp.core.differences.changes import Change
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.runs.results import History, Result, check_key
from storybook_webmcp.core.runs.selection import select
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import counted

_ONLY_FINDINGS: Final = "so only findings were compared, and not what the stories draw."
_NO_PIXELS: Final = "so pictures were not compared."


class Earlier(TypedDict):
    environment: Environment
    index: list[IndexEntry]
    # All by `check_key`.
    results: History
    snapshots: dict[str, Snapshot]
    screenshots: dict[str, Screenshot]


def _release(environment: Environment) -> str:
    return environment["browser"].split(".")[0] + " " + environment["system"]


def sound_baselines(earlier: Earlier, now: Environment) -> tuple[dict[str, Snapshot], list[str]]:
    """With a note on what was left out. Fonts and layout differ by system and by release."""
    then = earlier["environment"]
    cause = (
        f"--against is from Chromium {then['browser']} on {then['system']}, "
        f"and this is {now['browser']} on {now['system']}, "
    )
    if _release(then) != _release(now):
        return {}, [cause + _ONLY_FINDINGS]
    if then == now:
        return earlier["snapshots"], []
    snapshots = {key: snapshot.copy() for key, snapshot in earlier["snapshots"].items()}
    for snapshot in snapshots.values():
        snapshot.pop("picture", None)
    return snapshots, [cause + _NO_PIXELS]


def _counts(result: Result) -> dict[str, int]:
    return {portable(one["identity"]): one["count"] for one in result["findings"]}


def with_all_new(result: Result, earlier: History) -> Result:
    """A finding is old only where it was seen before, as often. Any other may fail the command."""
    last = earlier.get(check_key(result))
    then, now = {} if last is None else _counts(last), _counts(result)
    new = [x for x in result["findings"] if x["count"] > then.get(portable(x["identity"]), 0)]
    fixed = [one for one in result["fixed"] if portable(one["identity"]) not in now]
    return {**result, "new": [one["identity"] for one in new], "fixed": fixed}


def changes_in(result: Result) -> list[Change]:
    comparison = result["comparison"]
    return [] if comparison is None else comparison["changes"]


def _missing_from(entries: list[IndexEntry], index: list[IndexEntry]) -> list[str]:
    present = {one["id"]: True for one in index}
    return sorted([one["id"] for one in entries if one["id"] not in present])


def before_of(
    earlier: Earlier,
    results: list[Result],
    index: list[IndexEntry],
    own: list[IndexEntry],
    selection: JsonObject,
    shard: Shard,
) -> Before:
    """`own` are the stories of `index` that the selection and the shard leave."""
    try:
        chosen_then = share_of(select(earlier["index"], selection, [])["entries"], shard)
    except RefusalError:
        chosen_then = []
    changed = [check_key(one) for one in results if changes_in(one)]
    pictures = earlier["screenshots"]
    return {
        "screenshots": {key: pictures[key] for key in changed if key in pictures},
        "added": _missing_from(own, earlier["index"]),
        "removed": _missing_from(chosen_then, index),
    }


def uncovered_note(results: list[Result], earlier: Earlier) -> list[str]:
    existed = {one["id"]: True for one in earlier["index"]}
    uncovered = [
        x for x in results if x["storyId"] in existed and check_key(x) not in earlier["results"]
    ]
    note = (
        f"--against has no result for {counted(len(uncovered), 'check')}, so all that was found "
        "there counts as new. Give both runs the same stories, --shard and --global."
    )
    return [note] if uncovered else []
