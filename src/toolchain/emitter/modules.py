"""One Python module becomes one ES module."""

from toolchain.emitter.definitions import Definitions
from toolchain.scopes import open_scope


class ModuleEmitter(Definitions):
    def mend_import(self, node: object) -> str:
        """Imports are hoisted into the header, as JavaScript would hoist them."""
        return ""

    mend_import_from = mend_import

    def emit(self) -> str:
        """The module's JavaScript, with source marks. It is whole only if nothing was refused."""
        scope = open_scope([], self.module.tree.body, is_module=True)
        scope.names |= self.links.names
        with self.inside(scope):
            body = self.js(self.module.tree)
        exports = ", ".join(
            f"{code} as {name}"
            for name, code in scope.names.items()
            if name not in self.links.foreign
        )
        header = "\n".join(self.links.header)
        return f"{header}{self.declarations(scope)}{body}\nexport {{{exports}}};"
