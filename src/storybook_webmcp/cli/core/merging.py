"""Joins the records of shards into that of the whole run."""

from storybook_webmcp.cli.core.options import bad_usage
from storybook_webmcp.cli.core.record import Before, Record, in_order
from storybook_webmcp.cli.core.shards import WHOLE
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.uncovered import Listings, add_listings


def _settings(record: Record) -> dict[str, str]:
    before, environment = record["before"], record["environment"]
    return {
        "a number of shards": str(record["shard"]["count"]),
        "stories": to_text([record["chosen"], [one.get("importPath") for one in record["index"]]]),
        "the build that they checked": record["build"],
        "--global": to_text(record["combinations"]),
        "--against": to_text(before and before["build"]),
        "--fail-on": to_text(sorted(record["failOn"])),
        "--allow": to_text(sorted(record["allow"])),
        "--known": to_text(record["known"] is None),
        "time zone or locale": f"{environment['timeZone']} {environment['locale']}",
    }


def _require_one_run(records: list[Record], folders: list[str]) -> None:
    first = _settings(records[0])
    folder_of: dict[str, str] = {}
    for at, record in enumerate(records):
        if name := next((key for key, one in _settings(record).items() if one != first[key]), ""):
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


def _shared(values: list[str]) -> str:
    """Builds of one release of a browser are still of that release."""
    for candidates in [values, [one.split(".")[0] + ".x" for one in values if "." in one]]:
        if len(candidates) == len(values) and len(set(candidates)) == 1:
            return candidates[0]
    return "several"


def _before(befores: list[Before]) -> Before:
    """What one shard's stories do not use, another's may."""
    covered = {to_text(x): x for one in befores for x in one["covered"]}
    uncovered = {to_text(x): x for one in befores for x in one["uncovered"]}
    return {
        "build": befores[0]["build"],
        "screenshots": {key: x for one in befores for key, x in one["screenshots"].items()},
        "stories": sorted(
            [x for one in befores for x in one["stories"]], key=lambda x: x["storyId"]
        ),
        "renamed": {key: x for one in befores for key, x in one["renamed"].items()},
        "unmatched": sorted([label for one in befores for label in one["unmatched"]]),
        "uncovered": [uncovered[key] for key in sorted(uncovered.keys()) if key not in covered],
        "covered": list(covered.values()),
    }


def merged(records: list[Record], folders: list[str]) -> Record:
    _require_one_run(records, folders)
    records = sorted(records, key=lambda one: one["shard"]["index"])
    befores = [one["before"] for one in records if one["before"] is not None]
    listings: Listings = {}
    for one in records:
        add_listings(listings, one["listings"])
    return {
        **records[0],
        "environment": {
            **records[0]["environment"],
            "browser": _shared([one["environment"]["browser"] for one in records]),
            "system": _shared([one["environment"]["system"] for one in records]),
        },
        "shard": WHOLE,
        "results": in_order([result for one in records for result in one["results"]], records[0]),
        "screenshots": {key: x for one in records for key, x in one["screenshots"].items()},
        "inputs": [x for one in records for x in one["inputs"]],
        "listings": listings,
        "before": _before(befores) if befores else None,
        "notes": unique([note for one in records for note in one["notes"]]),
        "problem": " ".join(unique([one["problem"] for one in records if one["problem"]])),
        "seconds": max([one["seconds"] for one in records]),
    }
