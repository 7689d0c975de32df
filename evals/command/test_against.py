"""`--against` a build and an earlier `--out` folder. test_reports.py has a URL."""

import json

import pytest
from playwright.sync_api import expect

from evals.command.reading import assert_accessible, summary
from evals.command.unruly import SHOP


def assert_tells_the_edit(result):
    assert summary(result["differences"]) == {
        ("style", "shop--button", "shop--page"),
        ("pixels", "shop--chart", "shop--chart-below"),
    }
    [style] = [one for one in result["differences"] if one["kind"] == "style"]
    assert (style["rule"], style["properties"]["padding-left"]) == (".order", ["16px", "20px"])
    compared = result["compared"]
    assert (compared["unchanged"], compared["changed"], compared["unstable"]) == (2, 4, 1)
    assert [one["id"] for one in compared["unstableStories"]] == ["shop--noise"]
    assert [(one["message"], one["isNew"]) for one in result["findings"]] == [
        ("The edit broke it", True)
    ]


def test_against_another_build_it_tells_each_cause_with_pictures(
    command, unruly, edited, tab, tmp_path
):
    ids = [f"--id=shop--{name}" for name in ("button", "chart", "breaks")]
    done = command("check", edited, *ids, "--against", unruly, "--out", "out", "--json")
    assert summary(done.json["differences"]) == {
        ("style", "shop--button"),
        ("pixels", "shop--chart"),
    }
    assert (done.code, [one["isNew"] for one in done.json["findings"]]) == (1, [True])

    tab.page.goto((tmp_path / "out/index.html").as_uri())
    drawing = tab.page.locator("[data-kind=pixels] details[open]")
    expect(drawing.locator("figcaption")).to_have_text(["Before", "After"])
    before, after = (image.get_attribute("src") for image in drawing.locator("img").all())
    assert (tmp_path / "out" / before).read_bytes() != (tmp_path / "out" / after).read_bytes()
    # The square went from x = 10 to 60, and is 30 wide.
    outline = drawing.locator(".outline").last.bounding_box()
    assert (outline["width"], outline["height"]) == pytest.approx((80, 30), abs=1)
    assert_accessible(tab.page)


@pytest.mark.matrix
def test_against_an_earlier_out_folder(command, unruly, edited, tmp_path):
    faulty = ("--id", "faulty--strict")
    assert command("check", unruly, *SHOP, "--out", "before").code == 0
    for picture in tmp_path.glob("before/pictures/*"):
        picture.write_text("A pointer of Git LFS, in a checkout that did not fetch the file")
    assert_tells_the_edit(command("check", edited, *SHOP, "--against", "before", "--json").json)

    button = ("check", edited, "--id", "shop--button", "--against", "before")
    assert command(*button).code == 0
    assert command(*button, "--fail-on", "difference").code == 1

    record = tmp_path / "before/record.json"
    elsewhere = record.read_text().replace('"system":"', '"system":"another-')
    record.write_text(json.dumps(json.loads(elsewhere) | {"checksum": None}))
    done = command(*button, "--json")
    assert done.json["compared"] == {"noBaseline": 1}
    assert "only findings were compared" in done.json["note"]
    assert command(*button, "--fail-on", "difference").code == 2

    assert command("check", unruly, *faulty, "--out", "before").code == 1
    done = command("check", edited, *faulty, "--against", "before", "--out", "before")
    assert (done.code, "1 there before" in done.out) == (0, True)
