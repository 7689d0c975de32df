"""A loaded file, without what differs between two builds or servers of the same code."""

import re
from collections.abc import Callable, Sequence
from typing import Final, TypeAlias, TypedDict


class Part(TypedDict):
    digest: str
    # The hashes of the scripts and sheets that it names, which the digest leaves out, in order.
    hashes: list[str]


# What all stories depend on is under "". In a table of all story files, each has its own part,
# under its path. So has each of webpack's chunks, under a name that begins with `CHUNK`.
Parts: TypeAlias = dict[str, Part]
CHUNK: Final = "chunk "

# In a bundler's own way of naming a file: after `./`, `assets/` or Vite's `deps/`.
_HASHED_NAME = re.compile(
    r"((?:\./|assets/|deps/)[A-Za-z0-9_.~@$-]+?(?:-(?=[A-Za-z0-9_-]{8}\.(?:js|css)[\"'`?])"
    r"|\.(?=[0-9a-f]{8,20}\.iframe\.bundle\.js)))([A-Za-z0-9_-]{8,20})"
)
# TypeScript lists a union's members in the order in which a build happened to meet them.
_PROPS_TABLE = re.compile(
    r"(try ?\{[^{}()]*\.displayName ?=[^{}()]*\.__docgenInfo ?= ?\{[^\x00]*?\}[ ;\n]*\}[ \n]*catch)"
)
_WORD = re.compile(r"[A-Za-z0-9_-]+")
# Vite 8 hoists the names taken from CommonJS packages as each import happens to resolve.
_COMMONJS_NAMES = re.compile(r"((?: ?const [^ ;]+ = [^;\n]*__vite__cjsImport[0-9]+_[^;\n]*;)+)")
_CONSTANT = re.compile(r"const [^;]+")
_VITE_TABLE = re.compile(r"const __vite__mapDeps=\([^\[]*\[([^\]]*)\]\)\)\)=>i\.map\(i=>d\[i\]\);")
_VITE_LOOKUP = re.compile(r"__vite__mapDeps\(\[([0-9,]*)\]\)")
# A row of the table of story files: Vite's import, or webpack's list of chunks.
_ROW = re.compile(
    r"([ \t\n]*[\"'`](\.[^\"'`\n]+)[\"'`]: ?"
    r"(?:async )?\(\) ?=>[^\"'`]*import\((?:/\*[^*]*\*/ ?)?[\"'`][^\"'`]*[\"'`]\)"
    r"(?:, ?(?:true ?\? ?)?(?:__vite__mapDeps\()?\[[^\]]*\]\)?(?: ?: ?void 0)?"
    r"(?:, ?import\.meta\.url)?\))?,?"
    r"|[ \t\n]*\"\./[^\"\n]+\": ?\[[ \t\n]*\"(\.[^\"\n]+)\"[^\]{}]*\](?:[ \t\n]*\])?,?)"
)
_WEBPACK_TABLE = re.compile(r"(__webpack_require__\.(?:u|miniCssF) ?=[^;]*?\.(?:js|css)\")")
_WEBPACK_ROW = re.compile(r"([A-Za-z0-9_\"-]+): ?\"([0-9a-f]{8,20})\"")


def hashes_in_name(name: str) -> list[str]:
    return [one for _, one in _HASHED_NAME.findall("./" + name.split("/")[-1].split(" ")[-1] + '"')]


def _with_tables_spelt_out(text: str) -> str:
    """Vite refers to a file by its place in one table, which any new file shifts."""
    if "__vite__mapDeps=" not in text:
        return text
    files = "".join(_VITE_TABLE.findall(text)[:1]).split(",")
    pieces = [str(one) for one in _VITE_LOOKUP.split(_VITE_TABLE.sub("", text))]

    def spelt(places: str) -> str:
        return (
            "["
            + ",".join(["".join(files[int(x) : int(x) + 1]) for x in places.split(",") if x])
            + "]"
        )

    return "".join([spelt(piece) if at % 2 else piece for at, piece in enumerate(pieces)])


def _in_order(pieces: Sequence[object], items_of: Callable[[str], list[str]]) -> str:
    """Every second piece is a list whose order is chance."""
    return "".join(
        [" ".join(sorted(items_of(str(x)))) if at % 2 else str(x) for at, x in enumerate(pieces)]
    )


def _with_lists_in_order(text: str) -> str:
    if "__docgenInfo" in text:
        text = _in_order(_PROPS_TABLE.split(text), lambda table: _WORD.findall(table))
    if "__vite__cjsImport" in text:
        text = _in_order(_COMMONJS_NAMES.split(text), lambda names: _CONSTANT.findall(names))
    return text


def texts_of(code: str, story_files: set[str]) -> dict[str, str]:
    """The text of each of its parts."""
    texts: dict[str, list[str]] = {"": []}
    pieces = _ROW.split(_with_lists_in_order(_with_tables_spelt_out(code)))
    for at in range(0, len(pieces), 4):
        texts[""].append(str(pieces[at]))
        if row := pieces[at + 1 : at + 4]:
            file = str(row[1] or row[2])
            is_a_story = file in story_files
            texts.setdefault(file if is_a_story else "", []).append(
                str(row[0]).strip().rstrip(",") if is_a_story else str(row[0])
            )
    return {name: "".join(one) for name, one in texts.items()}


def parts_of(texts: dict[str, str], digest_of: Callable[[str], str]) -> Parts:
    parts: Parts = {}
    for name, text in texts.items():
        if "__webpack_require__.u" in text:
            for chunk, hashed in _WEBPACK_ROW.findall("".join(_WEBPACK_TABLE.findall(text))):
                parts.setdefault(CHUNK + chunk, {"digest": "", "hashes": []})["hashes"].append(
                    hashed
                )
            text = _WEBPACK_TABLE.sub("", text)
        hashes = [one for _, one in _HASHED_NAME.findall(text)]
        parts[name] = {"digest": digest_of(_HASHED_NAME.sub(r"\1", text)), "hashes": hashes}
    return parts
