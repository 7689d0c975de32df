"""The few building blocks of the panel, in the colours and type of the current theme."""

from collections.abc import Callable, Mapping
from typing import TypeAlias, TypedDict, cast

from js_browser import Date, undefined
from js_dom import Clipboard, navigator, setTimeout
from js_react import Element, createElement, useEffect, useReducer, useState
from storybook_webmcp.adapter.core.kit import Kit
from storybook_webmcp.core.deadline import Waiters

Style: TypeAlias = dict[str, str | float]

_COPIED_MS = 2000


class CopyProps(TypedDict):
    ui: "Ui"
    name: str
    text: str


def clock(time: float) -> str:
    return Date(time).toLocaleTimeString()


def box(tag: str, style: Style, *children: object) -> Element:
    return createElement(tag, {"style": style}, *children)


def _copy_button(props: CopyProps) -> Element | None:
    word, set_word = useState("Copy")
    clipboard = cast("Clipboard | None", navigator.clipboard)
    # There is none on an insecure origin.
    if clipboard is None:
        return None

    def tell(outcome: str) -> None:
        set_word(outcome)
        setTimeout(lambda: set_word("Copy"), _COPIED_MS)

    def copy() -> None:
        written = clipboard.writeText(props["text"])
        written.then(lambda _: tell("Copied")).catch(lambda _error: tell("Not copied"))

    return props["ui"].button(word, word + " " + props["name"], copy, {"style": {"flex": "none"}})


class Ui:
    def __init__(self, kit: Kit) -> None:
        theme = kit["useTheme"]()
        self.theme = theme
        self._kit = kit
        self._mono = theme["typography"]["fonts"]["mono"]
        self._shade = theme["background"]["app"]
        self._radius = theme["appBorderRadius"]
        self.line = "1px solid " + theme["appBorderColor"]
        self.ink = theme["color"]["defaultText"]

    def muted(self, *children: object) -> Element:
        # Not the theme's muted colour, which has too little contrast in Storybook 9's dark theme.
        return box("span", {"opacity": 0.78}, *children)

    def code(self, *content: object) -> Element:
        return box("code", {"fontFamily": self._mono, "fontSize": 12}, *content)

    def badge(self, status: str, text: str) -> Element:
        style = {} if status == "neutral" else self._kit["badgeStyle"]
        return createElement(self._kit["Badge"], {"status": status, "style": style}, text)

    def inline(self, *children: object) -> Element:
        style: Style = {"display": "flex", "flexWrap": "wrap", "alignItems": "baseline"}
        return box("div", {**style, "gap": "2px 8px"}, *children)

    def paragraph(self, *children: object) -> Element:
        return box("p", {"margin": "6px 0"}, *children)

    def button(
        self, text: str, name: str, act: Callable[[], None], props: Mapping[str, object]
    ) -> Element:
        # `ariaLabel: False` tells Storybook 10 and 11 that we name the button ourselves.
        naming = {"ariaLabel": False, "aria-label": name}
        return createElement(self._kit["Button"], {**props, **naming, "onClick": act}, text)

    def details(self, key: str, summary: object, *children: object) -> Element:
        head = box("summary", {"cursor": "pointer"}, summary)
        return createElement("details", {"key": key}, head, *children)

    def command(self, name: str, text: str) -> Element:
        """Copyable, and wrapped between words only: a browser would also break after `--`."""
        words = [box("span", {"display": "inline-block"}, word + " ") for word in text.split(" ")]
        return self.copyable(name, text, self.block(*words))

    def block(self, *content: object) -> Element:
        style: Style = {
            "flex": 1,
            "margin": "6px 0",
            "padding": "6px 10px",
            "background": self._shade,
            "border": self.line,
            "borderRadius": self._radius,
            "whiteSpace": "pre-wrap",
        }
        return box("div", style, self.code(*content))

    def copyable(self, name: str, text: str, shown: Element) -> Element:
        return self.beside(
            shown, createElement(_copy_button, {"ui": self, "name": name, "text": text})
        )

    def beside(self, shown: Element, button: Element) -> Element:
        style: Style = {
            "display": "flex",
            "alignItems": "center",
            "justifyContent": "space-between",
        }
        return box("div", {**style, "gap": 8}, shown, button)

    def rows(self, rows: list[Element], when_empty: str) -> Element:
        if not rows:
            return self.paragraph(self.muted(when_empty))
        style = {"padding": "5px 0", "borderTop": self.line}
        # By the row's key, what the person has unfolded stays so as rows come and go.
        items = [
            createElement("li", {"key": row.key or undefined, "style": style}, row) for row in rows
        ]
        return box("ul", {"listStyle": "none", "margin": 0, "padding": 0}, *items)

    def section(self, title: str, remark: str, *children: object) -> Element:
        heading = box("h3", {"margin": 0, "fontSize": 13, "fontWeight": 700}, title)
        head = box("div", {"marginBottom": 4}, self.inline(heading, self.muted(remark)))
        return box("section", {"minWidth": 0}, head, *children)


def live(kit: Kit, sources: list[Waiters], draw: Callable[[Ui], Element]) -> Element:
    """Drawn again at each change. It is in these lists of listeners only while it is mounted."""

    def content(_props: object) -> Element:
        _, redraw = useReducer(lambda count: count + 1, 0)

        def stop_listening() -> None:
            for source in sources:
                source.remove(redraw)

        def listen() -> Callable[[], None]:
            for source in sources:
                source.append(redraw)
            # For what has happened since the first drawing.
            redraw()
            return stop_listening

        useEffect(listen, [])
        return draw(Ui(kit))

    return createElement(content, None)
