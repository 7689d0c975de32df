"""How far a sweep or a run has come."""

from typing import Final, Literal, NotRequired, TypeAlias, TypedDict

from storybook_webmcp.core.json_value import JsonObject

# A sweep tries values on the person's story. A run checks many stories in a second preview.
JobKind: TypeAlias = Literal["sweep", "run", "interaction"]

STOPPED_BY_THE_PERSON: Final = "The person stopped it."


class Scene(TypedDict):
    """A state of a story. The args and globals that it does not name have their initial values."""

    storyId: str
    args: JsonObject
    globals: JsonObject
    # A selector of the element at fault, or "".
    target: str


class Place(TypedDict):
    where: str
    scene: Scene


class Changed(TypedDict):
    """One difference, and the checks that have it: the first of them, and how many more."""

    what: str
    storyCount: int
    places: list[Place]
    more: int


class Progress(TypedDict):
    kind: JobKind
    # The story of a sweep, or the id of a run.
    subject: str
    total: int
    done: int
    running: bool
    # Why it ended early, or "".
    stopped: str
    # False where the person's state could not be put back.
    restored: bool
    # How many combinations failed, or how many findings the run has.
    found: int
    differences: NotRequired[list[Changed]]
