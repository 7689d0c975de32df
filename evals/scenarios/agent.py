"""Short names for an agent's calls, and for what a test expects of their results."""

from dataclasses import dataclass

import pytest

from evals.harness.calls import Json
from evals.harness.tab import Tab

CONTEXT = "storybook_get_context"
FIND = "storybook_find_stories"
DOCS = "storybook_get_docs"
OPEN = "storybook_open_story"
SET_STATE = "storybook_set_state"
CHECK = "storybook_check_story"
CHECK_MANY = "storybook_check_stories"
INSPECT = "storybook_inspect"
INTERACT = "storybook_interact"
UPDATE = "storybook_update_controls"
RESET = "storybook_reset_controls"
GLOBALS = "storybook_update_globals"
STABLE = {CONTEXT, FIND, DOCS, OPEN, SET_STATE, CHECK, CHECK_MANY, INSPECT, INTERACT}
WRITE_EVENTS = {"updateStoryArgs", "resetStoryArgs", "updateGlobals", "forceRemount"}
# For what Storybook 10 does as one of its neighbours does. It keeps the suite short.
OLDEST_AND_NEWEST = pytest.mark.majors(9, 11)
RETRYABLE = {"STALE_CONTEXT", "STORY_LOAD_FAILED", "STORYBOOK_NOT_READY"}

# Keeps what the addon hands to the browser's own `registerTool`, as `registered[name]`.
WATCH_REGISTRATIONS = """if (window === top && document.modelContext) {
  const context = document.modelContext, register = context.registerTool.bind(context);
  window.registered = {};
  context.registerTool = (tool, options) => {
    registered[tool.name] = { ...tool, signal: options.signal };
    return register(tool, options);
  };
}"""


@dataclass(frozen=True)
class Agent:
    tab: Tab
    url: str

    def visit(self, story_id: str) -> Json:
        """Load the Storybook at a story, without the costly sidebar, and read the context."""
        self.tab.open(self.url, story_id, query="nav=false")
        return self.context()

    def context(self) -> Json:
        return self.succeeds(CONTEXT, {})

    def open(self, story_id: str) -> Json:
        return self.writes(OPEN, {"storyId": story_id})

    def set_state(self, **given: object) -> Json:
        return self.writes(SET_STATE, {"storyId": self.tab.manager.story_id(), **given})

    def check(self, **given: object) -> Json:
        return self.succeeds(CHECK, {"storyId": self.tab.manager.story_id(), **given})

    def run(self, **given: object) -> Json:
        """Check many stories, and wait for the end as an agent does: by calling again."""
        result = self.succeeds(CHECK_MANY, given)
        while not result["done"]:
            result = self.succeeds(CHECK_MANY, {"runId": result["runId"]})
        return result

    def succeeds(self, tool: str, given: object) -> Json:
        result = self.tab.call(tool, given)
        assert result["ok"] is True, result
        return result

    def writes(self, tool: str, given: object) -> Json:
        result = self.succeeds(tool, given)
        assert result["verified"] is True, result
        return result

    def refused(self, tool: str, given: object, code: str, *words: str) -> Json:
        """The call fails with this code and these words, and sends Storybook no write."""
        mark = self.tab.events.mark()
        result = self.tab.call(tool, given)
        assert_failure(result, code, *words)
        assert not WRITE_EVENTS & set(self.tab.events.types(mark))
        return result

    def tool_names(self) -> set[str]:
        """Without their hashes."""
        return {name.split(".")[0] for name in self.tab.tools()}

    def schema(self, tool: str) -> Json:
        name = self.tab.wait_for_tool(tool)
        schema: Json = self.tab.tools()[name]["inputSchema"]
        return schema


def assert_failure(result: Json, code: str, *words: str) -> None:
    assert (result["ok"], result.get("isError")) == (False, True), result
    error = result["error"]
    assert (error["code"], error["retryable"]) == (code, code in RETRYABLE), error
    assert all(word in error["message"] for word in words), error


def editable(result: Json, group: str = "controls") -> dict[str, Json]:
    return {entry["name"]: entry for entry in result[group]["editable"]}


def skipped(result: Json) -> dict[str, str]:
    return {entry["name"]: entry["reason"] for entry in result["controls"]["skipped"]}
