"""Listens in on a frame's console, requests and dev server, and lets each work as before."""

from collections.abc import Callable
from typing import Any

from js_browser import Array, Object, Proxy, Reflect, String, undefined


def do_nothing() -> object:
    """In place of a browser's method. Not None, which is null: an effect may return the result."""
    return undefined


def tap_console(console: Any, level: str, record: Callable[[list[object]], None]) -> None:
    """DevTools shows the nearest script as a message's source, and that must stay the story.

    So no function of ours may be running when the real method is called. The new method is built
    of the engine's own parts: `forEach` takes two turns with the call's arguments as `this`. The
    first turn is ours, and the second is the real method with those arguments bound.
    """
    real = console[level]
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
    console[level] = method.bind(turn)


def tap_requests(frame_window: Any, begin: Callable[[], Callable[[], None]]) -> None:
    """`begin` is told of each request, and returns what to call at its end."""

    def on_fetch(real: object, this: object, args: object) -> object:
        # The caller gets the derived promise, so a rejection that it ignores is still unhandled.
        return Reflect.apply(real, this, args)["finally"](begin())

    def on_send(real: object, request: Any, args: object) -> object:
        Reflect.apply(real, request, args)
        if request.readyState is not request.DONE:
            request.addEventListener("loadend", begin(), {"once": True})
        return undefined

    frame_window.fetch = Proxy(frame_window.fetch, {"apply": on_fetch})
    requests = frame_window.XMLHttpRequest.prototype
    requests.send = Proxy(requests.send, {"apply": on_send})


def tap_hot_updates(
    frame_window: Any, hear: Callable[[Any], None], lose: Callable[[], None]
) -> None:
    """Vite's client listens on a WebSocket, and webpack's on an EventSource. We listen first."""

    def on_construct(real: object, args: Any, new_target: object) -> object:
        source = Reflect.construct(real, args, new_target)
        is_vite = String(args[1]) == "vite-hmr"
        if is_vite or "__webpack_hmr" in String(args[0]):
            source.addEventListener("message", hear)
            source.addEventListener("close" if is_vite else "error", lose)
        return source

    for name in ["WebSocket", "EventSource"]:
        frame_window[name] = Proxy(frame_window[name], {"construct": on_construct})
