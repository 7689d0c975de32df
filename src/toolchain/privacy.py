"""Finds the fields and methods that only our own code can name, for esbuild to shorten."""

import ast
import re

from toolchain.analysis import Module
from toolchain.shapes import shape_of


def mangling_flag(modules: list[Module], published: str) -> str:
    """Only names with an underscore qualify: JavaScript's own conventions look for none."""
    own: set[str] = set()
    shared = set(re.findall(r"\w+", published))
    for stub in {path for module in modules for path in module.stubs.values()}:
        shared.update(re.findall(r"\w+", stub.read_text("utf-8")))
    for module in modules:
        for node in ast.walk(module.tree):
            if isinstance(node, ast.Attribute):
                (own if _is_ours(module, node.value) else shared).add(node.attr)
    names = sorted(name for name in own - shared if "_" in name)
    return f"--mangle-props=^({'|'.join(names)})$"


def _is_ours(module: Module, owner: ast.expr) -> bool:
    type_ = module.inferred.get(owner)
    return type_ is not None and shape_of(type_).without_none().only("instance", "exception")
