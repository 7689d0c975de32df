"""Functions, classes and exceptions.

Every function is an arrow, and a method is a field that holds one, so it is always bound.
"""

import ast
import json

from mypy import nodes

from toolchain import library
from toolchain.emitter.operators import literal
from toolchain.emitter.special_calls import SpecialCalls, alternatives
from toolchain.flow import Function, bound_names, late_fields, may_end, own_nodes
from toolchain.refusal import Refusal
from toolchain.scopes import js_name, open_scope
from toolchain.sourcemap import mark


class Definitions(SpecialCalls):
    def defaults(self, node: Function | ast.Lambda, kept: dict[str, str]) -> list[str]:
        """Python evaluates a default once, so all but literals go into `kept`, by name."""
        values = []
        for default in node.args.defaults:
            code = self.js(default)
            if literal(default) is NotImplemented:
                kept[name := self.fresh()] = code
                code = name
            values.append(code)
        return values

    def constants(self, kept: dict[str, str]) -> str:
        return "".join(self.lf(f"const {name} = {code};") for name, code in kept.items())

    def function(self, node: Function | ast.Lambda, kept: dict[str, str]) -> tuple[str, str]:
        """The parameter list and the statements."""
        names = [argument.arg for argument in (*node.args.posonlyargs, *node.args.args)]
        defaults = [f" = {code}" for code in self.defaults(node, kept)]
        defaults = [""] * (len(names) - len(defaults)) + defaults
        parameters = [js_name(name) + code for name, code in zip(names, defaults, strict=True)]
        opening = ""
        this = parameters.pop(0) if isinstance(self.parent[node], ast.ClassDef) else None
        if node.args.vararg:
            names.append(node.args.vararg.arg)
            parameters.append(f"...{js_name(names[-1])}")
            opening += f" $.tuple({js_name(names[-1])});"
        statements = [] if isinstance(node, ast.Lambda) else node.body
        scope = open_scope(names, statements)
        if this and _assigns(node, names[0]):
            opening += f" let {this} = this;"
        elif this:
            scope.names[names[0]] = "this"
        for inner in own_nodes(statements):
            if isinstance(inner, ast.Global):
                self.check_global(inner)
        with self.inside(scope):
            if isinstance(node, ast.Lambda):
                body = f" return {self.js(node.body)};"
            else:
                body = self.block(node.body)
                if node.name != "__init__" and may_end(node.body):
                    body += self.lf("    return null;")
        return f"({', '.join(parameters)})", opening + self.declarations(scope) + body

    def check_global(self, node: ast.Global) -> None:
        if len(self.scopes) > 1 or not set(node.names) <= self.links.assignable:
            advice = "use it in a top-level function, for a variable that this module assigns"
            raise Refusal(node, "this `global`", advice)

    def arrow(self, node: Function | ast.Lambda, kept: dict[str, str]) -> str:
        parameters, body = self.function(node, kept)
        keyword = "async " if isinstance(node, ast.AsyncFunctionDef) else ""
        return f"{keyword}{parameters} => {{{body}{self.lf('}')}"

    def mend_lambda(self, node: ast.Lambda) -> str:
        kept: dict[str, str] = {}
        arrow = self.arrow(node, kept)
        return f"(({', '.join(kept)}) => {arrow})({', '.join(kept.values())})" if kept else arrow

    def mend_function_def(self, node: Function) -> str:
        kept: dict[str, str] = {}
        arrow = self.arrow(node, kept)
        return self.constants(kept) + self.bind(node, node.name, arrow)

    mend_async_function_def = mend_function_def

    def mend_class_def(self, node: ast.ClassDef) -> str:
        base = self.library_name(node.bases[0]) if len(node.bases) == 1 else None
        if node.keywords or (node.bases and base not in library.EXCEPTIONS):
            advice = "hold the other object in a field, or use a TypedDict or Literal"
            raise Refusal(node, "inheritance, except from a builtin exception", advice)
        kept: dict[str, str] = {}
        members = "".join(self.member(statement, kept, bool(base)) for statement in node.body)
        heritage = f"extends $.{base} " if base else ""
        code = f"class {heritage}{{{members}{self.lf('}')}"
        info = self.module.symbols[node.name]
        assert isinstance(info, nodes.TypeInfo)
        fields = [name for name, entry in info.names.items() if isinstance(entry.node, nodes.Var)]
        if late := late_fields(node, fields):
            keys = ", ".join(f"/* @__KEY__ */ {json.dumps(name)}" for name in late)
            code = f'/* @__PURE__ */ $.checkFields({code}, "{node.name}", [{keys}])'
        return self.constants(kept) + self.bind(node, node.name, code)

    def member(self, node: ast.stmt, kept: dict[str, str], is_exception: bool) -> str:
        if isinstance(node, ast.Pass):
            return ""
        if not isinstance(node, Function):
            raise Refusal(node, "a class attribute", "set it in __init__, or at the top level")
        if node.name in ("constructor", "then"):
            raise Refusal(node, f"the special method `{node.name}`", "give it another name")
        if node.name != "__init__":
            return self.lf(f"{mark(node)}{node.name} = {self.arrow(node, kept)};")
        parameters, body = self.function(node, kept)
        opening = " super(...arguments);" if is_exception else ""
        return self.lf(f"{mark(node)}constructor{parameters} {{{opening}{body}") + self.lf("}")

    def mend_return(self, node: ast.Return) -> str | None:
        function = next(outer for outer in self.ancestors(node) if isinstance(outer, Function))
        if function.name != "__init__":
            return None
        return self.lf(f"return void {self.js(node.value) if node.value else 0};")

    def mend_raise(self, node: ast.Raise) -> str:
        if node.exc is None:
            for ancestor in self.ancestors(node):
                if isinstance(ancestor, ast.ExceptHandler):
                    return self.lf(f"throw {_caught(ancestor)};")
                if isinstance(ancestor, Function):
                    break
            raise Refusal(node, "a bare `raise` outside `except`", "raise a named exception")
        if self.library_name(node.exc) or self.class_of(node.exc):
            return self.lf(f"throw new {self.class_reference(node.exc)}();")
        return self.lf(f"throw {self.js(node.exc)};")

    def mend_assert(self, node: ast.Assert) -> str:
        message = self.js(node.msg) if node.msg else ""
        return self.lf(f"if (!{self.condition(node.test)}) throw new $.AssertionError({message});")

    def mend_except_handler(self, node: ast.ExceptHandler) -> str:
        error = f"err_{self._indent}"  # PScript's name for what it caught.
        classes = alternatives(node.type) if node.type else []
        test = ""
        if classes and not {"Exception", "BaseException"} & set(map(self.library_name, classes)):
            test = f"if ({' || '.join(self.type_test(error, item) for item in classes)}) "
        reraises = any(isinstance(part, ast.Raise) and not part.exc for part in ast.walk(node))
        names = f" const {_caught(node)} = {error};" if reraises else ""
        if node.name:
            self.check_not_captured(node)
            names += f" {self.keyword(node)}{self.variable(node.name)} = {error};"
        return f"{test}{{{names}{self.block(node.body)}{self.lf('}')}"

    def check_not_captured(self, handler: ast.ExceptHandler) -> None:
        for function in own_nodes(handler.body):
            if isinstance(function, Function | ast.Lambda):
                parts = list(ast.walk(function))
                shadowed = any(isinstance(p, ast.arg) and p.arg == handler.name for p in parts)
                used = any(isinstance(p, ast.Name) and p.id == handler.name for p in parts)
                if used and not shadowed:
                    what = f"a closure over `{handler.name}`, which `except` deletes"
                    raise Refusal(function, what, "copy it to another variable first")


def _assigns(function: ast.AST, name: str) -> bool:
    scopes = (node for node in ast.walk(function) if isinstance(node, Function))
    return any(name in bound_names(scope.body) for scope in scopes)


def _caught(handler: ast.ExceptHandler) -> str:
    return f"$caught{handler.lineno}"
