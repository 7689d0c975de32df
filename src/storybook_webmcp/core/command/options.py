"""From parsed arguments to options, or to a refusal that names the flag."""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.checks.findings import KINDS
from storybook_webmcp.core.command.flags import CHECK_FLAGS, DEFAULT_TARGET, FLAGS
from storybook_webmcp.core.command.shards import WHOLE, Shard
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, distinct
from storybook_webmcp.core.limits import QUERY_LENGTH
from storybook_webmcp.core.text import echo

DIFFERENCE: Final = "difference"

_WAIT_MS: Final = 60000
_MOST_WORKERS: Final = 64
_MOST_SECONDS: Final = 3600
_COUNT = re.compile(r"[1-9][0-9]{0,3}")
_SECONDS = re.compile(r"[0-9]{1,4}(?:\.[0-9]+)?")
# By flag, the input of `storybook_check_stories` that it stands for.
_SELECTORS: Final = {"id": "ids", "tag": "tags", "exclude-tag": "excludeTags", "file": "files"}


class Options(TypedDict):
    """A path that was not given is ""."""

    verb: str
    # The Storybook to check, or the folders to merge.
    targets: list[str]
    selection: JsonObject
    globals: dict[str, list[str]]
    against: str
    shard: Shard
    # Zero for the default, in both.
    workers: int
    storyMs: float
    waitMs: float
    browser: str
    storageState: str
    # Empty for the default.
    failOn: list[str]
    known: str
    updateKnown: bool
    json: bool
    junit: str
    out: str


def bad_usage(message: str) -> RefusalError:
    return RefusalError("INVALID_INPUT", message)


def _items(values: list[str]) -> list[str]:
    """What commas separate, each once."""
    items = {part.strip(): True for value in values for part in value.split(",")}
    return [item for item in items if item]


def _selection(given: dict[str, list[str]]) -> JsonObject:
    selection: JsonObject = {}
    for flag, name in _SELECTORS.items():
        if flag in given:
            # test-runner takes tags with commas between them, and a tag may have one of its own.
            parts = _items(given[flag]) if flag.endswith("tag") else []
            selection[name] = distinct([*given[flag], *parts])
    for query in given.get("query", []):
        if len(query) > QUERY_LENGTH:
            raise bad_usage(f"--query takes at most {QUERY_LENGTH} characters.")
        selection["query"] = query
    return selection


def _globals(values: list[str]) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for value in values:
        parts = [part.strip() for part in value.split("=", 1)]
        if not parts[0] or not _items(parts[1:]):
            raise bad_usage(
                f"--global takes a name and values, as theme=light,dark, not {echo(value)}."
            )
        wanted[parts[0]] = _items([*wanted.get(parts[0], []), parts[1]])
    return wanted


def _shard(value: str) -> Shard:
    if not value:
        return WHOLE
    numbers = [0 if _COUNT.fullmatch(part) is None else int(part) for part in value.split("/")]
    if len(numbers) != 2 or not 1 <= numbers[0] <= numbers[1]:
        raise bad_usage(f"--shard takes a share from 1/N to N/N, such as 2/4, not {echo(value)}.")
    return {"index": numbers[0], "count": numbers[1]}


def _workers(value: str) -> int:
    if value and (_COUNT.fullmatch(value) is None or int(value) > _MOST_WORKERS):
        raise bad_usage(f"--workers takes a number from 1 to {_MOST_WORKERS}, not {echo(value)}.")
    return int(value or "0")


def _milliseconds(flag: str, value: str, default: float) -> float:
    if not value:
        return default
    if _SECONDS.fullmatch(value) is None or not 0 < float(value) <= _MOST_SECONDS:
        raise bad_usage(
            f"--{flag} takes seconds, above 0 and at most {_MOST_SECONDS}, not {echo(value)}."
        )
    return float(value) * 1000


def _kinds(values: list[str]) -> list[str]:
    legal = [*KINDS, DIFFERENCE]
    kinds = _items(values)
    if (values and not kinds) or any(kind not in legal for kind in kinds):
        raise bad_usage(f"--fail-on takes {', '.join(legal)}, not {echo(','.join(values))}.")
    return kinds


def _require_well_formed(given: dict[str, list[str]]) -> None:
    for flag in FLAGS:
        values = given.get(flag["name"], [])
        if len(values) > 1 and not flag["repeats"]:
            raise bad_usage(f"--{flag['name']} can be given only once.")
        # As a variable that is not set gives it.
        if any(not value.strip() for value in values):
            raise bad_usage(f"--{flag['name']} was given an empty value.")
    if "update-known" in given and "known" not in given:
        raise bad_usage("--update-known needs --known FILE, to say which file to write.")


def _require_for_check(targets: list[str], given: dict[str, list[str]]) -> None:
    if len(targets) > 1:
        raise bad_usage(
            f"check takes one URL or folder, and {echo(targets[1])} is a second. "
            "Choose stories with --id, --file or --query, one value for each flag."
        )
    if DIFFERENCE in _kinds(given.get("fail-on", [])) and "against" not in given:
        raise bad_usage("--fail-on difference needs --against, to say what to compare with.")


def _require_for_merge(targets: list[str], given: dict[str, list[str]]) -> None:
    for flag in [one for one in CHECK_FLAGS if one["name"] in given]:
        raise bad_usage(f"--{flag['name']} is a flag of check, and not of merge.")
    if not targets or "out" not in given:
        raise bad_usage("merge takes the --out folder of each shard, and an --out of its own.")


def read_options(words: list[str], given: dict[str, list[str]]) -> Options:
    """`words` are the arguments that are no flags. `given` has each flag's values."""

    def only(flag: str) -> str:
        return "".join(given.get(flag, []))

    verb, targets = "".join(words[:1]), words[1:]
    if verb not in ("check", "merge"):
        raise bad_usage("Give check or merge as the first word. --help lists their flags.")
    if any(not target.strip() for target in targets):
        raise bad_usage(f"{verb} was given an empty argument.")
    _require_well_formed(given)
    (_require_for_check if verb == "check" else _require_for_merge)(targets, given)
    return {
        "verb": verb,
        "targets": targets or [DEFAULT_TARGET],
        "selection": _selection(given),
        "globals": _globals(given.get("global", [])),
        "against": only("against"),
        "shard": _shard(only("shard")),
        "workers": _workers(only("workers")),
        "storyMs": _milliseconds("timeout", only("timeout"), 0),
        "waitMs": _milliseconds("wait", only("wait"), _WAIT_MS),
        "browser": only("browser"),
        "storageState": only("storage-state"),
        "failOn": _kinds(given.get("fail-on", [])),
        "known": only("known"),
        "updateKnown": "update-known" in given,
        "json": "json" in given,
        "junit": only("junit"),
        "out": only("out"),
    }
