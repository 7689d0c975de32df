"""Reading and writing files, with errors that name them."""

from typing import Final

from js_browser import JSON
from js_build import importMeta
from js_node import TextDecoder, fileURLToPath, fs, jsonc, path, process
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.command.known import DamagedError, Known, read_known
from storybook_webmcp.core.command.options import bad_usage
from storybook_webmcp.core.json_value import Json

_STRICT_JSON: Final = {"disallowComments": True, "allowTrailingComma": True}
_CONFLICT_MARK: Final = "<<<<<<<"


def is_folder(name: str) -> bool:
    return fs.existsSync(name) and fs.statSync(name).isDirectory()


def package_file(name: str) -> str:
    return path.join(path.dirname(fileURLToPath(importMeta.url)), "..", name)


def read_text(file: str) -> str:
    try:
        return TextDecoder("utf-8", {"fatal": True}).decode(fs.readFileSync(file))
    except Exception as error:
        raise bad_usage(f"Could not read {file}: {message_of(error)}") from None


def read_json(file: str) -> Json:
    text = read_text(file)
    try:
        parsed: Json = JSON.parse(text)
    except Exception:
        raise bad_usage(f"{file} is not JSON.") from None
    return parsed


def json_text(value: object) -> str:
    return JSON.stringify(value, None, 2) + "\n"


def require_writable(flag: str, file: str) -> None:
    """Before a run, so that its result is not lost to a wrong path."""
    if is_folder(file):
        raise bad_usage(f"{flag} takes a file, and {file} is a folder.")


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
            return {}
        raise bad_usage(f"There is no file {file}. Add --update-known to write it.")
    text = read_text(file)

    def damaged(offset: int, problem: str) -> Exception:
        line = len(text[:offset].replace("\r\n", "\n").replace("\r", "\n").split("\n"))
        cause = "a merge conflict" if text[offset:].startswith(_CONFLICT_MARK) else problem
        return bad_usage(f"{file}:{line}: {cause}. Mend it, or delete it and use --update-known.")

    errors: list[dict[str, int]] = []
    tree = jsonc.parseTree(text, errors, _STRICT_JSON)
    if errors:
        raise damaged(
            errors[0]["offset"], f"not JSON ({jsonc.printParseErrorCode(errors[0]['error'])})"
        )
    try:
        return read_known(jsonc.getNodeValue(tree))
    except DamagedError as error:
        raise damaged(jsonc.findNodeAtLocation(tree, error.place).offset, error.problem) from None
