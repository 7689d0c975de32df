"""Which pictures show a change, and which part of them."""

from typing import Final

from storybook_webmcp.cli.core.picture_files import picture_files
from storybook_webmcp.cli.core.record import Record
from storybook_webmcp.cli.core.reporters.report import Picture
from storybook_webmcp.core.json_value import as_text
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.snapshot import Box, Screenshot, area_of

_MARGIN: Final = 40
_LEAST: Final = [240, 120]
# At this width, a phone still shows a text at two thirds of its size.
_MOST: Final = [440, 400]
_MOST_OUTLINES: Final = 12


def _around(boxes: list[Box]) -> Box:
    starts = [min([box[at] for box in boxes]) for at in range(2)]
    return [
        *starts,
        *[max([box[at] + box[at + 2] for box in boxes]) - starts[at] for at in range(2)],
    ]


def _overlap(box: Box, other: Box) -> bool:
    return all(
        box[at] < other[at] + other[at + 2] and other[at] < box[at] + box[at + 2] for at in range(2)
    )


def _fits(box: Box) -> bool:
    return box[2] <= _MOST[0] and box[3] <= _MOST[1]


def crop_of(pictures: list[Picture]) -> Box:
    """The first changed element, with those of the others that fit beside it."""
    if not pictures:
        return []
    whole = _around([one["area"] for one in pictures])
    firsts = [box for one in pictures for box in one["boxes"][:1]]
    if not firsts:
        return [*whole[:3], min(whole[3], whole[2] * 2)]
    shown = _around(firsts)
    for box in [box for one in pictures for box in one["boxes"]]:
        shown = _around([shown, box]) if _fits(_around([shown, box])) else shown
    sides = [min(max(shown[at + 2] + 2 * _MARGIN, _LEAST[at]), whole[at + 2]) for at in range(2)]
    starts = [shown[at] - (sides[at] - shown[at + 2]) / 2 for at in range(2)]
    starts = [
        max(whole[at], min(starts[at], whole[at] + whole[at + 2] - sides[at])) for at in range(2)
    ]
    return [round(one) for one in [*starts, sides[0], min(sides[1], max(sides[0] * 2, _MOST[1]))]]


class Pictures:
    def __init__(self, record: Record) -> None:
        self._files = picture_files(record) if record["out"] else {}
        self._now = record["screenshots"]
        self._then = {} if record["before"] is None else record["before"]["screenshots"]

    def of_check(self, key: str, label: str) -> list[Picture]:
        return self._picture(label, self._now.get(key), [])

    def of_removed(self, story_id: str) -> list[Picture]:
        shots = [one for key, one in self._then.items() if key.split(" ")[0] == story_id]
        return self._picture("Before", shots[0], []) if shots else []

    def of_changes(self, key: str, changes: list[Change]) -> list[Picture]:
        """Those of one cause in one check. What shows as things are comes before a state."""
        plain = [one for one in changes if not one.get("scenario")]
        posed = next((one for one in changes if one.get("posed") and not plain), None)
        if posed is not None:
            when = as_text(posed["details"].get("when"))
            return [
                picture
                for one in posed.get("posed", [])
                for picture in self._picture(
                    f"After, {when}" if one["isAfter"] else f"Before, {when} (redrawn)",
                    one["screenshot"],
                    [one["box"]],
                )
            ]
        shown, rest = plain or changes, "" if plain else ", at rest"
        return [
            *self._picture(
                "Before" + rest,
                self._then.get(key),
                [x for one in shown for x in one["boxesBefore"]],
            ),
            *self._picture(
                "After" + rest, self._now.get(key), [x for one in shown for x in one["boxes"]]
            ),
        ]

    def _picture(
        self, label: str, screenshot: Screenshot | None, boxes: list[Box]
    ) -> list[Picture]:
        if screenshot is None or screenshot["digest"] not in self._files:
            return []
        area = area_of(screenshot)
        within = [box for box in boxes if _overlap(box, area)][:_MOST_OUTLINES]
        return [
            {
                "label": label,
                "file": self._files[screenshot["digest"]],
                "area": area,
                "boxes": within,
            }
        ]


def how_well_it_shows(pictures: list[Picture], causes: int) -> list[float]:
    """The least is the best: two pictures that differ, by this cause alone, in a small story."""
    boxes = [box for one in pictures for box in one["boxes"][:1]]
    is_pair = len({one["file"] for one in pictures}) == 2
    size = sum([one["area"][2] * one["area"][3] for one in pictures])
    return [
        0 if is_pair else 1,
        0 if boxes else 1,
        0 if all(_fits(x) for x in boxes) else 1,
        causes,
        size,
    ]
