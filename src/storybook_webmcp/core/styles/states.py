"""The states that a selector can ask for, and the selector that finds who would match in one."""

import re
from collections.abc import Callable
from typing import Final, Literal

from storybook_webmcp.core.styles.queries import Scenario
from storybook_webmcp.core.text import unique

FOCUSABLE: Final = (
    ":is(a[href], button, input, select, textarea, summary, [tabindex], [contenteditable])"
    ":not(:disabled)"
)
_ANY: Final = ":where(*)"
_NONE: Final = ":not(*)"
# A state of another element than the rule's subject, as in `.group:hover .icon`, ends in this.
ELSEWHERE: Final = "^"
# By state, the elements that can be in it, and the states that come with it.
_STATES: Final[dict[str, tuple[str, list[str]]]] = {
    ":hover": (_ANY, [":hover^"]),
    ":active": (_ANY, [":active^", ":hover"]),
    ":focus": (FOCUSABLE, [":focus^", ":focus-within"]),
    ":focus-visible": (FOCUSABLE, [":focus-visible^", ":focus"]),
    ":focus-within": (f":is({FOCUSABLE}, :has({FOCUSABLE}))", [":focus-within^"]),
    ":checked": (":is(input[type=checkbox], input[type=radio], option)", [":checked^"]),
    ":open": (":is(details, dialog, select)", [":open^"]),
    ":popover-open": (":is([popover])", [":popover-open^"]),
    ":visited": (":any-link", [":visited^"]),
    ":not(:checked)": (_NONE, [":not(:checked)^"]),
    ":not(:open)": (_NONE, [":not(:open)^"]),
    ":not(:focus)": (_NONE, [":not(:focus)^"]),
}
# A story may end in one of these, and then the way out of it is a state too.
LASTING: Final = [":checked", ":open", ":focus"]
# Other ways to ask for a state. Libraries of components set these attributes by script.
_SPELLINGS: Final = {
    "[open]": ":open",
    "[data-hover]": ":hover",
    "[data-hovered]": ":hover",
    "[data-pressed]": ":active",
    "[data-focus]": ":focus",
    "[data-focused]": ":focus",
    "[data-focus-visible]": ":focus-visible",
}
_STATE = re.compile(
    r"((?<![\\:]):(?:hover|active|focus(?:-visible|-within)?|checked|open|popover-open|visited)"
    r"(?![-a-z])|\[(?:open|data-(?:hover(?:ed)?|pressed|focus(?:ed|-visible)?))\])"
)
_CLOSED_GROUP = re.compile(r"\([^()]*\)|\[[^\]]*\]|\\[^\n]")
_REST_OF_A_LIST = re.compile(r",[^)]*")
_COMBINATOR = re.compile(r"[ >+~]")
_MOST_STATES: Final = 4


def _is_elsewhere(rest: str) -> bool:
    """Whether a combinator follows, in the rest of its selector."""
    while _CLOSED_GROUP.search(rest) is not None:
        rest = _CLOSED_GROUP.sub("", rest)
    return _COMBINATOR.search(_REST_OF_A_LIST.sub("", rest)) is not None


def _pieces(selector: str) -> list[tuple[str, str]]:
    """Each with the state that it asks for, or ""."""
    parts = [str(one) for one in _STATE.split(selector)]

    def state(at: int) -> str:
        name = _SPELLINGS.get(parts[at], parts[at])
        return name + (ELSEWHERE if _is_elsewhere("".join(parts[at + 1 :])) else "")

    return [(part, state(at) if at % 2 else "") for at, part in enumerate(parts)]


def opposite_of(state: str) -> str:
    lasting = next((one for one in LASTING if state.startswith(one)), "")
    return lasting and f":not({lasting})" + (ELSEWHERE if state.endswith(ELSEWHERE) else "")


def states_in(selector: str, present: list[str]) -> list[str]:
    """`present` are those of `LASTING` that some element is in."""
    asked = [state for _, state in _pieces(selector) if state]
    ways_out = [opposite_of(one) for one in asked if any(one.startswith(x) for x in present)]
    return unique([*asked, *ways_out])[:_MOST_STATES]


def subsets_of(states: list[str]) -> list[list[str]]:
    """The empty one first."""
    subsets: list[list[str]] = [[]]
    for state in states:
        subsets.extend([[*one, state] for one in subsets])
    return subsets


def as_if(selector: str, on: list[str], form: Callable[[str, str], str]) -> str:
    """`form` gets a state and the elements that can be in it, and gives what stands for it."""

    def piece(text: str, state: str) -> str:
        chosen = next((one for one in [opposite_of(state), state] if one in on), "")
        own = chosen.removesuffix(ELSEWHERE)
        return form(chosen, _STATES[own][0]) if chosen else text

    return "".join([piece(text, state) for text, state in _pieces(selector)])


def with_implied(states: list[str]) -> list[str]:
    """What is pressed is hovered, and so are its ancestors."""
    found = [*states]
    for state in found:
        own = state.removesuffix(ELSEWHERE)
        implied = [
            x if own == state else x.removesuffix(ELSEWHERE) + ELSEWHERE for x in _STATES[own][1]
        ]
        found.extend([one for one in implied if one not in found])
    return found


def is_state(feature: str) -> bool:
    return feature.startswith(":")


def spell_states(scenario: Scenario) -> str:
    """Without those that only come with another."""
    states = [one for one in scenario if is_state(one)]
    implied = {x for one in states for x in with_implied([one])[1:]}
    return "".join(unique([x.removesuffix(ELSEWHERE) for x in states if x not in implied]))


def seen_from(scenario: Scenario, side: Literal["above", "below"]) -> Scenario:
    """The same scenario, for an ancestor or a descendant of the element that it speaks of."""
    elsewhere = {x: on for x, on in scenario.items() if not is_state(x) or x.endswith(ELSEWHERE)}
    own = {x.removesuffix(ELSEWHERE): on for x, on in elsewhere.items()}
    return {**elsewhere, **own} if side == "above" else elsewhere


def able_to_be(state: str) -> str:
    """A selector of the elements that can be in it."""
    return _STATES[state][0]
