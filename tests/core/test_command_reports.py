"""What the command's reports say."""

import json
import re

from storybook_webmcp.core.reporters.build import report_of
from storybook_webmcp.core.reporters.junit import junit_report
from storybook_webmcp.core.reporters.markdown import markdown_report
from storybook_webmcp.core.reporters.terminal import terminal_report
from tests.core.records import finding, record, result


def test_a_report_of_thousands_stays_short():
    many = [result(f"a--{n}", finding("error", f"{n} " + "é" * 400)) for n in range(2000)]
    report = report_of(record(*many, known={"error x": {f"b--{n}": 1 for n in range(2000)}}))
    assert len(markdown_report(report).encode()) < 65536
    assert len(terminal_report(report, lambda _, text: text).splitlines()) < 100
    assert junit_report(report)["testsuites"]["@failures"] == 2000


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
    reporters = core("reporters.report")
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
    assert place["command"].endswith("--id 'a--it'\\''s' --global 'theme=deep blue'")
