"""How the toolchain says no."""

import ast


class BuildError(Exception):
    """A build that failed; the message is ready to print."""


class Refusal(Exception):  # noqa: N818 - also collected as a value, not only raised.
    """A construct outside the dialect, and what to write instead."""

    def __init__(self, node: ast.AST, what: str, advice: str) -> None:
        super().__init__(f"{what}; {advice}")
        self.line: int = getattr(node, "lineno", 1)
