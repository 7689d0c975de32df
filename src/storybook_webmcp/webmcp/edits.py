"""From the names and values that an agent gives to edits, or to a refusal that names the cause."""

from collections.abc import Callable

from storybook_webmcp.core.compilers.field import Field, find_field
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.edits.naming import why_no_control, why_no_global
from storybook_webmcp.core.edits.plan import Edit, set_arg, set_global
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject, to_text
from storybook_webmcp.core.masking.mask import MASK
from storybook_webmcp.core.maybe import some
from storybook_webmcp.core.text import listing, short
from storybook_webmcp.webmcp.validation import value_problem

_PROBLEMS_NAMED = 4


def invalid(message: str) -> RefusalError:
    return RefusalError("INVALID_VALUE", message)


def control_named(view: View, name: str) -> Field:
    field = find_field(view["controls"]["editable"], name)
    if field is None:
        raise invalid(why_no_control(view, name))
    return field


def global_named(view: View, name: str) -> Field:
    field = find_field(view["globals"]["editable"], name)
    if field is None:
        raise invalid(why_no_global(view, name))
    return field


def _legal(field: Field, value: Json) -> Json:
    problem = value_problem(field, value)
    if problem is not None:
        raise invalid(problem)
    return value


class Patch:
    """Gathers edits, so that one refusal can name several faults."""

    def __init__(self) -> None:
        self.edits: list[Edit] = []
        self._problems: list[str] = []

    def add(self, names: list[str], make: Callable[[str], Edit]) -> None:
        for name in names:
            if len(self._problems) == _PROBLEMS_NAMED:
                return
            try:
                self.edits.append(make(name))
            except RefusalError as refusal:
                self._problems.append(refusal.text)

    def set_args(self, view: View, values: JsonObject) -> None:
        def make(name: str) -> Edit:
            field = control_named(view, name)
            if view["controlsSource"]["secrets"] and MASK in to_text(values[name]):
                raise invalid(
                    f"{short(name)}: {MASK} stands for a withheld value, which writing it back "
                    "would destroy. Leave that part out, or give other text."
                )
            return set_arg(field, some(_legal(field, values[name])))

        self.add(list(values.keys()), make)

    def set_globals(self, view: View, values: JsonObject) -> None:
        def make(name: str) -> Edit:
            field = global_named(view, name)
            return set_global(field, _legal(field, values[name]), view)

        self.add(list(values.keys()), make)

    def checked(self, offered: list[Field]) -> list[Edit]:
        if self._problems:
            raise invalid(" ".join(self._problems))
        if not self.edits:
            names = listing([field["name"] for field in offered]) or "none"
            raise invalid(f"Nothing to change was given. Name at least one of: {names}.")
        return self.edits


def require_enabled(view: View) -> None:
    if view["disabled"]:
        raise RefusalError(
            "NOT_ALLOWED",
            f"{page_id(view)} sets parameters.webmcp.disable, so it shows no values and takes no "
            "writes. Open another story.",
        )
