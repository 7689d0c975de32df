"""Judges what was found, and writes and prints it in each form that was asked for."""

from typing import Final

from js_node import default as XmlBuilder  # noqa: N812
from js_node import path, styleText
from storybook_webmcp.cli.core.gate import Gate, updated_known
from storybook_webmcp.cli.core.known import Known
from storybook_webmcp.cli.core.known_file import stored_known
from storybook_webmcp.cli.core.options import Options
from storybook_webmcp.cli.core.record import Found, Record
from storybook_webmcp.cli.core.reporters.build import report_of
from storybook_webmcp.cli.core.reporters.html import html_report
from storybook_webmcp.cli.core.reporters.junit import junit_report
from storybook_webmcp.cli.core.reporters.markdown import markdown_report
from storybook_webmcp.cli.core.reporters.terminal import terminal_report
from storybook_webmcp.cli.core.result import result_of
from storybook_webmcp.cli.files import json_text, package_file, read_text, write_whole
from storybook_webmcp.cli.out_folder import write_out
from storybook_webmcp.cli.output import print_json, print_out, say
from storybook_webmcp.cli.screenshots import Screenshots

_XML: Final = {
    "ignoreAttributes": False,
    "attributeNamePrefix": "@",
    "suppressBooleanAttributes": False,
    "suppressEmptyNode": True,
    "format": True,
}


def _judged(record: Record, known: Known | None, options: Options) -> Gate:
    """`merge` judges as the shards did, unless its own flags say otherwise."""
    record["failOn"] = options["failOn"] or record["failOn"]
    record["allow"] = options["allow"] or [x for x in record["allow"] if x not in options["failOn"]]
    record["out"] = options["out"]
    if known is not None:
        record["known"], record["knownFile"] = known, options["known"]
    if known is not None and options["updateKnown"]:
        updated: Record = {**record, "known": updated_known(record, known)}
        if not Gate(updated).problem():
            record["known"] = updated["known"]
            write_whole(options["known"], json_text(stored_known(updated["known"] or known)))
    return Gate(record)


async def deliver(
    found: Found, known: Known | None, options: Options, screenshots: Screenshots
) -> int:
    """Gives the exit code."""
    gate = _judged(found["record"], known, options)
    report, result, code = report_of(gate), result_of(gate), gate.exit_code()
    out, against = options["out"], options["against"]
    if out:
        reports = {
            "report.json": json_text(result),
            "summary.md": markdown_report(report),
            "index.html": html_report(report, read_text(package_file("dist/report-page.js"))),
        }
        is_own_baseline = bool(against) and path.resolve(against) == path.resolve(out)
        keeps_baseline = bool(found["record"]["problem"]) or (is_own_baseline and code != 0)
        write_out(out, found, reports, keeps_baseline, screenshots)
    if options["junit"]:
        write_whole(options["junit"], XmlBuilder(_XML).build(junit_report(report)))
    if gate.problem():
        say("Could not check: " + gate.problem())
    await (
        print_json(result)
        if options["json"]
        else print_out(terminal_report(report, styleText) + "\n")
    )
    return code
