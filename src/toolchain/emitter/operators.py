"""Truth, comparison, arithmetic and text: native where the types allow, else the runtime."""

import ast
import json
import math
from typing import NamedTuple

from pscript.commonast import Node

from toolchain.emitter.base import Base, is_simple
from toolchain.refusal import Refusal
from toolchain.shapes import ARRAY, NUMBER, Kind, Shape
from toolchain.sourcemap import mark

_ALWAYS_TRUE: tuple[Kind, ...] = ("function", "class", "instance", "exception", "pattern")
_NATIVE_TRUTH: tuple[Kind, ...] = ("none", "bool", "int", "str", "foreign", *_ALWAYS_TRUE)
_DATA: tuple[Kind, ...] = ("none", *NUMBER, "str", *ARRAY, "dict", "any", "object")
_ORDERINGS: dict[type[ast.cmpop], str] = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
_NATIVE_ARITHMETIC: dict[type[ast.operator], str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
# A template, then CPython's words for a zero divisor among ints and among floats.
_DIVISIONS: dict[type[ast.operator], tuple[str, str, str]] = {
    ast.Div: ("{0} / {1}", "division by zero", "float division by zero"),
    ast.FloorDiv: (
        "$.floorDivide({0}, {1})",
        "integer division or modulo by zero",
        "float floor division by zero",
    ),
    ast.Mod: ("$.modulo({0}, {1})", "integer modulo by zero", "float modulo"),
}
_OPERATOR_ADVICE: dict[type[ast.operator], str] = {
    ast.Mod: "use % on numbers only, and an f-string for text",
    ast.Pow: "raise an int to a literal power, or multiply",
    ast.BitOr: "merge dicts with {**a, **b}, and use arithmetic for bits",
}


class Operand(NamedTuple):
    node: ast.expr
    code: str


def literal(node: ast.expr) -> object:
    match node:
        case ast.Constant():
            return node.value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            return -number
    return NotImplemented


def is_fixed(node: ast.expr) -> bool:
    """Whether evaluating the node does nothing, so that it may change places with another."""
    if isinstance(node, ast.Tuple | ast.List):
        return all(isinstance(item, ast.Constant) for item in node.elts)
    return is_simple(node)


class Operators(Base):
    def mend_constant(self, node: ast.Constant) -> str | None:
        return "Infinity" if node.value == math.inf else None

    def _wrap_truthy(self, node: Node) -> str:
        source = self.original[id(node)]
        assert isinstance(source, ast.expr)
        return self.condition(source)

    def condition(self, node: ast.expr) -> str:
        """JavaScript that is truthy exactly when the node is in Python."""
        if isinstance(node, ast.BoolOp):
            joiner = " && " if isinstance(node.op, ast.And) else " || "
            return f"({joiner.join(map(self.condition, node.values))})"
        return f"({mark(node)}{self.truth(node, self.js(node))})"

    def truth(self, node: ast.expr, code: str) -> str:
        shape = self.loose_shape(node)
        if isinstance(node, ast.Compare) or shape.only(*_NATIVE_TRUTH) or self.is_foreign(shape):
            return code
        return f"{code}?.length" if shape.only("none", "str", *ARRAY) else f"$.truthy({code})"

    def mend_bool_op(self, node: ast.BoolOp) -> str:
        is_and = isinstance(node.op, ast.And)
        *leading, result = map(self.js, node.values)
        for value, code in reversed(list(zip(node.values, leading, strict=False))):
            if self.truth(value, code) == code:
                result = f"({code} {'&&' if is_and else '||'} {result})"
            else:
                kept = self.temporary()
                branches = f"{result} : {kept}" if is_and else f"{kept} : {result}"
                result = f"({self.truth(value, f'({kept} = {code})')} ? {branches})"
        return result

    def mend_unary_op(self, node: ast.UnaryOp) -> None:
        if isinstance(node.op, ast.Invert):
            raise Refusal(node, "`~`", "write -x - 1")
        if not isinstance(node.op, ast.Not) and not self.shape(node.operand).only(*NUMBER):
            raise self.mistyped(node, "a sign", self.shape(node.operand))

    def mend_bin_op(self, node: ast.BinOp) -> str | None:
        template = self.arithmetic(node.op, self.shape(node.left), node.right)
        if template == f"{{0}} {_NATIVE_ARITHMETIC.get(type(node.op))} {{1}}":
            return None
        return template.format(self.js(node.left), self.js(node.right))

    def arithmetic(self, operator: ast.operator, left: Shape, operand: ast.expr) -> str:
        """A template for `left <operator> operand`."""
        right, constant = self.shape(operand), literal(operand)
        numeric = left.only(*NUMBER) and right.only(*NUMBER)
        match operator:
            case ast.Add() | ast.Sub() | ast.Mult() if numeric:
                return f"{{0}} {_NATIVE_ARITHMETIC[type(operator)]} {{1}}"
            case ast.FloorDiv() if left.only("int") and type(constant) is int and constant > 0:
                return "Math.floor({0} / {1})"
            case ast.Div() | ast.FloorDiv() | ast.Mod() if numeric:
                template, for_ints, for_floats = _DIVISIONS[type(operator)]
                if isinstance(constant, int | float) and constant != 0:
                    return template
                message = for_floats if left.may_be("float") or right.may_be("float") else for_ints
                return template.replace("{1}", f'$.nonzero({{1}}, "{message}")')
            case ast.Pow() if left.only("int") and isinstance(constant, int) and constant >= 0:
                return "Number(BigInt({0}) ** BigInt({1}))"
            case ast.Add() if left.only("str") and right.only("str"):
                return "{0} + {1}"
            case ast.Add() if left.only("list") and right.only("list"):
                return "{0}.concat({1})"
            case ast.Add() if left.only("tuple") and right.only("tuple"):
                return "$.tuple({0}.concat({1}))"
            case ast.Mult() if left.only("str", "list") and right.only("int"):
                return "$.repeat({0}, {1})"
            case ast.Add() | ast.Sub() | ast.Mult() | ast.Div() | ast.FloorDiv():
                raise self.mistyped(operand, "arithmetic", left, right)
        advice = _OPERATOR_ADVICE.get(type(operator), "use * // and % for bits")
        raise Refusal(operand, f"{type(operator).__name__} on {left} and {right}", advice)

    def mend_compare(self, node: ast.Compare) -> str:
        left = Operand(node.left, self.js(node.left))
        tests = []
        for operator, operand in zip(node.ops, node.comparators, strict=True):
            code = again = self.js(operand)
            if operand is not node.comparators[-1] and not is_simple(operand):
                again = self.temporary()
                code = f"({again} = {code})"
            tests.append(self.comparison(operator, left, Operand(operand, code)))
            left = Operand(operand, again)
        return " && ".join(tests)

    def comparison(self, operator: ast.cmpop, left: Operand, right: Operand) -> str:
        if type(operator) in _ORDERINGS:
            return self.ordering(_ORDERINGS[type(operator)], left, right)
        if isinstance(operator, ast.Eq | ast.NotEq):
            test = self.equality(left, right)
        elif isinstance(operator, ast.Is | ast.IsNot):
            test = self.identity(left, right)
        else:
            test = self.membership(left, right)
        return f"!({test})" if isinstance(operator, ast.NotEq | ast.IsNot | ast.NotIn) else test

    def identity(self, left: Operand, right: Operand) -> str:
        if literal(left.node) is None or literal(right.node) is None:
            return f"{left.code} == {right.code}"
        if all(self.loose_shape(side.node).only("int", "float", "str") for side in (left, right)):
            raise Refusal(left.node, "`is` between numbers or strings", "use ==")
        return f"{left.code} === {right.code}"

    def equality(self, left: Operand, right: Operand) -> str:
        shapes = [self.loose_shape(left.node), self.loose_shape(right.node)]
        if any(shape.only("str") or shape.only(*_ALWAYS_TRUE) for shape in shapes):
            return f"{left.code} === {right.code}"
        # Until a string meets a number, == is Python's: True is 1, and undefined is None.
        if any(all(s.only("none", *kinds) for s in shapes) for kinds in (NUMBER, ("str",))):
            return f"{left.code} == {right.code}"
        return f"$.equal({left.code}, {right.code})"

    def ordering(self, operator: str, left: Operand, right: Operand) -> str:
        shapes = [self.shape(left.node), self.shape(right.node)]
        order = shapes[0].order()
        if order is None or order != shapes[1].order():
            raise self.mistyped(left.node, f"`{operator}`", *shapes)
        constants = [literal(left.node), literal(right.node)]
        if order == "number" or any(isinstance(text, str) and text.isascii() for text in constants):
            return f"{left.code} {operator} {right.code}"
        return f"$.compare({left.code}, {right.code}) {operator} 0"

    def membership(self, item: Operand, container: Operand) -> str:
        shape = self.loose_shape(container.node)
        if shape.only("dict"):
            return f"$.has({item.code}, {container.code})"
        if shape.only("set") and self.loose_shape(item.node).may_be("bool", "any", "object"):
            raise self.mistyped(item.node, "`in`", self.loose_shape(item.node), shape)
        if shape.may_be("foreign"):
            raise Refusal(item.node, "`in` on a JavaScript object", "call its own method")
        in_any_order = is_fixed(item.node) or is_fixed(container.node)
        if in_any_order and shape.only("set"):
            return f"{container.code}.has({item.code})"
        if in_any_order and shape.only("str", *ARRAY) and self.loose_shape(item.node).only("str"):
            return f"{container.code}.includes({item.code})"
        return f"$.contains({item.code}, {container.code})"

    def mend_joined_str(self, node: ast.JoinedStr) -> str:
        return " + ".join(map(self.js, node.values)) or json.dumps("")

    def mend_formatted_value(self, node: ast.FormattedValue) -> str:
        if node.conversion == ord("r"):
            return f"$.repr({self.data(node.value)})"
        return self.text(node.value)

    def text(self, node: ast.expr) -> str:
        shape = self.loose_shape(node)
        if shape.only("str"):
            return self.js(node)
        if shape.only("none", "str", *NUMBER):
            return f"$.scalarText({self.js(node)})"
        if shape.only("exception"):
            return f"$.errorText({self.js(node)})"
        return (
            f"$.str({self.js(node) if shape.may_be('foreign', 'exception') else self.data(node)})"
        )

    def data(self, node: ast.expr) -> str:
        shape = self.loose_shape(node)
        if not shape.only(*_DATA):
            raise Refusal(node, f"the text of {shape}", "use the text of its fields")
        return self.js(node)
