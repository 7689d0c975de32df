"""A clock on which no test waits: time jumps to whatever is due next."""

import asyncio
import selectors

from storybook_webmcp.core.deadline import Deadline

PAINT_MS = 16


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.seconds = 0.0
        loop = self

        class Jumping(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "It would wait for ever"
                loop.seconds += timeout
                return []

        super().__init__(Jumping())

    def time(self):
        return self.seconds


class Signal:
    aborted = False

    def throwIfAborted(self):  # noqa: N802
        if self.aborted:
            raise RuntimeError("Aborted")


class VirtualClock:
    def __init__(self):
        self.loop = _Loop()
        self.signal = Signal()
        self.is_hidden = False
        # A busy browser puts its paints off.
        self.paints_from = 0

    def run(self, work):
        try:
            return self.loop.run_until_complete(work)
        finally:
            self.loop.close()

    def deadline(self, milliseconds=23_000):
        return Deadline(self, self.signal, milliseconds)

    def at(self, milliseconds, act, *args):
        self.loop.call_at(milliseconds / 1000, act, *args)

    def hold_the_thread(self, milliseconds):
        self.loop.seconds += milliseconds / 1000

    def now(self):
        return round(self.loop.seconds * 1000, 3)

    async def sleep(self, milliseconds, _signal, waiters):
        woken = asyncio.Event()
        waiters.append(woken.set)
        try:
            return await asyncio.wait_for(woken.wait(), max(milliseconds, 0.01) / 1000)
        except TimeoutError:
            return False
        finally:
            waiters.remove(woken.set)

    async def timeout(self, work, milliseconds, _signal):
        try:
            return await asyncio.wait_for(work(), milliseconds / 1000)
        except TimeoutError:
            return None

    async def together(self, jobs):
        await asyncio.gather(*[job() for job in jobs])

    async def next_task(self):
        await asyncio.sleep(0)

    def on_next_paint(self, painted):
        if not self.is_hidden:
            self.at(max(self.now() + PAINT_MS, self.paints_from), painted)
        return not self.is_hidden
