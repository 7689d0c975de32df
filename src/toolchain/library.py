"""The builtins, methods and standard library of the dialect, as JavaScript templates.

A key is a name followed by what each argument must be (see `Calls.argument`); the first key that
fits a call is used. A method's receiver is its first argument. `$` is the runtime.
"""

FUNCTIONS = {
    "len sequence": "{0}.length",
    "len foreign": "{0}.length",
    "len dict": "Object.keys({0}).length",
    "len value": "$.len({0})",
    "str": '""',
    "str text": "{0}",
    "repr data": "$.repr({0})",
    "bool": "false",
    "bool condition": "!!{0}",
    "int number": "$.whole(Math.trunc({0}))",
    "int str": "$.parseWhole({0})",
    "float number": "+{0}",
    "float str": "$.parseReal({0})",
    "abs number": "Math.abs({0})",
    "round number": "$.round({0})",
    "ord str": "$.ord({0})",
    "chr number": "$.chr({0})",
    "callable value": 'typeof {0} === "function"',
    "sum numbers": "{0}.reduce((total, x) => total + x, 0)",
    "sum numbers number": "{0}.reduce((total, x) => total + x, {1})",
    "list": "[]",
    "list copy": "{0}",
    "tuple copy": "$.tuple({0})",
    "dict": "{{}}",
    "dict dict": "{{...{0}}}",
    "dict pairs": "$.fromPairs({0})",
    "any array": "{0}.some($.truthy)",
    "all array": "{0}.every($.truthy)",
    "typing.cast value value": "{1}",
    "math.isfinite number": "Number.isFinite(+{0})",
    "math.isnan number": "Number.isNaN({0})",
    "math.floor number": "$.whole(Math.floor({0}))",
    "math.ceil number": "$.whole(Math.ceil({0}))",
    "unicodedata.normalize literal str": "{1}.normalize({0})",
    "unicodedata.normalize str str": "$.normalize({0}, {1})",
    "str.lower str": "{0}.toLowerCase()",
    "str.upper str": "{0}.toUpperCase()",
    "str.strip str": "$.trim({0})",
    "str.strip str str": "$.strip({0}, {1})",
    "str.lstrip str": "$.trimStart({0})",
    "str.lstrip str str": "$.strip({0}, {1}, true, false)",
    "str.rstrip str": "$.trimEnd({0})",
    "str.rstrip str str": "$.strip({0}, {1}, false, true)",
    "str.split str": r"{0}.match(/[^\p{{White_Space}}\x1c-\x1f]+/gu) ?? []",
    "str.split str literal": "{0}.split({1})",
    "str.split str str": "$.split({0}, {1})",
    "str.split str str number": "$.split({0}, {1}, {2})",
    "str.join verbatim array": "{1}.join({0})",
    "str.join str array": "$.join({0}, {1})",
    "str.startswith str str": "{0}.startsWith({1})",
    "str.startswith str tuple": '$.matchesAny({0}, {1}, "startsWith")',
    "str.endswith str str": "{0}.endsWith({1})",
    "str.endswith str tuple": '$.matchesAny({0}, {1}, "endsWith")',
    "str.removeprefix str str": "$.removePrefix({0}, {1})",
    "str.removesuffix str str": "$.removeSuffix({0}, {1})",
    "str.replace str literal verbatim": "{0}.replaceAll({1}, {2})",
    "str.replace str str str": "$.replace({0}, {1}, {2})",
    "str.find str str": "{0}.indexOf({1})",
    "str.rfind str str": "{0}.lastIndexOf({1})",
    "list.append list value": "{0}.push({1}), null",
    "list.extend list iterable": "$.extend({0}, {1}), null",
    "list.insert list number value": "{0}.splice({1}, 0, {2}), null",
    "list.pop list": "$.popAt({0}, -1)",
    "list.pop list number": "$.popAt({0}, {1})",
    "list.remove list value": "$.remove({0}, {1}), null",
    "list.index list value": "$.indexOf({0}, {1})",
    "list.clear list": "{0}.length = 0, null",
    "list.copy list": "[...{0}]",
    "list.reverse list": "{0}.reverse(), null",
    "tuple.index tuple value": "$.indexOf({0}, {1})",
    "dict.get dict key": "$.get({0}, {1}, null)",
    "dict.get dict key value": "$.get({0}, {1}, {2})",
    "dict.pop dict key": "$.pop({0}, {1})",
    "dict.pop dict key value": "$.pop({0}, {1}, {2})",
    "dict.setdefault dict key value": "$.setDefault({0}, {1}, {2})",
    "dict.update dict dict": "$.update({0}, {1}), null",
    "dict.clear dict": "$.clear({0}), null",
    "dict.copy dict": "{{...{0}}}",
}

# Lazy in CPython, so only allowed where they are used up on the spot.
ITERATORS = {
    "range number": "$.range(0, {0})",
    "range number number": "$.range({0}, {1})",
    "range number number number": "$.range({0}, {1}, {2})",
    "enumerate iterable": "$.enumerate({0}, 0)",
    "enumerate iterable number": "$.enumerate({0}, {1})",
    "reversed iterable": "$.reversed({0})",
    "dict.keys dict": "$.keys({0})",
    "dict.values dict": "$.values({0})",
    "dict.items dict": "$.items({0})",
}

CONSTANTS = {"math.inf": "Infinity", "math.nan": "NaN", "math.pi": "Math.PI"}

EXCEPTIONS = {
    "Exception", "ArithmeticError", "AssertionError", "IndexError", "KeyError", "LookupError",
    "OverflowError", "RuntimeError", "TypeError", "ValueError", "ZeroDivisionError",
}  # fmt: skip

MODULES = {"__future__", "typing", "collections.abc", "json", "math", "re", "unicodedata"}

ADVICE = {
    "set": "use a list, or a dict's keys",
    "frozenset": "use a tuple",
    "map": "use a list comprehension",
    "filter": "use a list comprehension",
    "round": "write round(x * 100) / 100",
    "print": "return the text, or use the console through a stub",
    "type": "use isinstance",
    "getattr": "use a dict, or declare the attribute in a Protocol",
    "hasattr": "declare the attribute as optional in a Protocol, and test it with `is None`",
    "super": "inherit only from an exception, and call only super().__init__",
    "str.format": "use an f-string",
    "str.casefold": "use lower()",
    "str.partition": "use split(separator, 1)",
}

# What JavaScript finds on every object, own key or not.
INHERITED_KEYS = {
    "constructor", "hasOwnProperty", "isPrototypeOf", "propertyIsEnumerable", "toLocaleString",
    "toString", "valueOf",
}  # fmt: skip
