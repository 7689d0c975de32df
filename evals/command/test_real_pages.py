"""Stories run in real pages, on a clock of their own, and nothing slips through the gate."""

import json
import shutil

import pytest

from evals.command.reading import summary
from evals.command.unruly import PLAIN, serving
from evals.harness.files import read_tree

STEADY = ("--file", "Steady.stories.jsx")
GATE = ("--file", "Gate.stories.jsx")
ON_DIFFERENCES = ("--fail-on", "difference")


def texts_in(out):
    snapshots = json.loads((out / "snapshots.json").read_text())["snapshots"]
    return [node["text"] for one in snapshots.values() for node in one["nodes"] if "text" in node]


def test_what_moves_or_reads_the_time_is_unchanged_in_another_zone(command, unruly, tmp_path):
    first = command("check", unruly, *STEADY, "--out", "before", "--json").json
    assert (first["findings"], first["passed"]) == ([], 13)
    assert "Saved" in texts_in(tmp_path / "before")
    command.env |= {"TZ": "Asia/Tokyo", "LANG": "de_DE.UTF-8"}
    done = command(
        "check", unruly, *STEADY, "--against=before", *ON_DIFFERENCES, "--no-cache", "--json"
    )
    assert (done.json.get("differences", []), done.json["compared"]) == ([], {"unchanged": 13})
    assert done.code == 0
    # They followed other stories in their page, and now come first.
    for story in ("steady--moved-by-script", "steady--focused-late"):
        alone = command("check", unruly, "--id", story, "--against=before", "--no-cache", "--json")
        assert alone.json["compared"] == {"unchanged": 1}


def test_each_file_has_the_browsers_own_clean_state(command, unruly, tmp_path):
    site = shutil.copytree(unruly, tmp_path / "site")
    for name in ("worker.js", "session"):
        (site / name).write_text("")

    def allow(asked):
        return asked.path != "/session" or "session=1" in asked.headers.get("Cookie", "") or 403

    with serving(site, allow) as url:
        done = command("check", url, "--tag", "leaves", "--workers", "1", "--json")
    assert (done.json["findings"], done.json["passed"]) == ([], 2)


def test_stories_that_leave_nothing_behind_share_a_page(command, unruly):
    loads = []

    def allow(asked):
        loads.extend([asked.path] * ("instrument" in asked.path))
        return True

    with serving(unruly, allow) as url:
        result = command("check", url, *GATE, "--query", "turns", "--json").json
    assert 0 < len(loads) < result["passed"]


def test_nothing_slips_through_and_a_failed_run_keeps_its_baseline(
    command, unruly, edited, tmp_path
):
    command("check", unruly, *GATE, "--out", "out")
    again = (
        "check",
        edited,
        *GATE,
        "--against=out",
        "--out=out",
        *ON_DIFFERENCES,
        "--junit=j.xml",
        "--json",
    )
    done = command(*again)
    assert summary(done.json["differences"]) == {
        ("style", "gate--hover"),
        ("pixels", "gate--in-a-scroller", "gate--on-a-tall-page"),
    }
    assert {(one["change"], one["stories"][0]["id"]) for one in done.json["storyChanges"]} == {
        ("unstable", "gate--turns-random"),
        ("leftOut", "gate--turns-left-out"),
    }
    failing = [done.json["findings"][one["finding"]] for one in done.json["failing"]]
    assert summary(failing) == {
        ("error", "gate--crashes-late"),
        ("play-failed", "gate--fails-sooner"),
    }
    assert done.json["compared"]["unstableStories"][0]["elements"][0].startswith('paragraph "Total')
    assert json.loads((tmp_path / "out/report.json").read_text())["exitCode"] == done.code == 1
    assert command(*again).json["differences"] == done.json["differences"]


def test_it_follows_what_was_written_for_chromatic_when_it_compares(command, unruly, tmp_path):
    story = ("check", unruly, "--id", "settings--for-chromatic", "--json")
    assert command(*story).json["total"] == 1
    assert command(*story, "--out", "out").json["total"] == 3
    assert sorted(texts_in(tmp_path / "out")) == [
        "1200 dark true true",
        "1200 light true true",
        "400 light true true",
    ]


def test_media_combine_and_a_tag_chooses_what_is_not_tested(command, unruly):
    schemes = ("--media", "prefers-color-scheme=light,dark")
    [finding] = command("check", unruly, "--id", "settings--scheme", *schemes, "--json").json[
        "findings"
    ]
    assert finding["stories"] == [
        {"id": "settings--scheme", "globals": {"prefers-color-scheme": "dark"}}
    ]
    assert command("check", unruly, "--tag", "slow", "--json").json["passed"] == 1


def test_a_password_reaches_no_output(command, unruly, tmp_path):
    flags = ("--out=out", "--junit=out/j.xml", "--known=out/known.json", "--update-known", "--json")
    done = command("check", unruly, "--query", "password", *flags)
    assert {one["kind"] for one in done.json["findings"]} == {"play-failed", "a11y"}
    outputs = read_tree(tmp_path / "out") | {"stdout": done.out.encode()}
    assert [name for name, content in outputs.items() if b"hunter2" in content] == []


@pytest.mark.matrix
def test_a_full_disk_leaves_the_old_folder_and_a_cut_one_is_written_again(
    command, unruly, tmp_path
):
    assert command("check", unruly, *PLAIN, "--out", "out").code == 0
    old = read_tree(tmp_path / "out")
    # No file may pass 512 bytes.
    full = command.in_a_shell("ulimit -f 1; exec", *command.program, "merge", "out", "--out", "out")
    assert (full.code, "Could not write out" in full.err, read_tree(tmp_path / "out")) == (
        2,
        True,
        old,
    )
    (tmp_path / "out/record.json").write_text('{"vers')
    assert command("check", unruly, *PLAIN, "--out", "out").code == 0
