"""What the command prints and writes, for people and for CI systems."""

import base64
import json
import re

from playwright.sync_api import expect

from evals.command.reading import assert_accessible, valid_junit
from evals.harness.files import ROOT
from evals.harness.server import serve
from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.reporters.build import report_of
from storybook_webmcp.cli.core.reporters.html import html_report
from tests.core.records import change, compared, gated

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
COLOURS = """async (source) => {
  const image = await createImageBitmap(await (await fetch(source)).blob());
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height), counts = {};
  for (let at = 0; at < data.length; at += 4) {
    counts[data.slice(at, at + 3)] = (counts[data.slice(at, at + 3)] ?? 0) + 1;
  }
  return Object.keys(counts).filter((one) => counts[one] > data.length / 40);
}"""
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
        "naturalWidth", 88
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
    assert ".order  padding-inline 16px → 20px" in report
    assert "Passed" not in report


def colours_in(page, picture):
    """Those that fill more than a tenth of it."""
    source = "data:image/png;base64," + base64.b64encode(picture.read_bytes()).decode()
    return page.evaluate(COLOURS, source)


def test_a_reviewer_decides_from_the_report_by_keyboard(command, unruly, edited, tab, tmp_path):
    ids = ["shop--button", "shop--page", "shop--chart", "gate--hover"]
    done = command(
        "check", edited, *(f"--id={one}" for one in ids), "--against", unruly, "--out=out"
    )
    shown = ["out/pictures/shop--button.before.png", "out/pictures/shop--button.png"]
    assert (done.code, f"look at: {' '.join(shown)}" in done.out) == (0, True)
    before, after = (
        colours_in(tab.page, tmp_path / f"out/pictures/gate--hover.hover{x}.png")
        for x in (".before", "")
    )
    assert ("255,0,0" in before, "0,0,255" in after, "255,0,0" in after) == (True, True, False)

    page = tab.page
    page.goto((tmp_path / "out/index.html").as_uri())
    expect(page.get_by_role("heading", level=1)).to_have_text("3 changes await a decision")
    hover, wider = (
        page.get_by_role("article").filter(has_text=x) for x in (".tip:hover", ".order")
    )
    expect(hover.locator("figcaption")).to_have_text(["Before, :hover (redrawn)", "After, :hover"])
    expect(hover.locator(".values i").last).to_have_css("--colour", "#0000ff")
    left, right = (one.bounding_box() for one in wider.locator(".stage .frame").all())
    assert left["y"] == right["y"]
    assert left["x"] + left["width"] < right["x"]

    wider.get_by_label("Side by side").press("ArrowRight")
    wider.get_by_role("slider").press("End")
    expect(wider.locator(".stage .frame").last).to_have_css("clip-path", "inset(0px 0px 0px 100%)")
    wider.get_by_label("Swipe").press("ArrowRight")
    expect(wider.locator("figure").first).to_have_css("animation-name", "blink")
    wider.get_by_label("Side by side").check()
    wider.get_by_role("button", name="shop--page").press("Enter")
    expect(wider.get_by_alt_text("After: shop--page")).to_have_attribute(
        "src", "pictures/shop--page.png"
    )

    wider.get_by_label("Accept").press("Space")
    line = page.get_by_role("textbox", name="The line that accepts").input_value()
    assert_accessible(page)
    accepted = command(*line.split()[2:])
    assert (accepted.code, ".order" in (tmp_path / ".storybook/known.json").read_text()) == (
        0,
        True,
    )
    assert len(accepted.out.split("Not accepted: ")[1].split()) == 2


def test_the_report_of_two_thousand_stories_draws_few_of_them_until_asked(tab, tmp_path):
    found = gated(*[compared(f"a--{n}", change()) for n in range(2000)])
    script = (ROOT / "dist/report-page.js").read_text()
    (tmp_path / "index.html").write_text(html_report(report_of(Gate(found)), script))
    tab.page.goto((tmp_path / "index.html").as_uri())
    assert tab.page.locator("*").count() < 200
    tab.page.get_by_role("button", name="Show all 2000").press("Enter")
    expect(tab.page.locator("[data-place]")).to_have_count(2000)
    expect(tab.page.locator("[data-place]").nth(13)).to_be_focused()
