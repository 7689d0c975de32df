"""The pages that the walk visits, as their source in evals/lab declares them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from evals.harness.calls import Json

Choices = Mapping[str, list[object]]

SECRET = "swordfish"
"""Starts every value of the arg that Settings/Excluded and Settings/Disabled withhold."""
SETTINGS = ""
UNLOADABLE = "trouble-unloadable--default"


@dataclass(frozen=True)
class Page:
    weight: float
    controls: Choices = field(default_factory=dict)
    """Legal values for each control."""
    conditions: Mapping[str, Callable[[Json, Json], bool]] = field(default_factory=dict)
    """Whether a control is visible, given the args and globals."""
    mapped: tuple[str, ...] = ()
    """Args that the readout does not show as they are stored."""
    sweepable: tuple[str, ...] = ()
    answers: tuple[str, ...] = ()
    """The args and globals that the story changes when others change."""
    withheld: Choices = field(default_factory=dict)
    """Controls that only the person may see and edit."""
    locked_globals: tuple[str, ...] = ()
    lists_every_control: bool = True
    disabled: bool = False
    play_fails: bool = False
    throws_if: str = ""
    """The arg that makes it throw where Storybook shows no error screen."""


COLOURS: list[object] = ["red", "green", "blue"]
COLOUR_SETS: list[object] = [[], ["red"], ["blue", "green"]]
WORDS: list[object] = ["Go", "", "Great, thanks!", "größe 🙂"]
SWITCH: list[object] = [True, False]
SIZES: list[object] = ["small", "medium", "large"]
SECRETS: list[object] = [f"{SECRET}-{number}" for number in range(3)]
SHELVES: list[object] = ["poetry", "maps"]

GLOBALS: Choices = {
    "units": ["metric", "imperial"],
    "rulers": SWITCH,
    "theme": ["day", "night"],
    "outline": SWITCH,
    "viewport": [{"value": "mobile1"}, {"value": "tablet", "isRotated": True}, {"value": None}],
}
SWEEPABLE_GLOBALS = ("units", "rulers", "theme")

PAGES = {
    "kinds--all": Page(
        2,
        {
            "flag": SWITCH,
            "text": WORDS,
            "color": ["#00ff00", "teal"],
            "count": [0, 3, 10],
            "rating": [0, 0.3, 4.3, 5],
            "day": [0, 1893542400000],
            **dict.fromkeys(["select", "radio", "inlineRadio"], COLOURS),
            **dict.fromkeys(["check", "inlineCheck", "multiSelect"], COLOUR_SETS),
            "list": [[], ["x", "y", "z"]],
            "box": [{"width": 2, "label": "base"}, {"width": 3}],
        },
        sweepable=("flag", "select"),
    ),
    "kinds--conditional": Page(
        4,
        {"advanced": SWITCH, "label": WORDS, "margin": [0, 4, 8]},
        conditions={"margin": lambda args, _: bool(args.get("advanced"))},
        sweepable=("advanced",),
    ),
    "odd--conditions": Page(
        3,
        {"pin": ["on", "off"], "angle": [5, 45], "inches": [2, 12]},
        conditions={
            "angle": lambda args, _: args.get("pin") == "on",
            "inches": lambda _, globals_: globals_.get("units") == "imperial",
        },
        mapped=("pin",),
        sweepable=("pin",),
    ),
    "sweep--default": Page(
        3,
        {"variant": ["solid", "ghost", "danger"], "size": SIZES, "label": WORDS},
        sweepable=("variant", "size"),
    ),
    "typed--minimal": Page(
        2,
        {"label": WORDS, "speed": ["economy", "express"], "fragile": SWITCH},
        sweepable=("fragile",),
        lists_every_control=False,
    ),
    **{
        story: Page(2, {"shelf": SHELVES, "book": WORDS}, sweepable=("shelf",), answers=("book",))
        for story in ["edits--linked", "edits--linked-always"]
    },
    "edits--linked-unseen": Page(
        1, {"shelf": SHELVES}, sweepable=("shelf",), answers=("visited", "dusty")
    ),
    "edits--linked-globals": Page(1, answers=("rulers",)),
    "edits--nulls": Page(1.5, {"hour": [0, 7], "size": WORDS}),
    "edits--natives": Page(
        2, {"home": WORDS, "attrs": [{"id": "b"}, {}], "n": [2, 3]}, mapped=("attrs",)
    ),
    "trouble--crash": Page(4, {"n": [1, 2, 13]}),
    "verdicts--uncaught": Page(
        3, {"bad": SWITCH, "wide": SWITCH}, sweepable=("bad",), throws_if="bad"
    ),
    "trouble--clamp": Page(3, {"n": [1, 10, 99]}),
    "trouble--always-crashes": Page(0.5, {"n": [1, 2]}),
    "trouble--failing-play": Page(1, {"n": [1, 2]}, play_fails=True),
    "trouble--mount-in-play": Page(0.5, {"n": [1, 2, 3]}),
    "settings--excluded": Page(
        3, {"label": WORDS, "crash": SWITCH}, sweepable=("crash",), withheld={"secret": SECRETS}
    ),
    "settings--disabled": Page(1.5, withheld={"label": WORDS, "secret": SECRETS}, disabled=True),
    "odd--pinned-viewport": Page(1, locked_globals=("units", "viewport")),
    "example-button--primary": Page(1.5, {"label": WORDS, "local": SWITCH}, sweepable=("local",)),
    "remote_example-button--primary": Page(
        1.5,
        {"label": WORDS, "primary": SWITCH, "backgroundColor": ["teal", "#123456"]},
        sweepable=("primary",),
        locked_globals=tuple(GLOBALS),
        lists_every_control=False,
    ),
    "kinds--docs": Page(0.5, locked_globals=("viewport",)),
    UNLOADABLE: Page(0.5, locked_globals=tuple(GLOBALS)),
    SETTINGS: Page(0.7, locked_globals=tuple(GLOBALS)),
}
WITH_A_BUTTON = ("sweep--default", "settings--excluded", "typed--minimal")
# What a run must find in a story that has its own args. The other stories work.
FINDINGS = {
    "trouble--always-crashes": "error",
    UNLOADABLE: "error",
    "trouble--failing-play": "play-failed",
}


def is_story(page_id: str) -> bool:
    return page_id != SETTINGS and not page_id.endswith("--docs")


def editable_controls(page_id: str, args: Json, globals_: Json) -> Choices:
    page = PAGES[page_id]
    hidden = [name for name, holds in page.conditions.items() if not holds(args, globals_)]
    return {name: values for name, values in page.controls.items() if name not in hidden}


def editable_globals(page_id: str) -> Choices:
    page = PAGES[page_id]
    locked = GLOBALS if page.disabled else page.locked_globals
    return {name: values for name, values in GLOBALS.items() if name not in locked}
