"""Listens in on a frame's console, requests, timers and server, and lets each work as before."""

from collections.abc import Callable
from typing import Any, Final

from js_browser import Arguments, Array, Number, Object, Proxy, Reflect, String, undefined
from js_dom import Element, MessageEvent, Window, XMLHttpRequest
from storybook_webmcp.browser.patching import bound
from storybook_webmcp.browser.values import at

# Shorter timers only yield to the browser, and come in floods. Longer ones are caches and pings.
_SHORTEST_TIMER_MS: Final = 10
_LONGEST_TIMER_MS: Final = 60000


def spy(owner: Any, name: str, on_call: Callable[[Any, Any, Any], object]) -> None:
    """`on_call` gets the real method, its `this` and its arguments."""
    owner[name] = Proxy(owner[name], {"apply": on_call})


def method(act: Callable[[Any, Any], object]) -> object:
    """A function that hands its `this` and its arguments to `act`."""
    return Proxy(act, {"apply": lambda _target, this, args: act(this, args)})


def callback_in(window: Window, report: Callable[[Any], None]) -> Callable[..., object]:
    """An observer and its callback must both be the frame's own.

    A node takes its classes from the window whose code first meets it. With ours, `instanceof`
    would fail on it in the story and in axe.
    """
    callback: Callable[..., object] = at(window, "Function", "prototype", "call").bind(report, None)
    return callback


def do_nothing() -> object:
    """In place of a browser's method. Not None, which is null: an effect may return the result."""
    return undefined


def spy_on_console(console: object, level: str, record: Callable[[list[object]], None]) -> None:
    """DevTools shows the nearest script as a message's source, and that must stay the story.

    So no function of ours may be running when the real method is called. The new method is built
    of the engine's own parts: `forEach` takes two turns with the call's arguments as `this`. The
    first turn is ours, and the second is the real method with those arguments bound.
    """
    real = Reflect.get(console, level)
    recorded: list[object] = []

    def our_turn(_target: object, parts: list[object]) -> None:
        recorded.append(parts)
        record(parts)

    def next_turn() -> object:
        return Reflect.apply.bind(None, real, console, recorded.pop()) if recorded else our_turn

    turn = Proxy(real, Object.defineProperty({}, "apply", {"get": next_turn}))
    # A function of length 2 that has the items 0 and 1, so that `forEach` visits it twice.
    twice: Any = lambda _first, _second: None  # noqa: E731
    twice[0] = twice[1] = level
    method: Any = Proxy(twice, {"apply": Reflect.apply.call.bind(Array.prototype.forEach)})
    Reflect.set(console, level, method.bind(turn))


def spy_on_requests(window: Window, begin: Callable[[], Callable[[], None]]) -> None:
    """`begin` is told of each request and each read of a body, and returns what to call after."""

    def on_promise(real: object, this: object, args: object) -> object:
        # The caller gets the derived promise, so a rejection that it ignores is still unhandled.
        return Reflect.apply(real, this, args)["finally"](begin())

    def on_send(real: object, request: XMLHttpRequest, args: object) -> object:
        Reflect.apply(real, request, args)
        if request.readyState != request.DONE:
            request.addEventListener("loadend", begin(), {"once": True})
        return undefined

    spy(window, "fetch", on_promise)
    spy(window.XMLHttpRequest.prototype, "send", on_send)
    spy(window.ReadableStreamDefaultReader.prototype, "read", on_promise)
    for name in ["arrayBuffer", "blob", "bytes", "formData", "json", "text"]:
        spy(window.Response.prototype, name, on_promise)


def spy_on_timers(
    window: Window, begin: Callable[[str, float], None], end: Callable[[str], None]
) -> None:
    """Tells of each timeout, and of each interval until its first tick.

    The story's callback is left as it is. A second timer of the same delay fires right after it.
    """
    set_timeout = bound(window, "setTimeout")
    clear_timeout = bound(window, "clearTimeout")
    followers: dict[str, object] = {}

    def finish(timer: str) -> None:
        if timer in followers:
            clear_timeout(followers.pop(timer))
            end(timer)

    def on_set(real: object, this: object, args: Arguments) -> object:
        timer = Reflect.apply(real, this, args)
        delay = Number(args[1])
        if _SHORTEST_TIMER_MS <= delay <= _LONGEST_TIMER_MS:
            followers[String(timer)] = set_timeout(lambda: finish(String(timer)), delay)
            begin(String(timer), delay)
        return timer

    def on_clear(real: object, this: object, args: Arguments) -> object:
        finish(String(args[0]))
        return Reflect.apply(real, this, args)

    for kind in ["Timeout", "Interval"]:
        spy(window, "set" + kind, on_set)
        spy(window, "clear" + kind, on_clear)


def spy_on_react_rethrows(window: Window) -> Callable[[], bool]:
    """Returns whether an error that the window hears of now is only an echo.

    In development, React up to 18 runs components inside an event on a <react> element, so that
    the browser reports even what a boundary catches. What nothing catches, it throws once more.
    """
    depth = 0

    def on_dispatch(real: object, element: Element, args: object) -> object:
        nonlocal depth
        step = 1 if element.localName == "react" else 0
        depth += step
        try:
            return Reflect.apply(real, element, args)
        finally:
            depth -= step

    spy(window.HTMLUnknownElement.prototype, "dispatchEvent", on_dispatch)
    return lambda: depth > 0


def spy_on_hot_updates(
    window: Window, hear: Callable[[MessageEvent], None], lose: Callable[[], None]
) -> None:
    """Vite's client listens on a WebSocket, and webpack's on an EventSource. We listen first."""

    def on_construct(real: object, args: Arguments, new_target: object) -> object:
        source = Reflect.construct(real, args, new_target)
        is_vite = String(args[1]) == "vite-hmr"
        if is_vite or "__webpack_hmr" in String(args[0]):
            source.addEventListener("message", hear)
            source.addEventListener("close" if is_vite else "error", lose)
        return source

    for name in ["WebSocket", "EventSource"]:
        Reflect.set(window, name, Proxy(Reflect.get(window, name), {"construct": on_construct}))
