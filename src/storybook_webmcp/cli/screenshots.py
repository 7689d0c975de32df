"""Takes screenshots, and keeps each distinct one as a file until the command ends."""

from typing import Final

from js_node import Image, createHash, decode, fs, path
from js_playwright import CDPSession
from storybook_webmcp.cli.files import scratch_folder
from storybook_webmcp.differences.core.snapshot import Box, Screenshot

_DIGEST_LENGTH: Final = 24
# Chromium rounds an edge or a gradient by a step or two, by which tiles it happens to draw first.
_UNSEEN_STEPS: Final = 8


class Screenshots:
    def __init__(self) -> None:
        self._own = scratch_folder()
        # By digest.
        self._files: dict[str, str] = {}

    def add(self, digest: str, file: str) -> None:
        """One that an earlier run has stored."""
        if digest not in self._files and fs.existsSync(file):
            self._files[digest] = file

    def file_of(self, digest: str) -> str:
        """Empty where we do not have it."""
        return self._files.get(digest, "")

    async def take(self, devtools: CDPSession, area: Box) -> Screenshot | None:
        """Playwright's own call would restart the animations, and takes three times as long."""
        x, y, width, height = area
        clip = {"x": x, "y": y, "width": width, "height": height, "scale": 1}
        asked = {"clip": clip, "optimizeForSpeed": True}
        try:
            png = (await devtools.send("Page.captureScreenshot", asked))["data"]
        except Exception:
            # The comparison then names what it could not see without a picture.
            return None
        digest = createHash("sha256").update(png, "base64").digest("hex")[:_DIGEST_LENGTH]
        if digest not in self._files:
            self._files[digest] = path.join(self._own, digest + ".png")
            fs.writeFileSync(self._files[digest], png, "base64")
        return {"digest": digest, "size": [width, height], "origin": [x, y]}

    def changed_area(self, before: str, after: str) -> list[float] | None:
        try:
            old, new = [decode(fs.readFileSync(self.file_of(one))) for one in [before, after]]
        except Exception:
            # A folder may have lost its pictures, or hold Git LFS's pointers in their place.
            return None
        is_same_size = [old.width, old.height, old.channels] == [
            new.width,
            new.height,
            new.channels,
        ]
        return _area(old, new) if is_same_size else None


def _area(old: Image, new: Image) -> list[float]:
    left, top, right, bottom = new.width, new.height, 0, 0
    row = new.width * new.channels
    for at in range(row * new.height):
        if abs(old.data[at] - new.data[at]) > _UNSEEN_STEPS:
            x, y = at % row // new.channels, at // row
            left, top, right, bottom = min(left, x), min(top, y), max(right, x + 1), y + 1
    return [left, top, right - left, bottom - top] if right else []
