"""Shards, checked and merged by the lines of the manual."""

import re

import pytest

from evals.command.reading import valid_junit
from evals.harness.files import ROOT

MANUAL = (ROOT / "docs/pull-requests.md").read_text()
[CHECK] = re.findall(r"^npx .*--shard.*", MANUAL, re.MULTILINE)
[MERGE] = re.findall(r"^npx \S+ merge .*", MANUAL, re.MULTILINE)
IDS = ["faulty--in-the-dark", "faulty--disabled", "hostile--text", "storage--one", "shop--plain"]
FLAGS = [*(f"--id={one}" for one in IDS), "--global=theme=light,dark"]


def timeless(text):
    return re.sub(r' \d+ s\.| time="[^"]*"', "", text)


@pytest.mark.matrix
def test_three_shards_merged_equal_one_run(command, unruly, project_with, tmp_path):
    (tmp_path / "node_modules").symlink_to(project_with("tarball") / "node_modules")
    (tmp_path / "storybook-static").symlink_to(unruly)
    whole = command(
        "check", "storybook-static", *FLAGS, "--out=report", "--junit=whole.xml", "--workers=1"
    )
    (tmp_path / "report").rename(tmp_path / "whole")

    counts = []
    for shard in "312":
        command.env["N"] = shard
        counts.append(command.in_a_shell(CHECK, *FLAGS, "--json").json["total"])
        if len(counts) == 2:
            missing = command.in_a_shell(MERGE)
            assert (missing.code, "2/3" in missing.err) == (2, True)
            assert not (tmp_path / "report").exists()
    assert len([count for count in counts if count]) > 1

    # As the shells of Windows pass it.
    merged = command.in_a_shell("set -f; " + MERGE, "--junit=report.xml")
    assert (merged.code, timeless(merged.out)) == (1, timeless(whole.out))
    assert "faulty--in-the-dark theme=dark" in merged.out
    for name in ("{}.xml", "{}/report.json", "{}/summary.md"):
        ours, theirs = (tmp_path / name.format(side) for side in ("report", "whole"))
        assert timeless(ours.read_text()) == timeless(theirs.read_text())
    assert valid_junit(tmp_path / "report.xml").get("tests") == "10"
