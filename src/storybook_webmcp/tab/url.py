"""Keeps the values that a sweep tries out of the URL, so a reload gives the person's own."""

from collections.abc import Callable

from js_dom import URL, location, navigation, window


def freeze_url() -> Callable[[], None]:
    """Until the returned function is called, or the person goes to another story."""
    held = URL(location.href)

    def put_back() -> None:
        is_same_story = URL(location.href).searchParams.get("path") == held.searchParams.get("path")
        if is_same_story and location.href != held.href:
            window.history.replaceState(window.history.state, "", held.href)

    navigation.addEventListener("currententrychange", put_back)
    return lambda: navigation.removeEventListener("currententrychange", put_back)
