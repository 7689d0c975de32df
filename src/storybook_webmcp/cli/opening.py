"""From a URL, a build or a project, to a Storybook that can be checked."""

from collections.abc import Awaitable, Callable
from typing import Final, TypedDict

from js_browser import Promise
from js_node import path
from storybook_webmcp.adapter.core.server_marks import without_server_marks
from storybook_webmcp.adapter.served import is_dev_preview
from storybook_webmcp.cli.core.options import Options
from storybook_webmcp.cli.files import sha_of
from storybook_webmcp.cli.project.copies import Copy
from storybook_webmcp.cli.project.processes import Program
from storybook_webmcp.cli.project.project import Project, with_slashes
from storybook_webmcp.cli.project.storybooks import build, serve_copy
from storybook_webmcp.cli.reaching import address_at, build_digest, reach, serve_build
from storybook_webmcp.cli.target import Address, Target
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.state import IndexEntry
from storybook_webmcp.runs.core.reading import ROOT

# A cold dev server compiles the whole project first.
_START_MS: Final = 600000


class Storybook(TypedDict):
    target: Target
    index: list[IndexEntry]
    version: list[int]
    # It is a dev server, and no build.
    isDev: bool
    # We built it, with source maps.
    hasSources: bool
    # It is a dev server on the very packages of the baseline, with the same settings.
    sharesPackages: bool
    # Each folder that differs from one checkout to another, with what stands for it.
    paths: list[tuple[str, str]]
    # Gives a digest of its code.
    build: Callable[[], Awaitable[str]]
    stop: Callable[[], None]


async def _opened(address: Address, given: str, options: Options, wait_ms: float) -> Storybook:
    target = await reach(address, given, options)
    index = await target.stories(wait_ms)

    async def build_of() -> str:
        return sha_of(without_server_marks(target.preview, []))

    return {
        "target": target,
        "index": index,
        "version": await target.version(),
        "isDev": is_dev_preview(target.preview),
        "hasSources": False,
        "sharesPackages": False,
        "paths": [],
        "build": build_of,
        "stop": lambda: None,
    }


async def open_build(folder: str, name: str, options: Options) -> Storybook:
    async def build_of() -> str:
        return build_digest(folder)

    return {
        **await _opened(await serve_build(folder, name), "", options, options["waitMs"]),
        "build": build_of,
    }


async def open_url(url: str, options: Options) -> Storybook:
    return await _opened(address_at(url), url, options, options["waitMs"])


def paths_of(project: Project, copy: Copy | None) -> list[tuple[str, str]]:
    """Vite names what is outside its root by the whole path, and a copy's packages are."""
    sides = [*([] if copy is None else [(copy.folder, copy.root)]), (project.folder, project.root)]
    way_back = (
        []
        if copy is None
        else [
            (path.relative(copy.folder, project.folder) + "/", ""),
            (path.relative(copy.folder, project.root), path.relative(project.folder, project.root)),
        ]
    )
    pairs = [
        *way_back,
        *[("/@fs/" + folder.lstrip("/") + "/", "/") for folder, _ in sides],
        *[(root, ROOT) for _, root in sides],
    ]
    return [(with_slashes(own), with_slashes(common)) for own, common in pairs]


async def open_served(started: tuple[Program, str], name: str, options: Options) -> Storybook:
    program, url = started

    async def fail_if_ended() -> Storybook:
        await program.ended
        raise RefusalError(
            "STORYBOOK_NOT_READY", f"The Storybook of {name} does not start:{program.last_words()}"
        )

    address: Address = {"name": name, "url": url, "query": [], "isOurs": True}
    opened = await Promise.race([_opened(address, "", options, _START_MS), fail_if_ended()])
    return {**opened, "stop": program.stop}


async def open_copy(
    copy: Copy, name: str, like: Storybook | None, changed: list[str], options: Options
) -> Storybook:
    """It is served or built in the same way as `like`, if that is given."""
    await copy.prepare(options["prepare"], changed)
    paths, has_sources = paths_of(copy.project, copy), like is None or like["hasSources"]
    if like is not None and like["isDev"]:
        return {**await open_served(await serve_copy(copy), name, options), "paths": paths}
    opened = await open_build(await build(copy, has_sources), name, options)
    return {**opened, "paths": paths, "hasSources": has_sources}
