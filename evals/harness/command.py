"""Run the compiled command, with a Chromium that reaches nothing but loopback."""

import json
import os
import shlex
import shutil
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from evals.harness import chromium
from evals.harness.calls import Json
from evals.harness.files import ROOT

PATIENCE_SECONDS = 900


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
        self.browser = folder / "bin/google-chrome"
        self.browser.parent.mkdir(exist_ok=True)
        line = shlex.join([browser, *chromium.FLAGS, chromium.LOOPBACK_ONLY])
        self.browser.write_text(f'#!/bin/sh\nexec {line} "$@"\n')
        self.browser.chmod(0o755)
        self.program = [str(shutil.which("node")), str(program)]
        self.env = os.environ | {
            "PATH": f"{self.browser.parent}{os.pathsep}{os.environ['PATH']}",
            "PLAYWRIGHT_BROWSERS_PATH": str(folder / "no-browsers"),
        }

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self.program, *arguments],
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def __call__(self, *arguments: str | Path) -> Done:
        return finish(self.start(*arguments))


def finish(process: subprocess.Popen[str]) -> Done:
    with process:
        try:
            out, err = process.communicate(timeout=PATIENCE_SECONDS)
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
