"""Short, written sequences of events, for one rule each. tests/preview has recorded ones."""

from storybook_webmcp.core.preview.state import DEFAULT_SETTINGS

CLEAN_SCAN = {"violations": [], "incomplete": [], "error": ""}
GLOBALS = {"initial": {}, "hasA11yAddon": True, "a11yManual": False}
_USUAL = {
    "prepared": {"story": DEFAULT_SETTINGS},
    "docs-prepared": {"story": DEFAULT_SETTINGS | {"isDocs": True}},
    "globals-updated": {"globals": GLOBALS},
    "args-requested": {"fromManager": True, "names": []},
    "globals-requested": {"fromManager": True, "names": []},
}


def event(kind, text="", *, story_id="a", time=0, **more):
    usual = _USUAL.get(kind, {})
    return {"kind": kind, "storyId": story_id, "time": time, "text": text, **usual, **more}


def phases(*names, **more):
    return [event("phase", name, **more) for name in names]


def render(*during, scan=None):
    ending = phases("completing", "completed", "finished")
    finished = event("finished") | ({"scan": scan} if scan else {})
    return [*phases("loading", "rendering"), *during, *ending, finished]


def opening(story_id="a", **settings):
    events = [event(kind, story_id=story_id) for kind in ["selected", "replaced"]]
    prepared = event("prepared", story_id=story_id, story=DEFAULT_SETTINGS | settings)
    return [*events, prepared, event("globals-updated")]


def update(*during, names=("n",)):
    return [event("args-requested", names=list(names)), *render(*during), event("args-updated")]


def served(**message):
    return event("server-message", message=message)


BOOTED = [event("attached"), event("booted")]
SHOWN = [*BOOTED, *opening(), *render()]
