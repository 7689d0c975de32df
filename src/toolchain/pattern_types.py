"""Tells mypy what `findall` and `split` give for a known pattern, where typeshed says Any."""

import re
from collections.abc import Callable
from functools import partial

from mypy import nodes, types
from mypy.options import Options
from mypy.plugin import MethodContext, Plugin


class PatternTypes(Plugin):
    def __init__(self, options: Options, text_of: Callable[[str], str | None]) -> None:
        super().__init__(options)
        self.text_of = text_of

    def get_method_hook(self, fullname: str) -> Callable[[MethodContext], types.Type] | None:
        owner, _, method = fullname.rpartition(".")
        refined = owner == "re.Pattern" and method in ("findall", "split")
        return partial(self.result, method) if refined else None

    def result(self, method: str, call: MethodContext) -> types.Type:
        groups = self.groups(call.context)
        if groups is None or (groups and method == "split"):  # A group may split in a None.
            return call.default_return_type
        item: types.Type = call.api.named_generic_type("builtins.str", [])
        if groups > 1:
            fallback = call.api.named_generic_type("builtins.tuple", [item])
            item = types.TupleType([item] * groups, fallback)
        return call.api.named_generic_type("builtins.list", [item])

    def groups(self, call: nodes.Context) -> int | None:
        match call:
            case nodes.CallExpr(callee=nodes.MemberExpr(expr=nodes.NameExpr(fullname=name))):
                try:
                    text = self.text_of(name)
                    return None if text is None else re.compile(text).groups
                except re.error:
                    return None  # The emitter refuses it.
        return None
