"""The render outcome, from sequences of events."""

import pytest

from storybook_webmcp.core.preview import hot_updates
from tests.core.events import (
    BOOTED,
    CLEAN_SCAN,
    SHOWN,
    event,
    opening,
    phases,
    render,
    served,
    update,
)

CRASH = event("crashed", "\x1b[31mBoom\x1b[0m", story_id="")
FAILED_PLAY = [*phases("playing", "errored"), event("play-failed", "Expected 2", story_id="")]
REMOUNT = event("remount-requested")
UNCAUGHT = event("uncaught", "Boom")
REDRAWN = event("dom-changed", inStory=True)
CLEAN_UP = event("cleanup-threw", "Boom")
SAVED = served(type="update", updates=[{"acceptedPath": "/src/A.vue"}])
SAVED_ANOTHER = served(type="update", updates=[{"acceptedPath": "/src/B.vue"}])
SWAPPED = event("hot-updated")
NOT_SWAPPED = event("logged", "[vite] Failed to reload /src/A.vue. This could be due to errors.")
BUILT = [served(action="sync", hash="1"), served(action="building")]
CRASHED = [*SHOWN, *update(CRASH)]
BROKEN = served(action="built", hash="2", errors=["./a.js 1:2"])
MENDED = served(action="built", hash="3")
RENDER_B = [one | {"storyId": "b"} for one in render()]
DOCS_PAGE = [*BOOTED, event("selected"), event("docs-prepared"), event("docs-rendered")]

SITUATIONS = {
    "nothing yet": ([], "pending", False),
    "prepared, not rendered": (opening(), "pending", False),
    "rendered": (SHOWN, "ok", True),
    "args asked for": ([*SHOWN, event("args-requested")], "pending", False),
    "args rendered, not confirmed": ([*SHOWN, *update()[:-1]], "pending", False),
    "args confirmed": ([*SHOWN, *update()], "ok", True),
    "args confirmed before their render": (
        [*SHOWN, event("args-requested"), event("args-updated")],
        "pending",
        False,
    ),
    "globals asked for": ([*SHOWN, event("globals-requested")], "pending", False),
    "globals rendered": (
        [*SHOWN, event("globals-requested"), event("globals-updated"), *render()],
        "ok",
        True,
    ),
    "one of two renders finished": ([*SHOWN, *phases("loading"), *render()], "pending", False),
    "playing": ([*opening(), *phases("loading", "rendering", "playing")], "playing", False),
    "play failed": ([*opening(), *render(*FAILED_PLAY)], "play-failed", True),
    "play passed on a rerun": (
        [*opening(), *render(*FAILED_PLAY), REMOUNT, *render(*phases("playing", "played"))],
        "ok",
        True,
    ),
    "crashed": (CRASHED, "error", True),
    "React keeps its error screen": ([*CRASHED, *update()], "error", True),
    "a remount clears it": ([*CRASHED, REMOUNT, *render()], "ok", True),
    "web components recover": ([*opening(recovers=True), *render(CRASH), *update()], "ok", True),
    "a crash stays behind": ([*opening(story_id="b"), CRASH, *opening(), *render()], "ok", True),
    "another story's events": ([*SHOWN, event("phase", "loading", story_id="b")], "ok", True),
    "a docs page": (DOCS_PAGE, "ok", True),
    "a story in it completing": (
        [*DOCS_PAGE, *phases("loading", "rendering", "completing", story_id="b")],
        "pending",
        False,
    ),
    "one of its two stories finished": (
        [
            *DOCS_PAGE,
            *phases("loading", story_id="b"),
            *phases("loading", "finished", story_id="c"),
        ],
        "pending",
        False,
    ),
    "its story finished": ([*DOCS_PAGE, *phases("loading", "finished", story_id="b")], "ok", True),
    "module threw": ([event("selected"), event("missing")], "error", True),
    "reloading": ([*SHOWN, event("args-requested"), event("booted")], "pending", False),
    "uncaught in the render": ([*SHOWN, *update(UNCAUGHT)], "error", True),
    "uncaught just after it": ([*SHOWN, UNCAUGHT | {"time": 300}], "error", True),
    "uncaught from a held timer": ([*SHOWN, UNCAUGHT | {"time": 1400}], "error", True),
    "uncaught long after it": ([*SHOWN, UNCAUGHT | {"time": 3000}], "ok", True),
    "uncaught after a click": ([*SHOWN, event("person-acted"), UNCAUGHT], "ok", True),
    "uncaught after a request": (
        [*SHOWN, event("request-began", "1"), UNCAUGHT | {"time": 3000}],
        "error",
        True,
    ),
    "blank since an uncaught error": ([*SHOWN, *update(UNCAUGHT), *update()], "error", True),
    "drawn for a new value of what broke it": (
        [*SHOWN, *update(UNCAUGHT), *update(REDRAWN)],
        "ok",
        True,
    ),
    "drawn for another arg": (
        [*SHOWN, *update(UNCAUGHT), *update(REDRAWN, names=["other"])],
        "error",
        True,
    ),
    "drawn, but broken from the start": ([*SHOWN, UNCAUGHT, *update(REDRAWN)], "error", True),
    "drawn after a save": ([*SHOWN, UNCAUGHT, SAVED, REDRAWN, SWAPPED], "ok", True),
    "stray error while a file loads": (
        [*SHOWN, event("selected", story_id="b"), UNCAUGHT],
        "pending",
        False,
    ),
    "preparation threw": ([*opening()[:2], event("prepare-threw", "Boom")], "error", True),
    "the first story's preparation threw": (
        [event("selected"), event("prepare-threw", "Boom")],
        "error",
        True,
    ),
    "clean-up threw": ([*SHOWN, event("selected", story_id="b"), CLEAN_UP], "error", True),
    "unchanged after that": (
        [*SHOWN, event("selected", story_id="b"), CLEAN_UP, event("unchanged", story_id="b")],
        "error",
        True,
    ),
    "left for another page": ([*SHOWN, event("unloaded"), event("left")], "error", True),
    "never started": ([event("not-started", "Boom")], "error", True),
    "a save on its way": ([*SHOWN, SAVED], "pending", False),
    "the story imported again": ([*SHOWN, SAVED, *phases("preparing"), SWAPPED], "pending", False),
    "a save swapped in": ([*SHOWN, SAVED, SWAPPED], "ok", True),
    "a save not swapped in": ([*SHOWN, SAVED, NOT_SWAPPED, SWAPPED], "error", True),
    "then another file saved": (
        [*SHOWN, SAVED, NOT_SWAPPED, SWAPPED, SAVED_ANOTHER, SWAPPED],
        "error",
        True,
    ),
    "then mended": ([*SHOWN, SAVED, NOT_SWAPPED, SWAPPED, SAVED, SWAPPED], "ok", True),
    "another preview's compile error": (
        [*SHOWN, event("shared-compile-error", message={"type": "error", "err": {}})],
        "ok",
        True,
    ),
    "webpack built": ([*SHOWN, *BUILT, served(action="built", hash="2")], "pending", False),
    "webpack built the same": ([*SHOWN, *BUILT, served(action="built", hash="1")], "ok", True),
    "webpack passes through a broken build": (
        [*SHOWN, *BUILT, BROKEN, *BUILT, MENDED, SWAPPED],
        "pending",
        False,
    ),
    "and reaches the mended one": (
        [*SHOWN, *BUILT, BROKEN, *BUILT, MENDED, SWAPPED, SWAPPED],
        "ok",
        True,
    ),
    "webpack failed": (
        [*SHOWN, *BUILT, served(action="built", errors=["./a.js 1:2"])],
        "error",
        True,
    ),
    "play aborted": (
        [*opening(), *phases("loading", "rendering", "playing", "aborted", "played")],
        "pending",
        True,
    ),
    "the server is gone": ([*SHOWN, event("socket-closed")], "pending", True),
    "a Storybook without storyFinished": (
        [*opening()[:3], *phases("loading", "rendering", "completed", ref="old")],
        "ok",
        True,
    ),
    "a function of the user's named teardown threw": (
        [*SHOWN, UNCAUGHT | {"stack": "at Chart.teardown (x.js:1:1)"}, *opening("b"), *RENDER_B],
        "ok",
        True,
    ),
    "an unhandled error that the story ignores": (
        [*opening(ignoresUnhandled=True), *render(*phases("playing", "played"), UNCAUGHT)],
        "ok",
        True,
    ),
    "the same before it plays": (
        [*opening(ignoresUnhandled=True), *render(UNCAUGHT)],
        "error",
        True,
    ),
    "the server was silent": ([*SHOWN, event("server-silent")], "pending", True),
    "and is back": ([*SHOWN, event("server-silent"), event("server-answered")], "ok", True),
    **{
        f"a save of {path}": (
            [*SHOWN, served(type="update", updates=[{"acceptedPath": path}])],
            "ok",
            True,
        )
        for path in ["/a.pcss", "/a.styl", "/a.css?direct"]
    },
    "a reload forgets requests": ([*SHOWN, event("args-requested"), *SHOWN], "ok", True),
}


@pytest.mark.parametrize(("events", "status", "idle"), SITUATIONS.values(), ids=SITUATIONS)
def test_the_status_follows_the_events(driven, events, status, idle):
    outcome = driven.outcome_after(events, [])
    assert (outcome["render"]["status"], outcome["idle"]) == (status, idle)
    assert ("message" in outcome["render"]) == (status in ("error", "play-failed"))


@pytest.mark.parametrize(
    ("logged", "failed", "message"),
    [
        ("Failed to fetch dynamically imported module", "/src/A.js?t=1", "A is broken"),
        ("Failed to fetch dynamically imported module", "/src/B.js", "B is broken"),
        ("Failed to fetch dynamically imported module", "/src/C.js", "Failed to fetch"),
        ("It threw on import", "/src/A.js", "It threw on import"),
    ],
)
def test_a_shared_compile_error_explains_only_its_own_file(driven, logged, failed, message):
    errors = [{"message": f"{name} is broken", "id": f"/app/src/{name}.js"} for name in "AB"]
    shared = [event("shared-compile-error", message={"type": "error", "err": x}) for x in errors]
    failure = [event("file-failed", "http://localhost:6006" + failed), event("logged", logged)]
    events = [*BOOTED, event("selected"), *shared, *failure, event("missing")]
    assert driven.outcome_after(events, [])["render"]["message"].startswith(message)


@pytest.mark.parametrize(("path", "saves"), [("/__uno.css", 0), ("/src/a.css", 1)])
def test_a_generated_sheet_is_no_save(driven, path, saves):
    events = [*SHOWN, served(type="update", updates=[{"acceptedPath": path}])]
    assert driven.outcome_after(events, [])["saves"] == saves


@pytest.mark.parametrize(
    ("missing", "is_back", "is_deleted"),
    [("/src/a.css?t=1", False, True), ("/src/a.css?t=1", True, False), ("/b.js", False, False)],
)
def test_a_failed_swap_is_of_a_deleted_file_only_if_the_server_lacks_it(
    missing, is_back, is_deleted
):
    code = hot_updates.fresh_code(0)
    hot_updates.note_missing(code, "http://localhost:6006" + missing)
    if is_back:
        hot_updates.note_message(
            code, {"type": "update", "updates": [{"acceptedPath": "/src/a.css"}]}
        )
    assert not hot_updates.runs_a_deleted_file(code)
    hot_updates.note_failed_swap(code, "[vite] Failed to reload /src/a.css. See above.", None)
    assert hot_updates.runs_a_deleted_file(code) is is_deleted


def test_a_message_has_no_colours_and_no_secret(driven):
    assert driven.outcome_after(CRASHED, [])["render"]["message"] == "Boom"
    assert driven.outcome_after(CRASHED, ["Boom"])["render"]["message"] == "[excluded]"


def test_no_error_comes_too_late_for_a_check_that_is_still_watching(driven):
    late = UNCAUGHT | {"time": 20_000}
    assert driven.status_while_watched([*SHOWN, late])["status"] == "error"
    assert driven.status_while_watched([*SHOWN, event("person-acted"), late])["status"] == "ok"


def test_an_earlier_report_is_not_passed_off_as_current(driven):
    scanned = [*opening(), *render(scan=CLEAN_SCAN)]
    assert driven.outcome_after(scanned, [])["a11y"] == CLEAN_SCAN
    for later in (event("args-requested"), event("globals-updated"), REMOUNT):
        assert driven.outcome_after([*scanned, later], [])["a11y"] is None


def test_the_last_ten_actions_of_this_story_are_kept(driven):
    logged = [*SHOWN, *(event("action", action=number) for number in range(12))]
    assert driven.outcome_after(logged, [])["actions"] == list(range(2, 12))
    assert driven.outcome_after([*logged, *opening(story_id="b")], [])["actions"] == []
    assert driven.outcome_after([*logged, REMOUNT], [])["actions"] == []


def test_a_secret_is_masked_before_the_message_is_cleaned(driven):
    crashed = [*opening(), *render(event("crashed", "bad: sk-123\n"))]
    assert driven.outcome_after(crashed, ["sk-123\n"])["render"]["message"] == "bad: [excluded]"


def test_a_preview_that_cannot_be_watched_says_so(driven):
    assert driven.outcome_after([*BOOTED, *opening(), *render()], [])["render"] == {"status": "ok"}
    assert "cannot be seen" in driven.outcome_after([*opening(), *render()], [])["render"]["note"]


@pytest.mark.parametrize(
    ("frames", "file"),
    [
        (
            ["A (http://h:1/node_modules/.vite/a.js:1:1)", "B (http://h:1/src/B.tsx?t=1:9:9)"],
            "./src/B.tsx",
        ),
        (["http://h:1/@fs/repo/ui/B.vue:9:9"], "/repo/ui/B.vue"),
        (["./src/B.jsx (http://h:1/main.iframe.bundle.js:9:9)"], "./src/B.jsx"),
        (["B (http://h:1/design/assets/B.stories-x1.js:1:9)"], ""),
    ],
)
def test_the_file_that_threw_is_the_users_and_has_no_compiled_line(core, frames, file):
    stack = "\n    at ".join(["Error: see http://h:1/src/Other.tsx", *frames])
    assert core("preview.errors").thrown("Boom", stack)["at"] == file


SCANNED = [*BOOTED, *opening(), *render(scan=CLEAN_SCAN)]
LATE_TIMER = [event("timer-set", "1", delay=100), event("timer-ended", "1", time=350)]
MOVES = {
    "too soon": (SCANNED, 399, "wait"),
    "still": (SCANNED, 400, "observe"),
    "a timer is due": ([*SCANNED, event("timer-set", "1", delay=2000)], 1999, "wait"),
    "a long timer": ([*SCANNED, event("timer-set", "1", delay=2001)], 400, "observe"),
    "a timer came late": ([*SCANNED, *LATE_TIMER], 599, "wait"),
    "and its work is done": ([*SCANNED, *LATE_TIMER], 600, "observe"),
    "changing": ([*SCANNED, event("dom-changed", time=300)], 500, "wait"),
    "changed since the scan": ([*SCANNED, event("dom-changed", time=300)], 550, "scan"),
    "changing for ever": ([*SCANNED, event("dom-changed", time=4990)], 5000, "scan"),
    "requesting": ([*SCANNED, event("request-began", "1")], 4999, "wait"),
    "requesting for ever": ([*SCANNED, event("request-began", "1")], 5000, "observe"),
    "crashed": ([*SCANNED, UNCAUGHT], 0, "observe"),
    "rendering again": ([*SCANNED, event("args-requested")], 9000, "wait"),
}


@pytest.mark.parametrize(("events", "now", "move"), MOVES.values(), ids=MOVES)
def test_a_watch_waits_scans_or_observes(driven, events, now, move):
    assert driven.move_after(events, now) == move


@pytest.mark.parametrize(
    ("paints", "now", "is_unpainted"),
    [
        ([0, 16], 5000, False),
        ([0, 1500, 1516], 5000, False),
        ([0, 1000, 2000], 2000, True),
        ([], 5000, True),
        ([], 100, False),
        (None, 0, True),
    ],
)
def test_one_late_paint_is_a_busy_thread_and_two_are_a_background_tab(
    core, paints, now, is_unpainted
):
    watch = {"began": 0, "paints": paints, "scans": 0}
    assert core("preview.settling").is_unpainted(watch, now) is is_unpainted
