"""The command's flags, as one table for the parser and for `--help`."""

from typing import Final, TypedDict

COMMAND: Final = "npx storybook-addon-webmcp"
DEFAULT_TARGET: Final = "http://localhost:6006"


class Flag(TypedDict):
    name: str
    # What `--help` calls its value. "" for a flag that takes none.
    value: str
    repeats: bool
    help: str


def _once(name: str, value: str, meaning: str) -> Flag:
    return {"name": name, "value": value, "repeats": False, "help": meaning}


def _many(name: str, value: str, meaning: str) -> Flag:
    return {"name": name, "value": value, "repeats": True, "help": meaning}


CHECK_FLAGS: Final = [
    _many("id", "ID", "This story"),
    _once("query", "WORDS", "Stories whose title, name or file has these words"),
    _many("tag", "TAG", "Stories with this tag"),
    _many("exclude-tag", "TAG", "Stories without this tag"),
    _many("file", "PATH", "The stories of this story file or component"),
    _many("global", "NAME=A,B", "Every combination, such as theme=light,dark"),
    _once("against", "BEFORE", "Compare with a URL, a build or an earlier --out folder"),
    _once("shard", "I/N", "One share of the story files, such as 2/4"),
    _once("workers", "N", "Pages side by side"),
    _once("timeout", "SECONDS", "The time for one story (120, or 15 with no progress)"),
    _once("wait", "SECONDS", "The time for a server to start (60)"),
    _once("browser", "PATH", "A Chrome or Chromium"),
    _once("storage-state", "FILE", "Playwright's file of cookies, for a login"),
]
SHARED_FLAGS: Final = [
    _many("fail-on", "KIND,...", "The kinds of finding that fail the command"),
    _once("known", "FILE", "Accepted findings, which do not fail it"),
    _once("update-known", "", "Accept what is found, and drop what is gone"),
    _once("json", "", "Print the whole result as JSON, and nothing else"),
    _once("junit", "FILE", "Write JUnit XML"),
    _once("out", "DIR", "Write index.html, summary.md and report.json"),
    _once("help", "", "Print this"),
]
FLAGS: Final = [*CHECK_FLAGS, *SHARED_FLAGS]

_COLUMN: Final = 24


def _rows(flags: list[Flag]) -> list[str]:
    def row(flag: Flag) -> str:
        usage = f"--{flag['name']} {flag['value']}"
        padding = "".join([" " for _ in range(_COLUMN - len(usage))])
        return f"  {usage}{padding}{flag['help']}{'. May repeat' if flag['repeats'] else ''}"

    return [row(flag) for flag in flags]


def help_text(skill_file: str) -> str:
    lines = [
        "Checks that stories render, play and are accessible, and says what an edit changed.",
        "",
        f"  {COMMAND} check [TARGET] [flags]",
        f"  {COMMAND} merge DIR... --out DIR [flags]",
        "",
        f"TARGET is a Storybook's URL ({DEFAULT_TARGET}) or the folder of a static build.",
        "",
        "Flags of check:",
        *_rows(CHECK_FLAGS),
        "",
        "Flags of both:",
        *_rows(SHARED_FLAGS),
        "",
        "It exits 0 when all is well, 1 for a failing finding, and 2 when it could not check.",
        f"For coding agents: {skill_file}",
    ]
    return "\n".join(lines)
