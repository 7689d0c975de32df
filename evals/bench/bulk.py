"""Checking a whole generated Storybook. `STORIES=40` tries these rows on a smaller one."""

import math
import os
import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median

from evals.bench import addon_vitest
from evals.bench.bulk_runs import Run, check_every_story, to_the_end
from evals.bench.hosts import totals
from evals.bench.rig import MAJOR, Rig, in_turns
from evals.bench.shop_stories import THEMES, Shop, generate
from evals.bench.table import Line
from evals.harness.builds import build
from evals.harness.dev import dev_server
from evals.harness.ports import free_port
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.hosts.agents import AGENTS, Agent
from evals.hosts.server import Reply, started

STORIES = int(os.environ.get("STORIES", "200"))
LIGHT = THEMES[:1]
MOST_BYTES = 8_000
SECONDS_A_CALL = 25
# Opening and checking them all through a host would take several minutes.
SAMPLED_SHARE = 0.1


def one_theme(rig: Rig) -> Iterator[Line]:
    what = f"Checking {STORIES} stories under `storybook dev`, beside addon-vitest"
    yield _beside_vitest(rig, what, LIGHT, rounds=2)


def through_hosts(rig: Rig) -> Iterator[Line]:
    shop, port = generate(STORIES), free_port()
    with _hosted(rig, shop, port=port) as tab:
        url = tab.page.url
        for kind in AGENTS:
            tab.open(url)
            with started(kind.command(port)) as server:
                agent = kind(server)
                agent.attach()
                calls, size, seconds = _totals(_ask_once(agent, shop))
                base_calls, base_size, base_seconds = _one_by_one(agent, shop)
            what = f'"Which of {STORIES} stories are broken?" through {kind.package}: calls'
            in_time = calls <= math.ceil(seconds / SECONDS_A_CALL)
            yield Line(what, "calls", calls, base_calls, f"one each {SECONDS_A_CALL} s", in_time)
            target = f"at most {MOST_BYTES:,} bytes"
            yield Line("… responses", "bytes", size, base_size, target, size <= MOST_BYTES)
            yield Line("… time", "s", seconds, base_seconds)


def _beside_vitest(rig: Rig, what: str, themes: tuple[str, ...], rounds: int) -> Line:
    shop = generate(STORIES)
    with (
        dev_server(shop.name, MAJOR, shop.files) as server,
        rig.tab() as tab,
        addon_vitest.watching(rig.playwright, shop, themes) as vitest,
    ):
        tab.open(server.url, shop.plain_story)
        ours, theirs = in_turns(rounds, partial(check_every_story, tab.call, themes), vitest)
    for baseline in theirs:
        expect_planted(baseline, shop, themes)
    expect_alike(ours, theirs)
    figure, base = (median(run.seconds for run in side) for side in (ours, theirs))
    return Line(what, "s", figure, base)


def expect_alike(ours: list[Run], theirs: list[Run]) -> None:
    for run, baseline in zip(ours, theirs, strict=True):
        assert run.checked == baseline.checked, (run.checked, baseline.checked)
        for own, other in [
            (run.broken, baseline.broken),
            (run.inaccessible, baseline.inaccessible),
        ]:
            assert own == other, f"We missed {other - own}, and the baseline missed {own - other}"


def expect_planted(run: Run, shop: Shop, themes: tuple[str, ...]) -> None:
    assert run.checked == len(shop.stories) * len(themes), run.checked
    assert run.broken == shop.broken(themes), f"Not as planted: {run.broken ^ shop.broken(themes)}"
    assert run.inaccessible, "No accessibility scan ran"


@contextmanager
def _hosted(rig: Rig, shop: Shop, *scripts: str, port: int | None = None) -> Iterator[Tab]:
    with serve(build(shop.name, MAJOR, shop.files)) as url, rig.tab(*scripts, port=port) as tab:
        tab.open(url, shop.plain_story)
        tab.call("storybook_get_context")
        yield tab


def _ask_once(agent: Agent, shop: Shop) -> list[Reply]:
    start = len(agent.server.replies)
    result = to_the_end(agent.call, {})
    named = {story["id"] for finding in result["findings"] for story in finding["stories"]}
    assert named >= {story_id for story_id, _ in shop.broken(LIGHT)}, result
    return agent.server.replies[start:]


def _one_by_one(agent: Agent, shop: Shop) -> list[float]:
    """The totals of a seeded sample, scaled to every story. The ids are given for free."""
    start = len(agent.server.replies)
    sample = random.Random(1).sample(shop.stories, math.ceil(STORIES * SAMPLED_SHARE))
    for story in sample:
        for tool in ("storybook_open_story", "storybook_check_story"):
            result = agent.call(tool, {"storyId": story.id})
            assert result["ok"], result
    return [total * STORIES / len(sample) for total in _totals(agent.server.replies[start:])]


def _totals(replies: list[Reply]) -> tuple[int, int, float]:
    return len(replies), *totals(replies)
