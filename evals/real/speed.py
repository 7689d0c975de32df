"""A whole run beside an earlier release's."""

from collections.abc import Iterator
from functools import partial

from evals.bench.rig import medians, seconds_of
from evals.bench.table import HEADER, within
from evals.harness.command import Command

ROUNDS = 2
MOST_OF_THE_RELEASE = {"check": 0.6, "check --out out": 1.1}


def _check(command: Command, line: str, site: str) -> None:
    result = command(*line.split(), site, "--json").json
    assert result["ok"], result


def rows(ours: Command, release: Command, site: str) -> Iterator[str]:
    yield HEADER
    for line, most in MOST_OF_THE_RELEASE.items():
        sides = [partial(seconds_of, partial(_check, one, line, site)) for one in (ours, release)]
        figure, baseline = medians(ROUNDS, *sides, warm_up=0)
        yield within(f"`{line}`", "s", figure, baseline, most).markdown()
