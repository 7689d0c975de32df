"""The preset that the command adds to its own copy of a project's Storybook."""

from typing import Any

from js_node import path, process
from storybook_webmcp.core.names import WITH_SOURCES
from storybook_webmcp.origins.core.scanner import is_sheet


def _name_its_source(code: str, module: str) -> object:
    """Vite maps no style sheet of a build, so each leaves its path in a comment."""
    file = path.relative(process.cwd(), module.split("?")[0]).replace(path.sep, "/")
    return (
        {"code": f"{code}\n/*! {file} */", "map": None}
        if is_sheet(file) and "?" not in module
        else None
    )


def viteFinal(config: dict[str, Any]) -> dict[str, Any]:  # noqa: N802
    server: dict[str, Any] = config.get("server") or {}
    build: dict[str, Any] = config.get("build") or {}
    # The copy's packages are links to the project's.
    served = {**server, "fs": {**(server.get("fs") or {}), "strict": False}}
    if not process.env.get(WITH_SOURCES):
        return {**config, "server": served}
    plugin = {
        "name": "storybook-addon-webmcp:sources",
        "apply": "build",
        "transform": _name_its_source,
    }
    mapped = {**build, "sourcemap": True, "cssMinify": False, "reportCompressedSize": False}
    return {**config, "build": mapped, "plugins": [*(config.get("plugins") or []), plugin]}


def webpackFinal(config: dict[str, Any]) -> dict[str, Any]:  # noqa: N802
    return {**config, "devtool": "source-map"} if process.env.get(WITH_SOURCES) else config
