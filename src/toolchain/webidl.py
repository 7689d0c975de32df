"""Writes the stub of the DOM from the W3C's WebIDL, with the members that our source mentions.

A misspelt member is in no specification, so it stays out of the stub and mypy refuses it.
"""

import ast
import json
import keyword
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from toolchain.paths import NODE_MODULES, ROOT, STUBS

DOM_STUB = STUBS / "js_dom.pyi"

Idl = dict[str, Any]

_PARSE = """require("@webref/idl").parseAll()
  .then((specs) => console.log(JSON.stringify(Object.values(specs).flat())))"""
_HEAD = '''# mypy: ignore-errors
"""The DOM and the CSSOM. `python compile.py` writes this from WebIDL: do not edit it."""

import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Literal, Self, overload

import js_dom
from js_browser import Promise
'''
_PRIMITIVES = {
    **dict.fromkeys(["DOMString", "USVString", "ByteString", "CSSOMString"], "str"),
    **dict.fromkeys(["byte", "octet", "short", "long", "long long"], "int"),
    **dict.fromkeys(["float", "double"], "float"),
    "boolean": "bool",
    "undefined": "None",
}
_LISTS = {"sequence", "FrozenArray", "ObservableArray"}
_CLASSES = {"interface", "namespace", "dictionary"}
# WebIDL says only that `createElement` gives an Element.
_TAGS = {
    "canvas": "HTMLCanvasElement",
    "iframe": "HTMLIFrameElement",
    "script": "HTMLScriptElement",
    "style": "HTMLStyleElement",
}


def dom_stub(package: Path) -> str:
    trees = [ast.parse(path.read_text("utf-8")) for path in sorted(package.rglob("*.py"))]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    imported = {
        alias.name
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module == DOM_STUB.stem
        for alias in node.names
    }
    mentioned = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    parsed = subprocess.run(["node", "-e", _PARSE], cwd=ROOT, capture_output=True, check=True)
    return _Writer(json.loads(parsed.stdout), mentioned).stub(imported)


def _css_attributes() -> Iterator[Idl]:
    """CSSOM gives a style each property in camel case, and says so only in prose."""
    css = json.loads((NODE_MODULES / "@webref/css/css.json").read_text("utf-8"))
    for found in css["properties"]:
        for name in found.get("styleDeclaration", []):
            yield {"type": "attribute", "name": name, "idlType": {"idlType": "CSSOMString"}}


class _Writer:
    def __init__(self, definitions: list[Idl], mentioned: set[str]) -> None:
        self._mentioned = mentioned
        self._named = {
            one["name"]: one for one in definitions if "name" in one and not one.get("partial")
        }
        self._members: dict[str, list[Idl]] = {"CSSStyleDeclaration": list(_css_attributes())}
        for one in [one for one in definitions if "members" in one]:
            self._members.setdefault(one["name"], []).extend(one["members"])
        for one in [one for one in definitions if one["type"] == "includes"]:
            self._members[one["target"]] += self._members[one["includes"]]
        self._wanted: list[str] = []

    def stub(self, imported: set[str]) -> str:
        """Each imported name is a class, or else a member of the window."""
        lines: list[str] = []
        for name in sorted(imported):
            if self._kind(name) == "namespace":
                lines.append(f"{name}: {self._want(name)}")
            elif self._kind(name) in _CLASSES:
                self._want(name)
            else:
                own = [one for one in self._members["Window"] if one.get("name") == name]
                lines += [line.replace("self, ", "") for line in self._member(name, own)]
        classes: dict[str, str] = {}
        for name in self._wanted:
            classes[name] = self._class(name)
        return "\n".join([_HEAD, *[classes[name] for name in sorted(classes)], *lines, ""])

    def _kind(self, name: str) -> str:
        return str(self._named.get(name, {}).get("type", ""))

    def _want(self, name: str) -> str:
        if name not in self._wanted:
            self._wanted.append(name)
        return f"{name}Namespace" if self._kind(name) == "namespace" else name

    def _class(self, name: str) -> str:
        parent = self._named[name].get("inheritance")
        by_name: dict[str, list[Idl]] = {}
        body = [] if parent or self._kind(name) != "interface" else ["prototype: Self"]
        for member in self._members[name]:
            if member["type"] == "constructor":
                by_name.setdefault("__init__", []).append(member)
            elif member.get("name") in self._mentioned and not keyword.iskeyword(member["name"]):
                by_name.setdefault(member["name"], []).append(member)
        body += [line for key in sorted(by_name) for line in self._member(key, by_name[key])]
        body += self._iteration(name)[:1]
        body += self._exposed() if name == "Window" else []
        head = f"class {self._want(name)}{f'({self._want(parent)})' if parent else ''}:"
        return "\n    ".join([head, *(body or ["..."])]) + "\n"

    def _iteration(self, name: str) -> list[str]:
        """JavaScript can loop over whatever has an indexed getter."""
        items = [
            member["idlType"] if member["type"] == "operation" else member["idlType"][0]
            for member in self._members[name]
            if (member["type"] in ("iterable", "setlike") and len(member["idlType"]) == 1)
            or (
                member.get("special") == "getter"
                and self._argument(member["arguments"][0]) == "int"
            )
        ]
        types = [self._type({**item, "nullable": False}) for item in items]
        return [f"def __iter__(self) -> Iterator[{one}]: ..." for one in types]

    def _exposed(self) -> list[str]:
        """Each window has classes and namespaces of its own."""
        forms = {"interface": "{0}: builtins.type[js_dom.{1}]", "namespace": "{0}: {1}"}
        return [
            forms[self._kind(name)].format(name, self._want(name))
            for name in sorted(self._mentioned)
            if self._kind(name) in forms
        ]

    def _member(self, name: str, forms: list[Idl]) -> list[str]:
        if forms and forms[0]["type"] in ("attribute", "field", "const"):
            return [f"{name}: {self._type(forms[0]['idlType'])}"]
        # Python has one namespace for both, where `Response` has a static and an own `json`.
        forms = [one for one in forms if one.get("special") != "static"] or forms
        signatures = [self._signature(one) for one in forms]
        if name == "createElement":
            signatures = [
                *[
                    f'(self, tag: Literal["{tag}"], /) -> {self._want(x)}'
                    for tag, x in _TAGS.items()
                ],
                f"(self, tag: str, /) -> {self._want('HTMLElement')}",
            ]
        marks = ["@overload"] * (len(set(signatures)) > 1)
        marks += ["@staticmethod"] * any(one.get("special") == "static" for one in forms)
        return [x for one in dict.fromkeys(signatures) for x in [*marks, f"def {name}{one}: ..."]]

    def _signature(self, operation: Idl) -> str:
        parameters = [] if operation.get("special") == "static" else ["self"]
        for one in operation["arguments"]:
            star, default = "*" * one["variadic"], " = ..." * one["optional"]
            parameters.append(f"{star}__{one['name']}: {self._argument(one)}{default}")
        result = self._type(operation["idlType"]) if operation.get("idlType") else "None"
        return f"({', '.join(parameters)}) -> {result}"

    def _argument(self, argument: Idl) -> str:
        return self._type(argument["idlType"], is_given=True)

    def _type(self, idl: Idl, is_given: bool = False) -> str:
        inner, generic = idl["idlType"], idl.get("generic")
        if isinstance(inner, str):
            spelt = self._name(inner, is_given)
        else:
            parts = [self._type(one, is_given) for one in inner]
            if generic in _LISTS:
                spelt = f"{'Sequence' if is_given else 'builtins.list'}[{parts[0]}]"
            elif generic:
                spelt = f"Promise[{parts[0]}]" if generic == "Promise" else "object"
            else:
                spelt = " | ".join(dict.fromkeys(parts))
        return f"{spelt} | None" if idl.get("nullable") else spelt

    def _name(self, name: str, is_given: bool) -> str:
        name = name.removeprefix("unsigned ").removeprefix("unrestricted ")
        kind = self._kind(name)
        if name in _PRIMITIVES:
            return _PRIMITIVES[name]
        if name == "WindowProxy":
            return self._want("Window")
        if kind == "typedef":
            return self._type(self._named[name]["idlType"], is_given)
        if kind == "dictionary" and is_given:
            return "Mapping[str, object]"
        if kind.startswith("callback"):
            return "Callable[..., object]"
        if kind in _CLASSES:
            return "str" if name.startswith("Trusted") else self._want(name)
        return "str" if kind == "enum" else "object"
