"""Keeps a throw in our components from unmounting Storybook's."""

from js_browser import Proxy, Reflect, String
from js_react import Component, Element, createElement


def failure_notice(problem: str) -> Element:
    """Uses nothing of Storybook's, which may be what failed."""
    words = "The WebMCP addon has a problem. " + problem
    return createElement("p", {"role": "alert", "style": {"margin": "10px 15px"}}, words)


def _construct(_target: object, given: object) -> object:
    boundary = Reflect.construct(Component, given)
    boundary.componentDidCatch = lambda error: boundary.setState({"problem": String(error)})
    boundary.render = lambda: (
        failure_notice(boundary.state.problem) if boundary.state else boundary.props.children
    )
    return boundary


# React catches errors only in a subclass of Component, which the dialect cannot declare.
_BOUNDARY = Proxy(Component, {"construct": _construct})


def contained(child: Element | None) -> Element:
    return createElement(_BOUNDARY, None, child)
