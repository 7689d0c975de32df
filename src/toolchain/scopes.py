"""Which names a scope binds, where each is declared, and what it is called in JavaScript."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from toolchain.flow import Function, bound_names, early_reads, free_names, own_nodes

# JavaScript's reserved words, then the globals and PScript temporaries that emitted code uses.
_TAKEN = re.compile(
    "arguments|case|catch|const|debugger|default|delete|do|enum|eval|export|extends|false|function"
    "|implements|instanceof|interface|let|new|null|package|private|protected|public|static|super"
    "|switch|this|throw|true|typeof|var|void"
    r"|Array|BigInt|Infinity|JSON|Math|NaN|Number|Object|Set|globalThis|undefined|require|err_\d+"
)


def js_name(name: str) -> str:
    """No Python name holds a `$`, so a name that has one cannot collide."""
    return f"{name}$" if _TAKEN.fullmatch(name) else name


@dataclass
class Scope:
    names: dict[str, str]
    hoisted: list[str] = field(default_factory=list)
    declaring: set[ast.AST] = field(default_factory=set)
    """Statements that declare the names that they bind. All other names are hoisted."""
    early: set[ast.Name] = field(default_factory=set)


def open_scope(parameters: list[str], body: list[ast.stmt], is_module: bool = False) -> Scope:
    outer = {
        name
        for node in own_nodes(body)
        if isinstance(node, ast.Global | ast.Nonlocal)
        for name in node.names
    }
    local = [name for name in dict.fromkeys(bound_names(body)) if name not in {*outer, *parameters}]
    scope = Scope({name: js_name(name) for name in (*parameters, *local)})
    scope.early = early_reads(body, set(local))
    checked = {read.id for read in scope.early}
    # A closure, like an importer, must see one variable for all blocks and all turns of a loop.
    shared = set(local) if is_module else _captured(body)
    places = {
        name: _at_top(body, name) if name in shared else _in_blocks(body, name)
        for name in local
        if name not in checked
    }
    scope.declaring = _agreed({name: found for name, found in places.items() if found})
    declared = {name for node in scope.declaring for name in _declarable(node)}
    scope.hoisted = [
        js_name(name) + " = $.UNSET" * (name in checked) for name in local if name not in declared
    ]
    return scope


def flat_names(target: ast.expr) -> list[str]:
    """The names in `a` or `a, b`, which a JavaScript pattern can declare. Otherwise none."""
    parts = target.elts if isinstance(target, ast.Tuple | ast.List) else [target]
    names = [part.id for part in parts if isinstance(part, ast.Name)]
    return names if len(set(names)) == len(parts) else []


def _captured(body: list[ast.stmt]) -> set[str]:
    nodes = (node for statement in body for node in ast.walk(statement))
    closures = (node for node in nodes if isinstance(node, Function | ast.Lambda))
    return {use.id for closure in closures for use in free_names(closure)}


def _declarable(node: ast.AST) -> list[str]:
    match node:
        case ast.Assign(targets=[target]) | ast.For(target=target):
            return flat_names(target)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() | ast.ExceptHandler():
            return [node.name] if node.name else []
    return []


def _at_top(body: list[ast.stmt], name: str) -> list[ast.AST]:
    first = next(statement for statement in body if name in bound_names([statement]))
    return [first] if name in _declarable(first) and not isinstance(first, ast.For) else []


def _in_blocks(block: Sequence[ast.AST], name: str) -> list[ast.AST] | None:
    """Declarations that between them come before every use, or None if a value leaves a block."""
    found: list[ast.AST] = []
    for node in block:
        parts = [part for part in ast.iter_child_nodes(node) if isinstance(part, ast.expr)]
        uses = [use for part in parts for use in free_names(part) if use.id == name]
        if name in _declarable(node) and all(isinstance(use.ctx, ast.Store) for use in uses):
            found.append(node)
            if not isinstance(node, ast.For | ast.ExceptHandler):
                break
        elif uses:
            return None
        elif not isinstance(node, Function):
            for inner in ("body", "orelse", "handlers", "finalbody"):
                if (more := _in_blocks(getattr(node, inner, []), name)) is None:
                    return None
                found += more
    return found


def _agreed(places: dict[str, list[ast.AST]]) -> set[ast.AST]:
    """A statement declares all of its names or none."""
    kept = {
        name: nodes
        for name, nodes in places.items()
        if all(node in places.get(other, []) for node in nodes for other in _declarable(node))
    }
    return _agreed(kept) if kept != places else {node for nodes in kept.values() for node in nodes}
