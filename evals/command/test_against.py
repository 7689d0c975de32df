"""`--against` an earlier `--out` folder. test_reports.py has a build and a URL."""

import json

import pytest

from evals.command.reading import summary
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
