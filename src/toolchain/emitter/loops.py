"""Loops and comprehensions. A loop's variable is one variable for all turns, as in Python."""

import ast
from collections.abc import Callable

from toolchain.emitter.assignments import Assignments
from toolchain.flow import bound_names
from toolchain.refusal import Refusal
from toolchain.scopes import Scope

Comprehension = ast.ListComp | ast.DictComp | ast.GeneratorExp


class Loops(Assignments):
    def mend_while(self, node: ast.While) -> str:
        head = self.lf(f"while {self.condition(node.test)} {{")
        return head + self.block(node.body) + self.lf("}")

    def mend_for(self, node: ast.For) -> str:
        is_range = isinstance(node.iter, ast.Call) and self.library_name(node.iter.func) == "range"
        if isinstance(node.target, ast.Name) and not is_range:
            head = f"for ({self.target(node.target)} of {self.iterable(node.iter)}) {{"
            return self.lf(head) + self.block(node.body) + self.lf("}")
        head, values = self.loop_head(node.target, node.iter)
        return self.lf(self.open_loop(head, node.target, values)) + (
            self.block(node.body) + self.lf("}")
        )

    def loop_head(self, target: ast.expr, source: ast.expr) -> tuple[str, list[str]]:
        """A loop's head, and each turn's value: one, or one for each part of the target."""
        turn, other = self.fresh(), self.fresh()
        if isinstance(source, ast.Call) and not source.keywords:
            match self.library_name(source.func), source.args, target:
                case "range", ([_] | [_, _]) as bounds, _ if not any(
                    isinstance(bound, ast.Starred) for bound in bounds
                ):
                    start, stop = ["0", *map(self.js, bounds)][-2:]
                    setup = f"let {turn} = +{start}, {other} = {stop}"
                    return f"for ({setup}; {turn} < {other}; {turn}++)", [turn]
                case "enumerate", [items], ast.Tuple(elts=[_, _]):
                    head = f"let {other} = 0; for (const {turn} of {self.iterable(items)})"
                    return head, [f"{other}++", turn]
        return f"for (const {turn} of {self.iterable(source)})", [turn]

    def open_loop(self, head: str, target: ast.expr, values: list[str]) -> str:
        parts = target.elts if isinstance(target, ast.Tuple) and len(values) > 1 else [target]
        return f"{head} {{ {', '.join(map(self.assign, parts, values))};"

    def comprehend(self, node: Comprehension, start: str, turn: Callable[[], str], end: str) -> str:
        """An arrow function, called at once, that runs `turn` in the node's loops."""
        first = node.generators[0]
        # The first iterable belongs to the scope outside; fresh names keep it from being shadowed.
        first_head = self.loop_head(first.target, first.iter)
        targets = bound_names(loop.target for loop in node.generators)
        names = {name: name + self.fresh() for name in targets}
        scope = Scope(names, list(names.values()))
        code = ""
        with self.inside(scope):
            for loop in node.generators:
                if loop.is_async:
                    raise Refusal(node, "`async for`", "await inside a plain loop")
                head, values = (
                    first_head if loop is first else self.loop_head(loop.target, loop.iter)
                )
                code += self.open_loop(head, loop.target, values)
                code += "".join(f" if (!{self.condition(test)}) continue;" for test in loop.ifs)
            code += f" {turn()}; {'}' * len(node.generators)}"
        function = f"() => {{{self.declarations(scope)} {start} {code} return {end}; }}"
        if any(isinstance(inner, ast.Await) for inner in ast.walk(node)):
            return f"await (async {function})()"
        return f"({function})()"

    def callbacks(
        self, node: ast.ListComp | ast.GeneratorExp, emit: Callable[[ast.expr], str]
    ) -> str | None:
        """The short form of one plain loop: its iterable, then arrows for the element and test."""
        loop, *more = node.generators
        needs_loop = any(isinstance(part, ast.Await | ast.Lambda) for part in ast.walk(node))
        if more or needs_loop or loop.is_async or not isinstance(loop.target, ast.Name):
            return None
        source, name = self.iterable(loop.iter), loop.target.id + self.fresh()
        scope = Scope({loop.target.id: name}, self.scopes[-1].hoisted)
        with self.inside(scope):
            bodies = [emit(node.elt), " && ".join(map(self.condition, loop.ifs))]
        return ", ".join([source, *(f"({name}) => {body}" for body in bodies if body)])

    def mend_list_comp(self, node: ast.ListComp | ast.GeneratorExp) -> str:
        if arguments := self.callbacks(node, self.js):
            return f"$.collect({arguments})"
        result = self.fresh()
        return self.comprehend(
            node, f"const {result} = [];", lambda: f"{result}.push({self.js(node.elt)})", result
        )

    def mend_dict_comp(self, node: ast.DictComp) -> str:
        result = self.fresh()

        def store() -> str:
            return f"$.put({result}, {self.key(node.key)}, {self.js(node.value)})"

        return self.comprehend(node, f"const {result} = {{}};", store, result)

    def mend_generator_exp(self, node: ast.GeneratorExp) -> str:
        raise Refusal(node, "a generator expression here", "use a list comprehension")
