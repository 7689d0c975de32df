from typing import Final

from js_dom import Document
from storybook_webmcp.adapter.testing import has_other_args, has_play_function
from storybook_webmcp.core.checks.describe import describe_observation
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_list, as_text, without_empty
from storybook_webmcp.core.limits import TEXT_LENGTH
from storybook_webmcp.core.preview.state import is_idle
from storybook_webmcp.tab.check import await_saves
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.guards import await_story
from storybook_webmcp.webmcp.inspecting.acting.interaction import Interaction
from storybook_webmcp.webmcp.inspecting.core.report import describe_report
from storybook_webmcp.webmcp.inspecting.core.steps import ACTIONS, MOST_STEPS, steps_in
from storybook_webmcp.webmcp.tool import STORY_ID, Request, Tool, object_schema

_OPEN_IT: Final = "Open it with storybook_open_story first."
_BUSY: Final = "The story is still rendering or playing, so no step was taken. Call again."
_UNSCANNED: Final = "The call was stopped before its scan."


def _play_notes(tab: Tab, document: Document) -> list[str]:
    """What a play function, which starts from the story as written, would not find."""
    use = tab.current_preview()["render"]["use"]
    notes = [
        (
            has_play_function(document),
            "The story has a play function already: put these lines at its end.",
        ),
        (
            use["steps"] == 0 and has_other_args(document),
            "The story had other args than its own: give it those too.",
        ),
        (use["byPerson"], "The person has used the story too, which play does not repeat."),
    ]
    return [note for holds, note in notes if holds]


async def _run(request: Request) -> JsonObject:
    given, tab, screen = request["input"], request["tab"], request["screen"]
    story_id = as_text(given["storyId"])
    steps = steps_in(as_list(given["steps"]))
    wait = Wait(tab, request["deadline"])
    await await_saves(wait)
    await await_story(wait, story_id, _OPEN_IT)
    await wait.until_idle(0)
    await await_story(wait, story_id, _OPEN_IT)
    document = screen.document()
    if not is_idle(tab.current_preview()):
        raise RefusalError("STORYBOOK_NOT_READY", _BUSY)
    notes = _play_notes(tab, document)
    interaction = Interaction(request, steps)
    seen = await interaction.run()
    play = screen.recorder.result(notes)

    def build(cutter: Cutter) -> JsonObject:
        reports = [
            describe_report(f"steps[{index}]", report, cutter)
            for index, report in enumerate(interaction.reports)
        ]
        # The steps' differences tell what is on screen better than its text would.
        observed = describe_observation({**seen, "screen": None}, cutter)
        if interaction.stopped() and seen["scan"] is None:
            observed.setdefault("a11ySkipped", _UNSCANNED)
        if play and cutter.detail["rows"] == 0:
            cutter.note("play")
        return {
            "ok": True,
            "storyId": story_id,
            "steps": reports,
            **without_empty({"stopped": interaction.stopped()}),
            **observed,
            **(play if cutter.detail["rows"] else {}),
        }

    return fit(build)


INTERACT: Final[Tool] = {
    "name": "storybook_interact",
    "title": "Use the story",
    "description": (
        "Call to use the story on screen as a person would. Targets are as in storybook_inspect. "
        "type takes text, select an option, press a key such as Escape or Shift+Tab. Gives what "
        "each step changed, a check, and a play function that repeats and asserts it."
    ),
    "schema": object_schema(
        {
            "storyId": STORY_ID,
            "steps": {
                "type": "array",
                "minItems": 1,
                "maxItems": MOST_STEPS,
                "items": object_schema(
                    {
                        "do": {"enum": [*ACTIONS.keys()]},
                        "target": {"type": "object"},
                        "text": {"type": "string", "maxLength": TEXT_LENGTH},
                        "option": {"type": "string"},
                        "key": {"type": "string"},
                    },
                    ["do"],
                ),
            },
        },
        ["storyId", "steps"],
    ),
    "readOnly": False,
    "run": _run,
}
