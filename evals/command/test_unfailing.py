"""Stories, servers and people that end a run early."""

import itertools
import os
import select
import shutil
import signal
import threading
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from evals.command.reading import summary
from evals.command.unruly import PLAIN, SHOP, serving
from evals.harness.command import descendants, finish

CORES = os.cpu_count()
# A page with a core to itself may be silent for 20.
SILENT_SECONDS = 22


@pytest.mark.matrix
def test_a_story_that_ends_its_page_costs_that_story_alone(command, unruly):
    done = command("check", unruly, "--file", "Fatal.stories.jsx", "--timeout", "5", "--json")
    assert summary(done.json["findings"]) == {
        ("error", "fatal--eats-memory", "fatal--reloads-the-page"),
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


@pytest.mark.matrix
@pytest.mark.skipif(CORES > 8, reason="It opens three pages for each core")
def test_pages_that_share_the_cores_may_take_longer_to_answer(command, unruly, tmp_path):
    """A request that blocks its page stands for a large scan, and starves no other test."""
    site = shutil.copytree(unruly, tmp_path / "site")
    block = "<script>x = new XMLHttpRequest(); x.open('GET', 'held', false); x.send()</script>"
    preview = site / "iframe.html"
    preview.write_text(preview.read_text().replace("<head>", "<head>" + block))
    requests, released = itertools.count(), threading.Event()

    def allow(request):
        # The first preview only reads the globals.
        if request.path == "/held" and next(requests) > 0:
            threading.Timer(SILENT_SECONDS, released.set).start()
            released.wait()
        return True

    sizes = "viewport=" + ",".join(f"{400 + at}x400" for at in range(3 * CORES))
    with serving(site, allow) as url:
        done = command(
            "check", url, *PLAIN, "--global", sizes, "--workers", str(3 * CORES), "--json"
        )
    assert released.is_set()
    assert (done.code, done.json["passed"]) == (0, 3 * CORES)
