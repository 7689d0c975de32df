"""Assignment and deletion, in Python's order: the value first, then each target in turn."""

import ast

from toolchain.emitter.base import is_simple
from toolchain.emitter.containers import Containers
from toolchain.refusal import Refusal
from toolchain.scopes import flat_names
from toolchain.shapes import NUMBER


class Assignments(Containers):
    def keyword(self, statement: ast.AST) -> str:
        return "let " if statement in self.scopes[-1].declaring else ""

    def bind(self, statement: ast.stmt, name: str, value: str) -> str:
        return self.lf(f"{self.keyword(statement)}{self.variable(name)} = {value};")

    def pattern_of(self, target: ast.expr) -> str:
        if isinstance(target, ast.Tuple | ast.List):
            return f"[{', '.join(map(self.target, target.elts))}]"
        return self.target(target)

    def mend_assign(self, node: ast.Assign) -> str:
        value = self.js(node.value)
        match node.targets:
            case [ast.Tuple(elts=parts) as target] if flat_names(target) and (
                self.loose_shape(node.value).has_length(len(parts))
            ):
                return self.lf(f"{self.keyword(node)}{self.pattern_of(target)} = {value};")
            case [target] if self.is_own_place(target) and self.only_reads(node.value):
                # JavaScript finds the target's owner before the value, which neither can notice.
                return self.lf(f"{self.js(target)} = {value};")
            case [target]:
                return self.lf(f"{self.keyword(node)}{self.assign(target, value)};")
        kept = self.temporary()
        stores = ", ".join(self.assign(target, kept) for target in node.targets)
        return self.lf(f"{kept} = {value}, {stores};")

    def mend_named_expr(self, node: ast.NamedExpr) -> str:
        return self.assign(node.target, self.js(node.value))

    def is_own_place(self, node: ast.expr) -> bool:
        """Whether this is a path of our own fields and required keys, such as `a.b["c"]`."""
        match node:
            case ast.Attribute(owner):
                is_own = self.loose_shape(owner).without_none().only("instance")
            case ast.Subscript(owner):
                is_own = self.loose_shape(owner).only("dict", "tuple") and self.is_direct(node)
            case _:
                return False
        return is_own and (isinstance(owner, ast.Name) or self.is_own_place(owner))

    def only_reads(self, node: ast.expr) -> bool:
        """Whether evaluating the node changes nothing, and cannot fail."""
        if isinstance(node, ast.Subscript):
            return self.is_own_place(node) and self.only_reads(node.value)
        return is_simple(node) and not any(node in scope.early for scope in self.scopes)

    def assign(self, target: ast.expr, value: str) -> str:
        if isinstance(target, ast.Tuple | ast.List):
            return self.unpack(target.elts, value)
        if isinstance(target, ast.Name):
            return f"{self.target(target)} = {value}"
        if isinstance(target, ast.Subscript) and not self.is_direct(target):
            store = "store" if self.shape(target.value).only("dict") else "storeAt"
            return f"$.{store}({value}, {self.js(target.value)}, {self.subscript_key(target)})"
        parts = [part for part in ast.iter_child_nodes(target) if isinstance(part, ast.expr)]
        if all(map(is_simple, parts)):
            return f"{self.js(target)} = {value}"
        kept = self.temporary()
        return f"{kept} = {value}, {self.js(target)} = {kept}"

    def unpack(self, targets: list[ast.expr], value: str) -> str:
        checked = f"$.unpack({value}, {len(targets)})"
        if all(isinstance(target, ast.Name) for target in targets):
            return f"[{', '.join(map(self.target, targets))}] = {checked}"
        slots = [self.temporary() for _ in targets]
        return ", ".join([f"[{', '.join(slots)}] = {checked}", *map(self.assign, targets, slots)])

    def subscript_key(self, target: ast.Subscript) -> str:
        if isinstance(target.slice, ast.Slice):
            raise Refusal(target, "changing a slice", "build a new list, or use pop and insert")
        shape = self.shape(target.value)
        if not shape.only("dict", "list", "any"):
            raise self.mistyped(target, "changing an item", shape)
        return self.key(target.slice) if shape.only("dict") else self.js(target.slice)

    def mend_aug_assign(self, node: ast.AugAssign) -> str:
        shape = self.shape(node.target).without_none()
        if shape.only("str", *NUMBER) and self.is_native_place(node.target):
            match self.arithmetic(node.op, shape, node.value).split():
                case ["{0}", operator, "{1}"]:
                    return self.lf(f"{self.js(node.target)} {operator}= {self.js(node.value)};")
        steps, read, write = self.place(node.target)
        if shape.only("list") and isinstance(node.op, ast.Add):
            value = f"$.extend({read}, {self.iterable(node.value)})"
        elif shape.only("str", "tuple", *NUMBER) or not isinstance(node.op, ast.Mult):
            value = self.arithmetic(node.op, shape, node.value).format(read, self.js(node.value))
        else:
            raise Refusal(node, f"`*=` on {shape}", "write x = x * n")
        return self.lf(", ".join([*steps, write.format(value)]) + ";")

    def is_native_place(self, target: ast.expr) -> bool:
        if isinstance(target, ast.Subscript):
            return self.is_direct(target)
        return not any(target in scope.early for scope in self.scopes)

    def place(self, target: ast.expr) -> tuple[list[str], str, str]:
        """Steps that evaluate a target's parts once, then how to read it and to write it."""
        if not isinstance(target, ast.Attribute | ast.Subscript):
            return [], self.js(target), f"{self.target(target)} = {{0}}"
        owner = self.temporary()
        steps = [f"{owner} = {self.js(target.value)}"]
        if isinstance(target, ast.Attribute):
            self.js(target)  # For its refusals.
            return steps, f"{owner}.{target.attr}", f"{owner}.{target.attr} = {{0}}"
        key = self.temporary()
        if self.is_direct(target):
            steps.append(f"{key} = {self.js(target.slice)}")
            return steps, f"{owner}[{key}]", f"{owner}[{key}] = {{0}}"
        steps.append(f"{key} = {self.subscript_key(target)}")
        return steps, f"$.lookUp({owner}, {key})", f"$.storeAt({{0}}, {owner}, {key})"

    def mend_delete(self, node: ast.Delete) -> str:
        return "".join(self.lf(f"{self.deletion(target)};") for target in node.targets)

    def deletion(self, target: ast.expr) -> str:
        if not isinstance(target, ast.Subscript):
            raise Refusal(target, "`del` of a name or attribute", "assign None")
        shape = self.shape(target.value)
        if self.is_foreign(shape):
            return f"delete {self.js(target)}"
        if not (shape.only("dict") or shape.only("list")):
            raise self.mistyped(target, "`del`", shape)
        pop = "pop" if shape.only("dict") else "deleteAt"
        return f"$.{pop}({self.js(target.value)}, {self.subscript_key(target)})"
