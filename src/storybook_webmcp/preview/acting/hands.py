"""Does one step with user-event, and writes down the same calls for the play function."""

from typing import Any, Final, Protocol

from js_browser import String
from storybook_webmcp.adapter.testing import new_user
from storybook_webmcp.browser.dom import listed
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.inspecting.outline import Item, quoted
from storybook_webmcp.core.inspecting.play import Line, Locator, comment, user_event
from storybook_webmcp.core.inspecting.steps import Step, pressed, typed
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.text import listing, one_line
from storybook_webmcp.preview.acting.locators import locate_somehow
from storybook_webmcp.preview.acting.notes import real_tab_stop
from storybook_webmcp.preview.acting.reach import (
    cannot,
    pointer_on,
    require_editable,
    require_enabled,
)
from storybook_webmcp.preview.elements import PASSWORD
from storybook_webmcp.preview.inspecting.reader import Reading

# How long a step waits for its target to be there and ready, and how often it looks.
_TARGET_MS: Final = 2000
_LOOK_MS: Final = 100


class Onlooker(Protocol):
    def read(self) -> Reading: ...
    def about_to_touch(self, element: object) -> None: ...
    def keep_secret(self, password: str) -> None: ...
    def why_stop(self) -> str: ...


class CutShortError(Exception):
    """A step was begun, or about to be, when the interaction had to end."""


class Hands:
    def __init__(self, document: Any, onlooker: Onlooker, deadline: Deadline) -> None:
        # Of the step in hand: its lines, the story as it found it, and the element that it acts on.
        self.lines: list[Line] = []
        self.before = onlooker.read()
        self.item: Item | None = None
        self.element: Any = document.body
        # Of a key: whether the story prevented its default action, and where a real Tab would go.
        self.was_handled = False
        self.tab_stop: Any = None
        self._document = document
        self._onlooker = onlooker
        self._deadline = deadline
        self._user = new_user(document)
        self._waited_ms: float = 0

    async def take(self, step: Step) -> None:
        """Refuses what a person could not have done."""
        self.lines = []
        self.item = None
        self.was_handled = False
        self.tab_stop = None
        self._stop_if_told()
        target, action = step["target"], step["do"]
        if target is None:
            self.before = self._onlooker.read()
            self.element = self.before.focused
            self.item = self.before.item_of(self.element)
            if action == "press":
                await self._press(step["text"])
            else:
                await self._type(step["text"], None)
            return
        self.before, self.item, self.element = await self._reach(target, action)
        locator = self._locator(self.before, self.element)
        if action == "select" and self.element.matches("select"):
            await self._select(self.item, step["text"], locator)
        elif action == "select":
            await self._pick(self.item, step["text"], locator)
        elif action == "type":
            await self._type(step["text"], locator)
        elif action == "clear":
            await self._clear(locator)
        elif action == "hover":
            await self._user.hover(self._noted("hover", self.element, locator, None))
        else:
            await self._user.click(self._noted("click", self.element, locator, None))

    async def _reach(self, target: JsonObject, action: str) -> tuple[Reading, Item, Any]:
        patience = self._deadline.part(_TARGET_MS)
        began = patience.clock.now()
        while True:
            reading = self._onlooker.read()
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
        if self._onlooker.why_stop():
            raise CutShortError(self._onlooker.why_stop())

    def _locator(self, reading: Reading, element: Any) -> Locator:
        is_a_label = element.control and element.control.labels[0] is element
        field = reading.item_of(element.control) if is_a_label else None
        if field is not None and reading.element_of(field) is element.control:
            return {**locate_somehow(field, element.control), "isItsLabel": True}
        item = reading.item_of(element)
        assert item is not None
        return locate_somehow(item, element)

    def _noted(self, method: str, element: Any, locator: Locator | None, text: str | None) -> Any:
        self._stop_if_told()
        self._onlooker.about_to_touch(element)
        self.lines.extend(user_event(method, locator, text, self._waited_ms))
        return element

    def _shown(self, text: str) -> str:
        """What the play function types in its place."""
        is_password = bool((self.element.control or self.element).matches("[type=password]"))
        if is_password:
            self._onlooker.keep_secret(text)
        shown = PASSWORD if is_password else self.before.masked(text)
        if shown != text:
            self.lines.append(comment("The real text is withheld. Put it here if it matters."))
        return shown

    async def _type(self, text: str, locator: Locator | None) -> None:
        if locator is None and not self.element.matches(":read-write"):
            raise RefusalError("INVALID_VALUE", "No field has the focus. Give a target.")
        method = "keyboard" if locator is None else "type"
        self._noted(method, self.element, locator, typed(self._shown(text)))
        if locator is not None:
            await self._user.click(self.element)
        # Key by key, so that Stop is heard.
        for character in text:
            await self._deadline.clock.next_task()
            self._stop_if_told()
            await self._user.keyboard(typed(character))

    async def _press(self, key: str) -> None:
        events: list[Any] = []

        def hear(event: Any) -> None:
            events.append(event)

        if key in ("Tab", "Shift+Tab"):
            self.tab_stop = real_tab_stop(self.element, key != "Tab")
        is_character = len(list(key)) == 1
        shown = typed(self._shown(key)) if is_character else pressed(key)
        self._noted("keyboard", self.element, None, shown)
        inner = self._document.defaultView
        inner.addEventListener("keydown", hear, True)
        try:
            await self._user.keyboard(pressed(key))
        finally:
            inner.removeEventListener("keydown", hear, True)
        self.was_handled = any(bool(event.defaultPrevented) for event in events)

    async def _clear(self, locator: Locator) -> None:
        if not locator["isInShadow"] and self.element.matches(":read-write"):
            await self._user.clear(self._noted("clear", self.element, locator, None))
            return
        # user-event's `clear` cannot focus a field in a shadow root.
        await self._user.click(self._noted("click", self.element, locator, None))
        keys = pressed("Control+a") + pressed("Backspace")
        self._noted("keyboard", self.element, None, keys)
        await self._user.keyboard(keys)

    async def _select(self, item: Item, wanted: str, locator: Locator) -> None:
        options = [one for one in listed(self.element.options) if not one.hidden]
        labels = [self.before.masked(one_line(String(one.label))) for one in options]
        values = [self.before.masked(String(one.value)) for one in options]
        words = self.before.masked(one_line(wanted))
        if words not in labels and words not in values:
            raise cannot(item, f"has no option {quoted(words)}. It has {listing(labels)}")
        index = labels.index(words) if words in labels else values.index(words)
        if options[index].matches(":disabled"):
            raise cannot(item, f"has {quoted(words)} disabled")
        self._noted("selectOptions", self.element, locator, values[index])
        await self._user.selectOptions(self.element, options[index])

    async def _pick(self, item: Item, wanted: str, locator: Locator) -> None:
        """From a list that the story draws itself."""
        if item["role"] != "listbox" and item["states"].get("expanded") != "true":
            await self._user.click(self._noted("click", self.element, locator, None))
            await self._deadline.pause(_LOOK_MS, [])
            # Some comboboxes open by the keyboard alone.
            if String(self.element.getAttribute("aria-expanded")) == "false":
                self._noted("keyboard", self.element, None, pressed("ArrowDown"))
                await self._user.keyboard(pressed("ArrowDown"))
        reading, _, option = await self._reach({"role": "option", "name": wanted}, "click")
        await self._user.click(self._noted("click", option, self._locator(reading, option), None))
