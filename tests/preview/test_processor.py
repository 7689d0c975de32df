"""How long the command waits for a page that does not answer, on a virtual clock."""

import asyncio

import pytest

from storybook_webmcp.core.command.processor import Processor
from tests.preview.virtual_time import VirtualClock

PATIENCE = 20_000


@pytest.mark.parametrize(
    ("others", "others_ms", "answers_at", "is_done", "ends_at"),
    [
        (0, 0, 19_500, True, 19_500),
        (0, 0, 99_000, False, 20_000),
        (1, 99_000, 99_000, False, 20_000),
        (5, 99_000, 45_500, True, 45_500),
        (3, 99_000, 99_000, False, 40_000),
        (3, 10_500, 99_000, False, 25_000),
    ],
    ids=["slow", "loops", "a core each", "starved", "loops among others", "until they end"],
)
def test_a_page_gets_its_time_of_one_core(others, others_ms, answers_at, is_done, ends_at):
    clock = VirtualClock()
    processor = Processor(2, clock.deadline(float("inf")))

    async def answer():
        await clock.sleep(answers_at - clock.now(), None, [])
        return True

    async def wait():
        work = [lambda: clock.sleep(others_ms, None, [])] * others
        neighbours = asyncio.gather(*[processor.use(one) for one in work])
        done = await processor.use(lambda: processor.is_done_within(answer, PATIENCE))
        ended = round(clock.now())
        await neighbours
        return done, ended

    assert clock.run(wait()) == (is_done, ends_at)
