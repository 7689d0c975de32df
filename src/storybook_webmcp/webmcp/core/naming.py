"""The arg or global that an agent has named, or why it cannot be edited and what can."""

from storybook_webmcp.core.compilers.field import Field, find_field
from storybook_webmcp.core.compilers.view import View
from storybook_webmcp.core.errors import invalid
from storybook_webmcp.core.search.nearest import nearest_names
from storybook_webmcp.core.text import NAMED_IN_A_MESSAGE, listing, one_line, short
from storybook_webmcp.tab.core.plan import Group, Setting, editable


def _with_offer(name: str, cause: str, fields: list[Field]) -> str:
    names = [field["name"] for field in fields]
    if len(names) > NAMED_IN_A_MESSAGE:
        return f"{short(name)}: {cause} Nearest: {listing(nearest_names(name, names))}."
    return f"{short(name)}: {cause} Editable: {listing(names) or 'none'}."


def why_no_control(view: View, name: str) -> str:
    fields = editable(view, "args")
    for row in view["controls"]["skipped"]:
        if row["name"] == name:
            return _with_offer(name, "not editable. " + row["advice"], fields)
    wanted = one_line(name).lower()
    labelled = [
        key
        for key, declared in view["controlsSource"]["argTypes"].items()
        if declared["label"] and one_line(declared["label"]).lower() == wanted
    ]
    if labelled:
        return f"{short(name)} is the label of {listing(labelled)}. Give the name, not the label."
    if find_field(view["globals"]["editable"], name) is not None:
        return f"{short(name)} is a global, not a control. Give it in globals."
    return _with_offer(name, "no such control.", fields)


def why_no_global(view: View, name: str) -> str:
    cause = "no such global."
    if view["page"] is not None and view["page"]["ref"]:
        cause = "globals do not reach the stories of a composed Storybook."
    for locked in view["globals"]["locked"]:
        if locked["name"] == name:
            cause = "locked. " + locked["advice"]
    return _with_offer(name, cause, view["globals"]["editable"])


def setting_named(view: View, group: Group, name: str) -> Setting:
    field = find_field(editable(view, group), name)
    if field is None:
        raise invalid(why_no_control(view, name) if group == "args" else why_no_global(view, name))
    return {"group": group, "field": field}
