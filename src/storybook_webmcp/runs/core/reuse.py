"""A check holds again where nothing that it loaded has changed."""

from typing import TypedDict

from storybook_webmcp.core.checks.findings import BROKEN, SCAN_FAILED
from storybook_webmcp.core.json_value import canonical, to_text
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.core.text import unique
from storybook_webmcp.differences.core.comparison import comparison_of
from storybook_webmcp.runs.core.fingerprints import Parts
from storybook_webmcp.runs.core.inputs import Inputs, Loaded, Reader, same_files
from storybook_webmcp.runs.core.results import VARIANT, Check, Result


class Batch(TypedDict):
    """One file's stories under one combination. They are checked, and reused, together."""

    key: str
    # From its last story to its first, so that no earlier story can change a result.
    checks: list[Check]


class Earlier(TypedDict):
    # Any of them will do for a batch.
    inputs: list[Inputs]
    # Of the stories that the index still lists alike.
    results: list[Result]


def batch_key(check: Check) -> str:
    return f"{check['file']} {canonical(check['combination']['sent'])}"


def _story_key(check: Check) -> str:
    """The same for its variants."""
    given = {name: one for name, one in check["combination"]["given"].items() if name != VARIANT}
    return f"{check['storyId']} {canonical(given)}"


def _is_sound(result: Result) -> bool:
    comparison = result["comparison"]
    is_steady = (
        comparison is not None
        and not comparison["unstable"]
        and comparison["status"] != "notCompared"
    )
    return is_steady and not any(
        x["kind"] in [*BROKEN, "flaky"] or x["rule"] == SCAN_FAILED for x in result["findings"]
    )


def _again(result: Result) -> Result:
    is_left_out = result["comparison"] is not None and result["comparison"]["status"] == "leftOut"
    comparison = comparison_of("leftOut" if is_left_out else "unchanged", "")
    return {**result, "comparison": comparison, "new": [], "fixed": [], "ms": 0, "isReused": True}


class Reuse:
    """Of one run. It finds the earlier results that hold, and notes what this run's depend on."""

    def __init__(self, reader: Reader, settings: str, earlier: Earlier) -> None:
        # By a batch's key, the names of all that it loaded, verifiable or not.
        self.names: dict[str, list[str]] = {}
        self._reader = reader
        self._earlier = [one for one in earlier["inputs"] if one["settings"] == settings]
        self._results: dict[str, list[Result]] = {}
        for result in earlier["results"]:
            self._results.setdefault(_story_key(result), []).append(result)
        self._inputs: Inputs = {"settings": settings, "files": [], "batches": {}}
        self._positions: dict[str, int] = {}
        self._void: set[str] = set()

    def inputs(self) -> Inputs:
        batches = self._inputs["batches"]
        return {
            **self._inputs,
            "batches": {key: x for key, x in batches.items() if key not in self._void},
        }

    async def results_for(self, batch: Batch) -> list[Result]:
        """Its other checks must be made."""
        key, file = batch["key"], batch["checks"][0]["file"]
        groups = [self._results.get(_story_key(one), []) for one in batch["checks"]]
        sound = [x for group in groups if all(_is_sound(one) for one in group) for x in group]
        for inputs in [one for one in self._earlier if sound and key in one["batches"]]:
            files = [inputs["files"][at] for at in inputs["batches"][key]]
            if names := await same_files(files, file, self._reader):
                await self._note_names(key, names)
                return [_again(one) for one in sound]
        return []

    async def note(self, key: str, loaded: Loaded) -> None:
        """Call it while the preview is open, so that it hears of a save that comes between."""
        names = unique([self._reader.name_of(one) for one in loaded["urls"]])
        await self._note_names(key, [one for one in names if one])
        if not loaded["isVerifiable"]:
            self._void.add(key)

    def note_save(self, key: str) -> None:
        self._void.add(key)
        self._reader.forget()
        self._positions = {}

    async def _note_names(self, key: str, names: list[str]) -> None:
        known = set(self.names.get(key, []))
        self.names.setdefault(key, []).extend([one for one in names if one not in known])
        for name in [one for one in names if one not in known]:
            parts = await self._reader.read(name)
            if parts is None:
                self._void.add(key)
            else:
                self._inputs["batches"].setdefault(key, []).append(self._position_of(name, parts))

    def _position_of(self, name: str, parts: Parts) -> int:
        if name not in self._positions:
            self._positions[name] = len(self._inputs["files"])
            self._inputs["files"].append((name, parts))
        return self._positions[name]


def listed_alike(
    results: list[Result], then: list[IndexEntry], now: list[IndexEntry]
) -> list[Result]:
    """A story is told its own title, name and tags."""

    def spelt(index: list[IndexEntry]) -> dict[str, str]:
        return {
            x["id"]: to_text([x["title"], x["name"], x["tags"], x.get("importPath")]) for x in index
        }

    were, are = spelt(then), spelt(now)
    return [one for one in results if were.get(one["storyId"]) == are.get(one["storyId"])]
