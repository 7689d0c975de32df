"""From the attempts at one check so far, to the next attempt or the verdict.

`make docs` copies the table into docs/checking.md.
"""

from collections.abc import Callable
from typing import Final, Literal, TypeAlias, TypedDict

from storybook_webmcp.core.checks.findings import Finding, as_flaky, failure_among
from storybook_webmcp.differences.core.changes import Change
from storybook_webmcp.differences.core.comparison import (
    Comparison,
    agreed,
    are_alike,
    as_first_baseline,
)
from storybook_webmcp.runs.core.previews import Seen

# used   A preview that has shown a story before.
# fresh  A new preview, beside the other workers.
# alone  A new preview in the second pass, when nothing else runs.
Setting: TypeAlias = Literal["used", "fresh", "alone"]


class Attempt(Seen):
    setting: Setting
    findings: list[Finding]
    # Its preview can show another story.
    isClean: bool
    # A new preview has already confirmed all its findings, in other stories.
    isConfirmed: bool
    hasBaseline: bool
    ms: float


class Rule(TypedDict):
    when: str
    holds: Callable[[list[Attempt]], bool]
    # None for the verdict.
    then: Setting | None


def _fails(attempt: Attempt) -> bool:
    return failure_among(attempt["findings"]) is not None


def _failures(attempts: list[Attempt]) -> list[Attempt]:
    return [one for one in attempts if _fails(one)]


def _since_first_failure(attempts: list[Attempt]) -> list[Attempt]:
    first = next((at for at, one in enumerate(attempts) if _fails(one)), len(attempts))
    return attempts[first:]


def _passes_since(attempts: list[Attempt]) -> list[Attempt]:
    return [one for one in _since_first_failure(attempts) if not _fails(one)]


def _crashed(attempt: Attempt) -> bool:
    """Before any play function, so that the machine's speed had no part in it."""
    failure = failure_among(attempt["findings"])
    return failure is not None and failure["kind"] == "error" and not attempt["hasPlayed"]


def _has_failed_again(attempts: list[Attempt]) -> bool:
    last = attempts[-1]
    is_fair = last["setting"] == "alone" or (last["setting"] == "fresh" and _crashed(last))
    return _fails(last) and is_fair and len(_failures(attempts)) > 1


def _has_an_excuse(attempts: list[Attempt]) -> bool:
    """Each failure may be due to other stories: to what they left, or to the time they took."""
    failures = _failures(attempts)
    only_after_others = len(failures) > 1 and all(one["setting"] == "used" for one in failures)
    return only_after_others or all(x["wasOutrun"] and x["setting"] != "alone" for x in failures)


def _new_passes(attempts: list[Attempt]) -> int:
    return len([one for one in _passes_since(attempts) if one["setting"] != "used"])


def _looks(attempts: list[Attempt]) -> list[Attempt]:
    """Those whose snapshots can stand for the story, as the last attempt found it."""
    return [one for one in attempts if one["snapshot"] and _fails(one) == _fails(attempts[-1])]


def _changes(attempt: Attempt) -> list[Change]:
    return [] if attempt["comparison"] is None else attempt["comparison"]["changes"]


def _needs_a_second_look(attempts: list[Attempt]) -> bool:
    last = attempts[-1]
    is_in_doubt = bool(_changes(last)) if last["hasBaseline"] else last["mayVary"]
    return last["snapshot"] is not None and len(_looks(attempts)) == 1 and is_in_doubt


def _needs_looks_alone(attempts: list[Attempt]) -> bool:
    """With no baseline, each snapshot was compared with the one before it."""
    looks = _looks(attempts)
    compared = looks if attempts[-1]["hasBaseline"] else looks[1:]
    expected = _changes(looks[0]) if looks and looks[0]["hasBaseline"] else []
    agree = all(are_alike(_changes(one), expected) for one in compared)
    return not agree and len([one for one in attempts if one["setting"] == "alone"]) < 2


RETRIES: Final[list[Rule]] = [
    {
        "when": "It crashed, just as every story so far has",
        "holds": lambda xs: _fails(xs[-1]) and xs[-1]["isConfirmed"],
        "then": None,
    },
    {
        "when": "It failed for the first time, in a used preview",
        "holds": lambda xs: (
            len(_since_first_failure(xs)) == 1 and xs[-1]["setting"] == "used" and xs[-1]["isClean"]
        ),
        "then": "used",
    },
    {
        "when": "It crashed without playing, and has yet to do so again in a new preview",
        "holds": lambda xs: _crashed(xs[-1]) and not _has_failed_again(xs),
        "then": "fresh",
    },
    {
        "when": "It failed otherwise, and has yet to do so again alone",
        "holds": lambda xs: _fails(xs[-1]) and not _has_failed_again(xs),
        "then": "alone",
    },
    {
        "when": "It passed after a failure that other stories may have caused, but not yet twice",
        "holds": lambda xs: (
            bool(_passes_since(xs))
            and not _fails(xs[-1])
            and _has_an_excuse(xs)
            and _new_passes(xs) < 2
        ),
        "then": "alone",
    },
    {
        "when": "It has another finding in a used preview, which no new one has confirmed",
        "holds": lambda xs: (
            xs[-1]["setting"] == "used" and bool(xs[-1]["findings"]) and not xs[-1]["isConfirmed"]
        ),
        "then": "fresh",
    },
    {
        "when": "A script was still animating it for its snapshot, in a used preview",
        "holds": lambda xs: xs[-1]["isMoving"] and xs[-1]["setting"] == "used",
        "then": "fresh",
    },
    {
        "when": "Its only snapshot differs from the baseline, or will become the baseline of a "
        "story that plays or fetches",
        "holds": _needs_a_second_look,
        "then": "used",
    },
    {
        "when": "Its snapshots disagree, and fewer than two were taken alone",
        "holds": _needs_looks_alone,
        "then": "alone",
    },
]


def next_attempt(attempts: list[Attempt]) -> Setting | None:
    """The first rule that holds decides. None where it is time for the verdict."""
    return next((rule["then"] for rule in RETRIES if rule["holds"](attempts)), None)


def _comparison(attempts: list[Attempt]) -> Comparison | None:
    last = attempts[-1]["comparison"]
    looks = [one["comparison"] for one in _looks(attempts) if one["comparison"] is not None]
    if last is None or attempts[-1]["snapshot"] is None or len(looks) < 2:
        return last
    return agreed(looks[-2], last) if attempts[-1]["hasBaseline"] else as_first_baseline(last)


def verdict(attempts: list[Attempt]) -> Attempt:
    """The attempt that counts, with what the others add to it."""
    passes, failures = _passes_since(attempts), _failures(attempts)
    if passes:
        attempts = attempts[: max([at for at, one in enumerate(attempts) if not _fails(one)]) + 1]
    last = attempts[-1]
    is_excused = _has_an_excuse(failures) and _new_passes(attempts) >= 2
    failure = failure_among(failures[0]["findings"]) if passes and not is_excused else None
    # A library logs an error once, so a second look in the same preview would lose it.
    fair = [one for one in attempts if one["setting"] != "used" and _fails(one) == _fails(last)]
    own = (fair or attempts)[-1]["findings"]
    findings = [*own, *([] if failure is None else [as_flaky(failure)])]
    return {**last, "findings": findings, "comparison": _comparison(attempts)}
