"""Build the demo as a static site that any file host can serve."""

import shutil
from pathlib import Path

from evals.harness.builds import build
from evals.harness.files import BUILD, ROOT
from evals.harness.npm import newest_major, why_not

SITE = BUILD / "demo-site"


def build_demo() -> Path:
    if reason := why_not(11):
        print(f"{reason}.")
    print(f"Building the demo on Storybook {newest_major()}…", flush=True)
    return build("demo", newest_major())


if __name__ == "__main__":
    built = build_demo()
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.copytree(built, SITE)
    print(f"The site is in {SITE.relative_to(ROOT)}. WebMCP needs HTTPS or localhost.")
