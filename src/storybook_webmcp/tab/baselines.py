"""The baselines of this tab. They outlast hot updates and the preview's reloads, not the tab's."""

from typing import Final, TypedDict

from js_browser import JSON
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.snapshot import Snapshot
from storybook_webmcp.differences.core.uncovered import (
    Listings,
    Uncovered,
    add_listings,
    changed_rules,
    rules_used,
    seen_in,
    with_later,
)
from storybook_webmcp.differences.core.wording import in_words
from storybook_webmcp.runs.core.results import Check, Result, changes_in, check_key


class _Kept(TypedDict):
    """A snapshot as text, which is smaller, with the parts that stories share kept once."""

    storyId: str
    own: str
    styles: list[str]
    initial: str
    rules: list[str]


class _Store:
    def __init__(self) -> None:
        self.baselines: dict[str, _Kept] = {}
        # The stories that there were at the last run.
        self.known: set[str] = set()
        self.listings: Listings = {}
        # Of the sheets that each story file last loaded.
        self.latest: Listings = {}
        # For each check, the signatures of the changes that were accepted while others were not.
        self.accepted: dict[str, list[str]] = {}
        # For each check that differed when it was last made: its story, and what changed.
        self.changed: dict[str, tuple[str, str]] = {}
        self._shared: dict[str, str] = {}

    def keep(self, story_id: str, snapshot: Snapshot) -> _Kept:
        def shared(text: str) -> str:
            return self._shared.setdefault(text, text)

        cascading = snapshot["cascading"]
        return {
            "storyId": story_id,
            "own": to_text(
                {**snapshot, "styles": [], "initial": "", "cascading": {**cascading, "rules": []}}
            ),
            "styles": [shared(style) for style in snapshot["styles"]],
            "initial": shared(snapshot["initial"]),
            "rules": [shared(to_text(rule)) for rule in cascading["rules"]],
        }


_STORE: Final = _Store()


def changed_stories() -> dict[str, str]:
    """Each with the first thing that changed in it."""
    return dict(list(_STORE.changed.values()))


def forget_changes() -> None:
    _STORE.changed.clear()


class RunBaselines:
    """The baselines as one run sees them. `story_ids` are all that the Storybook has."""

    def __init__(self, story_ids: list[str]) -> None:
        present = set(story_ids)
        self.listings: Listings = {}
        self._files: set[str] = set()
        self._known = _STORE.known or present
        _STORE.known = present
        self._gone = {
            key: x["storyId"] for key, x in _STORE.baselines.items() if x["storyId"] not in present
        }
        self._taken: dict[str, _Kept] = {}
        for key in self._gone:
            _STORE.changed.pop(key, None)

    def get(self, check: Check) -> Snapshot | None:
        kept = _STORE.baselines.get(check_key(check))
        return None if kept is None else _snapshot_of(kept)

    def note(self, result: Result, snapshot: Snapshot | None) -> None:
        """It has no snapshot where it was reused, or could not be compared."""
        key, comparison = check_key(result), result["comparison"]
        if (
            comparison is not None
            and comparison["status"] == "unchanged"
            and key in _STORE.baselines
        ):
            self._taken[key] = _STORE.baselines[key]
        elif snapshot is not None and not snapshot["tooLarge"]:
            self._taken[key] = _STORE.keep(result["storyId"], snapshot)
            _STORE.baselines.setdefault(key, self._taken[key])
        elif not result.get("isReused"):
            return
        self._leave_out_accepted(result)

    def added(self, results: list[Result]) -> int:
        return len({one["storyId"] for one in results if one["storyId"] not in self._known})

    def removed(self) -> int:
        return len(set(self._gone.values()))

    def note_end(self, results: list[Result]) -> None:
        """A check that is reused lists no sheets, and has those that it had."""
        self._files = {one["file"] for one in results}
        reused = {one["file"] for one in results if one.get("isReused")}
        add_listings(self.listings, seen_in(_STORE.latest, reused))
        _STORE.latest = with_later(_STORE.latest, self.listings, self._files)

    def uncovered(self) -> list[Uncovered]:
        """Ask only after the end of a run of every story."""
        _STORE.listings = _STORE.listings or self.listings
        edited = changed_rules(_STORE.listings, self.listings)
        kept = [*_STORE.baselines.values(), *self._taken.values()] if edited else []
        rules = unique([rule for one in kept for rule in one["rules"]])
        used = rules_used([JSON.parse(one) for one in rules])
        return [one for one in edited if to_text(one) not in used]

    def accept(self) -> int:
        """Makes the run's snapshots the baselines, and says how many it has."""
        for key in [*self._gone.keys(), *self._taken.keys()]:
            _STORE.baselines.pop(key, None)
            _STORE.changed.pop(key, None)
            _STORE.accepted.pop(key, None)
        _STORE.baselines.update(self._taken)
        _STORE.listings = with_later(_STORE.listings, self.listings, self._files)
        return len(self._taken)

    def accept_one(self, cause: str, results: list[Result]) -> int:
        """Says in how many checks it was. Their other differences stay."""
        having = [one for one in results if any(x["key"] == cause for x in changes_in(one))]
        for result in having:
            own = [one["signature"] for one in changes_in(result) if one["key"] == cause]
            _STORE.accepted.setdefault(check_key(result), []).extend(own)
            self._leave_out_accepted(result)
        return len(having)

    def _leave_out_accepted(self, result: Result) -> None:
        """Once no other difference is left, its snapshot is the baseline."""
        key, comparison = check_key(result), result["comparison"]
        left = [x for x in changes_in(result) if x["signature"] not in _STORE.accepted.get(key, [])]
        _STORE.changed.pop(key, None)
        if comparison is None or not changes_in(result):
            return
        result["comparison"] = {
            **comparison,
            "changes": left,
            "status": "changed" if left else "unchanged",
        }
        if left:
            _STORE.changed[key] = (result["storyId"], in_words(left[0]["details"]))
        elif key in self._taken:
            _STORE.baselines[key] = self._taken[key]
            _STORE.accepted.pop(key, None)


def _snapshot_of(kept: _Kept) -> Snapshot:
    own: Snapshot = JSON.parse(kept["own"])
    own["cascading"]["rules"] = [JSON.parse(one) for one in kept["rules"]]
    return {**own, "styles": kept["styles"], "initial": kept["initial"]}
