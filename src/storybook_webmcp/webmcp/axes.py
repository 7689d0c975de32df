"""From the `sweep` of a call to its axes, or to a refusal that names the cause."""

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.errors import RefusalError, invalid
from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_object
from storybook_webmcp.core.limits import SWEEP_COMBINATIONS
from storybook_webmcp.core.text import listing, short
from storybook_webmcp.tab.core.plan import Group
from storybook_webmcp.tab.core.sweep import Axis, all_values, value_count
from storybook_webmcp.webmcp.core.naming import setting_named
from storybook_webmcp.webmcp.tool import count_in, names_in
from storybook_webmcp.webmcp.validation import require_legal

_INPUTS: list[tuple[Group, str]] = [("args", "argValues"), ("globals", "globalValues")]


def legal_values(field: Field, given: Json) -> list[Json]:
    values = as_list(given)
    if not values:
        raise invalid(f"{short(field['name'])}: give an array of at least one value.")
    for value in values:
        require_legal(field, value)
    return values


def _finite(view: View) -> str:
    args, global_names = [
        listing([field["name"] for field in fields if value_count(field) > 0]) or "none"
        for fields in [view["controls"]["editable"], view["globals"]["editable"]]
    ]
    return f"args {args}; globals {global_names}"


def _named(view: View, wanted: JsonObject) -> list[Axis]:
    """An axis that was only named has no values yet, since it may have too many to list."""
    axes: list[Axis] = []
    for group, values_key in _INPUTS:
        given = as_object(wanted.get(values_key))
        for name in [*[one for one in names_in(wanted, group) if one not in given], *given.keys()]:
            field = setting_named(view, group, name)["field"]
            if name not in given and value_count(field) == 0:
                raise invalid(
                    f"{short(name)} has no list of values, so give some in {values_key}. "
                    f"These have: {_finite(view)}."
                )
            values = legal_values(field, given[name]) if name in given else []
            axes.append({"group": group, "field": field, "values": values})
    return axes


def axes_of(view: View, wanted: JsonObject) -> list[Axis]:
    axes = _named(view, wanted)
    if not axes:
        raise invalid(f"sweep names nothing. These can be swept: {_finite(view)}.")
    total = 1
    factors: list[str] = []
    for axis in axes:
        count = len(axis["values"]) or value_count(axis["field"])
        total *= count
        factors.append(f"{axis['field']['name']} {count}")
    if total > SWEEP_COMBINATIONS:
        raise RefusalError(
            "INVALID_INPUT",
            f"The sweep has {total} combinations ({listing(factors)}), and at most "
            f"{SWEEP_COMBINATIONS} are allowed. Sweep fewer names or values at a time.",
        )
    if count_in(wanted, "offset", 0) >= total:
        raise RefusalError(
            "INVALID_INPUT", f"sweep.offset is past the sweep's {total} combinations."
        )
    return [{**axis, "values": axis["values"] or all_values(axis["field"])} for axis in axes]
