"""The command on the generated Storybook, timed from its start to its exit."""

import re
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from statistics import median

from evals.bench import addon_vitest, storybook_test_runner
from evals.bench.bulk import LIGHT, STORIES, expect_alike, expect_planted
from evals.bench.bulk_runs import BROKEN_KINDS, Run
from evals.bench.rig import MAJOR, Rig, in_turns, seconds_of
from evals.bench.shop_stories import Check, generate
from evals.bench.table import Line, linear, within
from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.command import Command, descendants, finish
from evals.harness.dev import dev_server
from evals.harness.server import serve

MOST_OF_VITEST = 0.5
MOST_OF_TEST_RUNNER = 0.33
MOST_MEMORY = 1.5
# Seven stories, with a play function among them.
COMPONENT = "src/Part15.stories.jsx"
SAMPLE_SECONDS = 1
SNAPSHOTS_PATIENCE_SECONDS = 1800


def beside_vitest(rig: Rig) -> Iterator[Line]:
    shop = generate(STORIES)
    with (
        dev_server(shop.name, MAJOR, shop.files) as server,
        _command(rig) as command,
        addon_vitest.watching(rig.playwright, shop, LIGHT) as vitest,
    ):
        ours, theirs = in_turns(2, partial(_check, command, server.url), vitest)
    expect_planted(theirs[0], shop, LIGHT)
    what = f"The command on {STORIES} stories under `storybook dev`, beside addon-vitest"
    yield _line(what, ours, theirs, MOST_OF_VITEST)


def beside_test_runner(rig: Rig) -> Iterator[Line]:
    shop = generate(STORIES)
    with (
        serve(build(shop.name, MAJOR, shop.files)) as url,
        _command(rig) as command,
        storybook_test_runner.ready(rig.playwright, shop, url) as test_runner,
    ):
        ours, theirs = in_turns(1, partial(_check, command, url), test_runner, warm_up=0)
    expect_planted(theirs[0], shop, LIGHT)
    what = f"The command on a static build of {STORIES} stories, beside test-runner"
    yield _line(what, ours, theirs, MOST_OF_TEST_RUNNER)


def one_component(rig: Rig) -> Iterator[Line]:
    shop = generate(STORIES)
    with (
        dev_server(shop.name, MAJOR, shop.files) as server,
        _command(rig) as command,
        addon_vitest.from_start_to_exit(rig.playwright, shop, COMPONENT) as vitest,
    ):
        check = partial(_check, command, server.url, "--file", COMPONENT)
        ours, theirs = in_turns(3, check, vitest)
    what = "The command on one component, from start to exit, beside `vitest run` on its file"
    yield _line(what, ours, theirs, MOST_OF_VITEST)


def tenfold(rig: Rig) -> Iterator[Line]:
    def measure(count: int) -> tuple[float, float]:
        shop, samples = generate(count), list[float]()
        with _command(rig) as command:
            site = str(build(shop.name, MAJOR, shop.files))
            run = _check(command, site, watch=lambda pid: samples.append(_memory_mb(pid)))
        expect_planted(run, shop, LIGHT)
        return run.seconds, max(samples)

    (once, small), (seconds, large) = measure(STORIES), measure(STORIES * 10)
    yield linear(f"The command on {STORIES * 10:,} stories, beside {STORIES}", seconds, once, "s")
    yield within("… the peak memory of all its processes", "MB", large, small, MOST_MEMORY)


def no_edit(rig: Rig) -> Iterator[Line]:
    def measure(count: int) -> float:
        shop = generate(count)
        with _command(rig) as command:
            command.patience = SNAPSHOTS_PATIENCE_SECONDS
            site = str(build(shop.name, MAJOR, shop.files))
            assert command("check", site, "--out", "before", "--json").json["ok"]

            def ask() -> None:
                result = command("check", site, "--against", "before", "--json").json
                assert result["reused"], result
                assert not result["differences"], result

            return seconds_of(ask)

    once, seconds = measure(STORIES), measure(STORIES * 10)
    yield linear(f"No edit, on {STORIES * 10:,} stories, beside {STORIES}", seconds, once, "s")


def workers(rig: Rig) -> Iterator[Line]:
    shop = generate(STORIES)
    with _command(rig) as command:
        check = partial(_check, command, str(build(shop.name, MAJOR, shop.files)))
        one, two, default = check("--workers", "1"), check("--workers", "2"), check()
    expect_alike([two, default], [one, one])
    yield Line("The command with two workers, beside one", "s", two.seconds, one.seconds)
    yield Line("… with its default number", "s", default.seconds, one.seconds)


def _line(what: str, ours: list[Run], theirs: list[Run], most: float) -> Line:
    expect_alike(ours, theirs)
    figure, baseline = (median(run.seconds for run in side) for side in (ours, theirs))
    return within(what, "s", figure, baseline, most)


@contextmanager
def _command(rig: Rig) -> Iterator[Command]:
    with tempfile.TemporaryDirectory() as folder:
        yield Command(Path(folder), str(chromium.find(rig.playwright)))


def _check(command: Command, *arguments: str, watch: Callable[[int], None] | None = None) -> Run:
    start, has_ended = time.perf_counter(), threading.Event()
    process = command.start("check", *arguments, "--json")

    def keep_watching() -> None:
        while watch and not has_ended.wait(SAMPLE_SECONDS):
            watch(process.pid)

    threading.Thread(target=keep_watching, daemon=True).start()
    result = finish(process).json
    seconds = time.perf_counter() - start
    has_ended.set()

    def found(*kinds: str) -> set[Check]:
        findings = [one for one in result["findings"] if one["kind"] in kinds]
        return {(story["id"], LIGHT[0]) for one in findings for story in one["stories"]}

    assert result["ok"], result
    assert not result.get("unscanned"), result
    return Run(seconds, result["checked"], found(*BROKEN_KINDS), found("a11y"))


def _memory_mb(pid: int) -> float:
    """Proportional set sizes, so that what processes share is counted once."""
    kilobytes = 0
    for one in (pid, *descendants(pid)):
        with suppress(OSError):
            sizes = Path(f"/proc/{one}/smaps_rollup").read_text()
            kilobytes += sum(map(int, re.findall(r"^Pss: +(\d+)", sizes, re.MULTILINE)))
    return kilobytes / 1024
