"""The elements that a rule matches, as things are and in each state that it asks for."""

import re
from typing import Final, NotRequired, TypedDict, cast

from js_dom import Element, HTMLSlotElement
from js_elements import Map, WeakMap
from storybook_webmcp.browser.dom import Root, host_of, select_all, style_of
from storybook_webmcp.core.styles.focus_marks import accepting_the_mark
from storybook_webmcp.core.styles.states import as_if, states_in, subsets_of
from storybook_webmcp.core.styles.syntax import split_outside_brackets
from storybook_webmcp.origins.core.selectors import classes_in, split_pseudo
from storybook_webmcp.preview.elements import scrolled_size
from storybook_webmcp.preview.sheets import Block, SheetContents

_HOST = re.compile(r":host(?:\(([^\n]*)\))?")
_THROUGH_A_ROOT = re.compile(r"::(slotted|part)\(([^\n]*?)\)(?![^(]*\))")
_SCOPE_ROOT = re.compile(r":scope|(?<!\\)&")
# A pseudo-element that only some elements have, by how its name begins.
_OWNERS: Final = [
    ("::placeholder", "[placeholder]"),
    ("::-webkit-input-placeholder", "[placeholder]"),
    ("::marker", "li, summary"),
    ("::backdrop", "dialog, [popover]"),
    ("::details-content", "details"),
    ("::file-selector-button", "input[type=file]"),
    ("::-webkit-file-", "input[type=file]"),
    ("::-webkit-slider-", "input[type=range]"),
    ("::-webkit-progress-", "progress"),
    ("::-webkit-meter-", "meter"),
    ("::-webkit-search-", "input[type=search]"),
    ("::-webkit-details-", "summary"),
    ("::-webkit-scrollbar", "*"),
    ("::-webkit-", "input:is([type^=date], [type=time], [type=number], [type=color], [list])"),
    ("::picker", "select"),
]


class Selector(TypedDict):
    """One of a rule's list."""

    block: Block
    # Its place in the sheet.
    order: int
    text: str
    # Filled in when it first matches.
    specificity: NotRequired[list[int]]


class Selected(TypedDict):
    element: Element
    # As a snapshot's `Matched` has them.
    states: list[str]
    holds: str


# For each sheet, its selectors by the class that they begin with, or by "".
_INDEXES: Final[WeakMap[dict[str, list[Selector]]]] = WeakMap()


def selectors_for(contents: SheetContents, classes: list[str]) -> list[Selector]:
    """Those that may match where only these classes are in use, which is few of a large sheet's."""
    index = _INDEXES.get(contents)
    if index is None:
        index = {}
        for order, block in enumerate(contents.blocks):
            for text in split_outside_brackets(block["selector"], ","):
                first = classes_in(text)[:1] if text.startswith(".") else []
                index.setdefault("".join(first), []).append(
                    {"block": block, "order": order, "text": text}
                )
        _INDEXES.set(contents, index)
    return [one for name in ["", *classes] for one in index.get(name, [])]


def _select(root: Root, selector: str) -> list[Element]:
    host = host_of(root)
    if _HOST.fullmatch(selector) is not None:
        return (
            [host] if host is not None and host.matches(_HOST.findall(selector)[0] or "*") else []
        )
    parts = [str(one) for one in _THROUGH_A_ROOT.split(selector)]
    if len(parts) == 1:
        return select_all(root, selector)
    holders = select_all(root, split_pseudo(parts[0])[0])
    if parts[1] == "slotted":
        slots = cast("list[HTMLSlotElement]", [one for one in holders if one.localName == "slot"])
        return [
            x
            for one in slots
            for x in one.assignedElements({"flatten": True})
            if x.matches(parts[2])
        ]
    inner = "".join([f'[part~="{name}"]' for name in parts[2].split()]) + parts[3]
    return [x for one in holders if one.shadowRoot for x in select_all(one.shadowRoot, inner)]


def _has(element: Element, pseudo: str) -> bool:
    if pseudo.startswith("::-webkit-scrollbar"):
        return bool(scrolled_size(element, style_of(element)))
    return element.matches(next((x for start, x in _OWNERS if pseudo.startswith(start)), "*"))


def selected(root: Root, selector: Selector, present: list[str]) -> list[Selected]:
    """`present` are the lasting states that some element is in."""
    subject, pseudo = split_pseudo(selector["text"])
    if scope := selector["block"]["scope"]:
        is_placed = _SCOPE_ROOT.search(subject) is not None
        subject = _SCOPE_ROOT.sub("\x00", subject if is_placed else "& " + subject).replace(
            "\x00", f":is({scope})"
        )
    states = states_in(subject, present)
    subsets = subsets_of(states)
    found: list[Selected] = []
    known: Map[Selected] = Map()
    for at, subset in enumerate(subsets):
        try:
            elements = _select(
                root, accepting_the_mark(as_if(subject, subset, lambda _state, able: able))
            )
        except Exception:  # A sheet takes some selectors that a query does not.
            elements = []
        for element in [one for one in elements if not pseudo or _has(one, pseudo)]:
            one = known.get(element)
            if one is None:
                one = {"element": element, "states": states, "holds": "0" * len(subsets)}
                known.set(element, one)
                found.append(one)
            one["holds"] = one["holds"][:at] + "1" + one["holds"][at + 1 :]
    return found
