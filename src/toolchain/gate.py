"""The syntax of the dialect. What depends on a type is refused where it is emitted."""

import ast
import io
import re
import tokenize
from collections.abc import Iterator

from toolchain.analysis import Module
from toolchain.flow import leading_assignment
from toolchain.refusal import Refusal

_ALLOWED = (
    ast.Module, ast.Import, ast.ImportFrom, ast.alias, ast.ClassDef, ast.FunctionDef,
    ast.AsyncFunctionDef, ast.Lambda, ast.arguments, ast.arg, ast.Return, ast.Global, ast.Nonlocal,
    ast.Assign, ast.AugAssign, ast.Delete, ast.Expr, ast.Pass, ast.If, ast.While, ast.For,
    ast.Break, ast.Continue, ast.Try, ast.ExceptHandler, ast.Raise, ast.Assert, ast.Await,
    ast.Name, ast.Constant, ast.JoinedStr, ast.FormattedValue, ast.List, ast.Tuple, ast.Dict,
    ast.ListComp, ast.DictComp, ast.GeneratorExp, ast.comprehension, ast.Starred, ast.Subscript,
    ast.Slice, ast.Attribute, ast.Call, ast.keyword, ast.IfExp, ast.BoolOp, ast.BinOp, ast.UnaryOp,
    ast.Set, ast.SetComp, ast.NamedExpr,
    ast.Compare, ast.boolop, ast.operator, ast.unaryop, ast.cmpop, ast.expr_context,
)  # fmt: skip

_ADVICE: dict[type[ast.AST], tuple[str, str]] = {
    ast.Match: ("`match`", "use if and elif, or a dict"),
    ast.With: ("`with`", "use try and finally"),
    ast.AsyncWith: ("`async with`", "use try and finally"),
    ast.AsyncFor: ("`async for`", "await inside a plain loop"),
    ast.Yield: ("`yield`", "return a list"),
    ast.YieldFrom: ("`yield from`", "return a list"),
    ast.TryStar: ("`except*`", "use a plain except"),
}

# The first two have a meaning of their own to PScript; mypy takes the last for true.
_MAGIC_NAMES = {"this_is_js", "PSCRIPT_OVERLOAD", "MYPY"}
_SILENCER = re.compile(r"#\s*(type:\s*ignore|mypy:)")


def gate(module: Module) -> Iterator[Refusal]:
    for token in tokenize.generate_tokens(io.StringIO(module.text).readline):
        if token.type == tokenize.COMMENT and _SILENCER.match(token.string):
            line = ast.Pass(lineno=token.start[0])
            yield Refusal(line, "a comment that silences mypy", "mend the types, or use cast")
    yield from _refusals(module.tree, module.tree)


def _refusals(node: ast.AST, tree: ast.Module) -> Iterator[Refusal]:
    if not isinstance(node, _ALLOWED):
        unknown = (f"{type(node).__name__} syntax", "use plain statements")
        yield Refusal(node, *_ADVICE.get(type(node), unknown))
        return
    if objection := _objection(node, tree):
        yield Refusal(node, *objection)
    for child in ast.iter_child_nodes(node):
        yield from _refusals(child, tree)


def _objection(node: ast.AST, tree: ast.Module) -> tuple[str, str] | None:
    match node:
        case ast.Import() | ast.ImportFrom() | ast.ClassDef() if node not in tree.body:
            return "a nested import or class", "move it to the top level of the module"
        case ast.ImportFrom() if node.level or node.names[0].name == "*":
            return "a relative or star import", "write `from package.module import name`"
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef() if node.decorator_list:
            return "a decorator", "use a plain function, a plain method or a TypedDict"
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda() if (
            node.args.kwonlyargs or node.args.kwarg
        ):
            return "a keyword-only parameter or **kwargs", "use positional ones, or a TypedDict"
        case ast.FunctionDef() | ast.AsyncFunctionDef() if (
            node.name.startswith("__") and node.name != "__init__"
        ):
            return f"the special name `{node.name}`", "write a plainly named function or method"
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]) | ast.Try(orelse=[_, *_]):
            return "`else` after a loop or try", "return early, or keep a flag"
        case ast.Raise(cause=cause) if not isinstance(cause, ast.Name | ast.Constant | None):
            return "a computed cause", "write `raise ... from name`"
        case ast.Name(id=name) if name in _MAGIC_NAMES or (name[:2] == "__" and name != "__all__"):
            return f"the special name `{name}`", "use a plain name"
        case ast.Constant(value=value) if not isinstance(value, str | int | float | None):
            return f"the literal `{ast.unparse(node)}`", "use a str, a number or None"
        case ast.FormattedValue() if node.format_spec or node.conversion == ord("a"):
            return "a format spec", "round or pad the value first, and write a plain {value}"
        case ast.Slice(step=ast.expr()):
            return "a slice with a step", "use reversed(), or a comprehension over range()"
        case ast.NamedExpr() if not _leads_a_test(node, tree):
            return "`:=` anywhere but first in an `if` or `while`", "assign on a line of its own"
        case ast.Starred(ctx=ast.Store()):
            return "a starred target", "take the rest with a slice"
    return None


def _leads_a_test(node: ast.NamedExpr, tree: ast.Module) -> bool:
    tests = (part.test for part in ast.walk(tree) if isinstance(part, ast.If | ast.While))
    return any(leading_assignment(test) is node for test in tests)
