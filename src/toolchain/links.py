"""What a module's imports become: ES imports, JavaScript globals, library names or nothing."""

import ast
import json
from collections.abc import Iterator
from pathlib import Path

from mypy import nodes

from toolchain import library
from toolchain.analysis import Module, only_value, pattern_text
from toolchain.erase import is_type_only
from toolchain.flow import bound_names
from toolchain.refusal import Refusal
from toolchain.scopes import js_name
from toolchain.shapes import STUB_PREFIX

RUNTIME_FILE = "src/toolchain/runtime.js"


def js_file(module_name: str) -> str:
    """Where a module's JavaScript goes, relative to the build directory."""
    return f"src/{module_name.replace('.', '/')}.js"


class Links:
    def __init__(self, module: Module, program: dict[str, Module]) -> None:
        self.module = module
        self.program = program
        self.header = [f"import * as $ from {self._specifier(RUNTIME_FILE)};"]
        self.names: dict[str, str] = {}
        self.library: dict[str, str] = {}
        self.foreign: set[str] = set()
        self.assignable = set(bound_names(module.tree.body))
        self.reaches_javascript = any(name.startswith(STUB_PREFIX) for name in self._reached())

    def resolve(self) -> Iterator[Refusal]:
        for statement, source in self.module.imports():
            try:
                self._link(statement, source)
            except Refusal as refusal:
                yield refusal

    def pattern_text(self, name: str) -> str | None:
        symbol = self.module.symbols.get(name)
        return pattern_text(self.program, symbol.fullname) if symbol else None

    def only_value(self, name: str) -> ast.expr | None:
        symbol = self.module.symbols.get(name)
        return only_value(self.program, symbol.fullname) if symbol else None

    def _reached(self) -> set[str]:
        reached: set[str] = set()
        queue = [self.module]
        for module in queue:
            fresh = {source for _, source in module.imports()} - reached
            reached |= fresh
            queue += [self.program[name] for name in fresh if name in self.program]
        return reached

    def _specifier(self, file: str) -> str:
        return json.dumps("../" * js_file(self.module.name).count("/") + file)

    def _link(self, statement: ast.stmt, source: str) -> None:
        if source in library.MODULES:
            self._link_library(statement, source)
            return
        if source not in self.program and not source.startswith(STUB_PREFIX):
            advice = (
                f"import only your own modules, js_* stubs and {', '.join(sorted(library.MODULES))}"
            )
            raise Refusal(statement, f"`{source}` does not exist in JavaScript", advice)
        if not isinstance(statement, ast.ImportFrom):
            raise Refusal(statement, "an import of a whole module", f"write `from {source} import`")
        if source in self.program:
            if self.module.name in Links(self.program[source], self.program)._reached():
                raise Refusal(
                    statement, "a circular import", "move what both need to a third module"
                )
            self.header.append(f"import {self._specifier(js_file(source))};")
        for alias in statement.names:
            self._link_name(statement, source, alias)

    def _link_library(self, statement: ast.stmt, source: str) -> None:
        assert isinstance(statement, ast.Import | ast.ImportFrom)
        for alias in statement.names:
            prefix = f"{source}." if isinstance(statement, ast.ImportFrom) else ""
            self.library[alias.asname or alias.name] = prefix + alias.name

    def _link_name(self, statement: ast.stmt, source: str, alias: ast.alias) -> None:
        name = alias.asname or alias.name
        symbol = self.module.symbols.get(name)
        if symbol is None or is_type_only(symbol):
            return
        home, _, original = symbol.fullname.rpartition(".")
        if isinstance(symbol, nodes.MypyFile):
            raise Refusal(statement, "an import of a whole module", "import its names")
        if name in self.assignable:
            raise Refusal(statement, f"`{name}` is imported and assigned", "rename one of them")
        if home.startswith(STUB_PREFIX):
            self._link_foreign(name, original, _origins(self.module.stubs[home]).get(original))
        elif home not in self.program:
            raise Refusal(statement, f"`{name}` at second hand", f"import it from {home}")
        elif self.program[home].rebinds(original):
            raise Refusal(statement, f"`{name}` changes after import", "read it through a function")
        else:
            self._import(name, f"{{{original} as {js_name(name)}}}", self._specifier(js_file(home)))

    def _link_foreign(self, name: str, original: str, origin: str | None) -> None:
        self.foreign.add(name)
        if origin is None:
            self.names[name] = name if name == original else f"globalThis.{original}"
        elif origin.startswith("* "):
            self._import(name, f"* as {js_name(name)}", json.dumps(origin.removeprefix("* ")))
        else:
            self._import(name, f"{{{original} as {js_name(name)}}}", json.dumps(origin))

    def _import(self, name: str, clause: str, specifier: str) -> None:
        if name not in self.names:
            self.names[name] = js_name(name)
            self.header.append(f"import {clause} from {specifier};")


def _origins(stub: Path) -> dict[str, str]:
    for statement in ast.parse(stub.read_text(encoding="utf-8")).body:
        match statement:
            case ast.Assign(targets=[target], value=table) | ast.AnnAssign(target, value=table):
                if table and ast.unparse(target) == "__origins__":
                    return dict(ast.literal_eval(table))
    return {}
