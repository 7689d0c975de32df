"""All that one command found. Reports are made from it, and `merge` and `--against` read it."""

from typing import Final, NotRequired, TypedDict

from storybook_webmcp.core.command.known import Known
from storybook_webmcp.core.command.options import bad_usage
from storybook_webmcp.core.command.shards import WHOLE, Shard
from storybook_webmcp.core.json_value import as_names, distinct, to_text
from storybook_webmcp.core.runs.results import Combination, Result
from storybook_webmcp.core.state import IndexEntry

# Of `Record` and `Result`. A change that a folder of this version does not fit needs a migration.
VERSION: Final = 1


class Screenshot(TypedDict):
    # Of its bytes, and so the name of its file.
    digest: str
    # Widths and heights: of the whole, and of the part that the story fills.
    size: list[float]
    filled: list[float]


class Environment(TypedDict):
    browser: str
    system: str


class Before(TypedDict):
    """What is kept of the Storybook that `--against` names."""

    # By `check_key`.
    screenshots: dict[str, Screenshot]
    added: list[str]
    removed: list[str]


class Record(TypedDict):
    version: int
    environment: Environment
    # "" where the Storybook was a folder.
    url: str
    # The target and the flags that a command needs to check one of these stories again.
    arguments: list[str]
    # Every story of the Storybook, and those that all shards together were to check.
    index: list[IndexEntry]
    chosen: list[str]
    shard: Shard
    combinations: list[Combination]
    results: list[Result]
    screenshots: dict[str, Screenshot]
    before: Before | None
    notes: list[str]
    # Empty for the default.
    failOn: list[str]
    known: Known | None
    knownFile: NotRequired[str]


def in_order(results: list[Result], record: Record) -> list[Result]:
    """With the positions that they have in the whole run, whichever shard they are of."""
    places = {story_id: at for at, story_id in enumerate(record["chosen"])}
    count = len(record["combinations"])
    placed: list[Result] = [
        {**one, "position": places[one["storyId"]] * count + one["position"] % count}
        for one in results
    ]
    return sorted(placed, key=lambda one: one["position"])


def _settings(record: Record) -> dict[str, str]:
    return {
        "a number of shards": str(record["shard"]["count"]),
        "stories": to_text([record["chosen"], [one.get("importPath") for one in record["index"]]]),
        "--global": to_text(record["combinations"]),
        "--against": to_text(record["before"] is None),
        "--fail-on": to_text(sorted(record["failOn"])),
        "--known": to_text(record["known"] is None),
    }


def _require_one_run(records: list[Record], folders: list[str]) -> None:
    first = _settings(records[0])
    folder_of: dict[str, str] = {}
    for at, record in enumerate(records):
        for name in [key for key, value in _settings(record).items() if value != first[key]]:
            raise bad_usage(
                f"{folders[0]} and {folders[at]} are not of one run: they differ in {name}."
            )
        shard = f"{record['shard']['index']}/{record['shard']['count']}"
        if shard in folder_of:
            raise bad_usage(f"{folder_of[shard]} and {folders[at]} are both shard {shard}.")
        folder_of[shard] = folders[at]
    count = records[0]["shard"]["count"]
    missing = [f"{at + 1}/{count}" for at in range(count) if f"{at + 1}/{count}" not in folder_of]
    if missing:
        raise bad_usage(
            f"These shards are missing, so their stories were not checked: {', '.join(missing)}."
        )


def _joined(parts: list[dict[str, Screenshot]]) -> dict[str, Screenshot]:
    return {key: one for part in parts for key, one in part.items()}


def _shared(values: list[str]) -> str:
    return values[0] if all(value == values[0] for value in values) else "several"


def merged(records: list[Record], folders: list[str]) -> Record:
    _require_one_run(records, folders)
    records = sorted(records, key=lambda one: one["shard"]["index"])
    befores = [one["before"] for one in records if one["before"] is not None]
    before: Before = {
        "screenshots": _joined([one["screenshots"] for one in befores]),
        "added": sorted([story for one in befores for story in one["added"]]),
        "removed": sorted([story for one in befores for story in one["removed"]]),
    }
    return {
        **records[0],
        "environment": {
            "browser": _shared([one["environment"]["browser"] for one in records]),
            "system": _shared([one["environment"]["system"] for one in records]),
        },
        "shard": WHOLE,
        "results": in_order([result for one in records for result in one["results"]], records[0]),
        "screenshots": _joined([one["screenshots"] for one in records]),
        "before": before if befores else None,
        "notes": as_names(distinct([note for one in records for note in one["notes"]])),
    }
