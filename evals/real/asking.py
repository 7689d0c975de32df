"""Edit, then ask: on a dev server, beside a whole run and beside Vitest."""

import itertools
import json
import re
import subprocess
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from evals.bench.rig import medians, seconds_of
from evals.bench.table import HEADER, Line, within
from evals.harness.dev import serving
from evals.real.projects import Scratch, git

ROUNDS = 3
VITEST = ["node_modules/.bin/vitest", "--project", "storybook", "--changed"]
_SIZES = itertools.count(10)


@dataclass(frozen=True)
class Leaf:
    file: str
    before_size: str
    """The text before the number that is edited."""
    told: str
    """How a property begins that the answer must name."""
    stories: str
    has_vitest: bool


LEAVES = {
    "yannbf/mealdrop": Leaf(
        "src/components/Badge/Badge.tsx",
        "padding: 3px ",
        "padding",
        "src/components/Badge/Badge.stories.tsx",
        has_vitest=True,
    ),
    "element-hq/compound-web": Leaf(
        "src/components/Toast/Toast.module.css",
        "box-shadow: 0 ",
        "box-shadow",
        "src/components/Toast/Toast.stories.tsx",
        has_vitest=False,
    ),
}


def _edit(scratch: Scratch) -> None:
    leaf = LEAVES[scratch.known.repository]
    file = scratch.folder / leaf.file
    file.write_text(re.sub(rf"(?<={leaf.before_size})\d+", str(next(_SIZES)), file.read_text()))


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

    leaf = LEAVES[scratch.known.repository]
    if leaf.has_vitest:
        _set_up_vitest(scratch)
    edit, ask = partial(_edit, scratch), partial(check, "--against", "HEAD")
    yield HEADER
    with serving(scratch.folder / "node_modules/.bin", scratch.folder) as server:
        check("--file", leaf.stories)
        whole = seconds_of(check)
        first = seconds_of(edit, ask)
        yield within("The first answer, with no cache", "s", first, whole, 1.3).markdown()

        sides: list[Callable[[], None]] = [ask, vitest] if leaf.has_vitest else [ask]
        ours, *theirs = medians(ROUNDS, *[partial(seconds_of, edit, x) for x in sides])
        answer = answers[-1]
        assert leaf.told in answer, answer
        yield within("A leaf's edit, beside a whole run", "s", ours, whole, 0.1).markdown()
        for one in theirs:
            yield within("The same beside `vitest --changed`", "s", ours, one, 0.7).markdown()
        yield Line("Its answer", "B", len(answer.encode())).markdown()

        git(scratch.folder, "checkout", "--quiet", leaf.file)
        [idle] = medians(ROUNDS, partial(seconds_of, ask))
        yield within("No edit", "s", idle, whole, 0.05).markdown()

        # One after the other, since both would run on each save.
        watch = [*scratch.command.program, "check", server.url, "--watch", "--json"]
        ours = _watched(scratch, watch, '"total"', f'"{leaf.told}')
        yield Line("From a save to the answer", "s", ours).markdown()
        if leaf.has_vitest:
            one = _watched(scratch, [*VITEST, "--watch"], "Duration", "Duration")
            yield within("The same beside Vitest's watch mode", "s", ours, one, 0.7).markdown()
    yield f"\nAfter the edit:\n{answer}\nWith no edit:\n{answers[-1]}"
