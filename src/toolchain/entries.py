"""The files of dist/. A new one is a row in ENTRIES."""

from dataclasses import dataclass

# What Storybook supplies, but only to files that it bundles itself.
SHARED_PACKAGES = (
    "react",
    "react-dom",
    "storybook/internal/client-logger",
    "storybook/internal/components",
    "storybook/manager-api",
    "storybook/theming",
)


@dataclass(frozen=True)
class Entry:
    module: str
    """Under `storybook_webmcp`. The file exports its `__all__`, or else its public functions."""
    file: str
    flags: tuple[str, ...] = ()
    """For esbuild, after the common ones."""
    gives_packages: bool = False
    """Imports SHARED_PACKAGES, and leaves them on a global."""
    takes_packages: bool = False
    """Its imports of SHARED_PACKAGES read that global."""
    hash_name: str = ""
    """A global by this name holds a hash of the file, in the entries below it."""


_NODE = ("--platform=node", "--external:storybook", "--define:importMeta=import.meta")
_SHEBANG = "--banner:js=#!/usr/bin/env node"

ENTRIES = (
    Entry("addon", "static/addon.js", takes_packages=True, hash_name="ADDON_HASH"),
    # Storybook minifies this one. Its own names keep it the same when only other files change.
    Entry("manager", "manager.js", ("--minify-identifiers=false",), gives_packages=True),
    Entry("preset", "preset.js", _NODE),
    Entry("source_preset", "source-preset.js", _NODE),
    Entry("index", "index.js"),
    Entry("command", "cli.js", (*_NODE, "--external:playwright-core", _SHEBANG)),
    # Playwright runs it inside a function.
    Entry("command_page", "command-page.js", ("--format=iife", "--global-name=this.commandPage")),
    # It is written into each report, where no source map lies beside it.
    Entry("report_page", "report-page.js", ("--sourcemap=external",)),
)
