"""Spares addon-a11y's scan the work that axe would repeat for every story, for the same report.

axe walks the whole page for each of a hundred rules. Most of those have no element to look at, and
most of a small story's page is Storybook's own hidden screens. So a first scan goes without either,
and tells which rules have something to report. Only those then run on the whole page, in which a
selector must be unique.
"""

from collections.abc import Awaitable, Callable
from typing import Any, Final

from js_browser import Object, Promise, Proxy, Reflect, String
from js_dom import Document
from storybook_webmcp.adapter.story_page import OWN_SCREENS
from storybook_webmcp.browser.dom import select_all
from storybook_webmcp.browser.large_pages import in_turn
from storybook_webmcp.browser.values import at

# Elements with an id stay, since a story's own id may clash with one.
_SPARE: Final = f"{OWN_SCREENS} > :not([id], :has([id])), .sb-errordisplay ol"
# Each of addon-a11y's scans excludes this. A story's own use of axe is left alone.
_EXCLUDED_BY_THE_ADDON: Final = ".sb-wrapper"
_REPORTED: Final = ["violations", "incomplete"]


def _items(raw: object) -> list[Any]:
    return Object.values(raw or [])


def _take_out_own_screens(page: Document) -> Callable[[], None]:
    """Returns the way to put them back."""
    places = [(one, page.createComment("")) for one in select_all(page, _SPARE)]
    for element, marker in places:
        element.replaceWith(marker)

    def put_back() -> None:
        for element, marker in places:
            marker.replaceWith(element)

    return put_back


def _may_match(page: Document, selector: str) -> bool:
    try:
        return page.querySelector(selector) is not None
    except Exception:  # A team's own rule, with a selector that only axe can read.
        return True


def _idle_rules(axe: Any, page: Document) -> dict[str, object]:
    """axe's selectors reach into shadow roots and frames, where the browser's do not."""
    if any(one.shadowRoot or one.matches("iframe, frame, object") for one in select_all(page, "*")):
        return {}
    rules = _items(at(axe, "_audit", "rules"))
    return {String(x.id): {"enabled": False} for x in rules if not _may_match(page, x.selector)}


async def _scan(axe: Any, page: Document, run: Callable[[object], Any], options: Any) -> object:
    if page.defaultView is None:
        raise RuntimeError("The frame was closed while its scan waited.")
    given: dict[str, object] = options or {}
    given_rules: dict[str, object] = at(options, "rules") or {}
    # Describing what passed takes longer than finding it.
    brief = {"resultTypes": _REPORTED, **given}
    put_back = _take_out_own_screens(page)
    try:
        report = await run({**brief, "rules": {**given_rules, **_idle_rules(axe, page)}})
    finally:
        put_back()
    failed = [String(rule.id) for kind in _REPORTED for rule in _items(report[kind])]
    return await run({**brief, "runOnly": {"type": "rule", "values": failed}}) if failed else report


def quicken_scans(axe: Any, page: Document, before_scan: Callable[[], Awaitable[None]]) -> None:
    def on_run(real: object, this: object, args: Any) -> object:
        def run(options: object) -> Any:
            return Reflect.apply(real, this, [args[0], options])

        async def when_ready() -> object:
            await before_scan()
            return await in_turn(page, lambda: _scan(axe, page, run, args[1]))

        if any(one is _EXCLUDED_BY_THE_ADDON for one in _items(at(args[0], "exclude"))):
            return Promise.resolve(when_ready())
        return Reflect.apply(real, this, args)

    axe.run = Proxy(axe.run, {"apply": on_run})
