"""Reads the fields of the story on screen, and fills them in again after a remount."""

from typing import Final, cast

from js_browser import Reflect
from js_dom import Element, HTMLInputElement, HTMLOptionElement
from storybook_webmcp.adapter.own_preview import own_document
from storybook_webmcp.adapter.story_page import STORYBOOKS_OWN
from storybook_webmcp.browser.dom import select_all, select_deep, window_of
from storybook_webmcp.core.deadline import Deadline
from storybook_webmcp.preview.elements import chosen_options, name_of
from storybook_webmcp.tab.core.form_state import FieldValue, FormState

_FIELDS: Final = (
    ":is(input, textarea, select, [contenteditable]:read-write):not([readonly], [type=hidden], "
    f"[type=button], [type=submit], [type=reset], [type=image], :is({STORYBOOKS_OWN}) *)"
)
_CHECKABLE: Final = "[type=checkbox], [type=radio]"
# No script may choose a file, and a rich editor keeps a model of its own.
_UNWRITABLE: Final = ":disabled, [type=file], [contenteditable]"


def _fields() -> dict[str, Element]:
    """A remount makes new elements, so a field is known by its name: `Email`, then `Email (2)`."""
    page = own_document()
    fields: dict[str, Element] = {}
    counts: dict[str, int] = {}
    for field in [] if page is None else select_deep(page, _FIELDS):
        name = name_of(field) or field.getAttribute("name") or field.localName
        counts[name] = counts.get(name, 0) + 1
        fields[name if counts[name] == 1 else f"{name} ({counts[name]})"] = field
    return fields


def _value_of(field: Element) -> FieldValue:
    if field.matches("select"):
        return [option.value for option in chosen_options(field)]
    if field.matches("[contenteditable]"):
        return field.textContent or ""
    control = cast("HTMLInputElement", field)
    return control.checked if field.matches(_CHECKABLE) else control.value


def _write(field: Element, value: FieldValue) -> None:
    if isinstance(value, bool):
        cast("HTMLInputElement", field).click()
        return
    if isinstance(value, str):
        # Through the prototype: React ignores an event whose value its own setter has seen.
        Reflect.set(Reflect.getPrototypeOf(field), "value", value, field)
    else:
        for option in cast("list[HTMLOptionElement]", select_all(field, "option")):
            option.selected = option.value in value
    for name in ["input", "change"]:
        options = {"bubbles": True, "composed": name == "input"}
        field.dispatchEvent(Reflect.construct(window_of(field).Event, [name, options]))


def read_form() -> FormState:
    return {key: _value_of(field) for key, field in _fields().items()}


async def fill_form(wanted: FormState, written: set[str], deadline: Deadline) -> bool:
    """Writes each field once at most, since a story may overrule it. False where none was due."""
    count = len(written)
    for key, field in _fields().items():
        if (
            key in wanted
            and key not in written
            and field.isConnected
            and _needs(field, wanted[key])
        ):
            written.add(key)
            _write(field, wanted[key])
            await deadline.clock.next_task()
    return len(written) > count


def _needs(field: Element, value: FieldValue) -> bool:
    # A radio button is unchecked by checking another.
    is_implied = value is False and field.matches("[type=radio]")
    return _value_of(field) != value and not (is_implied or field.matches(_UNWRITABLE))
