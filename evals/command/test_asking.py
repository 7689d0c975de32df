"""A baseline from git, and only what the edit reaches."""

import json
import os
import select
import shutil
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from evals.command.reading import summary
from evals.harness.command import descendants, finish

SHEET = "src/Button.module.css"
CACHE = "node_modules/.cache/storybook-addon-webmcp"


def told(result):
    return [
        tuple(one.get(name) for name in ("file", "line", "rule")) for one in result["differences"]
    ]


def test_the_edit_is_told_afterwards_and_the_repository_is_as_it_was(repository):
    repository.edit(SHEET, "8px 16px", "8px 20px")
    repository.edit(SHEET, "#1e40af;\n}", "#000000;\n}\n.button.busy { opacity: 0.5 }")
    repository.write({"src/Banner.jsx": b"export const Banner = () => null;"})
    state = repository.state()
    first = repository.ask()
    assert told(first.json) == [(SHEET, 4, ".button"), (SHEET, 8, ".button:hover")]
    assert (first.json["reused"], first.json["compared"]) == (3, {"unchanged": 3, "changed": 2})
    assert first.json["uncovered"] == [
        {"file": "src/Banner.jsx"},
        {"file": SHEET, "rule": ".button.busy"},
    ]
    assert repository.state() == state

    repository.write({"src/New.stories.jsx": b"export default {}; export const One = () => 'New';"})
    repository.edit("public/prices.json", "3", "4")
    second = repository.ask()
    assert ("HEAD (" in first.err, "HEAD (" in second.err) == (True, False)
    assert (second.json["reused"], second.json["compared"]["added"]) == (2, 1)
    [price] = [one for one in second.json["differences"] if one["kind"] == "text"]
    assert (price["after"], price["suspects"]) == ("Tea costs 4", ["public/prices.json"])


@pytest.mark.matrix
def test_a_new_commits_baseline_is_checked_only_where_it_differs_from_the_last(repository):
    repository.ask()
    repository.edit("public/prices.json", "3", "4")
    repository.commit()
    repository.edit("public/prices.json", "4", "5")
    repository.edit(SHEET, "8px 16px;", "8px 20px;\n}\n.button.busy { opacity: 0.5")
    result = repository.ask().json
    [price] = [one for one in result["differences"] if one["kind"] == "text"]
    assert (price["before"], price["after"]) == ("Tea costs 4", "Tea costs 5")
    assert result["uncovered"] == [{"file": SHEET, "rule": ".button.busy"}]
    assert result == repository.ask("--no-cache").json | {"reused": 2}
    records = (repository.folder / CACHE).glob("*/record.json")
    assert sorted(one.read_text().count('"isReused"') for one in records) == [0, 4]


@pytest.mark.matrix
def test_a_file_that_prepare_turns_into_code_is_a_suspect_and_not_uncovered(repository):
    story = b"import sign from '../dist/sign.js'; export default {}; export const One = () => sign;"
    repository.write({"src/Sign.stories.jsx": story, "words.json": b'"Up"'})
    repository.commit()
    repository.edit("words.json", "Up", "On")
    prepare = "mkdir -p dist && echo export default $(cat words.json) > dist/sign.js"
    result = repository.ask("--prepare", prepare).json
    assert [one["suspects"] for one in result["differences"]] == [["words.json"]]
    assert "uncovered" not in result


@pytest.mark.matrix
def test_a_rule_that_no_story_uses_is_named_each_time(repository):
    repository.edit(SHEET, ".button:hover", ".button.busy { opacity: 0.5 }\n.button:hover")
    for _ in range(2):
        assert repository.ask().json["uncovered"] == [{"file": SHEET, "rule": ".button.busy"}]


@pytest.mark.matrix
def test_the_cache_may_be_damaged_or_moved_and_changes_no_answer(repository, tmp_path):
    repository.edit("public/logo.svg", 'r="5"', 'r="9"')
    uncached = repository.ask("--no-cache").json
    assert summary(uncached["differences"]) == {("attribute", "shop--logo")}
    assert not (repository.folder / CACHE).exists()
    assert repository.ask().json == uncached | {"reused": 3}

    moved = shutil.move(repository.folder / "node_modules/.cache", tmp_path / "restored")
    restored = repository.ask("--cache-dir", moved)
    assert (restored.json["differences"], "HEAD (" in restored.err) == (
        uncached["differences"],
        False,
    )

    [snapshots] = Path(moved).glob("*/*/snapshots.json")
    snapshots.write_text(snapshots.read_text().replace("Order", "Other"))
    damaged = repository.ask("--cache-dir", moved)
    assert (damaged.json["differences"], "edited" in damaged.err) == (
        uncached["differences"],
        False,
    )


@pytest.mark.matrix
def test_a_variable_or_a_file_of_the_preview_reaches_every_story(command, repository):
    assert command("check", ".", "--out", "node_modules/before").code == 0
    command.env["STORYBOOK_SHOP"] = "Market"
    repository.write({".storybook/preview-head.html": b"<style>p { margin: 0 }</style>"})
    result = command("check", ".", "--against", "node_modules/before", "--json").json
    assert summary(result["differences"]) == {("text", "shop--name"), ("style", "prices--tea")}


@pytest.mark.matrix
def test_in_a_worktree_the_old_stories_get_the_old_workspace_package(command, repository, tmp_path):
    manifest = {
        "name": "ui",
        "main": "dist/index.js",
        "scripts": {"build": "mkdir -p dist && cp index.js dist"},
    }
    story = b"import { label } from 'ui'; export default {}; export const One = () => label;"
    repository.write(
        {
            "ui/package.json": json.dumps(manifest).encode(),
            "ui/index.js": b"export const label = 'Old words';",
            "src/Ui.stories.jsx": story,
        }
    )
    repository.commit()
    with TemporaryDirectory(dir=repository.folder.parent) as name:
        tree = command.folder = Path(name)
        repository.git("worktree", "add", "-b", "topic", tree)
        (tree / "ui/index.js").write_text("export const label = 'New words';")
        shutil.copytree(tree / "ui", tree / "ui/dist")
        (tree / "node_modules").mkdir()
        (tree / "node_modules/ui").symlink_to("../ui")
        result = command("check", ".", "--against", "main", "--json").json
    [text] = result["differences"]
    assert "uncovered" not in result
    assert (text["before"], text["after"], text["file"]) == (
        "Old words",
        "New words",
        "ui/index.js",
    )


@pytest.mark.matrix
def test_a_base_that_does_not_build_or_install_says_why(repository):
    repository.edit("src/Button.jsx", "'react'", "'a-removed-package'")
    repository.commit()
    repository.edit("src/Button.jsx", "'a-removed-package'", "'react'")
    done = repository.ask()
    assert (done.code, "does not build" in done.err, "a-removed-package" in done.err) == (
        2,
        True,
        True,
    )

    lock = (repository.folder / "package-lock.json").read_bytes()
    repository.write({"package-lock.json": b"{"})
    repository.commit()
    repository.write({"package-lock.json": lock})
    done = repository.ask()
    assert (done.code, "packages of its own: npm ci" in done.err, "do not install" in done.err) == (
        2,
        True,
        True,
    )


def test_an_unknown_ref_or_a_shallow_clone_gets_the_line_that_mends_it(
    command, repository, tmp_path
):
    unknown = command("check", ".", "--against", "mian")
    assert (unknown.code, "`git branch --all`" in unknown.err) == (2, True)
    repository.git("checkout", "-b", "topic")
    repository.git("clone", "--depth=1", repository.folder.as_uri(), tmp_path / "shallow")
    command.folder = tmp_path / "shallow"
    shallow = command("check", ".", "--against", "main")
    assert (shallow.code, "git fetch --unshallow" in shallow.err) == (2, True)


@pytest.mark.matrix
def test_ctrl_c_during_a_build_leaves_nothing(command, repository):
    state = repository.state()
    with TemporaryDirectory() as temporary:
        command.env["TMPDIR"] = temporary
        os.mkfifo(begun := Path(temporary, "begun"))
        waiting = f"echo > {begun}; exec tail -f /dev/null"
        running = command.start("check", ".", "--against", "HEAD", "--prepare", waiting)
        begun.read_text()
        started = [os.pidfd_open(pid) for pid in descendants(running.pid)]
        running.send_signal(signal.SIGINT)
        assert finish(running).code == 130
        assert list(Path(temporary).glob("storybook-webmcp-*")) == []
    for process in started:
        assert select.select([process], [], [], 10)[0]
        os.close(process)
    assert repository.state() == state
