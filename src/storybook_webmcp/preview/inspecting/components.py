"""The component that drew an element. Most frameworks tell only on a dev server."""

import re
from typing import Any

from js_browser import String
from storybook_webmcp.browser.values import at, keys_of, text_of

# A minified name has a letter or two.
_COMPONENT_NAME = re.compile(r"[A-Z][A-Za-z0-9.]{2,}")


def _react(element: Any) -> str:
    keys = [key for key in keys_of(element) if key.startswith("__reactFiber$")]
    fiber = element[keys[0]] if keys else None
    # Only a development build knows which component made an element, and not merely holds it.
    owner = at(fiber, "_debugOwner", "type")
    names = [at(owner, "displayName"), at(owner, "name"), at(owner, "render", "name")]
    return next((text_of(name) for name in names if _COMPONENT_NAME.match(text_of(name))), "")


def _vue(element: Any) -> str:
    kind = at(element, "__vueParentComponent", "type")
    return text_of(at(kind, "name") or at(kind, "__name"))


def _svelte(element: Any) -> str:
    return text_of(at(element, "__svelte_meta", "loc", "file")).split("/")[-1].split(".")[0]


def _angular(element: Any) -> str:
    tools = element.ownerDocument.defaultView.ng
    owner = tools.getOwningComponent(element) if at(tools, "getOwningComponent") else None
    return text_of(at(owner, "constructor", "name")).lstrip("_")


def _custom_element(element: Any) -> str:
    host = element if element.shadowRoot else element.getRootNode().host
    return String(host.localName) if host and "-" in String(host.localName) else ""


def component_name(element: Any) -> str:
    names = [find(element) for find in [_custom_element, _react, _vue, _svelte, _angular]]
    return next((name for name in names if name), "")
