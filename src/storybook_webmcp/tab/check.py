"""Observes the story in the person's preview, on the code as last saved."""

from math import inf

from storybook_webmcp.adapter.manager import is_dev
from storybook_webmcp.core.checks.observation import Observation, bare_observation
from storybook_webmcp.core.checks.outcome import pending
from storybook_webmcp.core.checks.saves import on_saved_code
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS, WATCH_MS
from storybook_webmcp.core.preview.state import is_idle, is_updating
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import remount


async def _count_saves(tab: Tab, deadline: Deadline) -> int:
    if is_dev():
        await tab.local.ask_server(deadline.part(WAIT_MS))
    return tab.local.state["code"]["saves"]


async def await_saves(wait: Wait) -> None:
    """A file that was saved just before the call takes some hundreds of milliseconds to arrive."""
    tab = wait.tab
    if is_dev():
        await _count_saves(tab, wait.deadline)
        await wait.deadline.pause(WATCH_MS, [])
        await _count_saves(tab, wait.deadline)
        code = tab.local.state["code"]
        if code["answers"] and not code["connected"]:
            # The server is back, and the preview has missed whatever was saved meanwhile.
            tab.reload(tab.storybook.current_page())
        await wait.until(lambda: not is_updating(tab.local.state), QUIET_MS)


async def observe_shown(tab: Tab, deadline: Deadline, story_id: str, rerun: bool) -> Observation:
    session = tab.session_of(story_id)

    async def observe() -> Observation:
        if not tab.has_left(story_id):
            await Wait(tab, deadline).until_idle(0)
        if rerun and session.state["stage"] == "ready" and not tab.has_left(story_id):
            await remount(Wait(tab, deadline, inf), story_id)
        watch = deadline if is_idle(session.state) else deadline.part(0)
        return await session.observe(watch, lambda: tab.has_left(story_id))

    seen = await on_saved_code(observe, lambda: _count_saves(tab, deadline), deadline)
    return seen or bare_observation(pending("updating"))
