"""The `github` verb: annotations, the job's summary, and one comment that is kept up to date."""

from typing import Final

from js_browser import JSON, globalThis
from js_dom import fetch
from js_node import fs, path, process
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.reporters.annotations import annotations
from storybook_webmcp.cli.core.reporters.build import report_of
from storybook_webmcp.cli.core.reporters.markdown import markdown_report
from storybook_webmcp.cli.core.reporters.report import UNCOVERED, Report, sections
from storybook_webmcp.cli.files import read_json, sha_of
from storybook_webmcp.cli.out_folder import is_out_folder, read_out
from storybook_webmcp.cli.output import print_out, say
from storybook_webmcp.cli.project.project import with_slashes
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.json_value import (
    Json,
    JsonObject,
    as_list,
    as_object,
    as_text,
    is_number,
    to_text,
)
from storybook_webmcp.core.names import ADDON_ID

_A_PAGE: Final = 100
_PATIENCE_MS: Final = 30000
_NO_REPORT: Final = "## Stories: could not check\n\nThe log of the run says why.\n"


def _variable(name: str) -> str:
    return process.env.get(name) or ""


async def _ask(method: str, route: str, body: JsonObject | None) -> Json:
    url = f"{_variable('GITHUB_API_URL')}/repos/{_variable('GITHUB_REPOSITORY')}{route}"
    headers = {
        "accept": "application/vnd.github+json",
        "authorization": "Bearer " + _variable("GITHUB_TOKEN"),
        "content-type": "application/json",
        "x-github-api-version": "2022-11-28",
    }
    options = {
        "method": method,
        "headers": headers,
        "body": body and to_text(body),
        "signal": globalThis.AbortSignal.timeout(_PATIENCE_MS),
    }
    response = await fetch(url, options)
    if not response.ok:
        raise RuntimeError(f"HTTP {response.status}")
    answer: Json = JSON.parse(await response.text())
    return answer


async def _own_comment(number: str, marker: str) -> str:
    """Its id, or "". A person's reply may quote the marker."""
    page = 1
    while True:
        listed = as_list(
            await _ask("GET", f"/issues/{number}/comments?per_page={_A_PAGE}&page={page}", None)
        )
        for comment in [as_object(one) for one in listed]:
            if as_object(comment.get("user")).get("type") == "Bot" and as_text(
                comment.get("body")
            ).startswith(marker):
                return to_text(comment["id"])
        if len(listed) < _A_PAGE:
            return ""
        page += 1


async def _comment(number: str, marker: str, text: str, is_news: bool) -> None:
    """A pull request that changes no story gets no comment."""
    body: JsonObject = {"body": f"{marker}\n{text}"}
    if own := await _own_comment(number, marker):
        await _ask("PATCH", f"/issues/comments/{own}", body)
    elif is_news:
        await _ask("POST", f"/issues/{number}/comments", body)


def _where_to_look(out: str) -> str:
    run, repository = _variable("GITHUB_RUN_ID"), _variable("GITHUB_REPOSITORY")
    link = f"{_variable('GITHUB_SERVER_URL')}/{repository}/actions/runs/{run}#artifacts"
    name = path.basename(out)
    download = f"gh run download {run} -n {name} -D {name}"
    return f"\nPictures are in [the report]({link}). To get it: `{download}`\n"


def _is_news(report: Report) -> bool:
    is_uncovered = any(heading == UNCOVERED for heading, _ in report["lists"])
    return bool(report["problem"] or report["differences"] or sections(report)) or is_uncovered


async def tell_github(options: Options) -> int:
    """The check itself has failed the job where it should, so this fails nothing."""
    folder = options["targets"][0]
    if not _variable("GITHUB_EVENT_PATH"):
        raise bad_usage("github is for a step of GitHub Actions, which sets GITHUB_EVENT_PATH.")
    workspace = fs.realpathSync(_variable("GITHUB_WORKSPACE") or ".")
    project = with_slashes(path.relative(workspace, process.cwd()))
    report = (
        report_of(Gate(read_out(folder, Screenshots())["record"]))
        if is_out_folder(folder)
        else None
    )
    text = _NO_REPORT if report is None else markdown_report(report) + _where_to_look(folder)
    await print_out(
        "".join([x + "\n" for x in ([] if report is None else annotations(report, project))])
    )
    if summary := _variable("GITHUB_STEP_SUMMARY"):
        fs.writeFileSync(summary, text, {"flag": "a"})
    number = as_object(
        as_object(read_json(_variable("GITHUB_EVENT_PATH"))).get("pull_request")
    ).get("number")
    marker = f"<!-- {ADDON_ID} {sha_of(project + ' ' + folder)} -->"
    try:
        if is_number(number):
            await _comment(to_text(number), marker, text, report is None or _is_news(report))
    except Exception as error:
        say(
            f"No comment was written ({message_of(error)}), as is usual from a fork. The job's "
            "summary has it."
        )
    return 0
