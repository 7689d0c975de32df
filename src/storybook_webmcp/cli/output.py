"""What the command prints. Progress goes to stderr, so that stdout holds the result alone."""

from typing import Final

from js_node import process
from storybook_webmcp.browser.clock import CLOCK
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.cli.core.reporters.report import brief, printable, printable_json
from storybook_webmcp.cli.core.reporters.terminal import progress_bar
from storybook_webmcp.cli.files import json_text
from storybook_webmcp.core.json_value import JsonObject, to_text

_CLEAR_LINE: Final = "\r\x1b[2K"
_WRAP_OFF: Final = "\x1b[?7l"
_WRAP_ON: Final = "\x1b[?7h"
_LINE_EVERY_MS: Final = 15000


def _has_bar() -> bool:
    return (
        bool(process.stderr.isTTY)
        and not process.env.get("CI")
        and process.env.get("TERM") != "dumb"
    )


def _draw_bar(line: str) -> None:
    """In a narrow terminal it is cut, since a line that has wrapped cannot be cleared."""
    if _has_bar():
        process.stderr.write(_CLEAR_LINE + _WRAP_OFF + line + _WRAP_ON)


def clear_bar() -> None:
    _draw_bar("")


def say(text: str) -> None:
    clear_bar()
    process.stderr.write(printable(text) + "\n")


async def print_out(text: str) -> None:
    """Waits until a pipe has taken it all, which exiting would not."""
    written: Deferred[None] = Deferred()
    process.stdout.write(text, lambda: written.resolve(None))
    await written.promise


class Progress:
    """A bar on a terminal, and elsewhere a line now and then."""

    def __init__(self, what: str) -> None:
        self._what = brief(what)
        self._said_at = CLOCK.now()
        # A cold dev server takes a while over the first story.
        _draw_bar(f"{progress_bar(0, 1)} {self._what}")

    def show(self, done: int, total: int) -> None:
        if _has_bar():
            _draw_bar(f"{progress_bar(done, total)} {done}/{total} {self._what}")
        elif CLOCK.now() > self._said_at + _LINE_EVERY_MS:
            self._said_at = CLOCK.now()
            say(f"{self._what}: {done} of {total}")

    def end(self) -> None:
        clear_bar()


async def print_json(result: JsonObject) -> None:
    """`--watch` prints a line for each round."""
    is_a_line = "--watch" in process.argv
    await print_out(printable_json(to_text(result)) + "\n" if is_a_line else json_text(result))
