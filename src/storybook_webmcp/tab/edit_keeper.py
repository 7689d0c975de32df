"""Gives the person's edited args back after a reload that the agent's work brought about.

Storybook reloads a preview whose story is taken down in mid-render, and every story loses its
args. That happens when the person leaves a sweep, and when a global redraws a docs page.
"""

from collections.abc import Callable
from typing import Final

from js_browser import Promise
from storybook_webmcp.adapter.args import (
    before_unload,
    edited_args,
    initial_values_of_url_args,
    load_story,
)
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.core.preview.events import Event
from storybook_webmcp.core.preview.state import Preview, is_dead, is_idle

# The old page goes only once the server has answered for the new one.
RELOAD_LAG_MS: Final = 3000


class EditKeeper:
    def __init__(
        self, storybook: Storybook, send_own_request: Callable[[Callable[[], None]], None]
    ) -> None:
        """`send_own_request` makes a request that counts as neither the person's nor a call's."""
        # How many reloads it has made up for.
        self.reloads = 0
        self._storybook = storybook
        self._send_own_request = send_own_request
        self._until: float = 0
        self._swept: tuple[str, list[str]] = ("", [])
        # By story: the args as the old page went, those yet to be sent, and those not answered.
        self._taken: dict[str, dict[str, object]] | None = None
        self._unsent: dict[str, dict[str, object]] = {}
        self._unanswered: set[str] = set()
        self._is_reloading = False

    def guard(
        self, milliseconds: float, story_id: str = "", swept: list[str] | None = None
    ) -> None:
        """Against one reload. That story's `swept` args hold no values of the person's."""
        self._until = CLOCK.now() + milliseconds
        self._swept = (story_id, swept or [])
        before_unload(self._take_edits)

    def is_busy(self) -> bool:
        return self._is_reloading or bool(self._unsent or self._unanswered)

    def follow(self, preview: Preview, event: Event) -> None:
        """After the reducer has had an event of the local preview."""
        kind = event["kind"]
        if is_dead(preview):
            self._is_reloading = False
            self._unsent = {}
        elif kind == "unloaded":
            self._unanswered = set()
            self._is_reloading = self._taken is not None
            self._unsent = self._taken or {}
            self._taken = None
        elif self._is_reloading:
            if kind == "booted":
                self.reloads += 1
            self._is_reloading = preview["stage"] not in ("ready", "failed")
            if not self._is_reloading and preview["storyId"] in preview["loaded"]:
                self._undo_url_args(preview["storyId"])
        elif kind == "args-updated":
            self._unanswered.discard(event["storyId"])
        for story_id in [] if self._is_reloading else list(self._unsent.keys()):
            is_shown = preview["story"]["isDocs"] or story_id == preview["storyId"]
            if is_idle(preview) or not is_shown:
                self._unanswered.add(story_id)
                Promise.resolve(self._give_back(story_id, self._unsent.pop(story_id)))

    def _take_edits(self) -> None:
        if CLOCK.now() < self._until:
            swept_id, swept = self._swept
            edits = edited_args()
            for name in swept:
                edits.get(swept_id, {}).pop(name, None)
            self._taken = {one: args for one, args in edits.items() if args or one == swept_id}
        self._until = 0

    def _undo_url_args(self, story_id: str) -> None:
        initial = initial_values_of_url_args(story_id)
        if initial:
            self._unsent[story_id] = {**initial, **self._unsent.get(story_id, {})}

    async def _give_back(self, story_id: str, args: dict[str, object]) -> None:
        if await load_story(story_id):
            self._send_own_request(lambda: self._storybook.send_args(story_id, args))
        else:
            self._unanswered.discard(story_id)
