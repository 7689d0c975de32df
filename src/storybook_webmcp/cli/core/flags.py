"""The command's verbs and flags, as one table for the parser and for `--help`."""

from typing import Final, TypedDict

COMMAND: Final = "npx storybook-addon-webmcp"
DEFAULT_TARGET: Final = "http://localhost:6006"

# By verb: its arguments, and what it does.
VERBS: Final = {
    "check": ("[TARGET]", "Checks stories, and with --against says what changed"),
    "accept": ("DIR [ID...] --known FILE", "Accepts those differences of an --out folder, or all"),
    "merge": ("DIR... --out DIR", "Joins the --out folders of shards"),
    "github": ("DIR", "In GitHub Actions: puts an --out folder on the pull request"),
    "init": ("[--ci github]", "Sets a project up: the addon, the skill and AGENTS.md"),
}


class Flag(TypedDict):
    name: str
    # What `--help` calls its value. "" for a flag that takes none.
    value: str
    repeats: bool
    verbs: list[str]
    help: str


def _flag(usage: str, verbs: str, meaning: str) -> Flag:
    """A usage that ends in " +" may repeat."""
    words = usage.removesuffix(" +").split()
    return {
        "name": words[0],
        "value": "".join(words[1:]),
        "repeats": usage.endswith(" +"),
        "verbs": verbs.split(),
        "help": meaning,
    }


FLAGS: Final = [
    _flag("against BEFORE", "check", "Compare with a git ref, URL, build, project or --out folder"),
    _flag("watch", "check", "Stay running, and say what each save changed"),
    _flag("id ID +", "check", "This story"),
    _flag("query WORDS", "check", "Stories whose title, name or file has these words"),
    _flag("tag TAG +", "check", "Stories with this tag"),
    _flag("exclude-tag TAG +", "check", "Stories without this tag"),
    _flag("file PATH +", "check", "The stories of this story file or component"),
    _flag("global NAME=A,B +", "check", "Every combination, such as theme=light,dark"),
    _flag("media NAME=A,B +", "check", "Likewise, such as prefers-color-scheme=light,dark"),
    _flag("shard I/N", "check", "One share of the story files, such as 2/4"),
    _flag("workers N", "check", "Pages side by side"),
    _flag("timeout SECONDS", "check", "The time for one story (120, or 15 with no progress)"),
    _flag("wait SECONDS", "check", "The time for a server to start (60)"),
    _flag("browser PATH", "check", "A Chrome or Chromium"),
    _flag("storage-state FILE", "check", "Playwright's file of cookies, for a login"),
    _flag("insecure", "check", "Accept a self-signed certificate"),
    _flag("prepare COMMAND", "check", "Run this in each revision before its Storybook"),
    _flag("cache-dir DIR", "check", "Where baselines are kept (node_modules/.cache)"),
    _flag("no-cache", "check", "Check everything, and keep nothing"),
    _flag("config-dir DIR", "check init", "The project's Storybook folder (.storybook)"),
    _flag("fail-on KIND,... +", "check merge", "Further kinds that fail, such as difference"),
    _flag("allow KIND,... +", "check merge", "Kinds that do not fail"),
    _flag("known FILE", "check merge accept", "Accepted findings and differences"),
    _flag("update-known", "check merge", "Accept what is found, and drop what is gone"),
    _flag("json", "check merge", "Print the whole result as JSON, and nothing else"),
    _flag("junit FILE", "check merge", "Write JUnit XML"),
    _flag("out DIR", "check merge", "Write index.html with pictures, summary.md and report.json"),
    _flag("ci github", "init", "Add a workflow for pull requests"),
    _flag("help", "check merge accept github init", "Print this"),
]
_COLUMN: Final = 24


def _row(usage: str, meaning: str, column: int) -> str:
    return f"  {usage}{' ' * (column - len(usage))}{meaning}"


def _flag_row(flag: Flag) -> str:
    verbs = (
        ""
        if flag["verbs"] == ["check"] or len(flag["verbs"]) == len(VERBS)
        else ", ".join(flag["verbs"])
    )
    remarks = (". May repeat" if flag["repeats"] else "") + (f" ({verbs})" if verbs else "")
    return _row(f"--{flag['name']} {flag['value']}", flag["help"] + remarks, _COLUMN)


def help_text(skill_file: str) -> str:
    lines = [
        f"{COMMAND} check . --against main",
        "",
        *[_row(f"{verb} {about[0]}", about[1], _COLUMN + 10) for verb, about in VERBS.items()],
        "",
        f"TARGET is a project's folder, a static build, or a URL ({DEFAULT_TARGET}).",
        "A flag is for check, unless it names its verbs.",
        "",
        *[_flag_row(flag) for flag in FLAGS],
        "",
        "It exits 0 when all is well, 1 when something fails, and 2 when it could not check.",
        f"For coding agents: {skill_file}",
    ]
    return "\n".join(lines)
