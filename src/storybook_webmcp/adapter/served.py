"""What a Storybook serves, for a caller that has no Manager to ask."""

import re
from typing import Any, Final

from storybook_webmcp.adapter.story_index import read_index
from storybook_webmcp.core.json_value import Json, as_object, as_text
from storybook_webmcp.core.state import IndexEntry

INDEX_FILE: Final = "index.json"
PREVIEW_FILE: Final = "iframe.html"
PROJECT_FILE: Final = "project.json"
# Outside a frame, Storybook tells of a play function's calls only when asked to.
AS_A_PAGE: Final = "instrument=true"
# The headers that open Vite's socket for hot updates. Any 16 bytes will do for the key.
AS_VITES_CLIENT: Final = {
    "connection": "Upgrade",
    "upgrade": "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
    "sec-websocket-protocol": "vite-hmr",
}

_NUMBER = re.compile(r"[0-9]+")
_DEVELOPMENT = re.compile(r"CONFIG_TYPE[^=]{0,4}= *[\"']DEVELOPMENT")
_OF_A_SAVE = re.compile(
    r'"type":"(?:update|full-reload|prune|storyIndexInvalidated)"|"action":"built"'
)
_NEWEST: Final = [11, 0]


def stories_in(index_file: Any) -> list[IndexEntry]:
    return read_index(index_file.entries, None)["checkable"]


def version_in(project_file: Json) -> list[int]:
    """The major and the minor. Where a team has turned that file off, the newest."""
    numbers: list[str] = _NUMBER.findall(as_text(as_object(project_file).get("storybookVersion")))
    return [int(one) for one in numbers[:2]] if len(numbers) > 1 else _NEWEST


def is_storybooks_own(socket_url: str, protocol: str) -> bool:
    """A dev server's sockets, for hot updates and for Storybook's channel."""
    paths = ["/storybook-server-channel", "__webpack_hmr"]
    return protocol in ("vite-hmr", "vite-ping") or any(path in socket_url for path in paths)


def is_dev_preview(preview_file: str) -> bool:
    return _DEVELOPMENT.search(preview_file) is not None


def is_vites_preview(preview_file: str) -> bool:
    """As its dev server gives it."""
    return "/@vite/client" in preview_file


def tells_of_a_save(message: str) -> bool:
    """One from Vite, from webpack, or from Storybook about its index."""
    return _OF_A_SAVE.search(message) is not None
