"""Finds the reads that may come before their variable has a value, to check them at run time."""

import ast
from collections.abc import Iterable, Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


def own_nodes(roots: Iterable[ast.AST]) -> Iterator[ast.AST]:
    """The nodes of one scope, in source order, without those of the scopes inside it."""
    for node in roots:
        yield node
        if not isinstance(node, Function | ast.ClassDef | ast.Lambda | ast.comprehension):
            yield from own_nodes(ast.iter_child_nodes(node))


def bound_names(roots: Iterable[ast.AST]) -> Iterator[str]:
    for node in own_nodes(roots):
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif isinstance(node, Function | ast.ClassDef | ast.ExceptHandler) and node.name:
            yield node.name


def free_names(node: ast.AST) -> Iterator[ast.Name]:
    """The names in a node, but for those that a comprehension or a parameter in it binds."""
    own: set[str] = set()
    outside: list[ast.expr] = []
    match node:
        case ast.Name():
            yield node
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            own = set(bound_names(loop.target for loop in node.generators))
            outside = [node.generators[0].iter]
        case ast.Lambda() | ast.FunctionDef() | ast.AsyncFunctionDef():
            own = {argument.arg for argument in (*node.args.posonlyargs, *node.args.args)}
            outside = node.args.defaults
    for part in outside:
        yield from (name for name in free_names(part) if name.id in own)
    for child in ast.iter_child_nodes(node):
        yield from (name for name in free_names(child) if name.id not in own)


def leading_assignment(test: ast.expr) -> ast.NamedExpr | None:
    """The `:=` that runs before anything else in a test, and so always binds its name."""
    match test:
        case ast.NamedExpr():
            return test
        case ast.BoolOp(values=[first, *_]) | ast.Compare(left=first) | ast.UnaryOp(operand=first):
            return leading_assignment(first)
    return None


def early_reads(body: list[ast.stmt], variables: set[str]) -> set[ast.Name]:
    flow = _Flow()
    flow.block(body, variables)
    return flow.early


def may_end(body: list[ast.stmt]) -> bool:
    """Whether control may run off the end of a block."""
    match body[-1:]:
        case [ast.Return() | ast.Raise()]:
            return False
        case [ast.Try() as last]:
            return may_end(last.body) or any(may_end(handler.body) for handler in last.handlers)
        case [ast.While(test=ast.Constant(value=True)) as last]:
            return any(isinstance(node, ast.Break) for node in ast.walk(last))
    return True


def late_fields(node: ast.ClassDef, fields: Iterable[str]) -> list[str]:
    """The fields that may be read before `__init__` has set them."""
    late = list(fields)
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and method.name == "__init__":
            this = [*method.args.posonlyargs, *method.args.args][0].arg
            for statement in method.body:
                parts = list(ast.walk(statement))
                uses = sum(isinstance(part, ast.Name) and part.id == this for part in parts)
                match statement:
                    case ast.Assign([ast.Attribute(ast.Name(id=owner), name)]) if (
                        owner == this and uses == 1
                    ):
                        late = [field for field in late if field != name]
                    case _ if uses or any(isinstance(part, ast.Return) for part in parts):
                        break
    return late


class _Flow:
    """Each step takes the variables that may be unset before it, and gives those after it."""

    def __init__(self) -> None:
        self.early: set[ast.Name] = set()

    def read(self, node: ast.AST, unset: set[str]) -> None:
        updated = [part.target for part in ast.walk(node) if isinstance(part, ast.AugAssign)]
        for name in free_names(node):
            if name.id in unset and (isinstance(name.ctx, ast.Load) or name in updated):
                self.early.add(name)

    def test(self, node: ast.expr, unset: set[str]) -> set[str]:
        if assignment := leading_assignment(node):
            self.read(assignment.value, unset)
            unset = unset - {assignment.target.id}
        self.read(node, unset)
        return unset

    def block(self, body: list[ast.stmt], unset: set[str]) -> set[str]:
        for at, statement in enumerate(body):
            if isinstance(statement, Function | ast.ClassDef):
                self.read(statement, unset - _set_before_any_call(body[at:]))
                unset = unset - {statement.name}
            else:
                unset = self.step(statement, unset)
        return unset

    def step(self, node: ast.stmt, unset: set[str]) -> set[str]:
        match node:
            case ast.If():
                unset = self.test(node.test, unset)
                return self.block(node.body, unset) | self.block(node.orelse, unset)
            case ast.While():
                unset = self.test(node.test, unset)
                self.block(node.body, unset)
                return unset
            case ast.For():
                self.read(node.iter, unset)
                self.block(node.body, unset - set(bound_names([node.target])))
                return unset
            case ast.Try():
                after = self.block(node.body, unset)
                for handler in node.handlers:
                    after = after | self.block(handler.body, unset - {handler.name})
                return after & self.block(node.finalbody, unset)
        self.read(node, unset)
        if isinstance(node, ast.Return | ast.Raise | ast.Break | ast.Continue):
            return set()
        return unset - set(bound_names([node]))


def _set_before_any_call(statements: list[ast.stmt]) -> set[str]:
    """A function's body cannot run until something is called."""
    names: set[str] = set()
    for statement in statements:
        if isinstance(statement, ast.Assign):
            calls = (part.func for part in ast.walk(statement) if isinstance(part, ast.Call))
            if any(ast.unparse(function) != "re.compile" for function in calls):
                break
        elif not isinstance(statement, Function | ast.ClassDef):
            break
        names.update(bound_names([statement]))
    return names
