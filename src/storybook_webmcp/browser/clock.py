"""A wait for the next event of a preview, which a timer only bounds."""

from collections.abc import Callable

from js_browser import AbortSignal, Promise, clearTimeout, setTimeout


async def next_event(
    waiters: list[Callable[[], None]], signal: AbortSignal, milliseconds: float
) -> bool:
    """False where the time passed with none. An abort counts as one."""
    woken = Promise.withResolvers()

    def wake() -> None:
        woken.resolve(True)

    timer = setTimeout(lambda: woken.resolve(False), milliseconds)
    waiters.append(wake)
    signal.addEventListener("abort", wake)
    happened: bool = await woken.promise
    clearTimeout(timer)
    waiters.remove(wake)
    signal.removeEventListener("abort", wake)
    return happened
