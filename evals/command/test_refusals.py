"""What cannot be checked exits 2, and says why."""

import re
from pathlib import Path

import pytest

from evals.harness.ports import free_port


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--shards", "1/2"], "Unknown option '--shards'. --help lists the flags."),
        (["--id", "shop--plian"], "Nearest: shop--plain"),
        (["--tag", "lenient", "--exclude-tag", "lenient"], "No story matches.\n"),
        (["--global", "theme=sepia"], '--global theme takes light, dark, not "sepia".'),
        (["--browser", "bin/none"], "there is no bin/none"),
        (["--known", "none.json"], "Add --update-known"),
        (["--out", "bin"], "holds other files (google-chrome)"),
        (["--against", "bin"], "bin is no URL, build or --out folder"),
        (["--against", "http://ada:se/cret@host:x/"], "is not a valid URL: http://host:x/."),
    ],
)
def test_what_cannot_be_checked_exits_2(command, unruly, flags, message):
    done = command("check", unruly, *flags)
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_a_run_that_skips_every_story_is_no_pass(command, unruly):
    done = command("check", unruly, "--id", "faulty--disabled")
    assert (done.code, "nothing was checked" in done.err, "Skipped: 1" in done.out) == (
        2,
        True,
        True,
    )


def test_a_cookie_that_playwright_cannot_use_is_named(command, unruly, tmp_path):
    (tmp_path / "state.json").write_text('{"cookies": [{"name": "pass", "value": "1"}]}')
    done = command("check", unruly, "--storage-state", "state.json", "--json")
    assert (done.code, done.json["error"]["code"]) == (2, "INVALID_INPUT")
    assert re.fullmatch(r"Could not check: state.json .*cookies\[0\].domain.*\n", done.err)


def test_a_browser_that_does_not_start_exits_2_and_was_given_playwrights_flags(
    command, unruly, tmp_path
):
    command.browser.write_text('#!/bin/sh\nprintf "%s\\n" "$@" > flags\n')
    done = command("check", unruly, "--browser", command.browser)
    assert (done.code, "did not start" in done.err) == (2, True)
    for flag in ["--enable-features", "--disable-features"]:
        lists = re.findall(flag + "=(.*)", (tmp_path / "flags").read_text())
        playwrights, ours = (set(one.split(",")) for one in lists)
        assert playwrights < ours


def test_no_storybook_exits_2(command):
    done = command("check", f"http://127.0.0.1:{free_port()}", "--wait", "0.1", "--json")
    assert (done.code, done.json["error"]["code"]) == (2, "STORYBOOK_NOT_READY")


@pytest.mark.skipif(
    any(Path(folder).exists() for folder in ("/opt/google/chrome", "/opt/microsoft/msedge")),
    reason="The command would find the browser that is installed here",
)
def test_with_no_browser_it_gives_the_line_that_gets_one(command, unruly):
    command.env["PATH"] = ""
    done = command("check", unruly)
    assert done.code == 2
    assert re.search(r"No Chrome.*npx playwright-core@[\d.]+ install", done.err, re.DOTALL)
