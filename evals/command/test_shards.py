"""Shards, checked and merged by the lines of the manual's workflow."""

import re

import pytest

from evals.command.reading import valid_junit
from evals.harness.files import ROOT
from evals.hosts.documented import blocks

[WORKFLOW] = blocks(ROOT / "docs/command.md", "yaml")
# `npm ci` and the build are done for it.
CHECK, MERGE, SUMMARIZE = re.findall(r"- run: (?!npm ci)(.*)", WORKFLOW)
IDS = ["faulty--in-the-dark", "faulty--disabled", "hostile--text", "storage--one", "shop--plain"]
FLAGS = [*(f"--id={one}" for one in IDS), "--global=theme=light,dark"]


@pytest.mark.matrix
def test_three_shards_merged_equal_one_run(command, unruly, project_with, tmp_path):
    (tmp_path / "node_modules").symlink_to(project_with("tarball") / "node_modules")
    (tmp_path / "storybook-static").symlink_to(unruly)
    command.env["GITHUB_STEP_SUMMARY"] = "step-summary.md"
    whole = command(
        "check", "storybook-static", *FLAGS, "--out=whole", "--junit=whole.xml", "--workers=1"
    )

    (tmp_path / "shards").mkdir()
    counts = []
    for shard in "312":
        line = CHECK.replace("${{ matrix.shard }}", shard)
        counts.append(command.in_a_shell(line, *FLAGS, "--json").json["total"])
        # As uploading and downloading the artifact does.
        (tmp_path / "shard").rename(tmp_path / f"shards/shard-{shard}")
        if len(counts) == 2:
            missing = command.in_a_shell(MERGE)
            assert (missing.code, "2/3" in missing.err) == (2, True)
            assert not (tmp_path / "report").exists()
    assert len([count for count in counts if count]) > 1

    merged = command.in_a_shell(MERGE, "--junit=report.xml")
    assert (merged.code, merged.out) == (1, whole.out)
    assert "faulty--in-the-dark theme=dark" in merged.out
    for name in ("{}.xml", "{}/report.json", "{}/summary.md"):
        ours, theirs = (tmp_path / name.format(side) for side in ("report", "whole"))
        assert ours.read_text() == theirs.read_text()
    assert valid_junit(tmp_path / "report.xml").get("tests") == "10"
    assert command.in_a_shell(SUMMARIZE).code == 0
    assert (tmp_path / "step-summary.md").read_text().startswith("## Stories: failed")
