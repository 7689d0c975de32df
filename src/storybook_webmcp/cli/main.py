"""From arguments to an exit code."""

from typing import Final

from js_browser import Promise, String
from js_node import default as XmlBuilder  # noqa: N812
from js_node import parseArgs, process, styleText
from storybook_webmcp.browser.values import at, keys_of, message_of
from storybook_webmcp.cli.check import check
from storybook_webmcp.cli.files import (
    json_text,
    package_file,
    read_known_file,
    require_writable_junit,
    write_whole,
)
from storybook_webmcp.cli.out_folder import Found, read_out, require_usable_out, write_out
from storybook_webmcp.cli.output import clear_bar, print_out, say
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.command.flags import FLAGS, help_text
from storybook_webmcp.core.command.known import stored_known, updated_known
from storybook_webmcp.core.command.options import Options, bad_usage, read_options
from storybook_webmcp.core.command.record import merged
from storybook_webmcp.core.command.verdict import result_of, why_unchecked
from storybook_webmcp.core.command.wording import for_a_shell
from storybook_webmcp.core.errors import RefusalError, failure
from storybook_webmcp.core.reporters.build import report_of
from storybook_webmcp.core.reporters.junit import junit_report
from storybook_webmcp.core.reporters.terminal import terminal_report

_COULD_NOT_CHECK: Final = 2
# As a shell reports them: 128 and the signal's number.
_SIGNALS: Final = {"SIGHUP": 129, "SIGINT": 130, "SIGTERM": 143}
_XML: Final = {
    "ignoreAttributes": False,
    "attributeNamePrefix": "@",
    "suppressBooleanAttributes": False,
    "suppressEmptyNode": True,
    "format": True,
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
    shards = [read_out(folder) for folder in folders]
    record = merged([shard["record"] for shard in shards], folders)
    for folder in folders:
        screenshots.add_folder(folder)
    snapshots = {key: one for shard in shards for key, one in shard["snapshots"].items()}
    return {"record": record, "snapshots": snapshots}


async def _run(options: Options) -> int:
    # A mistake in a path is better told before the run than after it.
    known = read_known_file(options["known"], options["updateKnown"]) if options["known"] else None
    require_writable_junit(options)
    require_usable_out(options)
    screenshots = Screenshots()
    is_check = options["verb"] == "check"
    found = (
        await check(options, screenshots) if is_check else _merge(options["targets"], screenshots)
    )

    record = found["record"]
    record["failOn"] = options["failOn"] or record["failOn"]
    if known is not None:
        record["known"], record["knownFile"] = known, options["known"]
    if why_unchecked(record):
        raise RefusalError("STORY_NOT_FOUND", why_unchecked(record))
    if known is not None and options["updateKnown"]:
        known = updated_known(known, record["results"], [one["id"] for one in record["index"]])
        record["known"] = known
        write_whole(options["known"], json_text(stored_known(known)))
    report = report_of(record)
    if options["out"]:
        write_out(options["out"], found, report, screenshots)
    if options["junit"]:
        write_whole(options["junit"], XmlBuilder(_XML).build(junit_report(report)))
    await print_out(
        json_text(result_of(record))
        if options["json"]
        else terminal_report(report, styleText) + "\n"
    )
    return 1 if report["fails"] else 0


async def _refuse(error: Exception) -> None:
    """A fault of ours is never taken for a finding, which Node's own exit code 1 would be."""
    refusal = (
        error
        if isinstance(error, RefusalError)
        else RefusalError("INTERNAL_ERROR", String(at(error, "stack") or error))
    )
    message = for_a_shell(refusal.text)
    say("Could not check: " + message)
    if "--json" in process.argv:
        await print_out(json_text(failure(refusal.code, message)))
    process.exit(_COULD_NOT_CHECK)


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
            await print_out(help_text(package_file("skills/storybook-webmcp/SKILL.md")) + "\n")
        process.exit(0 if "help" in given else await _run(read_options(words, given)))
    except Exception as error:
        await _refuse(error)
