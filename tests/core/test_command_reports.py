"""What the command's reports say."""

import json
import re

import pytest

from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.reporters import build
from storybook_webmcp.cli.core.reporters.annotations import annotations
from storybook_webmcp.cli.core.reporters.html import html_report
from storybook_webmcp.cli.core.reporters.junit import junit_report
from storybook_webmcp.cli.core.reporters.markdown import markdown_report
from storybook_webmcp.cli.core.reporters.terminal import terminal_report
from storybook_webmcp.cli.core.result import result_of
from tests.core.records import before, change, compared, finding, gated, known, record, result


def report_of(found):
    return build.report_of(Gate(found))


def terminal(found):
    return terminal_report(report_of(found), lambda _, text: text)


def test_a_report_of_thousands_stays_short():
    many = [result(f"a--{n}", finding("error", f"{n} " + "é" * 400)) for n in range(2000)]
    report = report_of(record(*many, known=known({"error x": {f"b--{n}": 1 for n in range(2000)}})))
    assert len(markdown_report(report).encode()) < 65536
    assert len(terminal_report(report, lambda _, text: text).splitlines()) < 100
    assert junit_report(report)["testsuites"]["@failures"] == 2000


def test_what_awaits_a_decision_comes_after_failures_and_before_other_findings():
    noisy = result("a--noisy", finding("console"), finding("error"))
    noisy["new"] = [one["identity"] for one in noisy["findings"]]
    lines = terminal(gated(noisy, compared("a--wider", change()))).splitlines()
    headings = [line for line in lines if line[:1].isupper()]
    assert headings[:3] == ["Failing", "Differences", "Reported, not failing"]


def test_markdown_keeps_a_storys_text_in_code_spans():
    report = report_of(record(result("a--b", finding("error", "`` <b>@team</b>\n# [x](y) `"))))
    outside = re.sub(r"(`+)(?!`).*?(?<!`)\1(?!`)", "", markdown_report(report))
    assert "**error**" in outside
    assert [word for word in ["<b>", "@team", "[x]", "`"] if word in outside] == []


def test_markdown_gives_a_note_as_prose_that_mentions_nobody():
    report = report_of(record(result("a--b", unscanned="no-addon")))
    note = "> Accessibility was not checked: this Storybook has no `@storybook/addon-a11y`."
    assert note in markdown_report(report).splitlines()


def test_a_story_gives_no_order_to_a_ci_system(core):
    text = "see ##[error]a, ##vso[b] and #1 \x9b\u202e"
    reporters = core("cli.core.reporters.report")
    assert reporters.printable(text) == "see �#[error]a, �#vso[b] and #1 ��"
    escaped = reporters.printable_json(json.dumps(text, ensure_ascii=False))
    assert (escaped.isascii(), "##" in escaped, json.loads(escaped)) == (True, False, text)


def test_the_command_that_repeats_a_check_judges_it_alike():
    found = record(result("a--b", finding("console")), failOn=["console"], knownFile="known.json")
    [place] = report_of(found)["findings"][0]["places"]
    assert place["command"].endswith("/ --fail-on console --known known.json --id a--b")


def test_a_link_and_a_command_repeat_a_check():
    checked = result("a--it's", finding("error"), theme="deep blue")
    [place] = report_of(record(checked))["findings"][0]["places"]
    assert place["link"] == "http://localhost:6006/?path=/story/a--it's&globals=theme:deep+blue"
    assert place["command"].endswith('''--id "a--it's" --global "theme=deep blue"''')


@pytest.mark.parametrize(
    ("word", "spelt"),
    [("a--b", "a--b"), ("a,b", '"a,b"'), (r"C:\site", r'"C:\site"'), ("$(x)'", r"'$(x)'\'''")],
)
def test_a_word_is_quoted_for_windows_too_where_it_can_be(core, word, spelt):
    assert core("cli.core.reporters.places").quoted(word) == spelt


EDITED = gated(
    compared("a--one", change(file="src/Button.css", line=12)),
    compared("a--two", change(file="src/Button.css", line=12)),
    compared("b--same", isReused=True),
    compared("b--old") | {"findings": [finding("a11y")]},
    before=before(uncovered=[{"file": "src/Banner.tsx", "rule": ""}]),
    failOn=[],
    seconds=9,
)


def test_the_terminal_has_the_answer_and_nothing_else():
    [difference] = result_of(Gate(EDITED))["differences"]
    assert terminal(EDITED).splitlines() == [
        "Differences",
        f"  {difference['id']}  src/Button.css:12  .button  padding-left 16px → 20px  in 2 stories",
        "    in: a--one, a--two",
        "Not covered by any story",
        "  src/Banner.tsx",
        "4 checks: 2 changed, 2 unchanged (1 of them load nothing that changed). "
        "Findings: 1 there before. 9 s.",
    ]


def test_a_report_is_headed_by_what_awaits_a_decision():
    assert '<h1 class="reported">1 change awaits a decision</h1>' in html_report(
        report_of(EDITED), ""
    )
    assert report_of(gated(compared("a--b")))["heading"] == "No story changed"
    assert report_of(gated(compared("a--b", status="unstable")))["heading"] == "Nothing fails"


def test_where_stories_have_other_values_the_output_says_so():
    found = gated(
        compared("a--a", change()), compared("a--b", change()), compared("a--c", change("9px"))
    )
    [difference] = result_of(Gate(found))["differences"]
    assert difference["varies"] is True
    assert difference["stories"][1:] == [
        {"id": "a--b"},
        {"id": "a--c", "properties": {"padding-left": ["16px", "9px"]}},
    ]
    assert "padding-left 16px → 20px (in 2); padding-left 16px → 9px (in 1)" in terminal(found)


def test_junit_has_times_and_a_run_that_ended_early_is_an_error():
    suites = junit_report(report_of(record(result("a--b", ms=1500), problem="It died")))[
        "testsuites"
    ]
    error, own = suites["testsuite"]
    assert (suites["@errors"], error["testcase"][0]["error"]) == (1, {"@message": "It died"})
    assert (own["@time"], own["testcase"][0]["@time"]) == (1.5, 1.5)


def test_an_annotation_is_one_line_on_its_line_of_the_diff():
    hostile = change(rule="a,b::c\n::stop-commands::x", file="../ui/a.css", line=3)
    hostile["details"]["properties"] = {"content": ["100%", "\r\n::error::x"]}
    [line] = annotations(report_of(gated(compared("a--b", hostile))), "apps/site")
    _, properties, message = line.split("::", 2)
    assert re.fullmatch(r"error file=apps/ui/a.css,line=3,title=[^,:\n]*", properties)
    assert message == "content 100%25 → ::error::x%0AIn 1 story: a--b"


def test_annotations_keep_to_ten_of_each_level():
    many = gated(*[compared(f"a--{n}", change(rule=f".r{n}")) for n in range(40)])
    levels = [line.split()[0] for line in annotations(report_of(many), "")]
    assert levels == ["::error"] * 10 + ["::warning"] * 10 + ["::notice"] * 10


def test_a_comment_with_thousands_of_differences_fits_and_mentions_nobody():
    many = gated(
        *[compared(f"a--{n}", change(f"@team [x](y) {n}" * 30, rule=f".r{n}")) for n in range(2000)]
    )
    comment = markdown_report(report_of(many))
    assert len(comment) < 60000
    assert not re.search(r"@|\]\((?!<http://localhost)", re.sub(r"`[^`]*`", "", comment))
