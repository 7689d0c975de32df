from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.core import drivers
from tests.engines import bundle_each, call_in_cpython, pure_modules
from toolchain.analysis import Module
from toolchain.paths import PACKAGE, SOURCES
from toolchain.program import translate

VALIDATION = f"{PACKAGE.name}.webmcp.validation"
DRIVERS = ["outcome_after", "move_after", "status_while_watched", "fitted_context"]


def functions(call, names):
    return SimpleNamespace(**{name: partial(call, name) for name in names})


@pytest.fixture(scope="session")
def in_node(node, tmp_path_factory):
    """`in_node(module)` calls a function of drivers.py or of the validator, compiled."""
    directory = tmp_path_factory.mktemp("drivers")
    entries = [
        Module("drivers", Path(drivers.__file__), "drivers.py"),
        Module(VALIDATION, PACKAGE / "webmcp/validation.py", "validation.py"),
    ]
    modules = [*pure_modules(), *entries]
    bundle_each(entries, translate(modules, [SOURCES]), directory)
    return lambda module: partial(node.call, directory / f"{module}.js")


@pytest.fixture(scope="session", params=["cpython", "node"])
def driven(request):
    """The functions of drivers.py, on each engine in turn."""
    if request.param == "node":
        return functions(request.getfixturevalue("in_node")("drivers"), DRIVERS)
    return functions(lambda name, *args: call_in_cpython(getattr(drivers, name), *args), DRIVERS)


@pytest.fixture(scope="session")
def validation(in_node):
    """The validator needs the engine's RegExp, so it runs in Node alone."""
    return functions(in_node(VALIDATION), ["schema_problem", "value_problem"])


@pytest.fixture(scope="session")
def package(node):
    """The package's `.` export, as committed in dist/."""
    call = partial(node.call, SOURCES.parent / "dist/index.js")
    return functions(call, ["compileControls", "compileGlobals", "capabilityHash"])
