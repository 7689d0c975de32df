"""What the build fills in. src/toolchain/entries.py says which entry gets which."""

from typing import Protocol

class ImportMeta(Protocol):
    url: str

ADDON_HASH: str
importMeta: ImportMeta
