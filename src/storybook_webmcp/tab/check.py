"""The verdict on the story in the person's preview, for the code as last saved."""

from typing import Final

from js_browser import fetch, performance
from storybook_webmcp.adapter.manager import is_dev
from storybook_webmcp.browser.clock import next_event
from storybook_webmcp.browser.message_order import caught_up
from storybook_webmcp.core.checks.observation import Verdict
from storybook_webmcp.core.limits import QUIET_MS, WATCH_MS
from storybook_webmcp.core.preview.state import is_updating
from storybook_webmcp.preview.session import judge
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import has_left

_FRESH: Final = {"method": "HEAD", "cache": "no-store"}


async def hear_from_server(wait: Wait) -> None:
    """By its answer, a dev server has sent word of each save that it has noticed.

    webpack answers only once it has compiled.
    """

    async def ask() -> bool:
        return await fetch("iframe.html", _FRESH).catch(lambda _error: None) is not None

    if is_dev():
        answered = await wait.within(ask)
        await caught_up()
        if answered is False:
            wait.tab.preview("")["code"]["serverGone"] = True


async def await_saves(wait: Wait) -> None:
    """A file that was saved just before the call takes some hundreds of milliseconds to arrive."""
    if is_dev():
        await hear_from_server(wait)
        await next_event([], wait.signal, min(WATCH_MS, wait.deadline - performance.now()))
        await hear_from_server(wait)
        await wait.until(lambda: not is_updating(wait.tab.preview("")), QUIET_MS)


async def judge_shown(wait: Wait, story_id: str) -> Verdict:
    tab = wait.tab
    storybook = tab.storybook
    preview = tab.preview_of(story_id)
    return await judge(
        {
            "preview": preview,
            "watcher": tab.watcher_of(story_id),
            "waiters": tab.waiters,
            "hasA11yAddon": storybook.has_a11y_addon() or not preview["watched"],
            "requestScan": lambda: storybook.request_scan(story_id, preview["a11yParameters"]),
            "isShown": lambda: not has_left(tab, story_id),
        },
        wait.signal,
        wait.deadline,
    )
