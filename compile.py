"""Compile the addon's Python to JavaScript. Run with --help for the options."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path.insert(0, str(Path(__file__).resolve().parent / "src"))
    from toolchain.cli import main

    sys.exit(main())
