"""An address without what differs between two servers or builds of the same code."""

import re
from typing import Final

from storybook_webmcp.core.digest import digest

# Vite's eight characters, unless they read as a word or a number; and webpack's hex digits.
_BUILD_HASH = re.compile(
    r"-(?![A-Z]?[a-z_-]+\.|[0-9_-]+\.)[A-Za-z0-9_-]{8}(?=\.[a-z0-9]+(?:[?#]|\Z))"
    r"|\.[0-9a-f]{8,}(?=\.[a-z0-9]+(?:[?#]|\Z))"
)
_BUILD_FOLDERS: Final = ("assets/", "static/media/", "media/")
_HOT_UPDATE = re.compile(r"[?&]t=[0-9]{13}")
_LONGEST: Final = 200


def stable_address(address: str, folder: str) -> str:
    """`address` is absolute, and `folder` is the address of the folder that holds `iframe.html`."""
    if address.startswith("blob:"):
        return "blob:"
    origin = "/".join(folder.split("/")[:3]) + "/"
    if not address.startswith(origin):
        return shortened(address)
    path = _HOT_UPDATE.sub("", address.removeprefix(folder).removeprefix(origin))
    return shortened(without_build_hash(path) if path.startswith(_BUILD_FOLDERS) else path)


def without_build_hash(path: str) -> str:
    return _BUILD_HASH.sub("", path)


def shortened(value: str) -> str:
    return value if len(value) <= _LONGEST else f"{''.join(list(value[:60])[:40])}… {digest(value)}"
