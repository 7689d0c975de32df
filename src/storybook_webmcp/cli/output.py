"""What the command prints. Progress goes to stderr, so that stdout holds the result alone."""

from typing import Final

from js_browser import Promise, String, performance
from js_node import picocolors, process
from storybook_webmcp.core.reporters.report import printable
from storybook_webmcp.core.reporters.terminal import progress_bar

_CLEAR_LINE: Final = "\r\x1b[2K"
_LINE_EVERY_MS: Final = 15000


def _has_bar() -> bool:
    return bool(process.stderr.isTTY) and not process.env.CI


def paint(style: str, text: str) -> str:
    """picocolors would colour a pipe too, in CI and on Windows."""
    library = picocolors.default
    is_seen = bool(process.stdout.isTTY or process.env.FORCE_COLOR)
    return String(library[style](text)) if is_seen else text


def say(text: str) -> None:
    process.stderr.write((_CLEAR_LINE if _has_bar() else "") + printable(text) + "\n")


async def print_out(text: str) -> None:
    """Waits until a pipe has taken it all, which exiting would not."""
    written = Promise.withResolvers()
    process.stdout.write(text, lambda: written.resolve(None))
    await written.promise


class Progress:
    """A bar on a terminal, and elsewhere a line now and then."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._said_at = performance.now()

    def show(self, done: int, total: int) -> None:
        if _has_bar():
            process.stderr.write(f"{_CLEAR_LINE}{progress_bar(done, total)} {done}/{total}")
        elif performance.now() > self._said_at + _LINE_EVERY_MS:
            self._said_at = performance.now()
            say(f"{self._what}: {done} of {total}")

    def end(self) -> None:
        process.stderr.write(_CLEAR_LINE if _has_bar() else "")
