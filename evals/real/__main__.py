"""Measure one thing on one clone, and print a Markdown table."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from evals.harness import chromium
from evals.harness.files import ROOT
from evals.real import commits
from evals.real.projects import Scratch


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["commits"])
    parser.add_argument("clone", type=Path)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "real-reports"))
    parser.add_argument("--only", nargs="*", default=[], help="Some commits")
    parser.add_argument("--once", action="store_true", help="Do not ask again with --no-cache")
    parser.add_argument("--program", type=Path, default=ROOT / "dist/cli.js")
    given = parser.parse_args()
    given.out.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = str(chromium.find(playwright))
    with tempfile.TemporaryDirectory() as folder:
        scratch = Scratch(given.clone.resolve(), Path(folder), browser, given.program)
        for row in commits.rows(scratch, given.out, given.only, not given.once):
            print(row, flush=True)


if __name__ == "__main__":
    main()
