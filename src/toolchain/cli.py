"""The command line of compile.py."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import watchfiles

from toolchain.builds import build_addon, build_module
from toolchain.bundle import read_files, write_files
from toolchain.locate import locate
from toolchain.paths import DIST, PACKAGE, STUBS
from toolchain.refusal import BuildError
from toolchain.webidl import DOM_STUB, dom_stub


def main() -> int:
    parser = argparse.ArgumentParser(description="Compile src/storybook_webmcp into dist/.")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--check", action="store_true", help="fail if dist/ is not a fresh build")
    mode.add_argument("--dom", action="store_true", help="only write the stub of the DOM")
    mode.add_argument("--watch", action="store_true", help="rebuild on every save")
    mode.add_argument("--locate", metavar="URL:LINE:COLUMN", help="a stack frame's Python line")
    parser.add_argument("--module", type=Path, metavar="FILE.py", help="compile this file alone")
    parser.add_argument("--out", type=Path, metavar="FILE.mjs", help="where --module goes")
    options = parser.parse_args()
    if bool(options.module) != bool(options.out) or (options.module and options.check):
        parser.error("--module and --out go together, and without --check")
    job: Callable[[], str] = _check if options.check else _build
    watched = [PACKAGE, STUBS]
    if options.dom:
        job = _write_dom_stub
    if options.locate:
        job = partial(locate, options.locate)
    if options.module:
        job, watched = partial(_module, options.module, options.out), [options.module.parent]
    return _watch(job, watched) if options.watch else _run(job)


def _run(job: Callable[[], str]) -> int:
    try:
        print(job(), flush=True)
    except BuildError as error:
        print(error, file=sys.stderr, flush=True)
        return 1
    return 0


def _watch(job: Callable[[], str], paths: list[Path]) -> int:
    # The first build waits for the first timeout: by then the watcher runs, and no save is missed.
    batches = watchfiles.watch(
        *paths,
        watch_filter=lambda _, path: path.endswith((".py", ".pyi")),
        rust_timeout=200,
        yield_on_timeout=True,
    )
    try:
        for turn, changes in enumerate(batches):
            if changes or turn == 0:
                _run(job)
    except KeyboardInterrupt:
        pass
    return 0


def _write_dom_stub() -> str:
    # Writing it unchanged would set --watch off again.
    if (stub := dom_stub(PACKAGE)) != DOM_STUB.read_text("utf-8"):
        DOM_STUB.write_text(stub, "utf-8")
    return f"Wrote {DOM_STUB.name}"


def _build() -> str:
    _write_dom_stub()
    files = build_addon(PACKAGE)
    for stale in read_files(DIST).keys() - files.keys():
        (DIST / stale).unlink()
    write_files(DIST, files)
    return "Built dist/"


def _check() -> str:
    if dom_stub(PACKAGE) != DOM_STUB.read_text("utf-8"):
        raise BuildError(f"{DOM_STUB.name} is stale; run `python compile.py`")
    fresh, present = build_addon(PACKAGE), read_files(DIST)
    if stale := sorted(name for name in fresh | present if fresh.get(name) != present.get(name)):
        raise BuildError(f"dist/ is stale ({', '.join(stale)}); run `python compile.py`")
    return "dist/ is fresh"


def _module(source: Path, out: Path) -> str:
    write_files(out.parent, {out.name: build_module(source)})
    return f"Built {out}"
