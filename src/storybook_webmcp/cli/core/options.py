"""From parsed arguments to options, or to a refusal that names the flag."""

import re
from math import floor
from typing import Final, TypedDict

from storybook_webmcp.cli.core.addresses import as_url, without_secrets
from storybook_webmcp.cli.core.flags import DEFAULT_TARGET, FLAGS, VERBS
from storybook_webmcp.cli.core.media import MEDIA
from storybook_webmcp.cli.core.shards import WHOLE, Shard
from storybook_webmcp.core.checks.findings import KINDS
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, distinct, to_text
from storybook_webmcp.core.limits import QUERY_LENGTH
from storybook_webmcp.core.text import echo, unique

DIFFERENCE: Final = "difference"

_WAIT_MS: Final = 60000
_MOST_WORKERS: Final = 64
_MOST_DEFAULT_WORKERS: Final = 16
_BYTES_A_PAGE: Final = 768 * 1024 * 1024
_MOST_SECONDS: Final = 3600
_COUNT = re.compile(r"[1-9][0-9]{0,3}")
_SECONDS = re.compile(r"[0-9]{1,4}(?:\.[0-9]+)?")
# By flag, the input of `storybook_check_stories` that it stands for.
_SELECTORS: Final = {"id": "ids", "tag": "tags", "exclude-tag": "excludeTags", "file": "files"}


class Options(TypedDict):
    """A path that was not given is ""."""

    verb: str
    # The Storybook to check, the folders to merge, or a folder and the ids to accept.
    targets: list[str]
    selection: JsonObject
    globals: dict[str, list[str]]
    media: dict[str, list[str]]
    against: str
    watch: bool
    configDir: str
    prepare: str
    cacheDir: str
    usesCache: bool
    insecure: bool
    shard: Shard
    # Zero for the default, in both.
    workers: int
    storyMs: float
    waitMs: float
    browser: str
    storageState: str
    # The kinds that fail beside the default ones, and those that do not.
    failOn: list[str]
    allow: list[str]
    known: str
    updateKnown: bool
    json: bool
    junit: str
    out: str
    ci: str


def bad_usage(message: str) -> RefusalError:
    return RefusalError("INVALID_INPUT", message)


def _items(values: list[str]) -> list[str]:
    """What commas separate, each once."""
    return unique([part.strip() for value in values for part in value.split(",") if part.strip()])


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


def _named_values(flag: str, example: str, values: list[str]) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for value in values:
        parts = [part.strip() for part in value.split("=", 1)]
        if not parts[0] or not _items(parts[1:]):
            raise bad_usage(f"--{flag} takes a name and values, as {example}, not {echo(value)}.")
        wanted[parts[0]] = _items([*wanted.get(parts[0], []), parts[1]])
    return wanted


def _media(values: list[str]) -> dict[str, list[str]]:
    wanted = _named_values("media", "prefers-color-scheme=light,dark", values)
    for name, chosen in wanted.items():
        if name not in MEDIA:
            raise bad_usage(f"--media takes {', '.join(MEDIA.keys())}, not {echo(name)}.")
        if wrong := [one for one in chosen if one not in MEDIA[name]["values"]]:
            legal = ", ".join(MEDIA[name]["values"])
            raise bad_usage(f"--media {name} takes {legal}, not {echo(wrong[0])}.")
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


def _kinds(flag: str, values: list[str]) -> list[str]:
    legal = [*KINDS, DIFFERENCE]
    kinds = _items(values)
    if (values and not kinds) or any(kind not in legal for kind in kinds):
        raise bad_usage(f"--{flag} takes {', '.join(legal)}, not {echo(','.join(values))}.")
    return kinds


def _require_well_formed(verb: str, given: dict[str, list[str]]) -> None:
    for flag in [one for one in FLAGS if one["name"] in given]:
        name, values = flag["name"], given[flag["name"]]
        if verb not in flag["verbs"]:
            raise bad_usage(
                f"--{name} is a flag of {' and '.join(flag['verbs'])}, and not of {verb}."
            )
        if len(values) > 1 and not flag["repeats"]:
            raise bad_usage(f"--{name} can be given only once.")
        # As a variable that is not set gives it.
        if any(not value.strip() for value in values):
            raise bad_usage(f"--{name} was given an empty value.")


def _require_consistent(options: Options, targets: list[str]) -> None:
    verb, second = options["verb"], without_secrets("".join(targets[1:2]))
    both = [kind for kind in options["failOn"] if kind in options["allow"]]
    is_one_off = options["updateKnown"] or options["shard"] != WHOLE or options["against"]
    problems: list[tuple[object, str]] = [
        (
            options["updateKnown"] and not options["known"],
            "--update-known needs --known FILE, to say which file to write.",
        ),
        (
            verb == "check" and second,
            f"check takes one URL or folder, and {echo(second)} is a second. "
            "Choose stories with --id, --file or --query, one value for each flag.",
        ),
        (
            verb == "check" and DIFFERENCE in options["failOn"] and not options["against"],
            "--fail-on difference needs --against, to say what to compare with.",
        ),
        (both, f"--fail-on and --allow both name {', '.join(both)}."),
        (
            options["watch"] and is_one_off,
            "--watch compares each save with the last, so it takes no --against, --shard or "
            "--update-known.",
        ),
        (
            options["cacheDir"] and not options["usesCache"],
            "--no-cache leaves no use for --cache-dir.",
        ),
        (
            verb == "merge" and not (targets and options["out"]),
            "merge takes the --out folder of each shard, and an --out of its own.",
        ),
        (
            verb == "accept" and not (targets and options["known"]),
            "accept takes an --out folder, and --known FILE to say which file to write.",
        ),
        (verb == "github" and len(targets) != 1, "github takes one --out folder."),
        (verb == "init" and second, "init takes one folder at most."),
        (options["ci"] not in ("", "github"), f"--ci takes github, not {echo(options['ci'])}."),
    ]
    if problem := next((text for holds, text in problems if holds), ""):
        raise bad_usage(problem)


def read_options(words: list[str], given: dict[str, list[str]]) -> Options:
    """`words` are the arguments that are no flags. `given` has each flag's values."""

    def only(flag: str) -> str:
        return "".join(given.get(flag, []))

    verb, targets = "".join(words[:1]), words[1:]
    if verb not in VERBS:
        raise bad_usage(
            "Give check, accept, merge, github or init as the first word. --help says more."
        )
    if any(not target.strip() for target in targets):
        raise bad_usage(f"{verb} was given an empty argument.")
    _require_well_formed(verb, given)
    options: Options = {
        "verb": verb,
        "targets": targets or ["." if verb == "init" or "config-dir" in given else DEFAULT_TARGET],
        "selection": _selection(given),
        "globals": _named_values("global", "theme=light,dark", given.get("global", [])),
        "media": _media(given.get("media", [])),
        "against": only("against"),
        "watch": "watch" in given,
        "configDir": only("config-dir"),
        "prepare": only("prepare"),
        "cacheDir": only("cache-dir"),
        "usesCache": "no-cache" not in given,
        "insecure": "insecure" in given,
        "shard": _shard(only("shard")),
        "workers": _workers(only("workers")),
        "storyMs": _milliseconds("timeout", only("timeout"), 0),
        "waitMs": _milliseconds("wait", only("wait"), _WAIT_MS),
        "browser": only("browser"),
        "storageState": only("storage-state"),
        "failOn": _kinds("fail-on", given.get("fail-on", [])),
        "allow": _kinds("allow", given.get("allow", [])),
        "known": only("known"),
        "updateKnown": "update-known" in given,
        "json": "json" in given,
        "junit": only("junit"),
        "out": only("out"),
        "ci": only("ci"),
    }
    _require_consistent(options, targets)
    return options


def default_workers(cores: int, memory: float) -> int:
    """Nothing waits by the clock, so a page keeps a core busy."""
    return max(min(cores, floor(memory / _BYTES_A_PAGE) - 1, _MOST_DEFAULT_WORKERS), 1)


def repeated_flags(options: Options) -> list[str]:
    """Those that a command needs to check a story as this one did."""
    against = options["against"]
    flags = {
        "--against": without_secrets(against) if as_url(against) else against,
        "--config-dir": options["configDir"],
        "--prepare": options["prepare"],
        "--timeout": to_text(options["storyMs"] / 1000) if options["storyMs"] else "",
        "--browser": options["browser"],
        "--storage-state": options["storageState"],
    }
    words = [word for flag, value in flags.items() if value for word in [flag, value]]
    return [*words, *(["--insecure"] if options["insecure"] else [])]
