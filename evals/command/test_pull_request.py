"""`init`, and its workflow's own lines on a local repository and a mock of GitHub."""

import json
import os
import re
import shutil

import pytest

from evals.command.mock_github import FORKS_TOKEN, NUMBER, REPOSITORY, TOKEN, mock_github
from evals.harness.npm import run

WORKFLOW = ".github/workflows/stories.yml"
SHEET = "src/Button.module.css"
OURS = "npx storybook-addon-webmcp"


def test_init_says_what_it_wrote_and_overwrites_nothing(command, repository):
    skill = ".agents/skills/storybook-webmcp/SKILL.md"
    repository.write({"AGENTS.md": b"\xef\xbb\xbf# Ours\r\n\r\nBe brief."})
    lines = command("init", "--ci", "github").out.splitlines()
    assert [line.split()[-1] for line in lines[:-1]] == [
        ".storybook/main.js",
        skill,
        "AGENTS.md",
        ".storybook/known.json",
        WORKFLOW,
    ]
    assert (
        "addons: ['storybook-addon-webmcp'],"
        in (repository.folder / ".storybook/main.js").read_text()
    )
    assert (
        (repository.folder / "AGENTS.md")
        .read_bytes()
        .startswith(b"\xef\xbb\xbf# Ours\r\n\r\nBe brief.\r\n\r\n## ")
    )
    repository.write({skill: b"Mine"})
    state = repository.state()
    assert command("init", "--ci", "github").out.startswith(f"Kept your own {skill}\n")
    assert repository.state() == state


@pytest.mark.skipif(
    not shutil.which("actionlint") and os.environ.get("CI") != "true", reason="It needs actionlint"
)
def test_the_workflow_passes_actionlint(command, repository):
    assert command("init", "--ci", "github").code == 0
    assert run("actionlint", "-no-color", cwd=repository.folder) == ""


def test_a_pull_request_is_red_until_each_cause_is_accepted(command, repository, tmp_path):
    command("init", "--ci", "github")
    repository.commit()
    repository.git("update-ref", "refs/remotes/origin/main", "HEAD")
    repository.git("checkout", "-b", "topic")
    repository.edit(SHEET, "8px 16px", "8px 20px")
    repository.edit("src/Button.stories.jsx", "'Cancel' }", "'@team ::error::[x](y)' }")
    repository.commit()
    steps = re.findall(rf"{OURS} (.*(?:\n +--.*)*)", (repository.folder / WORKFLOW).read_text())
    compare, tell = (" ".join([*command.program, *step.split()]) for step in steps)
    (tmp_path / "event.json").write_text(json.dumps({"pull_request": {"number": NUMBER}}))
    with mock_github() as github:
        command.env |= {
            "GITHUB_API_URL": github.url,
            "GITHUB_BASE_REF": "main",
            "GITHUB_EVENT_PATH": str(tmp_path / "event.json"),
            "GITHUB_REPOSITORY": REPOSITORY,
            "GITHUB_RUN_ID": "1",
            "GITHUB_SERVER_URL": github.url,
            "GITHUB_STEP_SUMMARY": str(tmp_path / "summary.md"),
            "GITHUB_TOKEN": FORKS_TOKEN,
            "GITHUB_WORKSPACE": str(repository.folder),
            "RUNNER_TEMP": str(tmp_path),
        }
        red = command.in_a_shell(compare)
        assert (red.code, re.findall(r"^\s*::", red.out, re.MULTILINE)) == (1, [])
        assert (command.in_a_shell(tell).code, github.comments) == (0, [])
        assert "2 changes await a decision" in (tmp_path / "summary.md").read_text()

        command.env["GITHUB_TOKEN"] = TOKEN
        for _ in range(120):
            github.add("Looks good", "User")
        wider, renamed = command.in_a_shell(tell).out.splitlines()
        assert wider.startswith(f"::error file={SHEET},line=4,title=")
        assert renamed.startswith("::error file=src/Button.stories.jsx,line=6,title=")
        comment = github.comments[-1]
        assert "@team" not in re.sub("`[^`]*`", "", comment["body"])

        accept = re.findall(rf"`{OURS} (accept .*)`", comment["body"])[0].split()
        assert command(*accept[:3], *accept[4:]).code == 0
        # A rebase moves its line.
        repository.edit(SHEET, ".button {", "\n\n.button {")
        still_red = command.in_a_shell(compare)
        assert (still_red.code, "Differences: 1 accepted" in still_red.out) == (1, True)
        assert command(*accept[:2], *accept[4:]).code == 0
        assert (command.in_a_shell(compare).code, command.in_a_shell(tell).out) == (0, "")
        assert (len(github.comments), "all changes are accepted" in comment["body"]) == (121, True)

        shutil.rmtree(repository.folder / "stories-report")
        command.in_a_shell(tell)
        assert "could not check" in comment["body"]

    repository.commit()
    repository.git("update-ref", "refs/remotes/origin/main", "HEAD")
    merged = command.in_a_shell(compare)
    assert (merged.code, "Known, and now gone" in merged.out) == (0, True)
