"""A story's state as a scene, in which a failure is recorded and can be shown again."""

from storybook_webmcp.adapter.toolbar import default_theme
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.core.checks.findings import Finding, Kind, findings_of
from storybook_webmcp.core.checks.observation import Observation, is_scanned
from storybook_webmcp.core.checks.outcome import is_unfinished
from storybook_webmcp.core.compilers.view import View, arg_in, page_id
from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import WAIT_MS
from storybook_webmcp.core.masking.mask import mask_copies
from storybook_webmcp.core.maybe import member, or_null
from storybook_webmcp.core.state import plain
from storybook_webmcp.core.text import spell_values
from storybook_webmcp.tab.core.failures import LabelledScene, changed_globals, fault_of
from storybook_webmcp.tab.core.plan import Edit, Setting, editable_settings, reset, set_stored
from storybook_webmcp.tab.core.progress import Scene
from storybook_webmcp.tab.core.undo import is_initial
from storybook_webmcp.tab.highlight import highlight, show_in_state
from storybook_webmcp.tab.open_story import open_story
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import remount, write


def scene_of(tab: Tab, story_id: str, args: JsonObject, global_values: JsonObject) -> LabelledScene:
    changed = changed_globals(global_values, tab.local.state["globals"]["initial"])
    if changed.get("theme") == default_theme():
        del changed["theme"]
    secrets = tab.preview_of(story_id)["secrets"]
    masked = {name: mask_copies(value, secrets) for name, value in args.items()}
    label = spell_values({**masked, **changed})
    return {"storyId": story_id, "args": args, "globals": changed, "target": "", "label": label}


def record_shown(tab: Tab, findings: list[Finding], seen: Observation, unseen: list[Kind]) -> None:
    """What a check found of the story on screen. `unseen` is what it did not look for."""
    view = tab.view()
    if view["disabled"] or view["page"] is None:
        return
    args = {
        field["name"]: or_null(arg_in(field, view["controlsSource"]["args"]))
        for field in view["controls"]["editable"]
        if not is_initial({"group": "args", "field": field}, view)
    }
    scene = scene_of(tab, page_id(view), args, plain(tab.storybook.user_globals()))
    unscanned: list[Kind] = [] if is_scanned(seen) else ["a11y"]
    tab.failures.record(scene, [fault_of(one) for one in findings], [*unseen, *unscanned])
    tab.failures.publish()


def record_check(tab: Tab, seen: Observation) -> None:
    outcome = seen["outcome"]
    findings = findings_of(seen)
    # The console is the story's since it was opened, so its errors may be of other values.
    unsure: list[Kind] = ["console"] if any(one["kind"] == "console" for one in findings) else []
    if "not-played" in outcome["caveats"]:
        unsure.append("play-failed")
    if not is_unfinished(outcome):
        record_shown(tab, [one for one in findings if one["kind"] not in unsure], seen, unsure)


def _edits_to(scene: Scene, view: View) -> list[Edit]:
    """Leaves out what cannot be edited, such as a global that the story pins."""

    def edit(setting: Setting) -> Edit:
        value = member(scene[setting["group"]], setting["field"]["name"])
        return reset(setting, view) if value is None else set_stored(setting, value)

    return (
        [edit(one) for one in editable_settings(view)] if page_id(view) == scene["storyId"] else []
    )


async def show_scene(tab: Tab, scene: Scene) -> None:
    story_id = scene["storyId"]
    wait = Wait(tab, own_deadline(WAIT_MS))
    await open_story(wait, story_id)
    written = await write(wait, lambda view: _edits_to(scene, view))
    # New values are rendered without playing, and the failure may be in what the play leaves.
    if "not-played" in written["outcome"]["caveats"] and not scene["args"]:
        await remount(wait, story_id)
    if not tab.has_left(story_id):
        highlight(tab, scene["target"])
        show_in_state(scene["target"], scene.get("scenario", {}))
