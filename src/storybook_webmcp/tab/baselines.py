"""The baselines of this tab. They outlast hot updates and the preview's reloads, not the tab's."""

from typing import Final, TypedDict

from js_browser import JSON
from storybook_webmcp.core.differences.comparison import Comparison
from storybook_webmcp.core.differences.snapshot import Snapshot
from storybook_webmcp.core.differences.summary import in_words
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.runs.results import Check, Result, check_key


class _Kept(TypedDict):
    """A snapshot as text, which is smaller, with the parts that stories share kept once."""

    storyId: str
    own: str
    styles: list[str]
    initial: str
    tokens: str


class _Store:
    def __init__(self) -> None:
        self.baselines: dict[str, _Kept] = {}
        # The stories that there were at the last run.
        self.known: dict[str, bool] = {}
        # For each check that differed when it was last made: its story, and what changed.
        self.changed: dict[str, tuple[str, str]] = {}
        self._shared: dict[str, str] = {}

    def keep(self, story_id: str, snapshot: Snapshot) -> _Kept:
        def shared(text: str) -> str:
            return self._shared.setdefault(text, text)

        return {
            "storyId": story_id,
            "own": to_text({**snapshot, "styles": [], "initial": "", "tokens": ""}),
            "styles": [shared(style) for style in snapshot["styles"]],
            "initial": shared(snapshot["initial"]),
            "tokens": shared(snapshot["tokens"]),
        }


_STORE: Final = _Store()


def changed_stories() -> dict[str, str]:
    """Each with the first thing that changed in it."""
    return dict(list(_STORE.changed.values()))


class RunBaselines:
    """The `Baselines` of one run. `story_ids` are all that the Storybook has."""

    def __init__(self, story_ids: list[str]) -> None:
        present = {story_id: True for story_id in story_ids}
        self._known = _STORE.known or present
        _STORE.known = present
        self._gone = {
            key: kept["storyId"]
            for key, kept in _STORE.baselines.items()
            if kept["storyId"] not in present
        }
        self._taken: dict[str, _Kept] = {}
        for key in self._gone:
            _STORE.changed.pop(key, None)

    def get(self, check: Check) -> Snapshot | None:
        kept = _STORE.baselines.get(check_key(check))
        if kept is None:
            return None
        own: Snapshot = JSON.parse(kept["own"])
        return {
            **own,
            "styles": kept["styles"],
            "initial": kept["initial"],
            "tokens": kept["tokens"],
        }

    def taken(self, check: Check, snapshot: Snapshot, comparison: Comparison) -> None:
        key = check_key(check)
        is_same = comparison["status"] == "unchanged"
        if not snapshot["tooLarge"]:
            kept = _STORE.baselines[key] if is_same else _STORE.keep(check["storyId"], snapshot)
            self._taken[key] = kept
            _STORE.baselines.setdefault(key, kept)
        _STORE.changed.pop(key, None)
        for change in comparison["changes"][:1]:
            _STORE.changed[key] = (check["storyId"], in_words(change["details"]))

    def added(self, results: list[Result]) -> int:
        return len({one["storyId"]: True for one in results if one["storyId"] not in self._known})

    def removed(self) -> int:
        return len({story_id: True for story_id in self._gone.values()})

    def accept(self) -> int:
        """Makes the run's snapshots the baselines, and says how many it has."""
        for key in [*self._gone.keys(), *self._taken.keys()]:
            _STORE.baselines.pop(key, None)
            _STORE.changed.pop(key, None)
        _STORE.baselines.update(self._taken)
        return len(self._taken)
