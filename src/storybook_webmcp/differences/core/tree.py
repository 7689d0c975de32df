"""A snapshot, read as a tree."""

from typing import Final

from storybook_webmcp.core.styles.properties import is_inherited
from storybook_webmcp.core.text import cut
from storybook_webmcp.differences.core.colors import as_drawn
from storybook_webmcp.differences.core.properties import has_items, is_layout, is_of_text
from storybook_webmcp.differences.core.snapshot import TEXT, Snapshot

# The browser draws what is in these, so that no node stands for it.
_DRAWN_BY_BROWSER: Final = [
    "audio",
    "br",
    "canvas",
    "embed",
    "iframe",
    "img",
    "input",
    "meter",
    "object",
    "progress",
    "select",
    "textarea",
    "use",
    "video",
]
# What any wrapper has or inherits.
_OF_ANY_WRAPPER: Final = ["display", "box-sizing", "unicode-bidi", "line-height"]
_LABEL_LENGTH: Final = 60


def _parsed(style: str) -> dict[str, str]:
    lines = [line.split(": ", 1) for line in style.split("\n") if line]
    return {line[0]: as_drawn(line[0], line[1]) for line in lines}


class Tree:
    """A node is known by its position. Those inside it follow it, up to `ends[position]`."""

    def __init__(self, snapshot: Snapshot, other: Snapshot) -> None:
        self.snapshot = snapshot
        self.nodes = snapshot["nodes"]
        self.ends = [at + 1 for at in range(len(self.nodes))]
        for at in range(len(self.nodes) - 1, 0, -1):
            parent = self.parent(at)
            self.ends[parent] = max(self.ends[parent], self.ends[at])
        self._initial = {**_parsed(other["initial"]), **_parsed(snapshot["initial"])}
        self._styles = [
            {
                name: value
                for name, value in _parsed(text).items()
                if value != self._initial.get(name)
            }
            for text in snapshot["styles"]
        ]
        self._paints = [
            any(not (is_layout(name) or is_of_text(name) or is_inherited(name)) for name in style)
            for style in self._styles
        ]

    def parent(self, at: int) -> int:
        return self.nodes[at]["parent"]

    def tag(self, at: int) -> str:
        return self.nodes[at]["tag"]

    def text(self, at: int) -> str:
        return self.nodes[at].get("text", "")

    def classes(self, at: int) -> str:
        return self.nodes[at].get("classes", "")

    def attributes(self, at: int) -> dict[str, str]:
        return self.nodes[at].get("attributes", {})

    def style(self, at: int) -> dict[str, str]:
        return self._styles[self.nodes[at]["style"]]

    def style_text(self, at: int) -> str:
        return self.snapshot["styles"][self.nodes[at]["style"]]

    def value(self, at: int, name: str) -> str:
        return self.style(at).get(name, self._initial.get(name, ""))

    def names(self, at: int) -> list[str]:
        return self.nodes[at].get("names", "").split()

    def children(self, at: int) -> list[int]:
        found: list[int] = []
        child = at + 1
        while child < self.ends[at]:
            found.append(child)
            child = self.ends[child]
        return found

    def ancestors(self, at: int) -> list[int]:
        """The nearest first."""
        found: list[int] = []
        while self.parent(at) >= 0:
            at = self.parent(at)
            found.append(at)
        return found

    def is_leaf(self, at: int) -> bool:
        return self.ends[at] == at + 1

    def is_text(self, at: int) -> bool:
        return self.tag(at) == TEXT

    def is_pseudo(self, at: int) -> bool:
        return self.tag(at).startswith("::")

    def is_drawn_by_browser(self, at: int) -> bool:
        return self.tag(at) in _DRAWN_BY_BROWSER

    def is_dormant(self, at: int) -> bool:
        return self.nodes[at].get("dormant", False)

    def paints(self, at: int) -> bool:
        return self._paints[self.nodes[at]["style"]]

    def is_noticeable(self, at: int) -> bool:
        """It can be seen or heard by itself, as a mere wrapper cannot."""
        return (
            self.is_text(at)
            or "attributes" in self.nodes[at]
            or self.paints(at)
            or self.is_pseudo(at)
            or self.is_drawn_by_browser(at)
        )

    def lays_out(self, at: int) -> bool:
        return has_items(self.value(at, "display")) or any(
            is_layout(name) and name not in _OF_ANY_WRAPPER for name in self.style(at)
        )

    def words(self, at: int) -> str:
        """Its name, or else the first text or name in it."""
        for inner in range(at, self.ends[at]):
            words = self.attributes(inner).get("name") or self.text(inner)
            if words:
                return words
        return ""

    def kind(self, at: int) -> str:
        return self.attributes(at).get("role", self.tag(at))

    def label(self, at: int) -> str:
        """Such as `button "Order"`."""
        if self.is_text(at):
            return f'{self.kind(self.parent(at))} "{cut(self.text(at), _LABEL_LENGTH)}"'
        if self.is_pseudo(at):
            return self.label(self.parent(at)) + self.tag(at)
        words = "" if self.tag(at) in ("html", "body") else self.words(at)
        return f'{self.kind(at)} "{cut(words, _LABEL_LENGTH)}"' if words else self.kind(at)
