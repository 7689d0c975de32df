"""What the command prints and writes, for people and for CI systems."""

import json
import re

from playwright.sync_api import expect

from evals.command.reading import assert_accessible, valid_junit
from evals.harness.server import serve

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
CLEAR_LINE = "\r\x1b[2K"


def test_every_output_keeps_hostile_text_as_text_and_secrets_out(command, unruly, tab, tmp_path):
    command.env["FORCE_COLOR"] = "0"
    files = ("--file", "Hostile.stories.jsx", "--file", "Faulty.stories.jsx")
    done = command("check", unruly, *files, "--out", "out", "--junit", "out/junit.xml")
    assert done.code == 1
    assert "5 checks: 3 failing, 1 with other findings, 1 clean. Skipped: 1" in done.out
    assert "Note: --file does not follow imports, so other stories may use those files." in done.out
    out = tmp_path / "out"
    texts = {path.name: path.read_text() for path in out.glob("*.*")} | {"terminal": done.out}
    assert [name for name, text in texts.items() if "swordfish" in text] == []
    for name in ("terminal", "junit.xml", "summary.md", "index.html", "report.json"):
        assert not CONTROL_CHARACTERS.search(texts[name]), name
    assert not re.search(r"^\s*::", done.out, re.MULTILINE)
    messages = [one["message"] for one in json.loads(texts["report.json"])["findings"]]
    assert any("\x9b2J" in message for message in messages)

    cases = {case.get("name"): case for case in valid_junit(out / "junit.xml").iter("testcase")}
    hostile = cases.pop("<img src=x onerror=alert(1)> **bold** ]]> �[31m `tick`")
    assert "<script>alert(1)</script> [link](x) @team ]]>" in hostile.find("failure").text
    assert {name: [part.tag for part in case] for name, case in cases.items()} == {
        "Strict": ["failure"],
        "Lenient": ["system-out"],
        "In The Dark": [],
        "Secret": ["failure"],
        "Disabled": ["skipped"],
    }

    page = tab.page
    page.goto((out / "index.html").as_uri())
    items = page.get_by_role("article")
    expect(items.filter(has_text="</script><script>alert(1)</script>")).to_have_count(1)
    expect(items.filter(has_text="Refused [excluded]").locator("img")).to_have_count(0)
    expect(items.filter(has_text="faulty--strict").locator("img").first).to_have_js_property(
        "naturalWidth", 1200
    )
    assert_accessible(page)
    page.get_by_label("Filter").fill("button-name")
    expect(items).to_have_count(1)
    page.get_by_label("Kind").select_option("play-failed")
    expect(page.get_by_role("status")).to_have_text("0 of 3 shown")


def test_a_terminal_shows_a_bar_for_each_storybook_and_then_the_report_in_colour(
    command, unruly, edited
):
    with serve(unruly) as before:
        shown = command.on_a_terminal("check", edited, "--id", "shop--button", "--against", before)
    *bars, report = re.sub(r"\x1b\[\?7[hl]", "", shown).split(CLEAR_LINE)
    empty, full = "░" * 20, "█" * 20
    assert [bar for bar in bars if bar] == [
        f"{empty} Checking {before}",
        f"{full} 1/1 Checking {before}",
        f"{empty} Checking {edited}",
        f"{full} 1/1 Checking {edited}",
    ]
    assert report.startswith("\x1b[1mDifferences")
    assert "padding-left, padding-right 16px → 20px" in report
    assert f"--against {before} --id shop--button" in report
    assert "\x1b[32mPassed" in report
