"""What a Storybook serves, for a caller that has no Manager to ask."""

import re
from typing import Any, Final

from storybook_webmcp.adapter.story_index import read_index
from storybook_webmcp.core.json_value import Json, as_object, as_text
from storybook_webmcp.core.state import IndexEntry

INDEX_FILE: Final = "index.json"
PREVIEW_FILE: Final = "iframe.html"
PROJECT_FILE: Final = "project.json"

_NUMBER = re.compile(r"[0-9]+")
_NEWEST: Final = [11, 0]


def stories_in(index_file: Any) -> list[IndexEntry]:
    return read_index(index_file.entries, None)["checkable"]


def version_in(project_file: Json) -> list[int]:
    """The major and the minor. Where a team has turned that file off, the newest."""
    numbers: list[str] = _NUMBER.findall(as_text(as_object(project_file).get("storybookVersion")))
    return [int(one) for one in numbers[:2]] if len(numbers) > 1 else _NEWEST
