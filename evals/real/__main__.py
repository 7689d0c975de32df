"""Measure one thing on one real project, and print a Markdown table."""

import argparse
import tempfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from evals.harness import chromium
from evals.harness.command import Command
from evals.harness.files import ROOT
from evals.real import asking, commits, speed, steadiness
from evals.real.projects import Scratch


def _rows(given: argparse.Namespace, folder: Path, browser: str) -> Iterator[str]:
    if given.what == "asking":
        return asking.rows(Scratch(given.project, folder, browser, given.program))
    if given.what == "commits":
        given.out.mkdir(parents=True, exist_ok=True)
        scratch = Scratch(given.project, folder, browser, given.program)
        return commits.rows(scratch, given.out, given.only, not given.once)
    ours = Command(folder, browser, given.program)
    if given.what == "steadiness":
        return steadiness.rows(ours, str(given.project))
    (folder / "release").mkdir()
    return speed.rows(ours, Command(folder / "release", browser, given.release), str(given.project))


def _whole(name: str) -> Path:
    return Path(name).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=_whole, default=ROOT / "dist/cli.js")
    verbs = parser.add_subparsers(dest="what", required=True)
    of_commits = verbs.add_parser("commits", help=commits.__doc__)
    of_commits.add_argument("project", type=_whole, help="A clone, with its packages installed")
    of_commits.add_argument("--out", type=_whole, default=Path(tempfile.gettempdir(), "reports"))
    of_commits.add_argument("--only", nargs="*", default=[], help="Some commits")
    of_commits.add_argument("--once", action="store_true", help="Never ask again with --no-cache")
    of_asking = verbs.add_parser("asking", help=asking.__doc__)
    of_asking.add_argument("project", type=_whole, help="A clone of mealdrop or compound-web")
    of_steadiness = verbs.add_parser("steadiness", help=steadiness.__doc__)
    of_steadiness.add_argument("project", type=_whole, help="A static build")
    of_speed = verbs.add_parser("speed", help=speed.__doc__)
    of_speed.add_argument("project", type=_whole, help="A static build")
    of_speed.add_argument("release", type=_whole, help="The dist/cli.js of another checkout")
    given = parser.parse_args()
    with sync_playwright() as playwright:
        browser = str(chromium.find(playwright))
    with tempfile.TemporaryDirectory() as folder:
        for row in _rows(given, Path(folder), browser):
            print(row, flush=True)


if __name__ == "__main__":
    main()
