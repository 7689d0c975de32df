"""Loops and comprehensions."""

import ast
from collections.abc import Callable

from toolchain.emitter.assignments import Assignments
from toolchain.flow import bound_names
from toolchain.refusal import Refusal
from toolchain.scopes import Scope, flat_names
from toolchain.shapes import ARRAY

Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


class Loops(Assignments):
    def mend_while(self, node: ast.While) -> str:
        head = self.lf(f"while {self.condition(node.test)} {{")
        return head + self.block(node.body) + self.lf("}")

    def mend_for(self, node: ast.For) -> str:
        keyword = self.keyword(node)
        turn, stop = self.fresh(), self.fresh()
        step = f"{keyword}{self.assign(node.target, turn)};"
        if bounds := self.range_bounds(node.iter):
            head = f"let {turn} = +{bounds[0]}, {stop} = {bounds[1]}; {turn} < {stop}; {turn}++"
        elif self.fits_pattern(node):
            head, step = f"{keyword}{self.pattern_of(node.target)} of {self.turns(node)}", ""
        else:
            head = f"const {turn} of {self.iterable(node.iter)}"
        return self.lf(f"for ({head}) {{ {step}") + self.block(node.body) + self.lf("}")

    def range_bounds(self, source: ast.expr) -> list[str]:
        match source:
            case ast.Call(function, ([_] | [_, _]) as bounds, []) if (
                self.library_name(function) == "range"
            ) and not any(isinstance(bound, ast.Starred) for bound in bounds):
                return ["0", *map(self.js, bounds)][-2:]
        return []

    def fits_pattern(self, loop: ast.For | ast.comprehension) -> bool:
        """Whether JavaScript's own pattern binds the target, with no length to check."""
        count = len(flat_names(loop.target))
        if isinstance(loop.target, ast.Name) or not count:
            return bool(count)
        if isinstance(loop.iter, ast.Call) and self.gives_pairs(loop.iter):
            return count == 2
        shape = self.loose_shape(loop.iter)
        return shape.only(*ARRAY) and shape.element().has_length(count)

    def gives_pairs(self, call: ast.Call) -> bool:
        match call.func:
            case ast.Attribute(owner, "items"):
                return self.loose_shape(owner).only("dict")
        return self.library_name(call.func) == "enumerate"

    def turns(self, loop: ast.For | ast.comprehension) -> str:
        """What to loop over, for a target that fits a pattern."""
        match loop.iter, loop.target:
            case ast.Call(function, [items], []), ast.Tuple() if (
                self.library_name(function) == "enumerate"
            ) and self.is_array(items):
                return f"{self.js(items)}.entries()"
        return self.iterable(loop.iter)

    def comprehend(self, node: Comprehension, start: str, turn: Callable[[], str], end: str) -> str:
        """The long form: an arrow function, called at once, that runs `turn` in the node's loops.

        A variable is one variable for all turns, as in Python.
        """
        first = node.generators[0]
        # The first iterable belongs to the scope outside; fresh names keep it from being shadowed.
        outermost = self.iterable(first.iter)
        names = self.own_names(node)
        scope = Scope(names, list(names.values()))
        code = ""
        with self.inside(scope):
            for loop in node.generators:
                if loop.is_async:
                    raise Refusal(node, "`async for`", "await inside a plain loop")
                item = self.fresh()
                source = outermost if loop is first else self.iterable(loop.iter)
                code += f"for (const {item} of {source}) {{ {self.assign(loop.target, item)};"
                code += "".join(f" if (!{self.condition(test)}) continue;" for test in loop.ifs)
            code += f" {turn()}; {'}' * len(node.generators)}"
        function = f"() => {{{self.declarations(scope)} {start} {code} return {end}; }}"
        if any(isinstance(inner, ast.Await) for inner in ast.walk(node)):
            return f"await (async {function})()"
        return f"({function})()"

    def own_names(self, node: Comprehension) -> dict[str, str]:
        targets = bound_names(loop.target for loop in node.generators)
        return {name: name + self.fresh() for name in targets}

    def callbacks(
        self, node: Comprehension, element: Callable[[], str], inner: str, outer: str
    ) -> str | None:
        """The short form: for each loop, a call of `helper(items, element, test)`."""
        loops = node.generators
        targets = list(bound_names(loop.target for loop in loops))
        if (
            any(isinstance(part, ast.Await | ast.Lambda) for part in ast.walk(node))
            or any(loop.is_async or not self.fits_pattern(loop) for loop in loops)
            or len(set(targets)) < len(targets)
        ):
            return None
        outermost = self.turns(loops[0])
        with self.inside(Scope(self.own_names(node), self.scopes[-1].hoisted)):
            code = element()
            for loop in reversed(loops):
                source = outermost if loop is loops[0] else self.turns(loop)
                bodies = filter(None, [code, " && ".join(map(self.condition, loop.ifs))])
                arrows = (f"({self.pattern_of(loop.target)}) => {body}" for body in bodies)
                code = f"$.{inner if loop is loops[-1] else outer}({source}, {', '.join(arrows)})"
        return code

    def mend_list_comp(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        return self.collected(node, lambda: self.js(node.elt))

    def mend_set_comp(self, node: ast.SetComp) -> str:
        self.check_members(node)
        return f"new Set({self.collected(node, lambda: self.js(node.elt))})"

    def mend_dict_comp(self, node: ast.DictComp) -> str:
        pairs = self.collected(node, lambda: f"[{self.new_key(node.key)}, {self.js(node.value)}]")
        return f"Object.fromEntries({pairs})"

    def collected(self, node: Comprehension, element: Callable[[], str]) -> str:
        result = self.fresh()
        return self.callbacks(node, element, "collect", "gather") or self.comprehend(
            node, f"const {result} = [];", lambda: f"{result}.push({element()})", result
        )

    def mend_generator_exp(self, node: ast.GeneratorExp) -> str:
        raise Refusal(node, "a generator expression here", "use a list comprehension")
