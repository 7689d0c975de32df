"""An error, with the user's file that it came from where that can be known."""

import re
from typing import TypedDict

from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.text import plain_message

# Vite serves each source file under its own path, and webpack names a module's function by it.
_SOURCE = re.compile(
    r"(?:https?://[^/ ]+|(?<= at )\.|(?<=///)\.)(/[^ ():?]+\.(?:[cm]?[jt]sx?|vue|svelte|mdx))"
)
_NOT_THE_USERS = re.compile(r"node_modules|/assets/|/sb-|/@id/|/@vite|bundle\.js|vite-")
# Testing Library appends the whole DOM to its errors.
_DOM_DUMP = re.compile(r"\n+(?:Ignored nodes:|Here are the |There are no accessible|<body)")


class Fault(TypedDict):
    message: str
    # A file, or "". It has a line and column only where they are the source's own.
    at: str


def thrown(message: str, stack: str) -> Fault:
    """A stack's lines are those of compiled code, so only its file is kept."""
    frames = [line for line in stack.split("\n") if line.strip().startswith("at ")]
    for path in _SOURCE.findall("\n".join(frames)):
        if _NOT_THE_USERS.search(path) is None:
            return {"message": message, "at": file_at(path)}
    return {"message": message, "at": ""}


def file_at(url_path: str) -> str:
    """Vite serves a file from outside the project under /@fs."""
    return url_path.removeprefix("/@fs") if url_path.startswith("/@fs/") else "." + url_path


def gist(message: str) -> str:
    return _DOM_DUMP.split(plain_message(message))[0]


def masked_gist(message: str, secrets: list[str]) -> str:
    # Cleaning can break a secret up, and can join one that colours had split.
    return mask_text(gist(mask_text(message, secrets)), secrets)
