"""The stages of a preview, and what moves it between them. `make docs` draws this table."""

from typing import Final, Literal, TypeAlias

# booting   Storybook's own code is loading.
# selected  The story's file is being imported.
# replaced  The last story is gone. This lasts only if preparing the new one throws.
# prepared  The globals that the story pins have yet to arrive.
# ready     The story renders, plays and rests here.
# failed    This story did not load. Another may.
# dead      Only loading the preview again can mend it.
Stage: TypeAlias = Literal["booting", "selected", "replaced", "prepared", "ready", "failed", "dead"]

ANY: Final[list[Stage]] = ["booting", "selected", "replaced", "prepared", "ready", "failed", "dead"]


def _any_but(stages: list[Stage]) -> list[Stage]:
    return [stage for stage in ANY if stage not in stages]


# What happens, in which stages, and where that leads. The first row that fits decides.
TRANSITIONS: Final[list[tuple[list[str], list[Stage], Stage]]] = [
    (["booted", "unloaded", "reloading", "removed"], ANY, "booting"),
    (["selected"], ANY, "selected"),
    (["selected-again"], _any_but(["ready", "dead"]), "selected"),
    (["replaced"], ["selected"], "replaced"),
    # A hot update prepares the story on screen again, and it stays ready.
    (["prepared"], _any_but(["ready"]), "prepared"),
    # An older Storybook sends no globals after preparing a story, so its render must do.
    (["globals-updated", "loading"], ["prepared"], "ready"),
    (["docs-prepared"], ANY, "ready"),
    # After a clean-up has thrown, Storybook says this of a story that it never drew.
    (["unchanged"], _any_but(["dead"]), "ready"),
    (["misconfigured"], ["booting", "dead"], "dead"),
    (["missing", "misconfigured", "prepare-threw"], ANY, "failed"),
    (["gave-up"], ["replaced"], "failed"),
    (["cleanup-threw", "not-started", "left"], ANY, "dead"),
]


def next_stage(stage: Stage, trigger: str) -> Stage:
    for triggers, sources, target in TRANSITIONS:
        if trigger in triggers and stage in sources:
            return target
    return stage
