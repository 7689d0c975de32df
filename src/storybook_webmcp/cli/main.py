"""From arguments to an exit code."""

from collections.abc import Awaitable, Callable
from typing import Final

from js_browser import Promise, String
from js_node import parseArgs, process
from storybook_webmcp.browser.values import at, keys_of, message_of
from storybook_webmcp.cli.accept import accept
from storybook_webmcp.cli.check import check
from storybook_webmcp.cli.core.flags import FLAGS, help_text
from storybook_webmcp.cli.core.gate import COULD_NOT_CHECK
from storybook_webmcp.cli.core.merging import merged
from storybook_webmcp.cli.core.options import Options, bad_usage, read_options
from storybook_webmcp.cli.core.record import Found
from storybook_webmcp.cli.core.setup_texts import SKILL
from storybook_webmcp.cli.delivery import deliver
from storybook_webmcp.cli.files import (
    expanded,
    package_file,
    read_known_file,
    require_writable_junit,
)
from storybook_webmcp.cli.github import tell_github
from storybook_webmcp.cli.init import init
from storybook_webmcp.cli.out_folder import read_out, require_usable_out
from storybook_webmcp.cli.output import clear_bar, print_json, print_out, say
from storybook_webmcp.cli.runner import Runner
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.cli.watch import Watch
from storybook_webmcp.core.errors import RefusalError, failure

# As a shell reports them: 128 and the signal's number.
_SIGNALS: Final = {"SIGHUP": 129, "SIGINT": 130, "SIGTERM": 143}
_OTHER_VERBS: Final[dict[str, Callable[[Options], Awaitable[int]]]] = {
    "accept": accept,
    "github": tell_github,
    "init": init,
}


def _parsed(arguments: list[str]) -> tuple[list[str], dict[str, list[str]]]:
    kinds = {
        flag["name"]: {"type": "string" if flag["value"] else "boolean", "multiple": True}
        for flag in FLAGS
    }
    options = {**kinds, "help": {**kinds["help"], "short": "h"}}
    try:
        parsed = parseArgs({"args": arguments, "options": options, "allowPositionals": True})
    except Exception as error:
        raise bad_usage(message_of(error).split(". ")[0] + ". --help lists the flags.") from None
    values: dict[str, list[object]] = parsed.values
    return parsed.positionals, {name: [String(x) for x in values[name]] for name in keys_of(values)}


def _merge(folders: list[str], screenshots: Screenshots) -> Found:
    shards = [read_out(folder, screenshots) for folder in folders]
    record = merged([shard["record"] for shard in shards], folders)
    snapshots = {key: one for shard in shards for key, one in shard["snapshots"].items()}
    return {"record": record, "snapshots": snapshots}


async def _run(options: Options) -> int:
    if options["verb"] in _OTHER_VERBS:
        return await _OTHER_VERBS[options["verb"]](options)
    # A mistake in a path is better told before the run than after it.
    known = read_known_file(options["known"], options["updateKnown"]) if options["known"] else None
    require_writable_junit(options)
    require_usable_out(options)
    screenshots = Screenshots()
    if options["verb"] == "merge":
        folders = [folder for pattern in options["targets"] for folder in expanded(pattern)]
        return await deliver(_merge(folders, screenshots), known, options, screenshots)
    runner = Runner(options, screenshots)
    if options["watch"]:
        await Watch(
            runner, lambda round_: deliver(round_, known, options, screenshots), _say_refusal
        ).run()
    found = await check(runner)
    found["record"]["seconds"] = process.uptime()
    return await deliver(found, known, options, screenshots)


async def _say_refusal(error: Exception) -> None:
    """A fault of ours is never taken for a finding, which Node's own exit code 1 would be."""
    refusal = (
        error
        if isinstance(error, RefusalError)
        else RefusalError("INTERNAL_ERROR", String(at(error, "stack") or error))
    )
    message = refusal.text
    say("Could not check: " + message)
    if "--json" in process.argv:
        await print_json(failure(refusal.code, message))


async def _refuse(error: Exception) -> None:
    await _say_refusal(error)
    process.exit(COULD_NOT_CHECK)


def _exit_on(signal: str) -> None:
    def stop() -> None:
        clear_bar()
        process.exit(_SIGNALS[signal])

    process.on(signal, stop)


async def main() -> None:
    """Exiting is the clean-up: Playwright then ends the browser and deletes its profile."""
    for signal in _SIGNALS:
        _exit_on(signal)
    process.on("uncaughtException", lambda error: Promise.resolve(_refuse(error)))
    # Whoever reads us may stop early, as `head` does.
    process.stdout.on("error", lambda: None)
    try:
        words, given = _parsed(process.argv[2:])
        if "help" in given:
            await print_out(help_text(package_file(SKILL)) + "\n")
        process.exit(0 if "help" in given else await _run(read_options(words, given)))
    except Exception as error:
        await _refuse(error)
