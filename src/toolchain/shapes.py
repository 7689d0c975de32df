"""A mypy type, reduced to what the emitter asks: which JavaScript values can this be?"""

from dataclasses import dataclass
from typing import Literal

from mypy import types
from mypy.nodes import TypeInfo

Kind = Literal[
    "none", "bool", "int", "float", "str", "list", "tuple", "dict", "set",
    "function", "class", "instance", "exception", "coroutine", "pattern",
    "foreign", "any", "object",
]  # fmt: skip

NUMBER: tuple[Kind, ...] = ("bool", "int", "float")
ARRAY: tuple[Kind, ...] = ("list", "tuple")
STUB_PREFIX = "js_"

_KINDS: dict[str, tuple[Kind, ...]] = {
    "builtins.bool": ("bool",),
    "builtins.int": ("int",),
    "builtins.float": ("float",),
    "builtins.str": ("str",),
    "builtins.list": ("list",),
    "builtins.tuple": ("tuple",),
    "builtins.dict": ("dict",),
    "builtins.set": ("set",),
    "builtins.function": ("function",),
    "builtins.type": ("class",),
    "typing.Sequence": ("list", "tuple", "str"),
    "typing.MutableSequence": ("list",),
    "typing.Iterable": ("list", "tuple", "str", "dict"),
    "typing.Collection": ("list", "tuple", "str", "dict"),
    "typing.Mapping": ("dict",),
    "typing.MutableMapping": ("dict",),
    "typing.Awaitable": ("coroutine",),
    "typing.Coroutine": ("coroutine",),
    "re.Pattern": ("pattern",),
}
_LIBRARY_MODULES = {"builtins", "typing", "_collections_abc", "_typeshed", "re", "types"}


@dataclass(frozen=True)
class Shape:
    kinds: frozenset[Kind]
    members: tuple[types.ProperType, ...] = ()

    def only(self, *kinds: Kind) -> bool:
        return bool(self.kinds) and self.kinds.issubset(kinds)

    def may_be(self, *kinds: Kind) -> bool:
        return not self.kinds.isdisjoint(kinds)

    def without_none(self) -> "Shape":
        return Shape(self.kinds - {"none"}, self.members)

    def always_has(self, key: str | int) -> bool:
        """Whether this is a required key of a TypedDict, or a position in a fixed tuple."""
        return bool(self.members) and all(_always_has(member, key) for member in self.members)

    def has_length(self, count: int) -> bool:
        """Whether this is always a tuple of so many items."""
        return self.always_has(count - 1) and not any(_always_has(m, count) for m in self.members)

    def element(self) -> "Shape":
        """What iterating gives."""
        return _merge([item for member in self.members for item in _elements(member)])

    def order(self, depth: int = 0) -> str | None:
        """How values compare ("number", "str" or "array"), or None if some pair may not."""
        if self.only(*NUMBER):
            return "number"
        if self.only("str"):
            return "str"
        if self.only(*ARRAY) and depth < 8:
            return "array" if all(part.order(depth + 1) for part in self._columns()) else None
        return None

    def _columns(self) -> list["Shape"]:
        rows = [member.items for member in self.members if isinstance(member, types.TupleType)]
        if len(rows) < len(self.members) or not rows:
            return [self.element()]
        width = max(len(row) for row in rows)
        return [_merge([row[at] for row in rows if at < len(row)]) for at in range(width)]

    def __str__(self) -> str:
        names = {"none": "None", "any": "Any", "foreign": "a JavaScript object"}
        return " | ".join(sorted(names.get(kind, kind) for kind in self.kinds)) or "Never"


def plain(*kinds: Kind) -> Shape:
    return Shape(frozenset(kinds))


def shape_of(type_: types.Type) -> Shape:
    return _merge([type_])


def is_stub(info: TypeInfo) -> bool:
    return info.module_name.startswith(STUB_PREFIX)


def _merge(alternatives: list[types.Type]) -> Shape:
    members = tuple(member for type_ in alternatives for member in _members(type_))
    return Shape(frozenset(kind for member in members for kind in _kinds(member)), members)


def _members(type_: types.Type) -> list[types.ProperType]:
    match proper := types.get_proper_type(type_):
        case types.UnionType():
            return [member for item in proper.items for member in _members(item)]
        case types.TypeVarType():
            return _members(proper.upper_bound)
        case types.LiteralType():
            return [proper.fallback]
        case types.UninhabitedType():
            return []
    return [proper]


def _kinds(member: types.ProperType) -> tuple[Kind, ...]:
    match member:
        case types.NoneType() | types.PartialType(type=None):
            return ("none",)
        case types.PartialType(type=TypeInfo() as info):
            return _class_kinds(info)
        case types.AnyType():
            return ("any",)
        case types.TypedDictType():
            return ("dict",)
        case types.TupleType():
            return ("tuple",)
        case types.TypeType():
            return ("class",)
        case types.FunctionLike():
            return ("class",) if member.is_type_obj() else ("function",)
        case types.Instance():
            kinds = _class_kinds(member.type)
            if len(kinds) > 1 and not shape_of(member.args[0]).may_be("str", "object", "any"):
                return ARRAY
            return kinds
    return ("object",)


def _class_kinds(info: TypeInfo) -> tuple[Kind, ...]:
    if info.fullname in _KINDS:
        return _KINDS[info.fullname]
    if info.is_intersection or info.name.startswith("<callable"):
        found = [_class_kinds(base.type) for base in info.bases]
        return next((kinds for kinds in found if kinds[0] in ("str", "list", "dict")), found[0])
    if is_stub(info):
        return ("foreign",)
    if info.has_base("builtins.BaseException"):
        return ("exception",)
    # Only a builtin can have __len__ and the like, so a Protocol that asks for one holds data.
    special = [name for name in info.protocol_members if name[:2] == "__" and name != "__call__"]
    if info.module_name in _LIBRARY_MODULES or special:
        return ("object",)
    return ("foreign",) if info.is_protocol else ("instance",)


def _always_has(member: types.ProperType, key: str | int) -> bool:
    if isinstance(member, types.TypedDictType):
        return key in member.required_keys
    if isinstance(member, types.TupleType) and isinstance(key, int):
        return 0 <= key < len(member.items) and types.find_unpack_in_list(member.items) is None
    return False


def _elements(member: types.ProperType) -> list[types.Type]:
    match member:
        case types.TupleType():
            return member.items
        case types.TypedDictType():
            mapping = next(base for base in member.fallback.type.mro if base.name == "_TypedDict")
            return [mapping.bases[0].args[0]]
        case types.Instance(type=TypeInfo(fullname="builtins.str" | "builtins.range")):
            return [member.type.bases[0].args[0]]
        case types.Instance(args=(first, *_)):
            return [first]
    return [types.AnyType(types.TypeOfAny.special_form)]
