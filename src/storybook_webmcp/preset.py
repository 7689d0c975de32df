"""The entry that Storybook loads in Node. It serves our files, and refuses an old Storybook."""

from js_build import importMeta
from js_dom import URL
from js_storybook_server import fileURLToPath, versions
from storybook_webmcp.core.static_files import STATIC_FOLDER

_OLDEST_MAJOR = 9
# Of a canary, such as 0.0.0-pr-123-sha-abc, which says nothing of its age.
_CANARY_MAJOR = 0


def managerEntries(entries: list[str]) -> list[str]:  # noqa: N802
    """Storybook calls this before it bundles the Manager, which would fail on an import."""
    version = versions["storybook"]
    if _CANARY_MAJOR < int(version.split(".")[0]) < _OLDEST_MAJOR:
        raise RuntimeError(
            f"storybook-addon-webmcp needs Storybook 9.1, 10 or 11, and this is {version}. "
            "Run `npx storybook@latest upgrade`, or take the addon out of .storybook/main."
        )
    return entries


def staticDirs(folders: list[object] | None) -> list[object]:  # noqa: N802
    ours = fileURLToPath(URL("./static", importMeta.url).href)
    return [*(folders or []), {"from": ours, "to": "/" + STATIC_FOLDER}]
