"""Hooks into PScript's Parser, and answers what every layer asks about names and types.

PScript walks the tree and emits. A method such as `mend_bin_op` sees its node first, in the
standard library's form, and returns its JavaScript, or None where PScript's own is right.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import contextmanager

from pscript import Parser, commonast
from pscript.commonast import NativeAstConverter, Node

from toolchain.analysis import Module
from toolchain.links import Links
from toolchain.refusal import Refusal
from toolchain.scopes import Scope
from toolchain.shapes import Kind, Shape, plain, shape_of
from toolchain.sourcemap import mark

# PScript turns on its own assertions whenever pytest is loaded, and they reject {**a}.
commonast.docheck = False

_LITERAL_KINDS: dict[type[object], Kind] = {
    type(None): "none", bool: "bool", int: "int", float: "float", str: "str",
    ast.JoinedStr: "str", ast.List: "list", ast.Tuple: "tuple", ast.Dict: "dict",
}  # fmt: skip


class _Converter(NativeAstConverter):
    """Converts to PScript's tree, remembering which node became which."""

    def __init__(self, tree: ast.Module) -> None:
        super().__init__("")
        self._root = tree
        self.converted: dict[ast.AST, Node] = {}

    def _convert(self, n: ast.AST | None) -> Node | None:
        node = super()._convert(n)
        if n is not None and node is not None:
            self.converted[n] = node
        return node

    def _convert_NamedExpr(self, n: ast.NamedExpr) -> Node | None:  # noqa: N802
        """PScript has no node for it. Any will do, since `mend_named_expr` emits it."""
        self._convert(n.value)
        return super()._convert(n.target)


def is_simple(node: ast.expr) -> bool:
    return isinstance(node, ast.Name | ast.Constant)


class Base(Parser):
    def __init__(self, module: Module, links: Links) -> None:
        converter = _Converter(module.tree)
        converter.convert()
        self.converted = converter.converted
        self.original = {id(node): source for source, node in self.converted.items()}
        self.parent = {
            child: node for node in ast.walk(module.tree) for child in ast.iter_child_nodes(node)
        }
        self.module = module
        self.links = links
        self.scopes: list[Scope] = []
        self.refusals: list[Refusal] = []
        self.fresh_names = 0
        super().__init__("", docstrings=False, inline_stdlib=False)

    @property
    def _pscript_overload(self) -> bool:
        """Off: what reaches PScript's operators has types for which JavaScript's are right."""
        return False

    def parse(self, node: Node) -> list[str]:
        source = self.original.get(id(node))
        if isinstance(source, ast.Lambda) and self.is_listed(source):
            # esbuild keeps parentheses around a function, as a hint to compile it early.
            return [mark(source), *self._emit(node, source)]
        if isinstance(source, ast.expr):
            # PScript loses parentheses, so every expression brings its own for esbuild to drop.
            return [f"({mark(source)}{''.join(self._emit(node, source))})"]
        if not isinstance(source, ast.stmt):
            return self._emit(node, source)
        indent = self._indent
        try:
            first, *rest = self._emit(node, source) or [""]
        except Refusal as refusal:
            self.refusals.append(refusal)
            self._indent = indent
            return []
        code = first.lstrip()
        return [first.removesuffix(code) + mark(source) + code, *rest]

    def is_listed(self, node: ast.expr) -> bool:
        """Whether the node stands where no operator can reach into it."""
        parent = self.parent[node]
        if isinstance(parent, ast.Call):
            return node in parent.args
        return isinstance(parent, ast.Dict | ast.List | ast.Tuple | ast.Return | ast.keyword)

    def _emit(self, node: Node, source: ast.AST | None) -> list[str]:
        mend = getattr(self, "mend" + re.sub("(?=[A-Z])", "_", type(source).__name__).lower(), None)
        mended: str | None = mend(source) if mend else None
        return super().parse(node) if mended is None else [mended]

    def js(self, node: ast.AST) -> str:
        return "".join(self.parse(self.converted[node]))

    def block(self, body: list[ast.stmt]) -> str:
        self._indent += 1
        code = "".join(map(self.js, body))
        self._indent -= 1
        return code

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    @contextmanager
    def inside(self, scope: Scope) -> Iterator[None]:
        self.scopes.append(scope)
        try:
            yield
        finally:
            self.scopes.pop()

    def fresh(self) -> str:
        self.fresh_names += 1
        return f"${self.fresh_names}"

    def temporary(self) -> str:
        name = self.fresh()
        self.scopes[-1].hoisted.append(name)
        return name

    def declarations(self, scope: Scope) -> str:
        return self.lf(f"let {', '.join(scope.hoisted)};") if scope.hoisted else ""

    def variable(self, name: str) -> str | None:
        return next((s.names[name] for s in reversed(self.scopes) if name in s.names), None)

    def is_global(self, node: ast.Name) -> bool:
        return not any(node.id in scope.names for scope in self.scopes[1:])

    def library_name(self, node: ast.expr) -> str | None:
        """The builtin or member of the standard library that this is, such as `math.floor`."""
        if isinstance(node, ast.Name) and self.variable(node.id) is None:
            declared = node.id in self.module.symbols
            return self.links.library.get(node.id, None if declared else node.id)
        if isinstance(node, ast.Attribute) and (owner := self.library_name(node.value)):
            return f"{owner}.{node.attr}"
        return None

    def is_typed(self, node: ast.expr) -> bool:
        return node in self.module.inferred and bool(shape_of(self.module.inferred[node]).kinds)

    def shape(self, node: ast.expr) -> Shape:
        if isinstance(node, ast.Constant):
            return plain(_LITERAL_KINDS[type(node.value)])
        if self.is_typed(node):
            return shape_of(self.module.inferred[node])
        if type(node) in _LITERAL_KINDS:
            return plain(_LITERAL_KINDS[type(node)])
        raise Refusal(node, "mypy finds that this never has a value", "remove it, or annotate it")

    def loose_shape(self, node: ast.expr) -> Shape:
        """For operations that can do without a type: `object` where mypy's may be too narrow."""
        if isinstance(node, ast.Constant):
            return self.shape(node)
        if not self.is_typed(node) or self.shape(node).only("none"):
            return plain("object")
        shape = self.shape(node)
        # mypy checks `finally` twice, and keeps the types of the run in which nothing was raised.
        path = [node, *self.ancestors(node)]
        in_finally = any(s in t.finalbody for t in path if isinstance(t, ast.Try) for s in path)
        return plain("object") if in_finally and not self.is_foreign(shape) else shape

    def is_foreign(self, shape: Shape) -> bool:
        """Whether the value is JavaScript's. An Any is, in a module that can reach a stub."""
        present = shape.without_none()
        return present.only("foreign") or (
            self.links.reaches_javascript and present.only("foreign", "any")
        )

    def mistyped(self, node: ast.expr, what: str, *shapes: Shape) -> Refusal:
        types = " and ".join(map(str, shapes))
        return Refusal(node, f"{what} on {types}", "narrow it with isinstance, or annotate it")
