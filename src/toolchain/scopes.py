"""Which names a scope binds, and what each is called in JavaScript."""

import ast
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

Function = ast.FunctionDef | ast.AsyncFunctionDef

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
    """Statements that declare their own name, so that reading it any earlier throws."""


def open_scope(parameters: list[str], body: list[ast.stmt]) -> Scope:
    scope = Scope({name: js_name(name) for name in parameters})
    outer = {
        name
        for node in own_nodes(body)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    for statement in body:
        for name in bound_names([statement]):
            if name not in scope.names and name not in outer:
                scope.names[name] = js_name(name)
                if _binds_one_name(statement):
                    scope.declaring.add(statement)
                else:
                    scope.hoisted.append(js_name(name))
    return scope


def own_nodes(roots: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of one scope, in source order, without those of the scopes inside it."""
    for node in roots:
        yield node
        if not isinstance(node, Function | ast.ClassDef | ast.Lambda | ast.comprehension):
            yield from own_nodes(ast.iter_child_nodes(node))


def bound_names(roots: Iterable[ast.AST]) -> Iterator[str]:
    for node in own_nodes(roots):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, Function | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name


def _binds_one_name(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assign(targets=[ast.Name()]):
            return True
    return isinstance(statement, Function | ast.ClassDef)
