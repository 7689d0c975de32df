"""What Chromium itself says of a story: its accessibility tree, its cascade and its Tab key."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import CDPSession, Page

from evals.harness.calls import Json

_LINE = re.compile(
    r' *(?P<kind>\S+)(?: (?P<words>"(?:[^"\\]|\\.)*"))?.*?(?: \[(?P<states>.*)\])?'
    r" (?P<ref>e\d+) \((?P<box>[^)]*)\)"
)
# Chromium's own words for roles.
_ROLES = {"image": "img", "DisclosureTriangle": "button"}
# docs/inspecting.md has these exceptions.
_NOT_TOLD = (
    "caption code deletion emphasis generic insertion mark none paragraph rowgroup "
    "sectionfooter sectionheader strong subscript superscript time"
)
_ROLES_OF_ARIA = (
    "alert alertdialog article banner blockquote button cell checkbox columnheader combobox "
    "complementary contentinfo definition dialog figure form grid gridcell group heading img link "
    "list listbox listitem main menu menuitem meter navigation option progressbar radio "
    "region row rowheader search searchbox separator slider spinbutton status switch tab table "
    "tablist tabpanel term textbox"
)
# The outline gives their text where they have no name, and Chromium names no row of a table.
_NAMELESS = "alert banner blockquote contentinfo definition listitem row status"
_DEEP_FOCUS = """() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    const { x, y, width, height } = element.getBoundingClientRect();
    return element === document.body ? null : [x + scrollX, y + scrollY, width, height];
}"""


def lines_of(outline: str) -> list[Json]:
    found = [_LINE.fullmatch(line) for line in outline.splitlines()]
    assert all(found), outline
    return [match.groupdict("") for match in found if match]


def _named(role: str, name: str) -> tuple[str, str]:
    return role, "" if role in _NAMELESS.split() else " ".join(name.split())[:100]


def roles_in_outline(outline: str) -> Counter[tuple[str, str]]:
    return Counter(
        _named(line["kind"], json.loads(line["words"] or '""'))
        for line in lines_of(outline)
        if line["kind"] in _ROLES_OF_ARIA.split() and "hidden" not in line["states"]
    )


class Devtools:
    def __init__(self, session: CDPSession) -> None:
        self._session = session
        session.send("DOM.getDocument")
        session.send("CSS.enable")

    def nodes(self) -> list[tuple[str, str, int]]:
        """The role, name and DOM node of all that a screen reader meets in the preview."""
        frames = self._session.send("Page.getFrameTree")["frameTree"]["childFrames"]
        preview = next(one["frame"] for one in frames if "iframe.html" in one["frame"]["url"])
        tree = self._session.send("Accessibility.getFullAXTree", {"frameId": preview["id"]})
        return [
            (role, node.get("name", {}).get("value", ""), node["backendDOMNodeId"])
            for node in tree["nodes"]
            if not node["ignored"]
            and (role := _ROLES.get(node["role"]["value"], node["role"]["value"])).islower()
            and role not in _NOT_TOLD.split()
        ]

    def roles(self) -> Counter[tuple[str, str]]:
        return Counter(_named(role, name) for role, name, _ in self.nodes())

    def winning_rules(self, backend_id: int, properties: list[str]) -> dict[str, str | None]:
        """Of the rules on the element itself. The protocol lists them from weakest to strongest."""
        pushed = {"backendNodeIds": [backend_id]}
        [node] = self._session.send("DOM.pushNodesByBackendIdsToFrontend", pushed)["nodeIds"]
        matched = self._session.send("CSS.getMatchedStylesForNode", {"nodeId": node})
        blocks = [
            (match["rule"]["selectorList"]["text"], match["rule"]["style"])
            for match in matched["matchedCSSRules"]
            if match["rule"]["origin"] == "regular"
        ] + [("style attribute", matched["inlineStyle"])]

        def winner(name: str) -> str | None:
            declared = [
                (bool(one.get("important")), place, selector, one["value"])
                for place, (selector, style) in enumerate(blocks)
                for one in style["cssProperties"]
                if one["name"] in (name, "all") and not one.get("disabled")
            ]
            *_, selector, value = max(declared, default=(False, 0, None, ""))
            inherits = value == "inherit" or (value == "unset" and name in ("color", "font-size"))
            return None if inherits else selector

        return {name: winner(name) for name in properties}


@contextmanager
def devtools(page: Page) -> Iterator[Devtools]:
    session = page.context.new_cdp_session(page)
    yield Devtools(session)
    session.detach()


def boxes_by_tabbing(page: Page) -> list[list[float]]:
    """The box of each element that real Tab presses reach, from just before the preview."""
    frame = next(one for one in page.frames if "iframe.html" in one.url)
    frame.frame_element().evaluate("""frame => {
        const start = Object.assign(document.createElement('button'), { style: 'position: fixed' });
        frame.before(start);
        start.focus();
        start.onblur = () => setTimeout(() => start.remove());
    }""")
    boxes: list[list[float]] = []
    while True:
        page.keyboard.press("Tab")
        box = frame.evaluate(_DEEP_FOCUS) if frame.evaluate("document.hasFocus()") else None
        if box is None or box in boxes:
            return boxes
        boxes.append(box)
