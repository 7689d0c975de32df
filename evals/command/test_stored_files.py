"""The `--known` file and the `--out` folder, which outlive a release and pass through editors.

Releases wrote version_1/ and version_2/, which must never be written again: every later one opens
them. The second has snapshots of version 2.
"""

import json
import os
import shutil
from functools import partial
from pathlib import Path

import pytest

from evals.command.reading import summary
from evals.command.unruly import PLAIN
from evals.harness.files import read_tree, write_tree

VERSION_1 = Path(__file__).with_name("version_1")
THEMES = ("--global", "theme=light,dark")
KNOWN = (VERSION_1 / "known.json").read_text()
CHECKSUM = "9841fd12fa03faf8c803284552ec0233b57dd185aee594d6b7c255da6c0653b9"


@pytest.fixture
def judge(command, tmp_path):
    """Judges a copy of the stored folder again, which needs no browser."""
    shutil.copytree(VERSION_1 / "out", tmp_path / "stored")
    return partial(command, "merge", "stored", "--out", "out")


def test_known_findings_pass_and_the_next_one_fails(command, unruly, tmp_path):
    gone = '"faulty--deleted": 1, "faulty--strict theme=dark"'
    (tmp_path / "known.json").write_text(KNOWN.replace('"faulty--strict theme=dark"', gone))
    stories = ("--id", "faulty--strict", "--id", "faulty--lenient", "--global", "theme=dark")
    done = command("check", unruly, *stories, "--known=known.json", "--fail-on=a11y", "--json")
    assert (done.code, done.json["known"]) == (1, 1)
    assert done.json["failing"] == [{"finding": 0, "stories": [{"id": "faulty--lenient"}]}]
    assert [one["story"] for one in done.json["gone"]] == ["faulty--deleted"]


def test_a_stored_folder_gives_the_result_and_the_known_file_that_it_gave(judge, tmp_path):
    done = judge("--known", "out/known.json", "--update-known", "--json")
    written, first = (
        json.loads(text) for text in ((tmp_path / "out/known.json").read_text(), KNOWN)
    )
    assert [(x["finding"], list(x["stories"])) for x in written["findings"]] == [
        (x["finding"], list(x["stories"])) for x in first["findings"]
    ]
    stored = json.loads((VERSION_1 / "out/report.json").read_text())
    assert {key: done.json[key] for key in stored} == stored
    ours, theirs = (read_tree(one / "out/pictures").values() for one in (tmp_path, VERSION_1))
    assert sorted(ours) == sorted(theirs)
    assert judge("--known", "out/known.json").code == 0


@pytest.mark.matrix
@pytest.mark.parametrize("version", ["version_1", "version_2"])
def test_a_stored_folder_is_a_baseline(command, edited, tmp_path, version):
    stored = shutil.copytree(VERSION_1.with_name(version) / "out", tmp_path / "stored")
    assert command("check", edited, *PLAIN, "--out", "here").code == 0
    record, here = (
        json.loads((one / "record.json").read_text()) for one in (stored, tmp_path / "here")
    )
    # From another system, only its findings would be compared.
    (stored / "record.json").write_text(
        json.dumps(record | {"environment": here["environment"], "checksum": None})
    )

    ids = ("--id", "faulty--strict", "--id", "shop--button")
    done = command("check", edited, *ids, *THEMES, "--against", stored, "--json")
    assert (done.code, summary(done.json["findings"])) == (0, {("a11y", "faulty--strict")})
    assert "cannot speak for hover" in done.json["note"]
    # This machine may have other fonts.
    found = [one for one in done.json["differences"] if one["kind"] not in ("layout", "pixels")]
    wider = ["16px", "20px"]
    assert [one["properties"] for one in found] == [{"padding-left": wider, "padding-right": wider}]


def test_files_may_have_been_saved_on_windows(judge, tmp_path):
    (tmp_path / "known.json").write_text(KNOWN.replace(": 1\n", ": 1,\n"))
    for file in [tmp_path / "known.json", *tmp_path.glob("stored/*.json")]:
        file.write_text(file.read_text() + "\n", encoding="utf-8-sig", newline="\r\n")
    done = judge("--known", "known.json", "--json")
    assert (done.code, done.json["known"], "gone" in done.json) == (0, 4, False)


CONFLICTED = KNOWN.replace('      "stories"', '<<<<<<< HEAD\n      "stories"').replace("\n", "\r\n")


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("known.json", CONFLICTED.encode(), "known.json:6: a merge conflict"),
        ("known.json", KNOWN.replace('light": 1', 'light": 0').encode(), "known.json:8: expected"),
        ("known.json", KNOWN.encode("utf-16"), "known.json is not in UTF-8"),
        ("stored/record.json", b'{\n"version": 1,\n"res', "record.json:3: not JSON"),
        ("stored/record.json", b'{"version": 99}', "version 99 of the format"),
    ],
    ids=["conflict", "count", "utf-16", "cut-short", "later-version"],
)
def test_a_damaged_file_is_refused_and_kept(judge, tmp_path, file, content, message):
    write_tree(tmp_path, {file: content})
    before = read_tree(tmp_path)
    done = judge("--known", "known.json", "--update-known")
    assert (done.code, read_tree(tmp_path)) == (2, before)
    assert message in done.err


@pytest.mark.parametrize(
    ("file", "edit", "code"),
    [
        ("record.json", lambda _record: None, 0),
        ("snapshots.json", lambda _snapshots: None, 0),
        ("record.json", lambda record: record.pop("notes"), 2),
        ("record.json", lambda record: record.update(results=record["results"][-1:]), 2),
        ("snapshots.json", lambda stored: stored["snapshots"].popitem(), 2),
    ],
    ids=["record formatted", "snapshots formatted", "a field", "results", "a snapshot"],
)
def test_a_folder_may_be_formatted_but_lose_nothing(judge, command, tmp_path, file, edit, code):
    assert judge().code == 0
    stored = json.loads((tmp_path / "out" / file).read_text())
    edit(stored)
    (tmp_path / "out" / file).write_text(json.dumps(stored, indent=2, sort_keys=True))
    done = command("merge", "out", "--out", "again")
    assert (done.code, "was edited" in done.err) == (code, code == 2)


@pytest.mark.parametrize(("checksum", "code"), [(CHECKSUM, 0), (CHECKSUM[::-1], 2)])
def test_a_checksum_that_a_release_wrote_still_holds(judge, tmp_path, checksum, code):
    record = json.loads((VERSION_1 / "out/record.json").read_text())
    (tmp_path / "stored/record.json").write_text(json.dumps(record | {"checksum": checksum}))
    assert judge().code == code


def test_junit_replaces_no_pipe_and_no_known_file(judge, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "known.json").write_text(KNOWN)
    for junit in ("pipe", "./known.json"):
        assert judge("--known", "known.json", "--junit", junit).code == 2
    assert (tmp_path / "pipe").is_fifo()
    assert (tmp_path / "known.json").read_text() == KNOWN


def test_an_out_folder_is_used_again_with_the_junit_file_in_it(judge):
    assert [judge("--junit", "out/junit/stories.xml").code for _ in range(2)] == [0, 0]
