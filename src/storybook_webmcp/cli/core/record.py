"""All that one command found. Reports are made from it, and `merge` and `--against` read it."""

from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.cli.core.known import Known
from storybook_webmcp.cli.core.shards import Shard, share_of
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.differences.core.snapshot import Screenshot, Snapshot
from storybook_webmcp.differences.core.uncovered import Listings, Uncovered
from storybook_webmcp.runs.core.inputs import Inputs
from storybook_webmcp.runs.core.results import Combination, Result, variant_of

# Of `Record` and `Result`. A change that a folder of this version does not fit needs a migration.
VERSION: Final = 2

# How a story escaped being compared as it was before.
StoryChange: TypeAlias = Literal[
    "added", "removed", "skipped", "leftOut", "unstable", "notCompared"
]


class Environment(TypedDict):
    browser: str
    system: str
    # "" where an earlier release did not note them.
    timeZone: str
    locale: str


class ChangedStory(TypedDict):
    change: StoryChange
    storyId: str
    globals: JsonObject
    title: str
    file: str


class Before(TypedDict):
    """What is kept of the Storybook that `--against` names."""

    build: str
    # By `check_key`.
    screenshots: dict[str, Screenshot]
    stories: list[ChangedStory]
    # By a story's new id, its old one.
    renamed: dict[str, str]
    # The labels of checks that should have had a baseline, and had none.
    unmatched: list[str]
    # The changed files and style rules that no story here uses, and those that one does.
    uncovered: list[Uncovered]
    covered: list[Uncovered]


class Record(TypedDict):
    version: int
    environment: Environment
    # A digest of the code that was checked, or "".
    build: str
    # "" where the command served the Storybook itself.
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
    # Any of them that holds for a batch lets it be reused.
    inputs: list[Inputs]
    listings: Listings
    # It is of a dev server, whose sheets are not minified.
    isDev: bool
    # The project's own files were searched for each difference.
    knowsSources: bool
    before: Before | None
    notes: list[str]
    # Why the run ended early, or "".
    problem: str
    seconds: float
    failOn: list[str]
    allow: list[str]
    known: Known | None
    knownFile: str
    # Where its reports were written, or "".
    out: str


class Found(TypedDict):
    record: Record
    # By `check_key`.
    snapshots: dict[str, Snapshot]


def in_order(results: list[Result], record: Record) -> list[Result]:
    """With the positions that they have in the whole run, whichever shard they are of."""
    places = {story_id: at for at, story_id in enumerate(record["chosen"])}
    count = len(record["combinations"])
    placed: list[Result] = [
        {**one, "position": places[one["storyId"]] * count + one["position"] % count}
        for one in results
    ]
    return sorted(placed, key=lambda one: (one["position"], variant_of(one)))


def own_stories(record: Record) -> list[IndexEntry]:
    """Those of its shard, checked or skipped."""
    chosen = set(record["chosen"])
    return share_of([one for one in record["index"] if one["id"] in chosen], record["shard"])


def skipped_stories(record: Record) -> list[IndexEntry]:
    checked = {one["storyId"] for one in record["results"]}
    return [one for one in own_stories(record) if one["id"] not in checked]


def is_checked(entry: IndexEntry, selection: JsonObject) -> bool:
    """`--tag` chooses a story even where it is `!test`, as in test-runner and addon-vitest."""
    return "test" in entry["tags"] or "tags" in selection


def uncovered_of(record: Record) -> list[Uncovered]:
    """Only a run of every story can tell."""
    is_whole = record["shard"]["count"] == 1 and len(record["chosen"]) == len(record["index"])
    before = record["before"]
    return before["uncovered"] if before is not None and is_whole and not record["problem"] else []
