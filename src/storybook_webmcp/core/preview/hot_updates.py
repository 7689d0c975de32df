"""Whether a preview runs the code as last saved, from what its dev server sends it."""

import re
from typing import TypedDict

from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object, as_text, to_text
from storybook_webmcp.core.preview.errors import Fault, file_at
from storybook_webmcp.core.text import plain_message

_FAILED_RELOAD = re.compile(r"\[(?:vite|hmr)\] Failed to reload ([^ ]+)\. ")
# In the words of the browser, of Vite, of webpack, and of our watcher.
_FAILED_IMPORT = re.compile(
    r"Failed to (?:fetch dynamically|reload )|Module [a-z]+ failed|Cannot find module|module failed"
)
# The endings that Vite treats as CSS.
_STYLE_SHEET = re.compile(r"\.(?:p?css|s[ac]ss|less|styl|stylus|postcss|sss)(?:\Z|\?)")
# A sheet that a plugin such as UnoCSS generates, and renews whenever a preview loads new classes.
_GENERATED = re.compile(r"^/(?:@id/|__)")
_ORIGIN = re.compile(r"^https?://[^/]+")
_POSITION = re.compile(r"(?::[0-9]+)+\Z")
_WEBPACK_PLACE = re.compile(r"[^ \n]+\.[a-z]+(?: [0-9]+:[0-9]+)?")


class Code(TypedDict):
    # Counts the saves that the server has told of.
    saves: int
    updating: bool
    # The socket that updates come through is open, and the server answered when last asked.
    connected: bool
    answers: bool
    compileError: Fault | None
    # By file, those that the server told all previews of. One is ours if its file failed here.
    sharedErrors: dict[str, Fault]
    # The URLs of the scripts that did not load since the story was selected.
    failedFiles: list[str]
    # By module, why Vite could not swap it. The old one stays on screen.
    unswapped: dict[str, Fault]
    # The paths of the scripts that the server did not have.
    missing: list[str]
    # The hash of the webpack build that the preview runs, and those of the builds since. It swaps
    # its way through each of them, the broken ones too.
    builds: list[str]


def fresh_code(saves: int) -> Code:
    return {
        "saves": saves,
        "updating": False,
        "connected": True,
        "answers": True,
        "compileError": None,
        "sharedErrors": {},
        "failedFiles": [],
        "unswapped": {},
        "missing": [],
        "builds": [],
    }


def code_fault(code: Code) -> Fault | None:
    return code["compileError"] or next((fault for fault in code["unswapped"].values()), None)


def is_server_gone(code: Code) -> bool:
    return not (code["connected"] and code["answers"])


def _path_of(url: str) -> str:
    return _ORIGIN.sub("", url).split("?")[0]


def note_missing(code: Code, url: str) -> None:
    code["missing"].append(_path_of(url))


def missing_imports(code: Code) -> list[str]:
    """Of the story that was selected last."""
    return [_path_of(url) for url in code["failedFiles"] if _path_of(url) in code["missing"]]


def runs_a_deleted_file(code: Code) -> bool:
    """No save will mend that swap, and only a new page shows whether a story needs the file."""
    return any(_path_of(module) in code["missing"] for module in code["unswapped"])


def own_shared_error(code: Code) -> Fault | None:
    paths = [_path_of(url).removeprefix("/@fs") for url in code["failedFiles"]]
    for file, fault in code["sharedErrors"].items():
        if any(file.endswith(path) for path in paths):
            return fault
    return None


def note_shared_error(code: Code, message: JsonObject) -> None:
    fault = compile_error_in(message)
    if fault is not None:
        module = as_text(as_object(message.get("err")).get("id")).split("?")[0]
        code["sharedErrors"][module or _POSITION.sub("", fault["at"])] = fault


def is_failed_import(text: str) -> bool:
    """Such an error seldom has the cause, which the dev server sends apart."""
    return _FAILED_IMPORT.search(text) is not None


def is_vites_error(message: JsonObject) -> bool:
    """Vite compiles a file when one preview asks for it, and tells all previews if that fails."""
    return message.get("type") == "error"


def compile_error_in(message: JsonObject) -> Fault | None:
    if is_vites_error(message):
        error = as_object(message.get("err"))
        place = as_object(error.get("loc"))
        file = as_text(place.get("file") or error.get("id")).split("?")[0]
        position = "".join(
            [":" + to_text(place[key]) for key in ["line", "column"] if key in place]
        )
        return {"message": as_text(error.get("message")), "at": file and file + position}
    for text in [plain_message(as_text(one)) for one in as_list(message.get("errors"))]:
        return {"message": text, "at": "".join(_WEBPACK_PLACE.findall(text)[:1]).replace(" ", ":")}
    return None


def _saved(code: Code, updating: bool) -> None:
    code["saves"] += 1
    code["updating"] = code["updating"] or updating
    code["compileError"] = None
    code["sharedErrors"] = {}
    code["failedFiles"] = []


def _vite_update(code: Code, updates: list[Json]) -> None:
    paths = [as_text(as_object(update).get("acceptedPath")) for update in updates]
    for path in paths:
        code["unswapped"].pop(path, None)
        code["missing"] = [one for one in code["missing"] if one != _path_of(path)]
    sheets = [path for path in paths if _STYLE_SHEET.search(path) is not None]
    if any(path not in sheets or _GENERATED.search(path) is None for path in paths):
        # Not every framework announces the end of a style sheet's swap. The DOM shows that one.
        _saved(code, len(sheets) < len(paths))


def _webpack_built(code: Code, build: str) -> None:
    builds = code["builds"]
    code["builds"] = builds[: builds.index(build) + 1] if build in builds else [*builds, build]


def note_swap(code: Code) -> None:
    """The preview has taken in one update."""
    code["builds"] = code["builds"][1:] or code["builds"]
    code["updating"] = code["compileError"] is None and len(code["builds"]) > 1


def note_message(code: Code, message: JsonObject) -> None:
    """Vite's messages have a `type`, and webpack's an `action`."""
    kind = message.get("type") or message.get("action")
    fault = compile_error_in(message)
    code["connected"] = True
    if kind == "update":
        _vite_update(code, as_list(message.get("updates")))
    elif kind in ("full-reload", "building") and not as_text(message.get("path")).endswith(".html"):
        _saved(code, True)
    elif kind == "built" or (kind == "sync" and not code["builds"]):
        _webpack_built(code, as_text(message.get("hash")))
        code["updating"] = fault is None and len(code["builds"]) > 1
    code["compileError"] = fault or code["compileError"]


def note_failed_swap(code: Code, logged: str, cause: Fault | None) -> None:
    """Vite tells of it only in the console, directly after the error that caused it."""
    for path in _FAILED_RELOAD.findall(logged):
        known = code["compileError"] or cause or {"message": logged, "at": ""}
        code["unswapped"][path] = {"message": known["message"], "at": known["at"] or file_at(path)}
