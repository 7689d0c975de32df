"""Does one step with user-event, and writes down the same calls for the play function."""

from typing import Final, Protocol, cast

from js_dom import Document, Element, Event, HTMLOptionElement
from storybook_webmcp.adapter.testing import new_user
from storybook_webmcp.browser.dom import body_of, select_all, window_of
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.text import listing, one_line
from storybook_webmcp.preview.elements import PASSWORD, control_of, labels_of
from storybook_webmcp.webmcp.inspecting.acting.actionability import (
    cannot,
    pointer_on,
    require_editable,
    require_enabled,
)
from storybook_webmcp.webmcp.inspecting.acting.locators import locate_somehow
from storybook_webmcp.webmcp.inspecting.acting.notes import real_tab_stop
from storybook_webmcp.webmcp.inspecting.core.outline import Item, quoted
from storybook_webmcp.webmcp.inspecting.core.play import Line, Locator, comment, user_event
from storybook_webmcp.webmcp.inspecting.core.steps import Step, pressed, typed
from storybook_webmcp.webmcp.inspecting.reader import Reading

# How long a step waits for its target to be there and ready, and how often it looks.
_TARGET_MS: Final = 2000
_LOOK_MS: Final = 100


class StepHost(Protocol):
    """What a step needs of the tab: `webmcp/inspecting/acting/interaction.py` supplies it."""

    def read(self) -> Reading: ...
    def about_to_touch(self, element: Element) -> None: ...
    def keep_secret(self, password: str) -> None: ...
    def why_stop(self) -> str: ...


class CutShortError(Exception):
    """A step was begun, or about to be, when the interaction had to end."""


class StepRunner:
    def __init__(self, document: Document, host: StepHost, deadline: Deadline) -> None:
        # Of the step in hand: its lines, the story as it found it, and the element that it acts on.
        self.lines: list[Line] = []
        self.before = host.read()
        self.item: Item | None = None
        self.element: Element = body_of(document)
        # What it types, presses or chooses, once that is masked.
        self.text = ""
        # Of a key: whether the story prevented its default action, and where a real Tab would go.
        self.was_handled = False
        self.tab_stop: Element | None = None
        self._document = document
        self._host = host
        self._deadline = deadline
        self._user = new_user(document)
        self._waited_ms: float = 0

    async def take(self, step: Step) -> None:
        """Refuses what a person could not have done."""
        self.lines = []
        self.item = None
        self.text = ""
        self.was_handled = False
        self.tab_stop = None
        self._stop_if_told()
        target, action = step["target"], step["do"]
        if target is None:
            self.before = self._host.read()
            self.element = self.before.focused
            self.item = self.before.item_of(self.element)
            if action == "press":
                await self._press(step["text"])
            else:
                await self._type(step["text"], None)
            return
        self.before, self.item, self.element = await self._wait_for(target, action)
        locator = self._locator(self.before, self.element)
        self.text = self.before.masked(step["text"]) if action == "select" else ""
        if action == "select" and self.element.matches("select"):
            await self._select(self.item, step["text"], locator)
        elif action == "select":
            await self._pick(self.item, step["text"], locator)
        elif action == "type":
            await self._type(step["text"], locator)
        elif action == "clear":
            await self._clear(locator)
        elif action == "hover":
            self._record("hover", self.element, locator, None)
            await self._user.hover(self.element)
        else:
            await self._click(self.element, locator)

    async def _wait_for(self, target: JsonObject, action: str) -> tuple[Reading, Item, Element]:
        patience = self._deadline.part(_TARGET_MS)
        began = patience.clock.now()
        while True:
            reading = self._host.read()
            try:
                item = reading.find(target)
                if action != "hover":
                    require_enabled(item, reading.element_of(item))
                element = pointer_on(reading, item)
                if action != "hover":
                    require_enabled(item, element)
                if action in ("type", "clear"):
                    require_editable(item, element)
                self._waited_ms = patience.clock.now() - began
                return (reading, item, element)
            except RefusalError:
                if patience.is_over():
                    raise
            await patience.pause(_LOOK_MS, [])
            self._stop_if_told()

    def _stop_if_told(self) -> None:
        self._deadline.signal.throwIfAborted()
        if self._host.why_stop():
            raise CutShortError(self._host.why_stop())

    def _locator(self, reading: Reading, element: Element) -> Locator:
        control = control_of(element)
        is_its_first_label = any(one is element for one in labels_of(control)[:1])
        field = reading.own_item_of(control) if is_its_first_label else None
        if field is not None:
            return {**locate_somehow(field, control), "isItsLabel": True}
        item = reading.item_of(element)
        assert item is not None
        return locate_somehow(item, element)

    def _record(
        self, method: str, element: Element, locator: Locator | None, text: str | None
    ) -> None:
        self._stop_if_told()
        self._host.about_to_touch(element)
        self.lines.extend(user_event(method, locator, text, self._waited_ms))

    async def _click(self, element: Element, locator: Locator) -> None:
        self._record("click", element, locator, None)
        await self._user.click(element)

    async def _send_keys(self, keys: str) -> None:
        self._record("keyboard", self.element, None, keys)
        await self._user.keyboard(keys)

    def _shown(self, text: str) -> str:
        """What the play function types in its place."""
        is_password = control_of(self.element).matches("[type=password]")
        if is_password:
            self._host.keep_secret(text)
        shown = PASSWORD if is_password else self.before.masked(text)
        if shown != text:
            self.lines.append(comment("The real text is withheld. Put it here if it matters."))
        return shown

    async def _type(self, text: str, locator: Locator | None) -> None:
        if locator is None and not self.element.matches(":read-write"):
            raise RefusalError("INVALID_VALUE", "No field has the focus. Give a target.")
        method = "keyboard" if locator is None else "type"
        self.text = self._shown(text)
        self._record(method, self.element, locator, typed(self.text))
        if locator is not None:
            await self._user.click(self.element)
        # Key by key, so that Stop is heard.
        for character in text:
            await self._deadline.clock.next_task()
            self._stop_if_told()
            await self._user.keyboard(typed(character))

    async def _press(self, key: str) -> None:
        events: list[Event] = []

        def hear(event: Event) -> None:
            events.append(event)

        if key in ("Tab", "Shift+Tab"):
            self.tab_stop = real_tab_stop(self.element, key != "Tab")
        is_character = len(list(key)) == 1
        self.text = self._shown(key) if is_character else key
        keys = typed(self.text) if is_character else pressed(key)
        self._record("keyboard", self.element, None, keys)
        inner = window_of(self._document)
        inner.addEventListener("keydown", hear, True)
        try:
            await self._user.keyboard(pressed(key))
        finally:
            inner.removeEventListener("keydown", hear, True)
        self.was_handled = any(event.defaultPrevented for event in events)

    async def _clear(self, locator: Locator) -> None:
        if not locator["isInShadow"] and self.element.matches(":read-write"):
            self._record("clear", self.element, locator, None)
            await self._user.clear(self.element)
            return
        # user-event's `clear` cannot focus a field in a shadow root.
        await self._click(self.element, locator)
        await self._send_keys(pressed("Control+a") + pressed("Backspace"))

    async def _select(self, item: Item, wanted: str, locator: Locator) -> None:
        every = cast("list[HTMLOptionElement]", select_all(self.element, "option"))
        options = [one for one in every if not one.hidden]
        labels = [self.before.masked(one_line(one.label)) for one in options]
        values = [self.before.masked(one.value) for one in options]
        words = self.before.masked(one_line(wanted))
        if words not in labels and words not in values:
            raise cannot(item, f"has no option {quoted(words)}. It has {listing(labels)}")
        index = labels.index(words) if words in labels else values.index(words)
        if options[index].matches(":disabled"):
            raise cannot(item, f"has {quoted(words)} disabled")
        self._record("selectOptions", self.element, locator, values[index])
        await self._user.selectOptions(self.element, options[index])

    async def _pick(self, item: Item, wanted: str, locator: Locator) -> None:
        """From a list that the story draws itself."""
        if item["role"] != "listbox" and item["states"].get("expanded") != "true":
            await self._click(self.element, locator)
            await self._deadline.pause(_LOOK_MS, [])
            # Some comboboxes open by the keyboard alone.
            if self.element.getAttribute("aria-expanded") == "false":
                await self._send_keys(pressed("ArrowDown"))
        reading, _, option = await self._wait_for({"role": "option", "name": wanted}, "click")
        await self._click(option, self._locator(reading, option))
