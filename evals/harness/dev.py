"""`storybook dev` on a private copy of a project, whose files a test may edit."""

import os
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, cast

from evals.harness.files import Files, read_tree, write_tree
from evals.harness.npm import OFFLINE, run
from evals.harness.ports import free_port
from evals.harness.projects import project_files, stage

START_SECONDS = 120
FLAGS = ("--ci", "--no-version-updates", "--exact-port", "--host", "127.0.0.1")


@dataclass(frozen=True)
class DevServer:
    url: str
    folder: Path
    process: subprocess.Popen[str]

    def edit(self, file: str, old: str, new: str) -> None:
        """Replace text in one of the copy's files, such as "src/Parcel.tsx"."""
        path = self.folder / file
        source = path.read_text()
        assert old in source, f"{file} does not contain {old!r}"
        path.write_text(source.replace(old, new, 1))

    def stop(self) -> None:
        """End the server at once. Its port is closed when this returns."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()


def committed(project: Files, folder: Path) -> Files:
    """The project as a git repository, which Storybook's change detection needs."""
    write_tree(folder, project | {".gitignore": b"node_modules"})
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
    for command in [("init",), ("add", "."), (*author, "commit", "-m", "Start")]:
        run("git", *command, cwd=folder)
    return read_tree(folder)


@contextmanager
def dev_server(name: str, major: int, generated: Files | None = None) -> Iterator[DevServer]:
    with (
        stage(name, major, generated or project_files(name, major)) as place,
        serving(place.bin, place.folder) as server,
    ):
        yield server


def serving(programs: Path, folder: Path) -> AbstractContextManager[DevServer]:
    port = free_port()
    words = [str(programs / "storybook"), "dev", *FLAGS, "--port", str(port)]
    return _started(words, folder, f"http://127.0.0.1:{port}/")


def restarted(stopped: DevServer) -> AbstractContextManager[DevServer]:
    """On the same files and port."""
    return _started(cast("list[str]", stopped.process.args), stopped.folder, stopped.url)


@contextmanager
def _started(words: list[str], folder: Path, url: str) -> Iterator[DevServer]:
    with subprocess.Popen(
        words,
        cwd=folder,
        env=os.environ | OFFLINE,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        server = DevServer(url, folder, process)
        deadline = threading.Timer(START_SECONDS, server.stop)
        deadline.start()
        try:
            assert process.stdout
            _wait_for_banner(process.stdout)
            deadline.cancel()
            # A full pipe would block the server.
            threading.Thread(target=process.stdout.read, daemon=True).start()
            yield server
        finally:
            deadline.cancel()
            server.stop()


def _wait_for_banner(output: IO[str]) -> None:
    printed = ""
    for line in output:
        if "Local:" in line:
            return
        printed += line
    raise RuntimeError(f"storybook dev did not start:\n{printed}")
