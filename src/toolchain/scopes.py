"""Which names a scope binds, and what each is called in JavaScript."""

import ast
import re
from dataclasses import dataclass, field

from toolchain.flow import Function, bound_names, early_reads, own_nodes

# JavaScript's reserved words, then the globals and PScript temporaries that emitted code uses.
_TAKEN = re.compile(
    "arguments|case|catch|const|debugger|default|delete|do|enum|eval|export|extends|false|function"
    "|implements|instanceof|interface|let|new|null|package|private|protected|public|static|super"
    "|switch|this|throw|true|typeof|var|void"
    r"|Array|Infinity|JSON|Math|NaN|Number|Object|globalThis|undefined|require|err_\d+"
)


def js_name(name: str) -> str:
    """No Python name holds a `$`, so a name that has one cannot collide."""
    return f"{name}$" if _TAKEN.fullmatch(name) else name


@dataclass
class Scope:
    names: dict[str, str]
    hoisted: list[str] = field(default_factory=list)
    declaring: set[ast.stmt] = field(default_factory=set)
    """Statements that declare their own name, which lets esbuild drop the unused."""
    early: set[ast.Name] = field(default_factory=set)


def open_scope(parameters: list[str], body: list[ast.stmt]) -> Scope:
    scope = Scope({name: js_name(name) for name in parameters})
    outer = {
        name
        for node in own_nodes(body)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    scope.early = early_reads(body, set(bound_names(body)) - outer - set(parameters))
    checked = {read.id for read in scope.early}
    for statement in body:
        for name in bound_names([statement]):
            if name not in scope.names and name not in outer:
                scope.names[name] = js_name(name)
                if _binds_one_name(statement) and name not in checked:
                    scope.declaring.add(statement)
                else:
                    scope.hoisted.append(js_name(name) + " = $.UNSET" * (name in checked))
    return scope


def _binds_one_name(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(targets=[ast.Name()]):
            return True
    return isinstance(statement, Function | ast.ClassDef)
