"""What a person or a screen reader can notice of an element, apart from its style and box."""

import re
from typing import Any, Final

from js_browser import String
from storybook_webmcp.browser.dom import listed, select_all, style_reader
from storybook_webmcp.core.differences.addresses import shortened
from storybook_webmcp.core.text import one_line
from storybook_webmcp.preview.elements import PASSWORD, name_of, role_of, states_of
from storybook_webmcp.preview.isolation.focus_styles import FOCUS_MARK
from storybook_webmcp.preview.snapshot.normalizer import Normalizer, drawn_attributes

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


def attributes_of(element: Any, normalizer: Normalizer, ignored: list[Any]) -> dict[str, str]:
    role = role_of(element)
    told = {"role": role, **states_of(element), **_of_markup(element)}
    if role or element.matches(_NAMED_WITHOUT_A_ROLE):
        labels = [*listed(element.labels or []), *_referred_to(element, "aria-labelledby")]
        told["name"] = _without(name_of(element), [element, *labels], ignored)
        own_description = one_line(String(element.getAttribute("aria-description") or ""))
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
        for selector, name, holder in _ADDRESSES:
            if element.matches(selector):
                written = String(element.getAttribute(name) or "")
                whole = (
                    written if written.startswith("#") else String(element[holder] or element.src)
                )
                found[name] = normalizer.address(
                    element, whole if written or element[holder] else ""
                )
    return found


def _of_markup(element: Any) -> dict[str, str]:
    names = [String(name) for name in listed(element.getAttributeNames())]
    found = {
        name: String(element.getAttribute(name)) or "true"
        for name in names
        if _NOTICEABLE.fullmatch(name) is not None
    }
    if element.matches("input"):
        found["type"] = String(element.type)
    if element.matches("input[type=password]") and element.value:
        found["value"] = f"{PASSWORD} of {len(String(element.value))}"
    if element.matches("img") and element.complete and not element.naturalWidth:
        found["broken"] = "true"
    # Only in a run: in the person's preview the focus is wherever they left it.
    if element.hasAttribute(FOCUS_MARK):
        found["focus"] = "true"
    if element.matches("select"):
        found["options"] = _labels_of(listed(element.options))
        found["disabledOptions"] = _labels_of(select_all(element, "option:disabled"))
    if element.matches("input[list]") and element.list:
        found["suggestions"] = _labels_of(listed(element.list.options))
    if element.matches("li[value]"):
        found["value"] = String(element.value)
    return found


def _labels_of(options: list[Any]) -> str:
    """Only a `<datalist>` shows the value of an option that has no label."""
    return ", ".join(
        [String(one.label or (one.value if one.matches("datalist *") else "")) for one in options]
    )


def _without(text: str, sources: list[Any], ignored: list[Any]) -> str:
    """The text that was taken from `sources`, less that of the ignored elements in them."""
    for one in ignored:
        if any(bool(source.contains(one)) for source in sources):
            text = text.replace(one_line(String(one.textContent)), "")
    return text


def _referred_to(element: Any, attribute: str) -> list[Any]:
    ids = String(element.getAttribute(attribute) or "").split()
    return [one for one in [element.getRootNode().getElementById(name) for name in ids] if one]


def _text_referred_to(element: Any, attribute: str, ignored: list[Any]) -> str:
    sources = _referred_to(element, attribute)
    text = one_line(" ".join([String(source.textContent) for source in sources]))
    return _without(text, sources, ignored)


def _of_drawing(element: Any, normalizer: Normalizer) -> dict[str, str]:
    """Most of SVG's attributes set a property of the same name, and are compared as that."""
    value_of = style_reader(element)
    is_text = element.matches("text, tspan")
    return {
        name: normalizer.address(element, value)
        if name.endswith("href")
        else shortened(normalizer.masked(value))
        for name, value in drawn_attributes(element).items()
        if not value_of(name) or (is_text and name in ("x", "y"))
    }
