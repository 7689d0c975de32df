"""Stories, servers and people that end a run early."""

import os
import select
import signal
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from evals.command.reading import summary
from evals.command.unruly import PLAIN, SHOP, serving
from evals.harness.command import descendants, finish


@pytest.mark.matrix
def test_a_story_that_ends_its_page_costs_that_story_alone(command, unruly):
    done = command("check", unruly, "--file", "Fatal.stories.jsx", "--timeout", "5", "--json")
    assert summary(done.json["findings"]) == {
        ("error", "fatal--eats-memory"),
        ("error", "fatal--reloads-the-page"),
        ("timeout", "fatal--loops"),
        ("console", "fatal--loops-on-leaving"),
    }
    assert (done.code, done.json["checked"], done.json["passed"]) == (1, 6, 2)


def test_a_server_that_dies_is_no_finding_and_no_pass(command, unruly, tmp_path):
    has_died = threading.Event()

    def allow(request):
        if "Shop" in request.path:
            has_died.set()
        return 502 if has_died.is_set() else True

    with serving(unruly, allow) as url:
        done = command("check", url, *PLAIN, "--json", "--known", "known.json", "--update-known")
    assert (done.code, done.json["ok"]) == (2, False)
    assert "stopped answering" in done.err
    assert not (tmp_path / "known.json").exists()


def test_ctrl_c_leaves_no_browser_and_no_file(command, unruly, tmp_path):
    has_begun = threading.Event()

    def allow(request):
        if "Shop" in request.path:
            has_begun.set()
        return True

    # Chromium puts a socket there, whose path must be short.
    with serving(unruly, allow) as url, TemporaryDirectory() as temporary:
        command.env["TMPDIR"] = temporary
        flags = ("--out", "out", "--known", "known.json", "--update-known")
        running = command.start("check", url, *SHOP, *flags)
        assert has_begun.wait(60)
        browser = [os.pidfd_open(pid) for pid in descendants(running.pid)]
        running.send_signal(signal.SIGINT)
        assert finish(running).code == 130
        assert list(Path(temporary).glob("storybook-webmcp-*")) == []
    assert len(browser) > 2
    for process in browser:
        # It is readable once that process has ended.
        assert select.select([process], [], [], 10)[0]
        os.close(process)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bin"]
