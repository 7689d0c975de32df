"""The person at the tab: real clicks, keys and drags in the Manager."""

import json
import re
from dataclasses import dataclass

from playwright.sync_api import Locator, Page

from evals.harness.events import Events

SLIDER_THUMB_PX = 16


@dataclass(frozen=True)
class Person:
    """Each action waits for Storybook's answer."""

    page: Page
    events: Events

    def click_story(self, story_id: str) -> None:
        """Click a local story in the sidebar, unfolding the groups above it first."""
        mark = self.events.mark()
        for group in self.page.evaluate("id => probe.lineage(id)", story_id)[:-1]:
            self._unfold(group)
        self._sidebar_item(story_id).click()
        self.page.wait_for_url(lambda url: f"/{story_id}" in url)
        self.events.wait_for_render(mark, opening=story_id)

    def open_panel(self, title: str) -> Locator:
        """Click an addon's tab, such as "Controls" or "WebMCP", and return the panel area."""
        panel = self.page.locator("#storybook-panel-root")
        panel.get_by_role("tab", name=re.compile(f"^{title}")).click()
        return panel

    def control(self, key: str) -> Locator:
        """The input of a control in the Controls panel."""
        return self.open_panel("Controls").locator(f"[id={json.dumps(f'control-{key}')}]")

    def set_control(self, key: str, value: str | float | bool) -> None:
        """Type into a text or number control, flip a boolean, or pick a select's option."""
        field = self.control(key)
        mark = self.events.mark()
        if isinstance(value, bool):
            assert field.is_checked() != value, f"{key} is {value} already"
            field.press("Space")
        elif field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(str(value))
        else:
            field.fill(str(value))
        self.events.wait_for("storyArgsUpdated", mark)

    def drag_slider(self, key: str, value: float) -> None:
        """Drag a range control's thumb to a value, through the values on the way."""
        slider = self.control(key)
        slider.scroll_into_view_if_needed()
        box = slider.bounding_box()
        assert box
        low, high, now = slider.evaluate("({ min, max, value }) => [+min, +max, +value]")

        def x(position: float) -> float:
            travel = box["width"] - SLIDER_THUMB_PX
            return box["x"] + SLIDER_THUMB_PX / 2 + travel * float((position - low) / (high - low))

        y = box["y"] + box["height"] / 2
        self.page.mouse.move(x(now), y)
        self.page.mouse.down()
        self.page.mouse.move(x(value), y, steps=8)
        self.page.mouse.up()
        arrived = "([key, value]) => probe.api.getCurrentStoryData().args[key] === value"
        self.page.wait_for_function(arrived, arg=[key, value])

    def reset_controls(self) -> None:
        panel = self.open_panel("Controls")
        mark = self.events.mark()
        panel.get_by_role("button", name="Reset controls").click()
        self.events.wait_for("storyArgsUpdated", mark)

    def choose_in_toolbar(self, menu: str, item: str) -> None:
        """Open the toolbar menu whose label contains `menu`, and click an item by its title."""
        toolbar = self.page.locator(".sb-bar")
        labelled = toolbar.get_by_role("button", name=menu).or_(toolbar.get_by_title(menu))
        labelled.first.click()
        mark = self.events.mark()
        options = self.page.locator("[role=listbox], [data-testid=tooltip]")
        options.get_by_text(item, exact=True).click()
        self.events.wait_for("globalsUpdated", mark)

    def _sidebar_item(self, item_id: str) -> Locator:
        selector = f"[data-ref-id=storybook_internal][data-item-id='{item_id}']"
        self.page.evaluate("selector => probe.scrollSidebarTo(selector)", selector)
        return self.page.locator(selector).first

    def _unfold(self, group: str) -> None:
        item = self._sidebar_item(group)
        folded = "[aria-expanded=false]"
        toggle = item.locator(folded).or_(item.and_(self.page.locator(folded)))
        if toggle.count():
            toggle.first.click()
