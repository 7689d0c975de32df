"""TypeScript declarations for a module's exports, from the types that mypy found."""

import ast
import json

from mypy import nodes, types

from toolchain.analysis import Module
from toolchain.refusal import BuildError
from toolchain.scopes import js_name

_INSTANCES = {
    "builtins.str": "string",
    "builtins.int": "number",
    "builtins.float": "number",
    "builtins.bool": "boolean",
    "builtins.object": "unknown",
    "builtins.list": "Array<{0}>",
    "builtins.tuple": "ReadonlyArray<{0}>",
    "typing.Sequence": "ReadonlyArray<{0}>",
    # Unlike Record, an index signature may refer to the alias that holds it.
    "builtins.dict": "{{ [key: string]: {1} }}",
    "typing.Mapping": "{{ readonly [key: string]: {1} }}",
    "typing.Awaitable": "Promise<{0}>",
    "typing.Coroutine": "Promise<{2}>",
}


def exported_names(module: Module) -> list[str]:
    for statement in module.tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id="__all__")], value=names):
                return list(ast.literal_eval(names))
    raise BuildError(f"{module.label}:1: no `__all__`; list the names to export in one")


def declarations(module: Module) -> str:
    writer = _Writer(module)
    exports = [writer.export(name) for name in exported_names(module)]
    blocks = [f"// Generated from {module.label}.", *writer.named.values(), *filter(None, exports)]
    return "\n\n".join(blocks) + "\n"


class _Writer:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.named: dict[str, str] = {}
        self.names: dict[str, str] = {}

    def export(self, name: str) -> str:
        match symbol := self.module.symbols.get(name):
            case nodes.FuncDef(type=types.CallableType() as function):
                result = self.type(function.ret_type)
                return f"export declare function {name}{self.parameters(function)}: {result};"
            case nodes.Var(type=types.Type() as type_):
                known = getattr(type_, "last_known_value", None) if symbol.is_final else None
                return f"export declare const {name}: {self.type(known or type_)};"
            case nodes.TypeAlias():
                self.declare(symbol.fullname, symbol.target)
            case nodes.TypeInfo(typeddict_type=types.TypedDictType() as fields):
                self.declare(symbol.fullname, fields)
            case _:
                raise self.undeclarable(name)
        return ""

    def undeclarable(self, what: object) -> BuildError:
        advice = "export functions and constants whose types are JSON"
        return BuildError(f"{self.module.label}:1: `{what}` has no TypeScript form; {advice}")

    def parameters(self, function: types.CallableType) -> str:
        parts = []
        for at, (name, kind) in enumerate(zip(function.arg_names, function.arg_kinds, strict=True)):
            label, type_ = js_name(name or f"arg{at}"), self.type(function.arg_types[at])
            if kind.is_star():
                parts.append(f"...{label}: Array<{type_}>")
            else:
                parts.append(f"{label}{'?' if kind.is_optional() else ''}: {type_}")
        return f"({', '.join(parts)})"

    def declare(self, fullname: str, target: types.Type) -> str:
        if fullname not in self.names:
            short = fullname.rpartition(".")[2]
            name = fullname.replace(".", "_") if short in self.names.values() else short
            self.names[fullname] = name
            proper = types.get_proper_type(target)
            body = self.fields(proper) if isinstance(proper, types.TypedDictType) else None
            self.named[name] = f"export type {name} = {body or self.type(target)};"
        return self.names[fullname]

    def fields(self, typed_dict: types.TypedDictType) -> str:
        lines = []
        for key, value in typed_dict.items.items():
            label = key if key.isidentifier() else json.dumps(key)
            optional = "" if key in typed_dict.required_keys else "?"
            lines.append(f"  {label}{optional}: {self.type(value)};\n")
        return f"{{\n{''.join(lines)}}}"

    def type(self, type_: types.Type) -> str:
        if isinstance(type_, types.TypeAliasType) and type_.alias and not type_.args:
            return self.declare(type_.alias.fullname, type_.alias.target)
        match proper := types.get_proper_type(type_):
            case types.NoneType():
                return "null"
            case types.AnyType() | types.TypeVarType():
                return "unknown"
            case types.LiteralType():
                return json.dumps(proper.value)
            case types.UnionType():
                return " | ".join(dict.fromkeys(map(self.type, proper.items)))
            case types.TupleType():
                return f"[{', '.join(map(self.type, proper.items))}]"
            case types.TypedDictType():
                return self.declare(proper.fallback.type.fullname, proper)
            case types.CallableType():
                return f"({self.parameters(proper)} => {self.type(proper.ret_type)})"
            case types.Instance() if proper.type.fullname in _INSTANCES:
                return _INSTANCES[proper.type.fullname].format(*map(self.type, proper.args))
        raise self.undeclarable(type_)
