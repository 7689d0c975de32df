"""Which of the story's args and globals a link has to carry."""

from storybook_webmcp.core.compilers.field import by_name
from storybook_webmcp.core.compilers.globals import as_offered
from storybook_webmcp.core.compilers.view import View, masked_value
from storybook_webmcp.core.json_value import as_list, as_names, distinct, same
from storybook_webmcp.core.link import Changed
from storybook_webmcp.core.maybe import Maybe, alike, member, or_null
from storybook_webmcp.core.state import ArgType, json_in, plain


def _passes_options(row: ArgType, held: Maybe, initial: Maybe) -> bool:
    """Storybook drops a URL's value that is not among the options.

    A URL shortens a list by making its last items undefined, which is never an option.
    """
    options = row["options"]
    if options is None or held is None:
        return True
    value = held["value"]
    items = value if isinstance(value, list) else [value]
    shrank = isinstance(value, list) and len(as_list(or_null(initial))) > len(items)
    return not shrank and all(any(same(item, option) for option in options) for item in items)


def changed_args(view: View, rows: dict[str, ArgType]) -> list[Changed]:
    """`rows` are the argTypes that the preview has, which on Storybook 11 lack docgen's."""
    source = view["controlsSource"]
    editable = by_name(view["controls"]["editable"])
    secrets = source["secrets"]
    changes: list[Changed] = []
    for name in {**source["initialArgs"], **source["args"]}:
        value = json_in(source["args"], name)
        initial = json_in(source["initialArgs"], name)
        if not alike(value, initial):
            row = rows.get(name)
            exact = value is None or "inexact" not in source["args"][name]
            known = row is not None and _passes_options(row, value, initial)
            is_open = name in editable and alike(
                masked_value(editable[name], value, secrets), value
            )
            changes.append(
                {
                    "group": "args",
                    "name": name,
                    "value": value,
                    "initial": initial,
                    "type": None if row is None or row["mapped"] else row["type"],
                    "allowed": is_open and exact and known,
                }
            )
    return changes


def changed_globals(view: View) -> list[Changed]:
    source = view["globalsSource"]
    initial = source["initialGlobals"]
    stored = plain(source["globals"])
    editable = by_name(view["globals"]["editable"])

    def differs(name: str) -> bool:
        if name in editable:
            return not alike(
                as_offered(editable[name], stored), as_offered(editable[name], initial)
            )
        return name not in source["pinned"] and not alike(
            member(stored, name), member(initial, name)
        )

    return [
        {
            "group": "globals",
            "name": name,
            "value": member(stored, name),
            "initial": member(initial, name),
            "type": None,
            "allowed": name in editable,
        }
        for name in as_names(distinct([*editable.keys(), *stored.keys()]))
        if differs(name)
    ]
