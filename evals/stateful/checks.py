"""What must hold after every step. Each check yields the ways in which a record breaks it."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator

from evals.harness.calls import Json
from evals.scenarios.agent import STABLE
from evals.stateful import lab
from evals.stateful.agent import CHECK_STORIES, CHECK_STORY, OPEN_STORY, SET_STATE
from evals.stateful.steps import Call, Record, Screen

FAILURES = ("error", "play-failed", "timeout", "flaky")


def _canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def _holds(args: Json, globals_: Json, call: Call) -> bool:
    def has(held: object, wanted: object) -> bool:
        if not isinstance(wanted, dict):
            return _canonical(held) == _canonical(wanted)
        # A viewport keeps the fields that were left out, and spells "none" in several ways.
        parts = held if isinstance(held, dict) else {}
        return all((parts.get(key) or None) == (part or None) for key, part in wanted.items())

    return all(
        _canonical(args.get(name)) == _canonical(value) for name, value in call.args.items()
    ) and all(has(globals_.get(name), value) for name, value in call.globals.items())


def _span(record: Record, number: int) -> list[Json]:
    """The log from the beginning of a call's execution to its end."""
    marks = [at for at, entry in enumerate(record.log) if entry.get("call") == number]
    return record.log[marks[0] : marks[-1] + 1] if marks else []


def _asks_for(call: Call, write: Json) -> bool:
    is_global = write["type"] == "updateGlobals"
    names = set(write["names"])
    if "sweep" in call.input or "keepOthers" in call.input:
        names -= set(lab.PAGES[call.story or ""].answers)
    if "sweep" in call.input:
        # It puts the globals back even after the person has left.
        swept = call.input["sweep"]["globals" if is_global else "args"]
        return names <= set(swept) and (is_global or write["storyId"] == call.story)
    if write["shown"] != call.story or write.get("storyId", call.story) != call.story:
        return False
    if is_global:
        return names <= {*call.globals, *call.input.get("unsetGlobals", [])}
    page = lab.PAGES[write["shown"]]
    if write["type"] == "resetStoryArgs" and not call.input:
        return "reset" in call.tool and names.isdisjoint(page.withheld)
    values = {name: value for name, value in write["values"].items() if name in names}
    return names <= set(call.args) and all(call.args[k] == v for k, v in values.items())


def _gives_back(record: Record, write: Json) -> bool:
    """After a reload, a story gets the values that it had before it, or else its initial ones."""
    earlier = record.log[: next(at for at, one in enumerate(record.log) if one is write)]
    reloads = [at for at, one in enumerate(earlier) if one["type"] == "setGlobals"]
    reports = [one["reported"] for one in earlier[: max(reloads, default=0)] if "reported" in one]
    if write["type"] != "updateStoryArgs" or not reports:
        return False
    had = reports[-1]["args"].get(write["storyId"], record.after.initial_args)
    return all(had.get(name) == write["values"].get(name) for name in write["names"])


def writes_were_asked_for(record: Record) -> Iterator[str]:
    writes = [entry for entry in record.log if entry.get("by") == "addon"]
    for write in [one for one in writes if not _gives_back(record, one)]:
        results = [
            result
            for number, (call, result) in enumerate(record.answered)
            if any(entry is write for entry in _span(record, number)) and _asks_for(call, write)
        ]
        if not results:
            yield f"a write reached a story that no call meant it for: {write}"
        elif "storyId" in write and lab.PAGES[write["storyId"]].disabled and write["names"]:
            yield f"a write reached a disabled story: {write}"
        elif write["names"] and all(result.get("ok") is False for result in results):
            yield f"a call that failed wrote: {write}"


def _displayed(screen: Screen) -> tuple[Json, Json]:
    """The readout, but for what it cannot show: mapped and hidden args, and a crashed story."""
    if screen.readout is None:
        return screen.args, screen.globals
    indirect = {*screen.page.mapped, *screen.page.conditions}
    args = {name: value for name, value in screen.readout["args"].items() if name not in indirect}
    stored = {name: value for name, value in screen.args.items() if name in indirect}
    return args | stored, screen.readout["globals"]


def _was_reported(call: Call, span: list[Json]) -> bool:
    """Whether the preview reported the values at some moment between the write and the result."""
    writes = [
        at for at, one in enumerate(span) if one.get("by") == "addon" and _asks_for(call, one)
    ]
    state: Json = span[0]["reported"]
    for at, entry in enumerate(span):
        state = entry.get("reported") or state
        is_due = at >= (writes[0] if writes else 0) and entry["shown"] == call.story
        if is_due and _holds(state["args"].get(call.story, {}), state["globals"], call):
            return True
    return False


def verified_was_true(record: Record) -> Iterator[str]:
    after = record.after
    for number, (call, result) in enumerate(record.answered):
        if result.get("verified") is not True:
            continue
        if record.step.is_calm:
            ids = {after.id, (after.readout or {}).get("id", after.id)}
            if ids != {call.story} or not _holds(*_displayed(after), call):
                yield f"{call} was verified, but the preview shows {ids} {_displayed(after)}"
        elif not _was_reported(call, _span(record, number)):
            yield f"{call} was verified, but the preview never reported those values"


def render_agrees(record: Record) -> Iterator[str]:
    screen = record.after
    if not lab.is_story(screen.id):
        return
    truthful = ["error"] if screen.shows_error else ["ok"] if screen.shows_story else []
    truthful += ["play-failed"] if screen.page.play_fails else []
    if screen.args.get(screen.page.throws_if):
        truthful = ["error"]
        if not screen.threw:
            yield "the story should have thrown, and the witness saw no error"
    for result in [record.context, *(record.results if record.step.is_calm else [])]:
        render = result.get("render")
        if render and render["status"] not in truthful:
            yield f"render is {render}, but the preview allows only {truthful}"
        elif render and render.get("uncaught") and not screen.threw:
            yield f"render is {render}, but nothing went uncaught in this story"


def elements_agree(record: Record) -> Iterator[str]:
    for call, result in record.answered if record.step.is_calm else []:
        shows_readout = record.after.shows_story and record.after.readout is not None
        if "outline" in result and (record.after.id in result["outline"]) != shows_readout:
            yield f"the outline is {result['outline']!r}, and the readout {record.after.readout}"
        failed = [step for step in result.get("steps", []) if not step["done"] or "error" in step]
        if failed:
            yield f"{call} should have gone well, but has {failed}"


def runs_find_the_faults(record: Record) -> Iterator[str]:
    for call, result in record.answered:
        if call.tool != CHECK_STORIES or "findings" not in result:
            continue
        ids = record.step.calls[0].input["ids"]
        planted = {(story, kind) for story, kind in lab.FINDINGS.items() if story in ids}
        found = {
            (story["id"], finding["kind"])
            for finding in result["findings"]
            if finding["kind"] in FAILURES
            for story in finding["stories"]
        }
        is_whole = "stopped" not in result
        if not result["done"] or found - planted or (is_whole and planted - found):
            yield f"{call} should end and find {sorted(planted)}, but found {sorted(found)}"


def context_agrees(record: Record) -> Iterator[str]:
    context, screen = record.context, record.after
    if not context["ok"]:
        yield f"the context of a resting Storybook is {context}"
        return
    told = (context["story"] or context.get("docs") or {"id": lab.SETTINGS})["id"]
    values = {name: context["controls"]["values"].get(name) for name in screen.controls}
    held = {name: screen.args.get(name) for name in screen.controls}
    if (told, _canonical(values)) != (screen.id, _canonical(held)):
        yield f"the context has {told} {values}, and the preview {screen.id} {held}"


def calm_calls_get_their_answer(record: Record) -> Iterator[str]:
    if not record.step.is_calm:
        return
    [(call, result)] = record.answered
    code = result.get("rejection") or result.get("error", {}).get("code")
    if code != call.refusal:
        yield f"{call} should get {call.refusal or 'a success'}"
    may_move = result.get("opened") or (call.tool == OPEN_STORY and result.get("ok"))
    if record.after.id != record.before.id and not may_move:
        yield f"{call} navigated without saying so"
    is_clamped = record.after.id == "trouble--clamp" and (call.args.get("n") or 0) > 10
    if result.get("verified") is False and not is_clamped:
        yield f"{call} was not verified, though nothing interfered"
    if call.tool == CHECK_STORY and result.get("sweep", {}).get("stopped"):
        yield f"{call} stopped, though nothing interfered"


def _state(screen: Screen) -> dict[str, str]:
    """The preview's args and globals, by the paths that results use."""
    globals_ = {name: screen.globals.get(name) for name in lab.GLOBALS}
    globals_["viewport"] = {key: part for key, part in (globals_["viewport"] or {}).items() if part}
    groups = {"args": screen.exact_args, "globals": globals_}
    return {
        f"{group}.{name}": _canonical(value)
        for group, values in groups.items()
        for name, value in values.items()
    }


def _differences(earlier: Screen, later: Screen) -> dict[str, str]:
    old, new = _state(earlier), _state(later)
    return {
        path: f"{path} went from {old.get(path)} to {new.get(path)}"
        for path in old | new
        if old.get(path) != new.get(path)
    }


def state_was_restored(record: Record) -> Iterator[str]:
    """After a sweep, and after a write and its undo, unless the write said what would be lost."""
    if earlier := record.step.restores:
        omitted = re.findall(r"(?:args|globals)\.\w+", record.step.omitted)
        differences = _differences(earlier, record.after)
        yield from (told for path, told in differences.items() if path not in omitted)


def changes_were_told(record: Record) -> Iterator[str]:
    if not record.step.is_calm or record.before.id != record.after.id:
        return
    [(call, result)] = record.answered
    if "changes" not in result:
        return
    told = [change["path"] for change in result["changes"]]
    for path, difference in _differences(record.before, record.after).items():
        if path not in told:
            yield f"{difference}, which the changes of {call} leave out"
    if call.tool == SET_STATE and told and not {"undo", "undoOmitted"} & set(result):
        yield f"{call} gave neither an undo nor the reason"


def nothing_leaked(record: Record) -> Iterator[str]:
    for told in [*record.results, record.context, record.tools]:
        if lab.SECRET in json.dumps(told):
            yield f"an excluded value is in {told}"


def nothing_broke(record: Record) -> Iterator[str]:
    yield from (f"uncaught or logged: {error}" for error in record.errors)
    for number, (call, result) in enumerate(record.answered):
        if result.get("error", {}).get("code") == "INTERNAL_ERROR":
            yield f"{call} got INTERNAL_ERROR"
        # The browser itself turns away a call to a tool that has gone.
        if result.get("rejection", "AbortError") != "AbortError" and _span(record, number):
            yield f"{call} threw: {result['rejection']}"


def tools_problem(screen: Screen, tools: dict[str, Json]) -> str | None:
    """In the walk's stories the published schema is the whole one, so its hash can be redone."""
    expected = list(STABLE)
    subjects = [
        (screen.controls, ["update_controls", "reset_controls"], screen.page.lists_every_control),
        (lab.editable_globals(screen.id), ["update_globals"], False),
    ]
    barred = {*screen.page.locked_globals, *screen.page.withheld}
    for editable, names, is_complete in subjects:
        if not editable:
            continue
        schema = next((one for name, one in tools.items() if names[0] in name), {})
        offered = set(schema.get("properties", {}))
        extra = offered - set(editable) if is_complete else offered & barred
        if extra or set(editable) - offered:
            return f"{names[0]} offers {sorted(offered)} where {sorted(editable)} can be edited"
        text = _canonical({"schema": schema, "storyId": screen.id})
        digest = hashlib.sha256(text.encode()).hexdigest()[:8]
        expected += [f"storybook_{name}.{digest}" for name in names]
    if sorted(tools) != sorted(expected):
        return f"the tools are {sorted(tools)}, not {sorted(expected)}"
    return None


CHECKS: list[Callable[[Record], Iterator[str]]] = [
    writes_were_asked_for,
    verified_was_true,
    render_agrees,
    elements_agree,
    runs_find_the_faults,
    context_agrees,
    calm_calls_get_their_answer,
    state_was_restored,
    changes_were_told,
    nothing_leaked,
    nothing_broke,
]


def violations(record: Record) -> list[str]:
    found = [f"{check.__name__}: {problem}" for check in CHECKS for problem in check(record)]
    if problem := tools_problem(record.after, record.tools):
        found.append(f"tools_match_the_screen: {problem}")
    return found
