"""Run the compiled command, with a Chromium that reaches nothing but loopback."""

import json
import os
import pty
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from evals.harness import chromium
from evals.harness.calls import Json
from evals.harness.files import ROOT
from evals.harness.npm import OFFLINE
from evals.harness.projects import ADDON

PATIENCE_SECONDS = 900
TERMINAL_SETTINGS = ("CI", "FORCE_COLOR", "NO_COLOR", "NODE_DISABLE_COLORS")


@dataclass(frozen=True)
class Done:
    code: int
    out: str
    err: str

    @property
    def json(self) -> Json:
        assert self.out.startswith("{"), self
        return dict(json.loads(self.out))


class Command:
    """Works in `folder`, and finds its browser on the PATH, as it does a person's."""

    def __init__(self, folder: Path, browser: str, program: Path = ROOT / "dist/cli.js") -> None:
        self.folder = folder
        self.patience = PATIENCE_SECONDS
        self.browser = folder / "bin/google-chrome"
        self.browser.parent.mkdir(exist_ok=True)
        line = shlex.join([browser, *chromium.FLAGS, chromium.LOOPBACK_ONLY])
        self.browser.write_text(f'#!/bin/sh\nexec {line} "$@"\n')
        self.browser.chmod(0o755)
        self.program = [str(shutil.which("node")), str(program)]
        self.env = (
            os.environ
            | OFFLINE
            | {
                # npx must never fetch a package of our name.
                "NPM_CONFIG_YES": "false",
                "PATH": f"{self.browser.parent}{os.pathsep}{os.environ['PATH']}",
                "PLAYWRIGHT_BROWSERS_PATH": str(folder / "no-browsers"),
            }
        )

    def use_copy_in(self, project: Path) -> None:
        self.program = [str(project / "node_modules/.bin" / ADDON)]

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        return self._start([*self.program, *arguments], self.env, subprocess.PIPE)

    def __call__(self, *arguments: str | Path) -> Done:
        return finish(self.start(*arguments), self.patience)

    def in_a_shell(self, line: str, *more: str) -> Done:
        words = ["sh", "-ec", f"{line} {shlex.join(more)}"]
        return finish(self._start(words, self.env, subprocess.PIPE))

    def on_a_terminal(self, *arguments: str | Path) -> str:
        """All that it sends to a person's terminal."""
        env = {name: text for name, text in self.env.items() if name not in TERMINAL_SETTINGS}
        screen, terminal = pty.openpty()
        shown = b""
        with self._start([*self.program, *arguments], env | {"TERM": "xterm"}, terminal):
            os.close(terminal)
            # Linux ends a terminal's output with an error.
            with suppress(OSError):
                while more := os.read(screen, 4096):
                    shown += more
        os.close(screen)
        return shown.decode()

    def _start(
        self, words: Sequence[str | Path], env: dict[str, str], output: int
    ) -> subprocess.Popen[str]:
        return subprocess.Popen(
            words,
            cwd=self.folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            encoding="utf-8",
        )


def finish(process: subprocess.Popen[str], patience: int = PATIENCE_SECONDS) -> Done:
    with process:
        try:
            out, err = process.communicate(timeout=patience)
        finally:
            process.terminate()
    return Done(process.returncode, out, err)


def descendants(pid: int) -> list[int]:
    """Linux lists a process's children under each of its threads."""
    children: list[int] = []
    with suppress(OSError):
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            children += map(int, listing.read_text().split())
    return [one for child in children for one in (child, *descendants(child))]
