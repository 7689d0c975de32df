"""From Python modules to ES modules: check, erase, gate, emit."""

from collections.abc import Iterable
from pathlib import Path

from toolchain.analysis import Module, analyse
from toolchain.emitter.modules import ModuleEmitter
from toolchain.erase import erase
from toolchain.gate import gate
from toolchain.links import Links, js_file
from toolchain.refusal import BuildError, Refusal
from toolchain.sourcemap import with_inline_map


def package_modules(package: Path, source_root: Path) -> list[Module]:
    modules = []
    for path in sorted(package.rglob("*.py")):
        relative = path.relative_to(source_root)
        name = ".".join(relative.with_suffix("").parts).removesuffix(".__init__")
        modules.append(Module(name, path, f"{source_root.name}/{relative.as_posix()}"))
    return modules


def translate(modules: list[Module], search_path: list[Path]) -> dict[str, str]:
    """The JavaScript files of a program. Raises BuildError with all that is refused."""
    files = translate_each(modules, search_path)
    if problems := [line for module in modules for line in report(module)]:
        raise BuildError("\n".join(problems))
    return files


def translate_each(modules: list[Module], search_path: list[Path]) -> dict[str, str]:
    """The JavaScript files of the modules that are accepted; the others get `problems`."""
    analyse(modules, search_path)
    program = {module.name: module for module in modules}
    files = {}
    for module in modules:
        code = _translate(module, program)
        if not module.problems:
            files[js_file(module.name)] = with_inline_map(code, module.path.name, module.text)
    return files


def report(module: Module) -> list[str]:
    return [f"{module.label}:{line}: {text}" for line, text in sorted(set(module.problems))]


def _translate(module: Module, program: dict[str, Module]) -> str:
    def note(refusals: Iterable[Refusal]) -> None:
        module.problems += [(refusal.line, str(refusal)) for refusal in refusals]

    try:
        erase(module)
    except Refusal as refusal:
        note([refusal])
        return ""
    links = Links(module, program)
    note(gate(module))
    note(links.resolve())
    if module.problems:
        return ""
    emitter = ModuleEmitter(module, links)
    code = emitter.emit()
    note(emitter.refusals)
    return code
