"""Where things are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ROOT / "src"
STUBS = SOURCES / "stubs"
PACKAGE = SOURCES / "storybook_webmcp"
RUNTIME = Path(__file__).resolve().with_name("runtime.js")
MIT_TERMS = RUNTIME.with_name("mit.txt")
DIST = ROOT / "dist"
NODE_MODULES = ROOT / "node_modules"
TYPE_CACHE = ROOT / ".build" / "compile"
