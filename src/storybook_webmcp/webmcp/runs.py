"""From the input of storybook_check_stories to a run, or to a refusal that names the cause."""

from typing import Final

from js_browser import Promise
from storybook_webmcp.adapter.preview_config import is_edited, read_preview_config
from storybook_webmcp.adapter.sidebar import changed_by_git
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.core.compilers.globals import for_any_story
from storybook_webmcp.core.compilers.view import compile_view, no_controls
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import JsonObject, as_object, same
from storybook_webmcp.core.limits import QUIET_MS, WAIT_MS
from storybook_webmcp.core.state import IndexEntry, plain
from storybook_webmcp.runs.core.combinations import global_combinations, require_few_checks
from storybook_webmcp.runs.core.results import Combination
from storybook_webmcp.runs.core.selection import select
from storybook_webmcp.tab.check import await_saves
from storybook_webmcp.tab.open_story import await_index
from storybook_webmcp.tab.run import Plan, TabRun
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.webmcp.axes import legal_values
from storybook_webmcp.webmcp.core.naming import setting_named

RUNS: Final[list[TabRun]] = []
_RUNS_KEPT: Final = 3
_SEARCH: Final = " Search with storybook_find_stories."
_ALL_INSTEAD: Final = ", so all stories were checked."
_DOUBTS: Final = {
    "": "",
    "nothing-marked": "Storybook's change detection marks nothing here" + _ALL_INSTEAD,
    "no-own-stories": "Storybook cannot tell which stories import those files" + _ALL_INSTEAD,
    "config-edited": "preview.js or something that it imports has been edited" + _ALL_INSTEAD,
    "only-imports": (
        "Change detection follows only what stories import. If preview.js or a theme was edited "
        "before this page was opened, give {} to check every story."
    ),
    "no-importers": (
        "Storybook cannot tell all that imports those files, so stories that use them may be left "
        "out. Give {} to check every story."
    ),
}


async def _is_config_edited(tab: Tab) -> bool:
    assert tab.first_config is not None
    return is_edited(await read_preview_config(tab.storybook), await tab.first_config)


async def _plan(wait: Wait, given: JsonObject) -> Plan:
    storybook = wait.tab.storybook
    entries = (await await_index(wait))["checkable"]
    is_narrowed = "files" in given or "changed" in given
    edited = is_narrowed and await wait.deadline.within(lambda: _is_config_edited(wait.tab))
    selection = select(entries, given, changed_by_git(), edited is not False, _SEARCH)
    stories = [
        one
        for one in selection["entries"]
        if "test" in one["tags"] and not storybook.ref_of(one["id"])
    ]
    return {
        "stories": stories,
        "skipped": len(selection["entries"]) - len(stories),
        "index": entries,
        "isFresh": given.get("fresh") is True,
        "selection": _DOUBTS[selection["doubt"]],
    }


async def _added_since(wait: Wait, given: JsonObject, plan: Plan) -> list[IndexEntry]:
    """Change detection and the index may catch up with a save only after a run has begun."""
    known = {one["id"] for one in plan["stories"]}
    try:
        return [one for one in (await _plan(wait, given))["stories"] if one["id"] not in known]
    except RefusalError:
        return []


def _refuse_if_running() -> None:
    for run in [one for one in RUNS if not one.is_done()]:
        refusal = RefusalError(
            "NOT_ALLOWED",
            f"Run {run.id} is still going. Wait for it with its runId, or add stop: true.",
        )
        refusal.extra["runId"] = run.id
        raise refusal


def _combinations(tab: Tab, wanted: JsonObject, story_count: int) -> list[Combination]:
    """A preview is sent the person's other globals too."""
    source = for_any_story(tab.globals_source(True))
    view = compile_view(None, no_controls(), source)
    fields = [setting_named(view, "globals", name)["field"] for name in wanted]
    choices = [legal_values(field, wanted[field["name"]]) for field in fields]
    require_few_checks(story_count, [len(values) for values in choices], "")
    persons = plain(tab.storybook.user_globals())
    initial = source["initialGlobals"]
    changed = {name: value for name, value in persons.items() if not same(value, initial.get(name))}
    return [
        {**one, "sent": {**changed, **one["sent"]}}
        for one in global_combinations(fields, choices, persons)
    ]


async def start_run(wait: Wait, given: JsonObject) -> TabRun:
    tab = wait.tab
    _refuse_if_running()
    await await_saves(wait)
    plan = await _plan(wait, given)
    if "globals" in given:
        # addon-themes names its themes only once a story has loaded.
        await wait.until(lambda: tab.local.state["stage"] in ("ready", "failed", "dead"), QUIET_MS)
    _refuse_if_running()
    varied = _combinations(tab, as_object(given.get("globals")), len(plan["stories"]))
    run_id = f"r{int(RUNS[-1].id[1:]) + 1 if RUNS else 1}"
    run = TabRun(tab, run_id, plan, varied)
    RUNS.append(run)
    if len(RUNS) > _RUNS_KEPT:
        RUNS.pop(0)
    Promise.resolve(run.go(lambda: _added_since(Wait(tab, own_deadline(WAIT_MS)), given, plan)))
    return run
