"""Reads docs, from the person's preview where that has them, and else in a hidden one."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from storybook_webmcp.adapter.core.usage import Usage
from storybook_webmcp.adapter.docs.frame import DocsFrame, LoadError
from storybook_webmcp.adapter.docs.pages import Rendered, render_page
from storybook_webmcp.adapter.docs.usage import usage_in_frame, usage_without_frame
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.limits import QUIET_MS
from storybook_webmcp.core.preview.hot_updates import code_fault, own_shared_error
from storybook_webmcp.core.preview.state import is_crashed
from storybook_webmcp.core.text import plain_message
from storybook_webmcp.preview.isolation.storage import copy_storage
from storybook_webmcp.tab.hidden_frame import HiddenFrame
from storybook_webmcp.tab.wait import Wait

_Result = TypeVar("_Result")


async def _in_time(wait: Wait, entry_id: str, work: Callable[[], Awaitable[_Result]]) -> _Result:
    async def boxed() -> list[_Result]:
        return [await work()]

    results = await wait.deadline.within(boxed)
    if results is None:
        raise RefusalError("STORYBOOK_NOT_READY", f"{entry_id} is still loading. Call again.")
    return results[0]


async def _explained(wait: Wait, hidden: HiddenFrame, cause: str) -> str:
    def compile_error() -> str:
        code = hidden.preview.session.state["code"]
        fault = own_shared_error(code) or code_fault(code)
        return "" if fault is None else f"{fault['at']} {fault['message']}"

    # Of a file that does not compile, the browser says only this. The dev server says more.
    if cause.startswith("Failed to fetch"):
        hidden.preview.poll()
        await wait.deadline.part(QUIET_MS).until(
            lambda: compile_error() != "", hidden.preview.session.waiters
        )
    return plain_message(compile_error() or cause)


async def _in_frame(
    wait: Wait, entry_id: str, work: Callable[[DocsFrame], Awaitable[_Result]]
) -> _Result:
    hidden = HiddenFrame(await copy_storage(), lambda _window, _api: None)

    async def run() -> _Result:
        await hidden.preview.started(wait.deadline)
        frame = DocsFrame(wait.tab.storybook, hidden.preview.document())
        try:
            await frame.take_globals()
            return await work(frame)
        except LoadError as error:
            cause = await _explained(wait, hidden, message_of(error))
        raise RefusalError("STORY_LOAD_FAILED", f"{entry_id} did not load: {cause}")

    try:
        return await _in_time(wait, entry_id, run)
    finally:
        hidden.close()


async def read_docs_page(wait: Wait, page_id: str, secrets: list[str]) -> Rendered:
    return await _in_frame(wait, page_id, lambda frame: render_page(frame, page_id, secrets))


async def read_usage(wait: Wait, story_ids: list[str]) -> Usage:
    """Of the first of these stories that is not disabled."""
    tab = wait.tab
    first = story_ids[0]
    page = tab.storybook.current_page()
    is_shown = page is not None and page["id"] == first and tab.shows(page)
    crashed = is_crashed(tab.current_preview())
    usage = await _in_time(
        wait, first, lambda: usage_without_frame(tab.storybook, first, is_shown, crashed)
    )
    if usage is not None:
        return usage
    return await _in_frame(wait, first, lambda frame: usage_in_frame(frame, story_ids, is_shown))
