"""Where a simulated event does less than a real one, which must not be blamed on the story."""

import re
from typing import Final

from js_dom import Element
from storybook_webmcp.browser.dom import document_of, select_deep
from storybook_webmcp.preview.close_watchers import has_close_watcher
from storybook_webmcp.preview.elements import is_within, top_modal
from storybook_webmcp.webmcp.inspecting.core.outline import Item, mention
from storybook_webmcp.webmcp.inspecting.core.steps import Step
from storybook_webmcp.webmcp.inspecting.tab_order import tab_stops

_ARROWS = re.compile(r"Arrow|Home|End|Page")
_ACTIVATES = re.compile(r"(?:Enter|Space| )\Z")
_SHORTCUT = re.compile(r"(?:Control|Meta)\+(?:Shift\+)?[cvxyzCVXYZ]\Z|Shift\+(?:Arrow|Home|End)")
_NEEDS_A_PERSON = re.compile(r"NotAllowedError|[Uu]ser (?:gesture|activation)|is not focused")
_STEPPED: Final = "select, input:is([type=range], [type=number], [type=date], [type=time], [list])"
_PICKERS: Final = "select, input:is([type=file], [type=color], [type=date], [type=time])"
_DISMISSED: Final = ":popover-open:not([popover=manual])"


def note_on(step: Step, element: Element, was_handled: bool) -> str:
    """`element` got the event. `was_handled`: the story prevented the key's default action."""
    action = step["do"]
    key = step["text"] if action == "press" and not was_handled else ""
    document = document_of(element)
    popovers = select_deep(document, _DISMISSED)
    notes: list[tuple[object, str]] = [
        (action == "hover", "A simulated hover runs handlers, and does not match :hover."),
        (
            key == "Escape" and (popovers or top_modal(document) or has_close_watcher(document)),
            "A real Escape would close what is open, as a native dialog, a popover or by a "
            "CloseWatcher. A simulated one cannot.",
        ),
        (
            _ARROWS.match(key) is not None and element.matches(_STEPPED),
            "A simulated key does not step a native control. Use select or type.",
        ),
        (
            _ACTIVATES.match(key) is not None and element.matches("summary, select"),
            "A simulated key does not open this native control. Use click or select.",
        ),
        (
            _SHORTCUT.match(key) is not None,
            "A simulated shortcut reaches handlers, and does not select, copy, paste or undo.",
        ),
        (
            action == "click" and element.matches(_PICKERS),
            "A simulated click opens no native picker. Use select or type.",
        ),
        (
            action == "click"
            and not element.matches("[popovertarget], [commandfor]")
            and any(not is_within(element, one) for one in popovers),
            "A real click outside a native popover would close it; a simulated one cannot.",
        ),
        (
            action == "type" and element.getRootNode() is not document,
            "In a shadow root, simulated typing raises input events, and no change event.",
        ),
    ]
    return next((note for holds, note in notes if holds), "")


def real_tab_stop(focused: Element, is_backwards: bool) -> Element | None:
    """Where a real Tab would go, or None if that is out of the story or cannot be told."""
    stops = tab_stops(document_of(focused))
    stops = list(reversed(stops)) if is_backwards else stops
    places = [index + 1 for index, stop in enumerate(stops) if stop is focused]
    place = 0 if focused is document_of(focused).body else places[0] if places else len(stops)
    return stops[place] if place < len(stops) else None


def tab_note(real_stop: Item | None) -> str:
    place = "elsewhere" if real_stop is None else "to " + mention(real_stop)
    return f"A real Tab would go {place}. A simulated one ignores shadow roots, inert and dialogs."


def needs_a_person(error: str) -> bool:
    """The browser refuses the clipboard, full screen and the like to a simulated event."""
    return _NEEDS_A_PERSON.search(error) is not None
