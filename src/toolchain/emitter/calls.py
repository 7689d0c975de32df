"""Calls: ours and JavaScript's as they are, the library's through its templates."""

import ast
import json
import re

from mypy import types

from toolchain import library
from toolchain.emitter.containers import is_plain_key
from toolchain.emitter.loops import Loops
from toolchain.emitter.operators import literal
from toolchain.flow import Function
from toolchain.refusal import Refusal
from toolchain.shapes import ARRAY, NUMBER, Kind, is_stub

_RECEIVERS: tuple[Kind, ...] = ("str", "list", "tuple", "dict", "set", "pattern")
_ARGUMENT_KINDS: dict[str, tuple[Kind, ...]] = {
    "number": NUMBER,
    "sequence": ("str", *ARRAY),
    "str": ("str",),
    "list": ("list",),
    "tuple": ("tuple",),
    "dict": ("dict",),
    "set": ("set",),
    "foreign": ("foreign",),
}
# Roles that only a string literal fills: not empty, or with no `$` for `replaceAll` to expand.
_LITERALS = {"literal": "(?s).+", "verbatim": "[^$]*"}
# These use up their argument before anything else can run, so a generator may be a list.
_EAGER = {"sum", "min", "max", "sorted", "list", "tuple", "dict", "str.join", "list.extend"}


class Calls(Loops):
    def callee(self, node: ast.Call) -> tuple[str | None, list[ast.expr]]:
        """The library's name for what is called, and the arguments, receiver first."""
        function = node.func
        if name := self.library_name(function):
            return name, node.args
        if isinstance(function, ast.Attribute) and (
            not self.is_from_stub(function)
            or self.loose_shape(function.value).without_none().only(*_RECEIVERS)
        ):
            shape = self.shape(function.value).without_none()
            for kind in _RECEIVERS:
                if shape.only(kind):
                    return f"{kind}.{function.attr}", [function.value, *node.args]
            if shape.may_be(*_RECEIVERS, *NUMBER):
                what = f"`.{function.attr}()` on {shape}"
                raise Refusal(node, what, "call it on a str, a list or a dict")
        return None, node.args

    def mend_call(self, node: ast.Call) -> str:
        if ast.unparse(node.func) == "super().__init__":
            return f"$.setArguments(this, [{self.arguments(node)}]), null"
        name, arguments = self.callee(node)
        if name is None:
            return self.plain_call(node)
        if name in library.EXCEPTIONS:
            return f"new $.{name}({self.arguments(node)})"
        self.check_not_spread(node, name)
        special = getattr(self, f"call_{name.replace('.', '_')}", None)
        code: str | None = special(node, arguments) if special else None
        if code:
            return code
        if name == "zip" or _signatures(library.ITERATORS, name):
            return self.iterator_value(node, name, arguments)
        return self.from_table(library.FUNCTIONS, node, name, arguments)

    def iterator_value(self, node: ast.Call, name: str, arguments: list[ast.expr]) -> str:
        match self.parent[node]:
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[last]) if last is node:
                return f"[...{self.iterable(node)}]"
        if name.startswith("dict.") and self.is_kept_for_loops(node):
            return f"new $.View({self.js(arguments[0])}, $.{name.removeprefix('dict.')})"
        raise Refusal(node, f"`{name}` as a value", "loop over it, or wrap it in list()")

    def is_kept_for_loops(self, node: ast.expr) -> bool:
        """Whether the node goes into a local variable that is only ever iterated."""
        function = next((a for a in self.ancestors(node) if isinstance(a, Function)), None)
        match parent := self.parent[node]:
            case ast.IfExp() if node is not parent.test:
                return self.is_kept_for_loops(parent)
            case ast.Assign(targets=[ast.Name(id=name)]) if function:
                uses = (n for n in ast.walk(function) if isinstance(n, ast.Name) and n.id == name)
                return name in self.scopes[-1].names and all(map(self.is_set_or_iterated, uses))
        return False

    def is_set_or_iterated(self, name: ast.Name) -> bool:
        match parent := self.parent[name]:
            case ast.Call():
                return self.callee(parent)[0] in _EAGER
            case ast.Assign():
                return name in parent.targets
        return isinstance(parent, ast.Starred) or name is getattr(parent, "iter", None)

    def iterable(self, node: ast.expr) -> str:
        if isinstance(node, ast.GeneratorExp):
            consumer = self.parent[node]
            if isinstance(consumer, ast.Call) and self.callee(consumer)[0] in _EAGER:
                return f"({self.mend_list_comp(node)})"
        if isinstance(node, ast.Call):
            name, arguments = self.callee(node)
            if name == "zip":
                self.check_not_spread(node, name)
                options = self.options(node, "strict")
                strict = self.condition(options["strict"]) if options else "false"
                return f"$.zip([{', '.join(map(self.iterable, arguments))}], {strict})"
            if name and _signatures(library.ITERATORS, name):
                return self.from_table(library.ITERATORS, node, name, arguments)
        return super().iterable(node)

    def new_list(self, node: ast.expr) -> str:
        """An array of the node's items that nothing else holds."""
        name, arguments = self.callee(node) if isinstance(node, ast.Call) else (None, [])
        if name in ("dict.keys", "dict.values") and len(arguments) == 1:
            return f"Object.{name.removeprefix('dict.')}({self.js(arguments[0])})"
        if isinstance(node, ast.GeneratorExp | ast.ListComp):
            return self.iterable(node)
        if self.loose_shape(node).only("set") and self.is_sorted_whole(node):
            return f"[...{self.js(node)}]"
        if self.loose_shape(node).only("dict"):
            return f"Object.keys({self.js(node)})"
        return f"[...{self.iterable(node)}]"

    def is_sorted_whole(self, node: ast.expr) -> bool:
        """With no `key=`, under which ties would keep the order that they came in."""
        call = self.parent[node]
        return isinstance(call, ast.Call) and self.callee(call)[0] == "sorted" and not call.keywords

    def set_members(self, node: ast.expr) -> str:
        self.check_members(node)
        return self.js(node) if self.loose_shape(node).only("set") else self.iterable(node)

    def array(self, node: ast.expr) -> str:
        return self.js(node) if self.is_array(node) else self.new_list(node)

    def options(self, node: ast.Call, *allowed: str) -> dict[str, ast.expr]:
        if any(keyword.arg not in allowed for keyword in node.keywords):
            raise Refusal(node, "a keyword argument", "pass it by position, or in a TypedDict")
        return {str(keyword.arg): keyword.value for keyword in node.keywords}

    def check_not_spread(self, node: ast.Call, name: str) -> None:
        if _spreads(node):
            raise Refusal(node, f"`*` in a call of `{name}`", "pass the arguments one by one")

    def arguments(self, node: ast.Call) -> str:
        self.options(node)
        code = self.listing(node.args)
        if _spreads(node) and not self.is_from_stub(node.func):  # mypy cannot count these.
            match self.loose_shape(node.func).members:
                case (types.CallableType() as callee,):
                    given = sum(not isinstance(item, ast.Starred) for item in node.args)
                    if callee.is_var_arg and given >= callee.min_args:
                        return code
                    most = "Infinity" if callee.is_var_arg else len(callee.arg_kinds)
                    return f"...$.checkCount([{code}], {callee.min_args}, {most})"
        return code

    def plain_call(self, node: ast.Call) -> str:
        function = node.func
        if isinstance(function, ast.Subscript) and self.class_of(function.value):
            function = function.value  # Promise[str](...)
        if info := self.class_of(function):
            if info.typeddict_type and not node.args:
                fields = self.options(node, *info.typeddict_type.items)
                entries = (f"[{json.dumps(key)}]: {self.js(v)}" for key, v in fields.items())
                return f"{{{', '.join(entries)}}}"
            name = self.js(function) if is_stub(info) else self.own_class(function)
            return f"new {name or self.js(function)}({self.arguments(node)})"
        shape = self.loose_shape(node)
        if shape.may_be("coroutine") and not self.may_start(node):
            advice = (
                "await it at once, or hand it straight to a stub, as in Promise.resolve(work())"
            )
            raise Refusal(node, "a coroutine that JavaScript would start early", advice)
        keyword = "new " if self.loose_shape(function).only("class") else ""
        return f"{keyword}{self.js(function)}({self.arguments(node)})"

    def may_start(self, node: ast.expr) -> bool:
        match parent := self.parent[node]:
            case ast.Await() | ast.Lambda():
                return True
            case ast.List() | ast.Tuple() | ast.ListComp():
                grandparent = self.parent[parent]
                return isinstance(grandparent, ast.Call) and self.is_from_stub(grandparent.func)
            case ast.Call() if self.is_from_stub(parent.func):
                return True
            case ast.IfExp() if self.may_start(parent):
                return True
        # JavaScript's own functions give promises, which have started already.
        is_foreign = isinstance(node, ast.Call) and self.is_from_stub(node.func)
        return is_foreign and self.links.reaches_javascript

    def from_table(
        self, table: dict[str, str], node: ast.Call, name: str, arguments: list[ast.expr]
    ) -> str:
        self.options(node)
        self.check_not_spread(node, name)
        signatures = _signatures(table, name)
        for roles, template in signatures:
            if len(roles) == len(arguments) and all(map(self.fits, roles, arguments)):
                return template.format(*map(self.argument, roles, arguments))
        if any(len(roles) == len(arguments) for roles, _ in signatures):
            raise self.mistyped(node, f"`{name}`", *map(self.shape, arguments))
        what = f"`{name}` with these arguments" if signatures else f"`{name}`"
        advice = library.ADVICE.get(name, "use a form that docs/dialect.md lists, or a loop")
        raise Refusal(node, f"{what} is not in the dialect", advice)

    def fits(self, role: str, node: ast.expr) -> bool:
        if role == "numbers":
            return self.element_order(node) == "number"
        if role in _LITERALS:
            text = literal(node)
            return isinstance(text, str) and bool(re.fullmatch(_LITERALS[role], text))
        if role == "pairs":
            call = self.parent[node]
            assert isinstance(call, ast.Call)
            has_str_keys = self.shape(call).element().only("str")
            return has_str_keys and not self.shape(node).may_be("dict", "any")
        return role not in _ARGUMENT_KINDS or (
            self.shape(node).without_none().only(*_ARGUMENT_KINDS[role])
        )

    def element_order(self, node: ast.expr) -> str | None:
        if isinstance(node, ast.GeneratorExp | ast.ListComp):
            return self.shape(node.elt).order()
        if isinstance(node, ast.List | ast.Tuple) and not any(
            isinstance(item, ast.Starred) for item in node.elts
        ):
            return self.common_order(node.elts)
        return self.shape(node).element().order()

    def common_order(self, items: list[ast.expr]) -> str | None:
        orders = {self.shape(item).order() for item in items} or {"number"}
        return orders.pop() if len(orders) == 1 else None

    def argument(self, role: str, node: ast.expr) -> str:
        emitters = {
            "iterable": self.iterable,
            "copy": self.new_list,
            "array": self.array,
            "numbers": self.array,
            "pairs": self.iterable,
            "condition": self.condition,
            "text": self.text,
            "data": self.data,
            "key": self.key,
            "member": self.set_member,
            "members": self.set_members,
        }
        return f"({emitters.get(role, self.js)(node)})"

    def call_dict_get(self, node: ast.Call, arguments: list[ast.expr]) -> str | None:
        if len(arguments) == 2 and is_plain_key(literal(arguments[1])) and not node.keywords:
            code = f"{self.js(arguments[0])}[{self.js(arguments[1])}]"
            return code if self.takes_undefined(node) else f"{code} ?? null"
        return None

    def takes_undefined(self, node: ast.expr) -> bool:
        """Whether the node is only tested, in a way that takes `undefined` for None."""
        match parent := self.parent[node]:
            case ast.Compare(ops=[_], comparators=[ast.Constant()]) | ast.UnaryOp():
                return True
            case ast.Call():
                return self.library_name(parent.func) in ("bool", "isinstance")
        return node is getattr(parent, "test", None)


def _spreads(node: ast.Call) -> bool:
    return any(isinstance(argument, ast.Starred) for argument in node.args)


def _signatures(table: dict[str, str], name: str) -> list[tuple[list[str], str]]:
    return [(key.split()[1:], code) for key, code in table.items() if key.split()[0] == name]
