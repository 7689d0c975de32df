"""The story on the person's screen, for all that reads its elements or points at them."""

from typing import Final

from js_dom import Document
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.tab.outline_box import OutlineBox
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.webmcp.inspecting.core.recorder import Recorder
from storybook_webmcp.webmcp.inspecting.pointing import Pointing
from storybook_webmcp.webmcp.inspecting.reader import Reading, Refs

_STEP_COLOUR: Final = "#0b63ce"
_NO_STORY: Final = "The tab shows no story. Open one with storybook_open_story."
_COMPOSED: Final = "The story is in a composed Storybook, whose page cannot be reached from here."
_OPTED_OUT: Final = "This story has parameters.webmcp.disable, so its content is withheld."


class StoryScreen:
    def __init__(self, tab: Tab) -> None:
        self.pointing = Pointing(self.read)
        self.step_outline = OutlineBox("step", _STEP_COLOUR, lambda: None)
        self.recorder = Recorder()
        self._tab = tab
        self._refs = Refs()

    def story_id(self) -> str:
        page = self._tab.storybook.current_page()
        if page is None or not page["isStory"]:
            raise RefusalError("STORY_NOT_FOUND", _NO_STORY)
        return page["id"]

    def document(self) -> Document:
        tab = self._tab
        story_id = self.story_id()
        watcher = tab.watcher_of(story_id)
        preview = tab.preview_of(story_id)
        if watcher is None:
            raise RefusalError("NOT_ALLOWED", _COMPOSED)
        # Until it is prepared, we do not know which of its values are withheld.
        is_ready = preview["stage"] == "ready" and preview["storyId"] == story_id
        page: Document | None = watcher.frame.contentDocument
        if not is_ready or page is None or page.body is None:
            raise RefusalError("STORYBOOK_NOT_READY", "The story is still loading. Call again.")
        if preview["story"]["disabled"]:
            raise RefusalError("NOT_ALLOWED", _OPTED_OUT)
        return page

    def read(self) -> Reading:
        return Reading(self.document(), self._refs, self._tab.current_preview()["secrets"])
