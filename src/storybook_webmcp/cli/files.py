"""Reading and writing files, with errors that name them."""

from collections.abc import Callable
from typing import Final

from js_browser import JSON
from js_build import importMeta
from js_node import TextDecoder, createHash, fileURLToPath, fs, jsonc, os, path, process
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.core.known import Known, nothing_known
from storybook_webmcp.cli.core.known_file import DamagedError, read_known
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.reporters.report import printable_json
from storybook_webmcp.core.json_value import Json

_NO_COMMENTS: Final = {"disallowComments": True, "allowTrailingComma": True}
_DIGEST_LENGTH: Final = 24
_CLEAN_UPS: Final[list[Callable[[], object]]] = []
_CONFLICT_MARK: Final = "<<<<<<<"


def is_folder(name: str) -> bool:
    return fs.existsSync(name) and fs.statSync(name).isDirectory()


def package_file(name: str) -> str:
    return path.join(path.dirname(fileURLToPath(importMeta.url)), "..", name)


def read_text(file: str) -> str:
    try:
        content = fs.readFileSync(file)
    except Exception as error:
        raise bad_usage(f"Could not read {file}: {message_of(error)}") from None
    try:
        return TextDecoder("utf-8", {"fatal": True}).decode(content)
    except Exception:
        raise bad_usage(f"{file} is not in UTF-8. Save it again in that encoding.") from None


def _damage(file: str, text: str, offset: int, problem: str, advice: str) -> Exception:
    line = len(text[:offset].replace("\r\n", "\n").replace("\r", "\n").split("\n"))
    cause = "a merge conflict" if text[offset:].startswith(_CONFLICT_MARK) else problem
    return bad_usage(f"{file}:{line}: {cause}. {advice}")


def _tree_of(file: str, text: str, advice: str) -> object:
    """With each value's place. A comma may be left over, as when someone has deleted a line."""
    errors: list[dict[str, int]] = []
    tree: object = jsonc.parseTree(text, errors, _NO_COMMENTS)
    if errors:
        problem = f"not JSON ({jsonc.printParseErrorCode(errors[0]['error'])})"
        raise _damage(file, text, errors[0]["offset"], problem, advice)
    return tree


def read_json(file: str) -> Json:
    text = read_text(file)
    try:
        parsed: Json = JSON.parse(text)
    except Exception:
        # This parser is too slow for a large file, but tells the line.
        parsed = jsonc.getNodeValue(_tree_of(file, text, "Mend it, or write it again."))
    return parsed


def json_text(value: object) -> str:
    return printable_json(JSON.stringify(value, None, 2)) + "\n"


def require_writable_junit(options: Options) -> None:
    """Writing replaces what is at that path, even a device such as /dev/null."""
    file = options["junit"]
    if fs.existsSync(file) and not fs.statSync(file).isFile():
        raise bad_usage(f"--junit takes a file, and {file} is a folder, a pipe or a device.")
    if file and path.resolve(file) == path.resolve(options["known"]):
        raise bad_usage(f"--junit would overwrite {file}, which --known names too.")


def write_whole(file: str, text: str) -> None:
    """The file is the old one or the new one, whenever the command is ended."""
    target = fs.realpathSync(file) if fs.existsSync(file) else file
    draft = f"{target}.{process.pid}.tmp"
    try:
        fs.mkdirSync(path.dirname(target), {"recursive": True})
        fs.writeFileSync(draft, text)
        fs.renameSync(draft, target)
    except Exception as error:
        if fs.existsSync(draft):
            fs.rmSync(draft, {})
        raise bad_usage(f"Could not write {file}: {message_of(error)}") from None


def read_known_file(file: str, may_be_missing: bool) -> Known:
    if not fs.existsSync(file):
        if may_be_missing:
            return nothing_known()
        raise bad_usage(f"There is no file {file}. Add --update-known to write it.")
    text = read_text(file)
    advice = "Mend it, or delete it and use --update-known."
    tree = _tree_of(file, text, advice)
    try:
        return read_known(jsonc.getNodeValue(tree))
    except DamagedError as error:
        offset = jsonc.findNodeAtLocation(tree, error.place).offset
        raise _damage(file, text, offset, error.problem, advice) from None


def before_exit(clean_up: Callable[[], object]) -> None:
    """The last comes first, so a program is ended before its folder is deleted."""
    if not _CLEAN_UPS:
        process.on("exit", lambda: [one() for one in reversed(_CLEAN_UPS)])
    _CLEAN_UPS.append(clean_up)


def sha_of(text: str) -> str:
    return createHash("sha256").update(text).digest("hex")[:_DIGEST_LENGTH]


def scratch_folder() -> str:
    """It is deleted when the command ends, in whichever way."""
    folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "storybook-webmcp-")))
    before_exit(lambda: remove(folder))
    return folder


def files_in(folder: str) -> list[str]:
    """At any depth, with forward slashes."""
    names = sorted([one.replace("\\", "/") for one in fs.readdirSync(folder, {"recursive": True})])
    return [one for one in names if not is_folder(path.join(folder, one))]


def expanded(pattern: str) -> list[str]:
    """The folders that `shards/*` names, for the shells of Windows, which leave that to us."""
    parent, parts = path.dirname(pattern), path.basename(pattern).split("*")
    if len(parts) != 2 or not is_folder(parent):
        return [pattern]
    names = [x for x in fs.readdirSync(parent) if x.startswith(parts[0]) and x.endswith(parts[1])]
    folders = [path.join(parent, name) for name in sorted(names)]
    return [one for one in folders if is_folder(one)] or [pattern]


def remove(name: str) -> None:
    fs.rmSync(name, {"recursive": True, "force": True, "maxRetries": 5})
