"""The component that drew an element. Most frameworks tell only on a dev server."""

import re

from js_dom import Element
from storybook_webmcp.browser.dom import host_of, root_of, window_of
from storybook_webmcp.browser.values import at, keys_of, text_of

# A minified name has a letter or two.
_COMPONENT_NAME = re.compile(r"(?!Emotion|Insertion)[A-Z][A-Za-z0-9.]{2,}")


def _react(element: Element) -> str:
    keys = [key for key in keys_of(element) if key.startswith("__reactFiber$")]
    fiber = at(element, keys[0]) if keys else None
    # Only a development build knows which component made an element, and not merely holds it.
    # A styled element has a nameless one of its library in between.
    while fiber := at(fiber, "_debugOwner"):
        owner = at(fiber, "type")
        names = [at(owner, "displayName"), at(owner, "name"), at(owner, "render", "name")]
        if name := next((text_of(x) for x in names if _COMPONENT_NAME.fullmatch(text_of(x))), ""):
            return name
    return ""


def _vue(element: Element) -> str:
    kind = at(element, "__vueParentComponent", "type")
    return text_of(at(kind, "name") or at(kind, "__name"))


def _svelte(element: Element) -> str:
    return text_of(at(element, "__svelte_meta", "loc", "file")).split("/")[-1].split(".")[0]


def _angular(element: Element) -> str:
    tools = at(window_of(element), "ng")
    owner = tools.getOwningComponent(element) if at(tools, "getOwningComponent") else None
    return text_of(at(owner, "constructor", "name")).lstrip("_")


def _custom_element(element: Element) -> str:
    host = element if element.shadowRoot else host_of(root_of(element))
    return host.localName if host and "-" in host.localName else ""


def component_name(element: Element) -> str:
    names = [find(element) for find in [_custom_element, _react, _vue, _svelte, _angular]]
    return next((name for name in names if name), "")
