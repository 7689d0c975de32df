"""The events that Storybook's channel has carried since the page loaded."""

from dataclasses import dataclass

from playwright.sync_api import Page

from evals.harness.calls import Json


@dataclass(frozen=True)
class Events:
    """Take a `mark()`, act, then `wait_for` or inspect what came `since` it.

    probe.js lists the recorded types. Each event is `{type, storyId, phase}`.
    """

    page: Page

    def mark(self) -> int:
        return int(self.page.evaluate("probe.events.length"))

    def types(self, since: int = 0) -> list[str]:
        events = self.page.evaluate("since => probe.events.slice(since)", since)
        return [event["type"] for event in events]

    def wait_for(self, event: str, since: int = 0, *, phase: str | None = None) -> Json:
        """Wait for one; `phase` narrows storyRenderPhaseChanged to, say, "loading" or "playing"."""
        seen: Json = self.page.evaluate("args => probe.event(...args)", [event, since, phase])
        return seen

    def wait_for_render(self, since: int = 0, *, opening: str | None = None) -> str:
        """Wait until the opening story or docs page has finished or failed; return that event.

        After a navigation, `opening` is its id, so that a late event of the last page is ignored.
        """
        return str(self.page.evaluate("args => probe.ending(...args)", [since, opening])["type"])
