"""A docs page, as it reads once it has rendered."""

from typing import Any, Final, TypedDict

from js_browser import Object
from js_dom import Element, performance
from storybook_webmcp.adapter.docs.excluded import require_documented, secrets_of
from storybook_webmcp.adapter.docs.frame import DocsFrame, loaded
from storybook_webmcp.adapter.docs.markdown import to_markdown
from storybook_webmcp.adapter.docs.tables import read_tables
from storybook_webmcp.adapter.docs.unfolding import unfold
from storybook_webmcp.adapter.manager import Storybook
from storybook_webmcp.browser.dom import select_all
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import keys_of, message_of, text_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.text import plain_message

_STEADY_MS: Final = 50
_PATIENCE_MS: Final = 5000
# What stands in for a code block until its highlighter has loaded.
_PLACEHOLDER: Final = "div:empty:not([class],[id],[style],.sb-story *)"
# The period of the glow of Storybook's loading skeletons, which nothing else marks.
_SKELETON_MS: Final = 1500


class Rendered(TypedDict):
    """Masked."""

    text: str
    isWhole: bool


def _is_loading(frame: DocsFrame, root: Element) -> bool:
    """Storybook says `docsRendered` before its blocks have their code, props and snippets."""
    blocks = select_all(root, ".docblock-source pre")
    effects = [one.effect for one in root.getAnimations({"subtree": True})]
    return (
        root.querySelector(_PLACEHOLDER) is not None
        or any(not block.textContent for block in blocks)
        or any(one is not None and one.getTiming().duration == _SKELETON_MS for one in effects)
        or any(
            text_of(one.phase) != "finished" for one in Object.values(frame.preview.storyRenders)
        )
    )


async def _secrets(storybook: Storybook, preview: Any) -> list[str]:
    """Of every story in the files that the page uses: a block can show one without rendering it."""
    secrets: list[str] = []
    for csf_file in Object.values(preview.currentRender.csfFiles):
        for story_id in keys_of(csf_file.stories):
            story = await preview.loadStory({"storyId": story_id})
            if story.parameters.webmcp:
                tables = await read_tables(storybook, story, True)
                secrets.extend(secrets_of(story, list(tables["rows"].values())))
    return secrets


async def render_page(frame: DocsFrame, page_id: str, known: list[str]) -> Rendered:
    """`known` are secrets from elsewhere."""
    await loaded(frame.preview.storyStoreValue.loadEntry(page_id))
    prepared: list[Any] = []
    errors: list[str] = []
    ended: Deferred[None] = Deferred()

    def fail(error: object) -> None:
        errors.append(plain_message(message_of(error)))
        ended.resolve(None)

    frame.channel.on("docsPrepared", lambda payload: prepared.append(payload.parameters))
    frame.channel.on("docsRendered", ended.resolve)
    frame.channel.on("storyThrewException", fail)
    frame.channel.emit("setCurrentStory", {"storyId": page_id, "viewMode": "docs"})
    await ended.promise
    require_documented(page_id, prepared[0])
    secrets = [*known, *await _secrets(frame.storybook, frame.preview)]
    root = frame.document.getElementById("storybook-docs")
    assert root is not None
    deadline = performance.now() + _PATIENCE_MS
    is_whole = True

    async def settle() -> None:
        nonlocal is_whole
        while not errors:
            earlier = None if _is_loading(frame, root) else to_markdown(root)
            await frame.pause(_STEADY_MS)
            if to_markdown(root) == earlier and not _is_loading(frame, root):
                return
            if performance.now() > deadline:
                is_whole = False
                return

    await settle()
    await unfold(root, settle)
    if errors:
        message = f"{page_id} threw as it rendered: {mask_text(errors[0], secrets)}"
        raise RefusalError("STORY_LOAD_FAILED", message)
    return {"text": mask_text(to_markdown(root), secrets), "isWhole": is_whole}
