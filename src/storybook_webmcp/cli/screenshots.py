"""Takes screenshots, and keeps each distinct one as a file until the command ends."""

from typing import Any, Final, cast

from js_browser import Number
from js_node import createHash, decode, fs, os, path, process
from storybook_webmcp.cli.pages import HostPage, PageLostError
from storybook_webmcp.core.command.page_calls import Pose
from storybook_webmcp.core.command.record import Screenshot
from storybook_webmcp.core.differences.snapshot import Box
from storybook_webmcp.core.reporters.places import picture_file

# A frame must lie within its page to be pictured, and for its story to know what is in view.
PAGE_SIZE: Final = {"width": 1920, "height": 1400}

_DIGEST_LENGTH: Final = 24
_OPTIONS: Final = {
    # An endless animation goes back to its start.
    "animations": "disabled",
    "timeout": 60000,
}


class Screenshots:
    def __init__(self) -> None:
        self._own = fs.mkdtempSync(path.join(os.tmpdir(), "storybook-webmcp-"))
        self._folders = [self._own]
        process.on("exit", lambda: fs.rmSync(self._own, {"recursive": True, "force": True}))

    def add_folder(self, out_folder: str) -> None:
        """Its pictures are found as our own are."""
        self._folders.append(out_folder)

    def file_of(self, name: str) -> str:
        """For a name within an `--out` folder. "" where no folder has it."""
        files = [path.join(folder, name) for folder in self._folders]
        return next((file for file in files if fs.existsSync(file)), "")

    async def take(self, host: HostPage) -> Screenshot | None:
        pose = cast("Pose | None", (await host.call("pose", None))["value"])
        if pose is None:
            return None
        hidden = f":is({', '.join(pose['ignored'])}) {{ opacity: 0 !important }}"
        size = {"width": pose["size"][0], "height": pose["size"][1]}
        needs_room = any(size[side] > PAGE_SIZE[side] for side in size)

        async def capture() -> object:
            if needs_room:
                await host.page.setViewportSize(size)
            png = await host.page.screenshot(
                {**_OPTIONS, "style": hidden, "clip": {"x": 0, "y": 0, **size}}
            )
            if needs_room:
                await host.page.setViewportSize(PAGE_SIZE)
            return png

        try:
            png = await host.guarded(capture)
        except PageLostError:
            raise
        except Exception:
            # The comparison then names what it could not see without a picture.
            return None
        digest = createHash("sha256").update(png).digest("hex")[:_DIGEST_LENGTH]
        screenshot: Screenshot = {"digest": digest, "size": pose["size"], "filled": pose["filled"]}
        file = path.join(self._own, picture_file(screenshot))
        fs.mkdirSync(path.dirname(file), {"recursive": True})
        fs.writeFileSync(file, png)
        return screenshot

    def changed_area(self, before: Screenshot, after: Screenshot) -> list[Box]:
        """The box around every pixel that differs, where the two can be laid over each other."""
        files = [self.file_of(picture_file(one)) for one in [before, after]]
        try:
            old, new = [decode(fs.readFileSync(file)) for file in files]
        except Exception:
            # A folder may have lost its pictures, or hold Git LFS's pointers in their place.
            return []
        if before["size"] != after["size"] or old.channels != new.channels:
            return []
        left, top, right, bottom = new.width, new.height, 0, 0
        for y in range(new.height):
            start = y * new.width * new.channels
            for x in _differing(old.data, new.data, start, new.width * new.channels):
                left, right = min(left, x // new.channels), max(right, x // new.channels + 1)
                top, bottom = min(top, y), y + 1
        return [[left, top, right - left, bottom - top]] if right else []


def _differing(old: Any, new: Any, start: int, length: int) -> list[int]:
    """The first and the last byte of a row that differ."""
    row = new.subarray(start, start + length)

    def differs(byte: object, at: int) -> bool:
        return byte is not old[start + at]

    first = int(Number(row.findIndex(differs)))
    return [] if first < 0 else [first, int(Number(row.findLastIndex(differs)))]
