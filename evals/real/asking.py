"""Edit, then ask: on mealdrop's dev server, beside a whole run and beside Vitest."""

import itertools
import json
import re
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from evals.bench.rig import medians, seconds_of
from evals.bench.table import HEADER, Line, within
from evals.harness.dev import serving
from evals.real.projects import Scratch, git

ROUNDS = 3
LEAF = "src/components/Badge/Badge.tsx"
VITEST = ["node_modules/.bin/vitest", "--project", "storybook", "--changed"]
_PADDING = re.compile(r"(?<=padding: 3px )\d+")
_WIDTHS = itertools.count(10)


def _edit(scratch: Scratch) -> None:
    leaf = scratch.folder / LEAF
    leaf.write_text(_PADDING.sub(str(next(_WIDTHS)), leaf.read_text()))


def _set_up_vitest(scratch: Scratch) -> None:
    """On our browser, and with no Storybook of its own."""
    config: Path = scratch.folder / "vitest.config.ts"
    options = json.dumps({"launchOptions": {"executablePath": str(scratch.command.browser)}})
    text = config.read_text().replace("playwright()", f"playwright({options})")
    config.write_text(re.sub(r", storybookScript: '[^']*'", "", text))
    scratch.commit()


def _watched(scratch: Scratch, words: list[str], first: str, later: str) -> float:
    """From a save to its answer. A line with `first` ends the first round, and so on."""
    with subprocess.Popen(
        words, cwd=scratch.folder, env=scratch.command.env, stdout=subprocess.PIPE, text=True
    ) as process:

        def await_line(mark: str) -> None:
            assert process.stdout
            next(line for line in process.stdout if mark in line)

        try:
            await_line(first)
            save = partial(seconds_of, partial(_edit, scratch), partial(await_line, later))
            return medians(ROUNDS, save, warm_up=0)[0]
        finally:
            process.terminate()


def rows(scratch: Scratch) -> Iterator[str]:
    answers: list[str] = []

    def check(*flags: str) -> None:
        done = scratch.check(server.url, *flags)
        assert done.code < 2, done
        answers.append(done.out)

    def vitest() -> None:
        done = subprocess.run([*VITEST, "--run"], cwd=scratch.folder, capture_output=True)
        assert b" passed" in done.stdout, done

    _set_up_vitest(scratch)
    edit, ask = partial(_edit, scratch), partial(check, "--against", "HEAD")
    yield HEADER
    with serving(scratch.folder / "node_modules/.bin", scratch.folder) as server:
        check("--file", LEAF.replace(".tsx", ".stories.tsx"))
        whole = seconds_of(check)
        first = seconds_of(edit, ask)
        yield within("The first answer, with no cache", "s", first, whole, 1.3).markdown()
        ours, theirs = medians(
            ROUNDS, partial(seconds_of, edit, ask), partial(seconds_of, edit, vitest)
        )
        answer = answers[-1]
        yield within("A leaf's edit, beside a whole run", "s", ours, whole, 0.1).markdown()
        yield within("The same beside `vitest --changed`", "s", ours, theirs, 0.7).markdown()
        yield Line("Its answer", "B", len(answer.encode())).markdown()

        # One after the other, since both would run on each save.
        watch = [*scratch.command.program, "check", server.url, "--watch", "--json"]
        ours = _watched(scratch, watch, '"total"', '"padding-left"')
        theirs = _watched(scratch, [*VITEST, "--watch"], "Duration", "Duration")
        yield within("From a save to the answer", "s", ours, theirs, 0.7).markdown()

        git(scratch.folder, "checkout", "--quiet", LEAF)
        [idle] = medians(ROUNDS, partial(seconds_of, ask))
        yield within("No edit", "s", idle, whole, 0.05).markdown()
    yield f"\nAfter the edit:\n{answer}\nWith no edit:\n{answers[-1]}"
