"""Names, attributes, and the building and reading of lists, tuples and dicts."""

import ast
import json

from mypy import nodes

from toolchain import library
from toolchain.emitter.operators import Operators, literal
from toolchain.refusal import Refusal
from toolchain.shapes import ARRAY, Shape, is_stub


def is_plain_key(key: object) -> bool:
    """Whether `object[key]` can only find, or make, an own property."""
    return isinstance(key, str) and not key.startswith("__") and key not in library.INHERITED_KEYS


class Containers(Operators):
    def mend_name(self, node: ast.Name) -> str:
        if code := self.variable(node.id):
            if self.own_class(node):
                raise Refusal(node, "a class as a value", "call it in a lambda or a function")
            scope = next(scope for scope in reversed(self.scopes) if node.id in scope.names)
            if node in scope.early:
                return f'$.checkSet({code}, "{node.id}")'
            return self.constant(node) or code
        return self.library_value(node)

    def constant(self, node: ast.Name) -> str | None:
        """The literal that a top-level name always holds, which packs better than the name."""
        value = self.links.only_value(node.id) if self.is_global(node) else None
        held = literal(value) if value else None
        return json.dumps(held) if isinstance(held, str | int | float) else None

    def target(self, node: ast.expr) -> str:
        """The left of `=`, where a name is not read."""
        return str(self.variable(node.id)) if isinstance(node, ast.Name) else self.js(node)

    def library_value(self, node: ast.Name | ast.Attribute) -> str:
        name = self.library_name(node)
        if name is None:
            raise Refusal(node, f"`{ast.unparse(node)}` is only a type", "keep it in annotations")
        if name not in library.CONSTANTS:
            raise Refusal(node, f"`{name}` as a value", "call it in a lambda")
        return library.CONSTANTS[name]

    def class_of(self, node: ast.expr) -> nodes.TypeInfo | None:
        is_global = isinstance(node, ast.Name) and self.is_global(node)
        symbol = self.module.symbols.get(ast.unparse(node)) if is_global else None
        return symbol if isinstance(symbol, nodes.TypeInfo) else None

    def own_class(self, node: ast.expr) -> str | None:
        info = self.class_of(node)
        return self.variable(ast.unparse(node)) if info and not is_stub(info) else None

    def is_from_stub(self, node: ast.expr) -> bool:
        if isinstance(node, ast.Attribute):
            return self.is_from_stub(node.value) or self.is_foreign(self.loose_shape(node.value))
        return isinstance(node, ast.Name) and self.is_global(node) and node.id in self.links.foreign

    def mend_attribute(self, node: ast.Attribute) -> str:
        if self.library_name(node):
            return self.library_value(node)
        if not self.is_from_stub(node):
            self.check_own_attribute(node)
        return f"{self.js(node.value)}.{node.attr}"

    def check_own_attribute(self, node: ast.Attribute) -> None:
        if node.attr.startswith("__") or node.attr in ("constructor", "then"):
            raise Refusal(node, f"the special attribute `{node.attr}`", "use a plain name")
        shape = self.shape(node.value).without_none()
        if shape.may_be("any") and self.links.reaches_javascript:
            return
        if shape.may_be("any", "object"):
            raise self.mistyped(node, f"`.{node.attr}`", shape)
        builtin = shape.only("exception") and node.attr in dir(Exception)
        if builtin or not shape.only("instance", "exception", "foreign"):
            raise Refusal(node, f"`.{node.attr}` of {shape}", "call methods at once, or use str()")

    def iterable(self, node: ast.expr) -> str:
        """JavaScript that `for...of` walks as Python's `for` walks the node."""
        shape = self.loose_shape(node)
        if shape.may_be("set"):
            raise Refusal(node, "a set, whose order is not CPython's", "loop over sorted() of it")
        if shape.only("str", "foreign", *ARRAY):
            return self.js(node)
        return f"$.{'keys' if shape.only('dict') else 'iterate'}({self.js(node)})"

    def is_array(self, node: ast.expr) -> bool:
        """Not for an `Iterable`, which may be a dict's view or JavaScript's own iterator."""
        return any(map(self.loose_shape(node).only, ARRAY))

    def mend_starred(self, node: ast.Starred) -> str:
        return self.iterable(node.value)

    def listing(self, items: list[ast.expr]) -> str:
        return ", ".join("..." * isinstance(item, ast.Starred) + self.js(item) for item in items)

    def mend_list(self, node: ast.List) -> str | None:
        spreads = any(isinstance(item, ast.Starred) for item in node.elts)
        return f"[{self.listing(node.elts)}]" if spreads else None

    def mend_tuple(self, node: ast.Tuple) -> str:
        array = f"[{self.listing(node.elts)}]"
        match self.parent[node]:
            case ast.Assign(targets=[ast.Tuple()]) | ast.Compare(ops=[ast.In() | ast.NotIn()]) if (
                node is not getattr(self.parent[node], "left", None)
            ):
                return array
            case ast.For() | ast.comprehension():
                return array
        return f"/* @__PURE__ */ $.tuple({array})"

    def mend_dict(self, node: ast.Dict) -> str:
        entries = []
        for key, value in zip(node.keys, node.values, strict=True):
            if key is None:
                entries.append(f"...{self.js(value)}")
            else:  # Only a computed key is safe for __proto__.
                name = json.dumps(literal(key)) if is_plain_key(literal(key)) else None
                entries.append(f"{name or f'[{self.new_key(key)}]'}: {self.js(value)}")
        return f"{{{', '.join(entries)}}}"

    def mend_set(self, node: ast.Set) -> str:
        self.check_members(node)
        return f"/* @__PURE__ */ new Set([{self.listing(node.elts)}])"

    def check_members(self, node: ast.expr) -> None:
        """JavaScript's own equality is CPython's only among strings, or among ints."""
        members = self.shape(node).element()
        if not (self.shape(node).only("str") or members.only("str") or members.only("int")):
            raise Refusal(node, f"a set of {members}", "keep a set of str or of int, or a list")

    def set_member(self, node: ast.expr) -> str:
        shape = self.shape(node)
        if not (shape.only("str", "none") or shape.only("int", "none")):
            raise Refusal(node, f"{shape} as a member of a set", "give a str or an int")
        return self.js(node)

    def key(self, node: ast.expr) -> str:
        if not self.shape(node).only("str", "any"):
            advice = "key it by str(...), or use a list"
            raise Refusal(node, f"a dict key of type {self.shape(node)}", advice)
        return self.js(node)

    def new_key(self, node: ast.expr) -> str:
        may_be_anything = self.loose_shape(node).may_be("any")
        return f"$.checkKey({self.js(node)})" if may_be_anything else self.key(node)

    def is_direct(self, node: ast.Subscript) -> bool:
        """Whether JavaScript's own `value[key]` is right, for reading and for writing."""
        shape, key = self.shape(node.value), literal(node.slice)
        if self.is_foreign(shape) and not isinstance(node.slice, ast.Slice):
            return True
        safe = is_plain_key(key) or type(key) is int
        return safe and isinstance(key, str | int) and shape.always_has(key)

    def mend_subscript(self, node: ast.Subscript) -> str:
        shape, value = self.shape(node.value), self.js(node.value)
        if isinstance(node.slice, ast.Slice):
            return self.slice(value, shape, node.slice)
        if self.is_direct(node):
            return f"{value}[{self.js(node.slice)}]"
        if shape.only("dict"):
            return f"$.item({value}, {self.key(node.slice)})"
        if shape.only("str", *ARRAY):
            return f"$.at({value}, {self.js(node.slice)})"
        if shape.only("str", "dict", "any", *ARRAY):
            return f"$.lookUp({value}, {self.js(node.slice)})"
        raise self.mistyped(node, "a subscript", shape)

    def slice(self, value: str, shape: Shape, bounds: ast.Slice) -> str:
        lower = self.js(bounds.lower) if bounds.lower else "0"
        upper = ""
        if bounds.upper:
            certain = self.loose_shape(bounds.upper).only("int")
            upper = f", {self.js(bounds.upper)}{'' if certain else ' ?? undefined'}"
        if shape.only("str", "list"):
            return f"{value}.slice({lower}{upper})"
        return f"$.slice({value}, {lower}{upper})"
