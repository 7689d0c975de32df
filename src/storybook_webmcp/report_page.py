"""The entry that runs in the HTML report: it filters, swaps pictures and writes the accept line."""

from collections.abc import Callable
from typing import Final, cast

from js_browser import JSON
from js_dom import Element, Event, HTMLElement, HTMLInputElement, document, navigator
from storybook_webmcp.browser.dom import inline_style, select_all
from storybook_webmcp.cli.core.reporters.markup import stage, thumbnail
from storybook_webmcp.cli.core.reporters.report import Place


def _fields(selector: str) -> list[HTMLInputElement]:
    return cast("list[HTMLInputElement]", select_all(document, selector))


def _filter() -> None:
    wanted, kind = _fields("#words")[0].value.lower().split(), _fields("#kind")[0].value

    def matches(item: Element) -> bool:
        text = (item.textContent or "").lower() if wanted else ""
        return kind in ("", item.getAttribute("data-kind")) and all(word in text for word in wanted)

    items = select_all(document, "article")
    for item in items:
        item.toggleAttribute("hidden", not matches(item))
    for section in select_all(document, "section:has(article)"):
        section.toggleAttribute("hidden", not select_all(section, "article:not([hidden])"))
    shown = len([item for item in items if not item.hasAttribute("hidden")])
    _fields("#shown")[0].value = f"{shown} of {len(items)} shown"


def _write_accept_line(_field: Element) -> None:
    line, ids = _fields("#accept")[0], [one.value for one in _fields(".tick:checked")]
    ends = [line.getAttribute(name) or "" for name in ["data-start", "data-end"]]
    line.value = " ".join([ends[0], *ids, ends[1]]) if ids else ""
    _fields("#every")[0].checked = len(ids) == len(_fields(".tick"))
    _fields("#copy")[0].textContent = "Copy"


def _tick_every(field: Element) -> None:
    for one in _fields(".tick"):
        one.checked = field.matches(":checked")
    _write_accept_line(field)


def _copy(button: Element) -> None:
    def say_copied(_nothing: object) -> None:
        button.textContent = "Copied"

    line = _fields("#accept")[0]
    line.select()
    if line.value:
        navigator.clipboard.writeText(line.value).then(say_copied)


def _part(inside: Element, selector: str) -> Element:
    return select_all(inside.closest("article") or inside, selector)[0]


def _places(inside: Element) -> list[Place]:
    places: list[Place] = JSON.parse(_part(inside, "script").textContent or "")
    return places


def _swipe(slider: Element) -> None:
    inline_style(_part(slider, ".stage")).setProperty(
        "--swipe", cast("HTMLInputElement", slider).value + "%"
    )


def _show_place(button: Element) -> None:
    _part(button, "[aria-pressed=true]").setAttribute("aria-pressed", "false")
    button.setAttribute("aria-pressed", "true")
    _part(button, ".stage").innerHTML = stage(
        _places(button)[int(button.getAttribute("data-place") or "0")]
    )
    _part(button, ".stage").scrollIntoView({"block": "nearest"})


def _show_all(button: Element) -> None:
    grid = _part(button, ".grid")
    count = len(select_all(grid, "[data-place]"))
    rest = [thumbnail(one, at) for at, one in enumerate(_places(button)) if at >= count]
    button.outerHTML = "".join(rest)
    cast("HTMLElement", select_all(grid, "[data-place]")[count]).focus()


_ACTIONS: Final[list[tuple[str, str, Callable[[Element], None]]]] = [
    ("input", "#words, #kind", lambda _field: _filter()),
    ("input", ".tick", _write_accept_line),
    ("input", "#every", _tick_every),
    ("input", "[type=range]", _swipe),
    ("click", "#copy", _copy),
    ("click", "[data-place]", _show_place),
    ("click", ".all", _show_all),
]


def _on_event(event: Event) -> None:
    for name, selector, act in _ACTIONS:
        if target := name == event.type and cast("Element", event.target).closest(selector):
            act(target)


document.addEventListener("input", _on_event)
document.addEventListener("click", _on_event)
_filter()
