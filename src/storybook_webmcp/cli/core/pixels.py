"""A change of the picture, where the snapshots themselves are the same."""

from collections.abc import Callable
from typing import TypeAlias

from storybook_webmcp.differences.core.changes import pixel_change
from storybook_webmcp.differences.core.comparison import with_changes
from storybook_webmcp.differences.core.snapshot import Box, Snapshot, area_of, can_be_replayed
from storybook_webmcp.differences.core.tree import Tree
from storybook_webmcp.runs.core.previews import Seen

# The box around what differs between two pictures, by their digests. Empty where nothing does, and
# None where they cannot be laid over each other.
ChangedArea: TypeAlias = Callable[[str, str], list[float] | None]


def _node_around(tree: Tree, area: list[float]) -> int:
    """The smallest element that holds the middle of the area."""
    x, y = area[0] + area[2] / 2, area[1] + area[3] / 2

    def holds(at: int) -> bool:
        left, top, width, height = tree.nodes[at]["box"]
        return left <= x <= left + width and top <= y <= top + height and not tree.is_pseudo(at)

    def size(at: int) -> tuple[bool, float, int]:
        box = tree.nodes[at]["box"]
        return (not tree.is_drawn_by_browser(at), box[2] * box[3], -at)

    named = [at for at in range(len(tree.nodes)) if tree.tag(at) not in ("html", "body")]
    return min([at for at in named if holds(at)] or named[:1], key=size, default=0)


def _is_within(box: Box, outer: Box) -> bool:
    return all(
        outer[at] - 1 <= box[at] and box[at] + box[at + 2] <= outer[at] + outer[at + 2] + 1
        for at in range(2)
    )


def _out_of_the_picture(tree: Tree, area: Box) -> list[str]:
    """The kinds of unseen element that lie past its edge, or are scrolled out of their box."""

    def is_pictured(at: int) -> bool:
        frames = [
            tree.nodes[x]["box"] for x in tree.ancestors(at)[:-2] if "scrolls" in tree.nodes[x]
        ]
        is_empty = tree.nodes[at]["box"][2] * tree.nodes[at]["box"][3] == 0
        return is_empty or all(
            _is_within(tree.nodes[at]["box"], frame) for frame in [area, *frames]
        )

    return sorted(
        {x["unseen"] for at, x in enumerate(tree.nodes) if "unseen" in x and not is_pictured(at)}
    )


def with_picture(seen: Seen, before: Snapshot | None, changed_area: ChangedArea) -> Seen:
    snapshot, comparison, screenshot = seen["snapshot"], seen["comparison"], seen["screenshot"]
    if snapshot is None or comparison is None or screenshot is None:
        return seen
    snapshot["picture"] = screenshot["digest"]
    was = "" if before is None or not can_be_replayed(before) else before.get("picture", "")
    if before is None or not was or comparison["status"] == "notCompared":
        return seen
    tree = Tree(snapshot, before)
    comparison["unseen"] = _out_of_the_picture(tree, area_of(screenshot))
    is_explained = (
        bool(comparison["unstable"])
        or any(not one.get("scenario") for one in comparison["changes"])
        or before["ignored"] != snapshot["ignored"]
    )
    area = (
        [] if is_explained or was == snapshot["picture"] else changed_area(was, snapshot["picture"])
    )
    if area == []:
        return seen
    left, top = area_of(screenshot)[:2]
    box = [area[0] + left, area[1] + top, *area[2:]] if area else area_of(screenshot)
    change = pixel_change(tree, _node_around(tree, box), [box], snapshot["picture"])
    return {
        **seen,
        "comparison": with_changes(comparison, [*comparison["changes"], change], before),
    }
