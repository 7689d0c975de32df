"""A workspace's package that is used through its build must be built again for each side."""

from typing import TypedDict

from js_node import fs, path
from storybook_webmcp.cli.files import read_json
from storybook_webmcp.core.json_value import as_object, as_text, to_text


class _Package(TypedDict):
    folder: str
    name: str
    needs: list[str]
    # Its `build` script, where what it exports is ignored by git. Else "".
    build: str


def _package(root: str, folder: str, ignored: list[str]) -> _Package:
    file = path.join(root, folder, "package.json")
    manifest = as_object(read_json(file)) if fs.existsSync(file) else {}
    exported = to_text([manifest.get(one) for one in ["main", "module", "exports", "style"]])
    outputs = [x.removeprefix(folder + "/") for x in ignored if x.startswith(folder + "/")]
    kinds = ["dependencies", "devDependencies", "peerDependencies"]
    return {
        "folder": folder,
        "name": as_text(manifest.get("name")),
        "needs": [name for kind in kinds for name in as_object(manifest.get(kind))],
        "build": as_text(as_object(manifest.get("scripts")).get("build"))
        if any(x in exported for x in outputs)
        else "",
    }


def is_used_built(root: str, folder: str, ignored: list[str]) -> bool:
    return bool(_package(root, folder, ignored)["build"])


def stale_builds(
    root: str, linked: list[str], changed: list[str], ignored: list[str]
) -> list[tuple[str, str]]:
    """The line and the folder of each that has changed, or needs one that has. In their order."""
    packages = {
        x["name"]: x for x in [_package(root, folder, ignored) for folder in linked if folder]
    }
    is_stale: dict[str, bool] = {}
    builds: list[tuple[str, str]] = []

    def visit(name: str) -> bool:
        if name in packages and name not in is_stale:
            package = packages[name]
            is_stale[name] = any(file.startswith(package["folder"] + "/") for file in changed)
            is_stale[name] = True in [is_stale[name], *[visit(one) for one in package["needs"]]]
            if is_stale[name] and package["build"]:
                builds.append((package["build"], path.join(root, package["folder"])))
        return is_stale.get(name, False)

    for name in packages:
        visit(name)
    return builds
