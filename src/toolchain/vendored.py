"""Cuts from the bundled JSON Schema validator the keywords that the program never names.

The addon writes every schema that it validates against, so a keyword that is no string of the
program is in no schema. Naming one brings its code back.
"""

import re
from collections.abc import Iterable

from toolchain.paths import NODE_MODULES
from toolchain.refusal import BuildError

_PACKAGE = "@cfworker/json-schema"
# Nearer to our modules than the real package is, so esbuild finds it first.
_COPY = f"src/node_modules/{_PACKAGE}"
_KEYWORDS = re.compile(r"const \{ (\$ref, .*) \} = schema;")
# The addon words its own messages, and the stub declares no `error` on a violation.
_MESSAGE = re.compile(r"^ +error: ['`].*['`]$", re.MULTILINE)
_REFERENCES = {"$ref", "$recursiveRef"}


def trimmed_validator(program: Iterable[str]) -> dict[str, str]:
    """The files of a copy of the package, for the texts of a program's modules."""
    named = {word for text in program for word in re.findall(r"""["']([$\w]+)(?=["'])""", text)}
    home = NODE_MODULES / _PACKAGE / "dist" / "esm"
    files = {path.name: path.read_text("utf-8") for path in home.glob("*.js")}
    files["validate.js"] = _MESSAGE.sub("", _keep_keywords(files.get("validate.js", ""), named))
    if not named & _REFERENCES:
        files["dereference.js"] = "export const dereference = () => ({});"
    # Lets esbuild drop the table of formats once nothing reads it.
    files["package.json"] = '{"sideEffects": false}'
    return {f"{_COPY}/{name}": text for name, text in files.items()}


def _keep_keywords(code: str, named: set[str]) -> str:
    """Each keyword is read into a variable. Made `undefined`, it leaves esbuild a dead branch."""
    found = _KEYWORDS.search(code)
    if not found:
        raise BuildError(f"{_PACKAGE} is missing or has changed; run `npm ci`, or mend vendored.py")
    before, after, kept = code[: found.start()], code[found.end() :], []
    for entry in found[1].split(", "):
        words = entry.split(": ")
        if words[0] in named or (entry.startswith("__") and named & _REFERENCES):
            kept.append(entry)
        else:
            after = re.sub(rf"(?<![\w.]){re.escape(words[-1])}\b", "undefined", after)
    return f"{before}const {{ {', '.join(kept)} }} = schema;{after}"
