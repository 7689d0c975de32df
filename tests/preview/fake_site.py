"""Stories for a run, on a virtual clock."""

from storybook_webmcp.core.checks.observation import bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome
from storybook_webmcp.runs.core.news import with_certain_news
from storybook_webmcp.runs.core.previews import bare_seen
from storybook_webmcp.runs.core.results import check_key
from storybook_webmcp.runs.core.run import Run
from tests.preview.virtual_time import VirtualClock


def seen(status="ok", message="", *, nameless=(), console=(), calls=0, scan_error=""):
    elements = [
        {
            "identity": one,
            "count": 1,
            "html": "",
            "text": "",
            "target": one,
            "why": "",
            "marks": [[one, one]],
        }
        for one in nameless or ()
    ]
    rule = {"id": "button-name", "impact": "critical", "help": "Name it", "elements": elements}
    scan = {"violations": [rule] if elements else [], "incomplete": [], "error": scan_error}
    observation = bare_observation(new_outcome(status, message) | {"callsMade": calls}) | {
        "scan": None if nameless is None or status == "error" else scan,
        "console": [{"level": level, "message": text, "count": 1} for level, text in console],
    }
    return bare_seen(observation) | {"hasPlayed": status == "play-failed"}


CLEAN, CART, CRASH = seen(), seen(nameless=["button.cart"]), seen("error", "Boom")


class Preview:
    """A story is what is seen of it, or a function that gets the preview and says."""

    def __init__(self, site, theme):
        self.site, self.theme = site, theme
        self.shown, self.heard, self.is_closed = [], 0, False

    async def check(self, request):
        assert not self.is_closed
        self.had_company = False
        self.site.checking.append(self)
        for preview in self.site.checking:
            preview.had_company |= len(self.site.checking) > 1
        await self.site.clock.sleep(500, None, [])
        self.site.checking.remove(self)
        story = self.site.stories[request["storyId"]]
        found = story(self) if callable(story) else story
        self.shown.append(request["storyId"])
        return {**found}

    async def reset(self):
        return {"isClean": True, "error": ""}

    async def saves(self):
        return self.heard

    async def close(self):
        self.is_closed = True


class Site:
    """A story's id is its file and its name, as in "a/one"."""

    def __init__(self, stories, history=None):
        self.stories, self.previews, self.clock = stories, [], VirtualClock()
        self.checking = []
        self.history = {} if history is None else history

    def save(self):
        for preview in self.previews:
            preview.heard += not preview.is_closed

    def run(self, themes=("day",), workers=2, comparing=None):
        def on_result(result, _seen):
            result.update(with_certain_news(result, self.history.get(check_key(result))))
            self.history[check_key(result)] = result

        async def open_preview(request):
            self.previews.append(Preview(self, request["values"]["theme"]))
            return self.previews[-1]

        run = Run(
            {
                "combinations": [{"given": {"theme": x}, "sent": {"theme": x}} for x in themes],
                "openPreview": open_preview,
                "workers": workers,
                "comparing": comparing,
                "reuse": None,
                "onResult": on_result,
            },
            self.clock.deadline(float("inf")),
        )
        try:
            self.clock.run(run.check([{"id": x, "importPath": x[0]} for x in self.stories]))
        finally:
            assert all(preview.is_closed for preview in self.previews)
        return run


def kinds(run):
    return {one["storyId"]: [found["kind"] for found in one["findings"]] for one in run.results}


def in_turn(*observations):
    turns = iter(observations)
    return lambda _preview: next(turns)
