import importlib
from functools import partial

import pytest

from tests.engines import Functions, Node, bundle_each, call_in_cpython, pure_modules
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import translate


def full_name(module):
    """A module of the shared core goes by its short name."""
    return f"{PACKAGE.name}.{module}" if ".core." in module else f"{PACKAGE.name}.core.{module}"


@pytest.fixture(scope="session")
def node():
    process = Node()
    yield process
    process.close()


@pytest.fixture(scope="session", params=["cpython", "node"])
def core(request, tmp_path_factory):
    """`core("search.search").find_stories(entries, "x")` runs on each engine in turn."""
    if request.param == "cpython":

        def call(module, name, *args):
            function = getattr(importlib.import_module(full_name(module)), name)
            return call_in_cpython(function, *args)

    else:
        process = request.getfixturevalue("node")
        directory = tmp_path_factory.mktemp("core")
        modules = pure_modules()
        bundle_each(modules, translate(modules, [SOURCES]), directory)

        def call(module, name, *args):
            return process.call(directory / f"{full_name(module)}.js", name, *args)

    return lambda module: Functions(partial(call, module))
