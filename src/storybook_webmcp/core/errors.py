"""The ways a call can fail. A refusal is raised where it is found and becomes a result once."""

from typing import Final, Literal, TypeAlias

from storybook_webmcp.core.json_value import JsonObject
from storybook_webmcp.core.limits import MESSAGE_LENGTH
from storybook_webmcp.core.text import cut

Code: TypeAlias = Literal[
    "INVALID_INPUT",
    "INVALID_VALUE",
    "STALE_CONTEXT",
    "STORY_NOT_FOUND",
    "STORY_LOAD_FAILED",
    "STORYBOOK_NOT_READY",
    "NOT_ALLOWED",
    "INTERNAL_ERROR",
]

RETRYABLE: Final[dict[str, bool]] = {
    "INVALID_INPUT": False,
    "INVALID_VALUE": False,
    "STALE_CONTEXT": True,
    "STORY_NOT_FOUND": False,
    "STORY_LOAD_FAILED": True,
    "STORYBOOK_NOT_READY": True,
    "NOT_ALLOWED": False,
    "INTERNAL_ERROR": False,
}


class RefusalError(Exception):
    def __init__(self, code: Code, message: str) -> None:
        self.code = code
        self.text = message
        self.extra: JsonObject = {}


def invalid(message: str) -> RefusalError:
    return RefusalError("INVALID_VALUE", message)


def failure(code: Code, message: str) -> JsonObject:
    error: JsonObject = {
        "code": code,
        "message": cut(message, MESSAGE_LENGTH),
        "retryable": RETRYABLE[code],
    }
    return {"ok": False, "isError": True, "error": error}
