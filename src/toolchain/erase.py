"""Removes from a module all that only mypy reads."""

import ast

from mypy import nodes

from toolchain.analysis import Module
from toolchain.refusal import Refusal


def is_type_only(symbol: nodes.SymbolNode | None) -> bool:
    if isinstance(symbol, nodes.TypeInfo):
        return symbol.is_protocol or symbol.typeddict_type is not None
    return isinstance(symbol, nodes.TypeAlias | nodes.TypeVarLikeExpr)


def erase(module: Module) -> None:
    _Eraser(module).visit(module.tree)


class _Eraser(ast.NodeTransformer):
    def __init__(self, module: Module) -> None:
        self.symbols = module.symbols
        self.top_level = set(module.tree.body)

    def names(self, node: ast.expr, fullname: str) -> bool:
        if isinstance(node, ast.Name) and node.id in self.symbols:
            return self.symbols[node.id].fullname == fullname
        return ast.unparse(node) == fullname

    def declares_type(self, node: ast.stmt, name: str) -> bool:
        symbol = self.symbols.get(name) if node in self.top_level else None
        if isinstance(symbol, nodes.TypeVarExpr) and symbol.values:
            raise Refusal(node, "a TypeVar with constraints", "give it a bound, or use a union")
        return is_type_only(symbol)

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_If(self, node: ast.If) -> ast.AST | None:
        if not self.names(node.test, "typing.TYPE_CHECKING"):
            return self.generic_visit(node)
        if node.orelse:
            raise Refusal(node, "`else` after TYPE_CHECKING is never checked", "remove it")
        return None

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        target = node.targets[0]
        if isinstance(target, ast.Name) and self.declares_type(node, target.id):
            return None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        assignment = ast.copy_location(ast.Assign([node.target], node.value), node)
        if node in self.top_level:
            self.top_level.add(assignment)
        return self.visit_Assign(assignment)

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST | None:
        if self.declares_type(node, node.name):
            return None
        node.bases = [
            base
            for base in node.bases
            if not (isinstance(base, ast.Subscript) and self.names(base.value, "typing.Generic"))
        ]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.AST | None:
        if any(self.names(decorator, "typing.overload") for decorator in node.decorator_list):
            return None
        node.returns = None
        return self.generic_visit(node)

    def visit_AsyncFunctionDef(self, node: ast.AsyncFunctionDef) -> ast.AST | None:
        return self.visit_FunctionDef(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        # The call itself stays, since it carries the type.
        if self.names(node.func, "typing.cast") and node.args:
            node.args[0] = ast.copy_location(ast.Constant(None), node)
        return self.generic_visit(node)
