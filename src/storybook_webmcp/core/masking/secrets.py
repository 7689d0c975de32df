"""Which withheld values a preview must mask, and for how long.

A story can still give a value away after it has gone, from a timer. But to mask "secondary" for
good would spoil the results of every later story, so only a value that looks like a secret lasts.
"""

import re
from typing import Final, TypedDict

from storybook_webmcp.core.json_value import as_names, distinct

_SHORTEST_LASTING: Final = 8
# A digit, a symbol of keys and addresses, or a run of letters too long for a word.
_NOT_PLAIN_WORDS = re.compile(r"[0-9_/@=+]|[A-Za-z]{20}")


class Withheld(TypedDict):
    secrets: list[str]
    lasting: list[str]


NOTHING_WITHHELD: Final[Withheld] = {"secrets": [], "lasting": []}


def withheld(excluded: list[str], of_disabled_story: list[str]) -> Withheld:
    """The author named the excluded values. Most values of a disabled story are ordinary."""
    unusual = [one for one in of_disabled_story if _NOT_PLAIN_WORDS.search(one) is not None]
    return {
        "secrets": joined(excluded, of_disabled_story),
        "lasting": [one for one in [*excluded, *unusual] if len(one) >= _SHORTEST_LASTING],
    }


def joined(first: list[str], second: list[str]) -> list[str]:
    return as_names(distinct([*first, *second]))
