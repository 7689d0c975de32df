"""Run the command on the demo. Arguments are passed on to it."""

import subprocess
import sys

from evals.demo_site import build_demo
from evals.harness.files import BUILD, ROOT

REPORT = (BUILD / "demo-report").relative_to(ROOT)

if __name__ == "__main__":
    site = build_demo().relative_to(ROOT)
    line = ["node", "dist/cli.js", "check", str(site), "--out", str(REPORT), *sys.argv[1:]]
    code = subprocess.run(line, cwd=ROOT, check=False).returncode
    if code < 2:
        print(f"The report is {REPORT}/index.html")
    sys.exit(code)
