"""What came of a step, and how a result tells it."""

from typing import Final, TypedDict

from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import Json, JsonObject, as_object, as_text, without_empty
from storybook_webmcp.core.limits import CHANGE_LENGTH, MESSAGE_LENGTH
from storybook_webmcp.core.text import cut

_MOST_DIFFERENCES: Final = 6
_MOST_APPEARED: Final = 10
# What a screen reader would tell comes before how it looks.
_RANKS: Final = {"added": 0, "removed": 0, "text": 0, "attribute": 1, "style": 2}


class StepReport(TypedDict):
    """Its texts are masked, and "" where there is nothing to say."""

    do: str
    element: str
    done: bool
    # Why it was not done.
    message: str
    # What the story threw.
    error: str
    # Where the story tried to go.
    leftFor: str
    note: str
    focus: str
    differences: list[JsonObject]
    # What has come on screen, for the next step to aim at.
    appeared: list[str]
    notCompared: str


def new_report(action: str) -> StepReport:
    return {
        "do": action,
        "element": "",
        "done": False,
        "message": "",
        "error": "",
        "leftFor": "",
        "note": "",
        "focus": "",
        "differences": [],
        "appeared": [],
        "notCompared": "",
    }


def without_focus_rings(differences: list[JsonObject]) -> list[JsonObject]:
    """A simulated click draws one where a real click would not, and `focus` tells the rest."""
    kept: list[JsonObject] = []
    for one in differences:
        changed = as_object(one.get("properties"))
        others = {name: changed[name] for name in changed if not name.startswith("outline-")}
        if others or not changed:
            kept.append({**one, "properties": others} if changed else one)
    return kept


def describe_report(path: str, report: StepReport, cutter: Cutter) -> Json:
    ranked = sorted(report["differences"], key=lambda one: _RANKS.get(as_text(one["kind"]), 3))
    # Up to 30 steps share a result, so a step gets fewer rows than another list would.
    room = cutter.detail["rows"] // 20
    shown = ranked[: min(_MOST_DIFFERENCES, room)]
    appeared: list[Json] = [*report["appeared"][: min(_MOST_APPEARED, room)]]
    differences: list[Json] = [
        cutter.texts(f"{path}.differences", one, CHANGE_LENGTH) for one in shown
    ]
    words = without_empty(
        {
            "element": report["element"],
            "error": report["error"],
            "leftFor": report["leftFor"],
            "note": report["note"],
            "focus": report["focus"],
            "notCompared": report["notCompared"],
        }
    )
    return {
        "do": report["do"],
        "done": report["done"],
        **{key: cutter.text(f"{path}.{key}", as_text(words[key]), CHANGE_LENGTH) for key in words},
        **without_empty(
            {
                "message": cut(report["message"], MESSAGE_LENGTH),
                "differences": differences,
                "moreDifferences": len(ranked) - len(shown),
                "appeared": appeared,
                "moreAppeared": len(report["appeared"]) - len(appeared),
            }
        ),
    }
