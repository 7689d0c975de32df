"""`python -m evals.reusing vite dev --steps 50` prints each edit, and whether the answers agree."""

import argparse
import random
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from evals.harness import chromium
from evals.harness.command import Command
from evals.harness.dev import dev_server
from evals.harness.files import ROOT
from evals.harness.npm import newest_major, run
from evals.harness.projects import stage
from evals.real.commits import answer_of
from evals.reusing.project import BUILDERS, edit, files_for

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("builder", choices=BUILDERS)
parser.add_argument("mode", choices=["dev", "static"])
parser.add_argument("--steps", type=int, default=50)
parser.add_argument("--seed", type=int, default=2026)
parser.add_argument("--program", type=Path, default=ROOT / "dist/cli.js")
options = parser.parse_args()
project = BUILDERS[options.builder][0], newest_major(), files_for(options.builder)
chance, wrong, reused = random.Random(options.seed), 0, 0

with ExitStack() as stack:
    work = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    with sync_playwright() as playwright:
        command = Command(work, str(chromium.find(playwright)), options.program.resolve())
    if options.mode == "dev":
        server = stack.enter_context(dev_server(*project))
        folder, target, build = server.folder, server.url, []
    else:
        place = stack.enter_context(stage(*project))
        folder, target = place.folder, str(work / "site")
        build = [str(place.bin / "storybook"), "build", "--test", "--quiet", "-o", target]

    # Each answer with reuse is the next one's baseline, so a wrong reuse would carry on.
    for step in range(options.steps + 1):
        what = edit(folder, chance) if step else ""
        if build:
            run(*build, cwd=folder)
        asking = ["check", target, "--json", *(["--against", str(step - 1)] if step else [])]
        result = command(*asking, "--out", str(step)).json
        assert result["exitCode"] == 0, result
        if step:
            uncached = command(*asking, "--no-cache", "--out", "uncached").json
            agrees = answer_of(result) == answer_of(uncached)
            wrong, reused = wrong + (not agrees), reused + result.get("reused", 0)
            told = what, result["compared"], f"{result.get('reused', 0)} reused"
            print(step, *told, *([] if agrees else ["DISAGREES", result, uncached]), flush=True)
print(f"{options.steps} edits: {reused} checks reused, {wrong} answers differ")
sys.exit(bool(wrong))
