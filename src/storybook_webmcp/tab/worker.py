"""Checks a run's stories one at a time, and makes sure of each failure in a new frame."""

from collections.abc import Callable
from typing import Final

from js_browser import AbortSignal
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.core.checks.findings import Checked, failure_in, flaky
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.preview.isolated import Stand

_MOST_RESTARTS: Final = 3


class Worker:
    """Has one frame, and more while it tries a story again. The last is the one that counts."""

    def __init__(self, storybook: Storybook, signal: AbortSignal, traces: dict[str, int]) -> None:
        self.stands: list[Stand] = []
        self._storybook = storybook
        self._signal = signal
        self._traces = traces

    def close(self) -> None:
        while self.stands:
            self.stands.pop().second.close()

    def _has_new_code(self) -> bool:
        return any(stand.has_new_code() for stand in self.stands)

    async def _add_stand(self, switches: JsonObject) -> Stand:
        stand = Stand(self._storybook, switches, self._traces)
        self.stands.append(stand)
        await stand.start(self._signal)
        return stand

    async def _confirmed(self, story_id: str, switches: JsonObject) -> Checked:
        while self.stands and not (len(self.stands) == 1 and self.stands[0].is_ready_for(switches)):
            self.stands.pop(0).second.close()
        is_reused = bool(self.stands)
        first = self.stands[0] if is_reused else await self._add_stand(switches)
        checked = await first.check(story_id, self._signal)
        failure = failure_in(checked)
        if failure is None or first.was_disabled or first.has_new_code():
            return checked
        if not first.is_usable():
            first.second.close()

        async def in_a_new_frame() -> Checked:
            return await (await self._add_stand(switches)).check(story_id, self._signal)

        async def is_due_to_leftovers() -> bool:
            """It fails in the used frame and passes in a new one, and then does both again."""
            return (
                is_reused
                and first.is_usable()
                and failure_in(await first.check(story_id, self._signal)) is not None
                and failure_in(await in_a_new_frame()) is None
            )

        retried = await in_a_new_frame()
        if failure_in(retried) is None and not await is_due_to_leftovers():
            retried["causes"].append(flaky(failure))
        return retried

    async def check(
        self, story_id: str, switches: JsonObject, on_save: Callable[[], None]
    ) -> Checked:
        """A frame that hears of a saved file is replaced, and its story checked again."""
        for _ in range(_MOST_RESTARTS):
            if self._has_new_code():
                on_save()
            try:
                checked = await self._confirmed(story_id, switches)
                if not self._has_new_code():
                    return checked
            except RefusalError:
                if not self._has_new_code():
                    raise
        raise RefusalError("STORYBOOK_NOT_READY", "Files kept changing. Run it again.")
