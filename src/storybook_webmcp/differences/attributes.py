"""What a person or a screen reader can notice of an element, apart from its style and box."""

import re
from collections.abc import Callable
from typing import Final, cast

from js_dom import (
    URL,
    Element,
    HTMLImageElement,
    HTMLInputElement,
    HTMLOptionElement,
    document,
)
from storybook_webmcp.browser.dom import root_of, select_all, style_reader
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.core.addresses import shortened
from storybook_webmcp.core.styles.focus_marks import FOCUS_MARK
from storybook_webmcp.core.text import one_line
from storybook_webmcp.differences.assets import pixels_of
from storybook_webmcp.differences.core.snapshot import PIXELS
from storybook_webmcp.differences.normalizer import Normalizer, drawn_attributes
from storybook_webmcp.preview.elements import PASSWORD, labels_of, name_of, role_of, states_of
from storybook_webmcp.preview.watcher import PASSWORD_FIELDS

# Those that `states_of` leaves out, and that hold no ids.
_NOTICEABLE = re.compile(
    r"aria-(?:atomic|autocomplete|haspopup|keyshortcuts|live|multiline|multiselectable|orientation"
    r"|placeholder|posinset|relevant|roledescription|setsize|valuemax|valuemin|(?:col|row)[a-z]+)"
    r"|autocomplete|contenteditable|controls|download"
    r"|high|inert|lang|low|max|maxlength|min|multiple|optimum|placeholder|reversed|start|step"
    r"|tabindex|target|title"
)
# An id may be generated, so these are known by the text that they lead to.
_REFERRING: Final = ["aria-activedescendant", "aria-errormessage"]
_NAMED_WITHOUT_A_ROLE: Final = "input, summary, iframe, [aria-label], [aria-labelledby]"
# The browser's property that holds the whole address.
_ADDRESSES: Final = [
    ("a[href]", "href", "href"),
    ("img, video, audio", "src", "currentSrc"),
    ("iframe[src], embed, input[type=image]", "src", "src"),
    ("video[poster]", "poster", "poster"),
    ("object", "data", "data"),
]
_HAS_AN_ADDRESS: Final = ", ".join([selector for selector, _, _ in _ADDRESSES])


def attributes_of(
    element: Element, normalizer: Normalizer, ignored: list[Element]
) -> dict[str, str]:
    role = role_of(element)
    told = {"role": role, **states_of(element), **_of_markup(element)}
    if role or element.matches(_NAMED_WITHOUT_A_ROLE):
        labels = [*labels_of(element), *_referred_to(element, "aria-labelledby")]
        told["name"] = _without(name_of(element), [element, *labels], ignored)
        own_description = one_line(element.getAttribute("aria-description") or "")
        told["description"] = (
            _text_referred_to(element, "aria-describedby", ignored) or own_description
        )
        told.update({name: _text_referred_to(element, name, ignored) for name in _REFERRING})
    elif element.matches("svg:has(> title)"):
        told["svgTitle"] = name_of(element)
    found = {name: normalizer.masked(value) for name, value in told.items() if value}
    if element.matches("svg, svg *"):
        found.update(_of_drawing(element, normalizer))
    elif element.matches(_HAS_AN_ADDRESS):
        for _, name, holder in [one for one in _ADDRESSES if element.matches(one[0])]:
            written, own = element.getAttribute(name) or "", at(element, holder)
            whole = (
                written
                if written.startswith("#") or not (written or own)
                else text_of(own or at(element, "src"))
            )
            is_an_image = name == "poster" or element.matches("img, input")
            found[name] = (normalizer.file if is_an_image else normalizer.address)(element, whole)
    return found


def _of_markup(element: Element) -> dict[str, str]:
    found = {
        name: element.getAttribute(name) or "true"
        for name in element.getAttributeNames()
        if _NOTICEABLE.fullmatch(name) is not None
    }
    # In the person's preview the focus is wherever they left it, so only a run's counts.
    is_of_a_run = element.hasAttribute(FOCUS_MARK) or element.ownerDocument is document
    if is_of_a_run and element.matches(f":focus, [{FOCUS_MARK}]"):
        found["focus"] = "true"
    read = _BY_TAG.get(element.localName)
    return found if read is None else {**found, **read(element)}


def _of_field(element: Element) -> dict[str, str]:
    field = cast("HTMLInputElement", element)
    found = {"type": field.type, "suggestions": _labels_of(field.list, "option")}
    if field.value and (field.type == "password" or PASSWORD_FIELDS.has(field)):
        found["value"] = f"{PASSWORD} of {len(field.value)}"
    return found


def _of_image(element: Element) -> dict[str, str]:
    image = cast("HTMLImageElement", element)
    return {"broken": "true"} if image.complete and not image.naturalWidth else {}


def _labels_of(holder: Element | None, selector: str) -> str:
    """Only a `<datalist>` shows the value of an option that has no label."""
    options = cast(
        "list[HTMLOptionElement]", [] if holder is None else select_all(holder, selector)
    )
    return ", ".join([x.label or (x.value if x.matches("datalist *") else "") for x in options])


_BY_TAG: Final[dict[str, Callable[[Element], dict[str, str]]]] = {
    "input": _of_field,
    "img": _of_image,
    "canvas": lambda one: {PIXELS: pixels_of(one)},
    "select": lambda one: {
        "options": _labels_of(one, "option"),
        "disabledOptions": _labels_of(one, "option:disabled"),
    },
    "li": lambda one: (
        {"value": one.getAttribute("value") or ""} if one.hasAttribute("value") else {}
    ),
}


def _without(text: str, sources: list[Element], ignored: list[Element]) -> str:
    """The text that was taken from `sources`, less that of the ignored elements in them."""
    for one in ignored:
        if any(source.contains(one) for source in sources):
            text = text.replace(one_line(one.textContent or ""), "")
    return text


def _referred_to(element: Element, attribute: str) -> list[Element]:
    ids = (element.getAttribute(attribute) or "").split()
    return [one for one in [root_of(element).getElementById(name) for name in ids] if one]


def _text_referred_to(element: Element, attribute: str, ignored: list[Element]) -> str:
    sources = _referred_to(element, attribute)
    text = one_line(" ".join([source.textContent or "" for source in sources]))
    return _without(text, sources, ignored)


def _of_drawing(element: Element, normalizer: Normalizer) -> dict[str, str]:
    """Most of SVG's attributes set a property of the same name, and are compared as that."""
    value_of = style_reader(element)
    is_text = element.matches("text, tspan")

    def address(written: str) -> str:
        is_relative = not written.startswith("#") and URL.canParse(written, element.baseURI)
        return normalizer.file(
            element, URL(written, element.baseURI).href if is_relative else written
        )

    return {
        name: address(value) if name.endswith("href") else shortened(normalizer.masked(value))
        for name, value in drawn_attributes(element).items()
        if not value_of(name) or (is_text and name in ("x", "y"))
    }
