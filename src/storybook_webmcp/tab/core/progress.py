"""How far a sweep or a run has come."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.styles.queries import Scenario
from storybook_webmcp.tab.core.stops import Stop

# A sweep tries values on the person's story. A run checks many stories in a second preview.
JobKind: TypeAlias = Literal["sweep", "run", "interaction"]


class Scene(TypedDict):
    """A state of a story. The args and globals that it does not name have their initial values."""

    storyId: str
    args: JsonObject
    globals: JsonObject
    # A selector of the element at fault, or "".
    target: str
    # The state in which a difference shows, such as hover.
    scenario: NotRequired[Scenario]


class Occurrence(TypedDict):
    where: str
    scene: Scene


class Changed(TypedDict):
    """One difference, and the checks that have it: the first of them, and how many more."""

    what: str
    storyCount: int
    places: list[Occurrence]
    more: int


class Progress(TypedDict):
    kind: JobKind
    # The story of a sweep, or the id of a run.
    subject: str
    total: int
    done: int
    running: bool
    stopped: Stop | None
    # False where the person's state could not be put back.
    restored: bool
    # How many combinations failed, or how many findings the run has.
    found: int
    differences: NotRequired[list[Changed]]
