"""What the person sees in the preview."""

import json
from dataclasses import dataclass

from playwright.sync_api import FrameLocator, Locator, Page
from playwright.sync_api import TimeoutError as PlaywrightTimeoutError

from evals.harness.calls import Json

WAIT_MS = 10_000


@dataclass(frozen=True)
class Preview:
    page: Page

    @property
    def frame(self) -> FrameLocator:
        """The iframe on screen, local or composed. Use it with Playwright's `expect`."""
        return self.page.frame_locator("#storybook-preview-wrapper iframe[data-is-storybook=true]")

    @property
    def story(self) -> Locator:
        return self.frame.locator("#storybook-root")

    @property
    def error_screen(self) -> Locator:
        """Visible while Storybook shows an error in place of the story."""
        return self.frame.locator(".sb-errordisplay")

    def shown(self) -> Json:
        """The `{id, args, globals}` that a lab story displays now; fails if none gets on screen.

        Args are as the story got them: mapped, and without those that an `if` hides. A Date is its
        ISO text, undefined is left out, and the rest reads "[function]", "[element]" or "[NaN]".
        """
        return dict(json.loads(self._readout.inner_text(timeout=WAIT_MS)))

    def expect(
        self, story_id: str | None = None, *, args: Json | None = None, globals_: Json | None = None
    ) -> None:
        """Wait until a lab story displays this id and these values, among others."""
        while True:
            text = self._readout.text_content(timeout=WAIT_MS) or ""
            shown = json.loads(text)
            if (
                story_id in (None, shown["id"])
                and _holds(shown["args"], args or {})
                and _holds(shown["globals"], globals_ or {})
            ):
                return
            try:
                self._readout.filter(has_not_text=text).wait_for(timeout=WAIT_MS)
            except PlaywrightTimeoutError:
                wanted = {"id": story_id, "args": args, "globals": globals_}
                raise AssertionError(f"Expected {wanted}, but the preview shows {text}") from None

    def hold(self) -> None:
        """Make the lab's HeldLoader, HeldPlay and MountInPlay stall until `release` or a reload."""
        self.story.evaluate("() => { window.gate = new Promise((go) => (window.release = go)); }")

    def release(self) -> None:
        self.story.evaluate("() => window.release?.()")

    def reload(self) -> None:
        """Reload the iframe alone, without waiting for it."""
        self.story.evaluate("() => { setTimeout(() => location.reload()); }")

    @property
    def _readout(self) -> Locator:
        return self.story.locator("[data-readout]:visible")


def _holds(shown: Json, wanted: Json) -> bool:
    def text(value: object) -> str:  # In Python, True == 1.
        return json.dumps(value, sort_keys=True)

    return all(key in shown and text(shown[key]) == text(value) for key, value in wanted.items())
