"""A preview's DOM as it is shown, its computed styles and its style sheets."""

from collections.abc import Callable
from typing import Final, TypeAlias, TypeGuard, cast

from js_dom import (
    URL,
    CSSGroupingRule,
    CSSRule,
    CSSStyleDeclaration,
    CSSStyleSheet,
    Document,
    Element,
    Event,
    HTMLElement,
    HTMLIFrameElement,
    HTMLSlotElement,
    Node,
    ShadowRoot,
    Window,
    window,
)

ELEMENT_NODE: Final = 1
TEXT_NODE: Final = 3

Root: TypeAlias = Document | ShadowRoot


def is_element(node: Node) -> TypeGuard[Element]:
    """Each frame has classes of its own, so `isinstance` cannot tell."""
    return node.nodeType == ELEMENT_NODE


def elements_on_path(event: Event) -> list[Element]:
    """From its target outwards, through open shadow roots."""
    return [one for one in cast("list[Node]", event.composedPath()) if is_element(one)]


def root_of(node: Node) -> Root:
    return cast("Root", node.getRootNode())


def host_of(root: Node) -> Element | None:
    """None for a document."""
    return cast("ShadowRoot", root).host or None


def document_of(node: Node) -> Document:
    return node.ownerDocument or cast("Document", node)


def window_of(node: Node) -> Window:
    """Its frame must still be open."""
    view = document_of(node).defaultView
    assert view is not None
    return view


def frame_of(node: Node) -> HTMLIFrameElement | None:
    """The frame that shows it, until that moves on to another page."""
    view = document_of(node).defaultView
    return None if view is None else cast("HTMLIFrameElement | None", view.frameElement)


def body_of(page: Document) -> HTMLElement:
    assert page.body is not None
    return page.body


def html_of(page: Document) -> Element:
    assert page.documentElement is not None
    return page.documentElement


def select_all(root: Root | Element, selector: str) -> list[Element]:
    return cast("list[Element]", list(root.querySelectorAll(selector)))


def shadow_roots_in(root: Root | Element) -> list[ShadowRoot]:
    """The open ones, at any depth."""
    inner = [one.shadowRoot for one in select_all(root, "*") if one.shadowRoot]
    return [one for shadow in inner for one in [shadow, *shadow_roots_in(shadow)]]


def roots_of(root: Root) -> list[Root]:
    return [root, *shadow_roots_in(root)]


def select_deep(root: Root, selector: str) -> list[Element]:
    return [one for inner in roots_of(root) for one in select_all(inner, selector)]


def shown_children(element: Element) -> list[Node]:
    is_slot = element.localName == "slot"
    slotted = cast("HTMLSlotElement", element).assignedNodes() if is_slot else []
    return slotted or list((element.shadowRoot or element).childNodes)


def style_of(element: Element, pseudo: str = "") -> CSSStyleDeclaration:
    """Through our own window: a hidden frame wraps its function in one that reads every sheet."""
    return window.getComputedStyle(element, pseudo)


def style_reader(element: Element, pseudo: str = "") -> Callable[[str], str]:
    """From a property's name to its computed value."""
    style = style_of(element, pseudo)
    return lambda name: style.getPropertyValue(name)


def inline_style(element: Element) -> CSSStyleDeclaration:
    """HTML, SVG and MathML elements all have one."""
    return cast("HTMLElement", element).style


def sheets_of(root: Root) -> list[CSSStyleSheet]:
    """In the order of the cascade."""
    return [*root.styleSheets, *root.adoptedStyleSheets]


def has_readable_rules(owner: CSSStyleSheet | CSSRule) -> bool:
    """False for another origin's sheet, and for a rule that cannot hold others."""
    try:
        return bool(cast("CSSGroupingRule", owner).cssRules)
    except Exception:
        return False


def rules_of(owner: CSSStyleSheet | CSSRule) -> list[CSSRule]:
    return list(cast("CSSGroupingRule", owner).cssRules) if has_readable_rules(owner) else []


def rule_count(sheet: CSSStyleSheet) -> int:
    return sheet.cssRules.length if has_readable_rules(sheet) else 0


def depth_of(root: Root) -> int:
    """How many shadow roots it is in."""
    host = host_of(root)
    return 0 if host is None else depth_of(root_of(host)) + 1


def folder_of(page: Document) -> str:
    """The address of the folder that it is in."""
    return URL(".", page.baseURI).href if page.baseURI.startswith("http") else "about:"
