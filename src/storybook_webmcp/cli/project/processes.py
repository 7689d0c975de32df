"""Programs that the command starts. None outlives it."""

import re
from typing import Final

from js_node import Buffer, path, process, spawn, spawnSync
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import at, text_of
from storybook_webmcp.cli.files import before_exit
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.text import plain_message

_OUTPUT_KEPT: Final = 20000
_LINES_TOLD: Final = 14
# Storybook wraps a frame's place onto a line of its own.
_OF_A_STACK = re.compile(r"at(?: [^\n]*)?|[^ ]*(?:node_modules|node:)[^ ]*:[0-9]+:[0-9]+\)?")
# git sets these for its hooks, and they would lead a copy's git to the user's repository.
_OF_A_HOOK: Final = ["GIT_DIR", "GIT_INDEX_FILE", "GIT_WORK_TREE", "GIT_COMMON_DIR"]


def environment() -> dict[str, str]:
    return {name: one for name, one in process.env.items() if name not in _OF_A_HOOK}


def ancestors_of_folder(folder: str) -> list[str]:
    """Itself first."""
    parent = path.dirname(folder)
    return [folder, *([] if parent == folder else ancestors_of_folder(parent))]


class Program:
    def __init__(self, words: list[str], folder: str, variables: dict[str, str]) -> None:
        """One word alone is a line for the shell."""
        bins = [path.join(one, "node_modules", ".bin") for one in ancestors_of_folder(folder)]
        search = path.delimiter.join([*bins, text_of(at(process.env, "PATH"))])
        options = {
            "cwd": folder,
            "env": {
                **environment(),
                "PATH": search,
                "PWD": folder,
                "INIT_CWD": folder,
                **variables,
            },
            "shell": len(words) == 1,
            "stdio": ["ignore", "pipe", "pipe"],
            # In a group of its own, so that all that it starts can be ended with it.
            "detached": process.platform != "win32",
        }
        self._child = spawn(words[0], words[1:], options)
        self._output = ""
        self._is_stopped = False
        ending: Deferred[bool] = Deferred()
        # Whether it succeeded.
        self.ended = ending.promise
        self._child.on("exit", lambda code: ending.resolve(code == 0))
        self._child.on("error", lambda _error: ending.resolve(False))
        self._child.stdout.on("data", self._on_output)
        self._child.stderr.on("data", self._on_output)
        before_exit(self.stop)

    def last_words(self) -> str:
        lines = [x.rstrip() for x in plain_message(self._output).split("\n") if x.strip(" │|")]
        told = [x for x in lines if _OF_A_STACK.fullmatch(x.lstrip(" │")) is None]
        return "".join(["\n  | " + line for line in told[-_LINES_TOLD:]])

    def stop(self) -> None:
        pid = self._child.pid
        if pid is None or self._is_stopped:
            return
        self._is_stopped = True
        try:
            if process.platform == "win32":
                spawnSync("taskkill", ["/pid", str(pid), "/t", "/f"], {})
            else:
                process.kill(-pid, "SIGKILL")
        except Exception:  # It has ended by itself.
            return

    def _on_output(self, chunk: Buffer) -> None:
        self._output = (self._output + chunk.toString())[-_OUTPUT_KEPT:]


async def run_to_end(
    words: list[str], folder: str, variables: dict[str, str], failure: tuple[str, str]
) -> None:
    """`failure` says what went wrong, and what mends it."""
    program = Program(words, folder, variables)
    has_succeeded = await program.ended
    program.stop()
    if not has_succeeded:
        raise RefusalError(
            "STORYBOOK_NOT_READY", f"{failure[0]}:{program.last_words()}\n{failure[1]}"
        )
