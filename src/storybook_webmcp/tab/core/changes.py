"""What differs after a write: where it wrote, and wherever the story changed in answer."""

from collections.abc import Callable
from typing import Final, TypedDict

from storybook_webmcp.core.compilers.field import Field, by_name
from storybook_webmcp.core.compilers.view import View, masked_value
from storybook_webmcp.core.cutting import Cutter
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.limits import CHANGE_LENGTH
from storybook_webmcp.core.maybe import Maybe, alike, some
from storybook_webmcp.tab.core.plan import (
    GROUPS,
    Setting,
    Values,
    editable,
    is_among,
    is_inexact,
    path_of,
    value_at,
)

# The kind of an arg or global that is not on offer. Results name it, and never give its value.
_WITHHELD: Final = "withheld"


class Change(TypedDict):
    path: str
    before: Maybe
    after: Maybe
    # The sides that hold a stand-in.
    inexact: list[str]


def is_offered(setting: Setting) -> bool:
    return setting["field"]["kind"] != _WITHHELD


def every_setting(views: list[View], readings: list[Values]) -> list[Setting]:
    """Each arg and global that one of the views declares, or that is set in one of the readings."""
    declared = {
        "args": [name for view in views for name in view["controlsSource"]["argTypes"]],
        "globals": [name for view in views for name in view["globalsSource"]["globalTypes"]],
    }
    pinned = ["globals." + name for view in views for name in view["globalsSource"]["pinned"]]
    settings: list[Setting] = []
    for group in GROUPS:
        fields = by_name([field for view in views for field in editable(view, group)])
        for name in [*declared[group], *[name for values in readings for name in values[group]]]:
            withheld: Field = {"name": name, "kind": _WITHHELD, "schema": {}, "description": ""}
            fields.setdefault(name, withheld)
        settings.extend([{"group": group, "field": field} for field in fields.values()])
    return [setting for setting in settings if path_of(setting) not in pinned]


def side_effects(
    view: View, read_view: Callable[[], View], before: Values, after: Values, known: list[str]
) -> list[Setting]:
    """The settings that changed, less those whose path is `known`.

    `view` is from before the write. `read_view` gives the controls that the write revealed.
    """

    def changed_in(views: list[View]) -> list[Setting]:
        return [
            setting
            for setting in every_setting(views, [before, after])
            if not is_among(setting, known)
            and not alike(value_at(setting, before), value_at(setting, after))
        ]

    changed = changed_in([view])
    return changed if all(is_offered(one) for one in changed) else changed_in([view, read_view()])


def shown_at(setting: Setting, values: Values, secrets: list[str]) -> Maybe:
    if is_offered(setting):
        return masked_value(setting["field"], value_at(setting, values), secrets)
    return some("[" + _WITHHELD + "]")


def changes_between(
    settings: list[Setting], before: Values, after: Values, secrets: list[str]
) -> list[Change]:
    sides = [("before", before), ("after", after)]
    return [
        {
            "path": path_of(setting),
            "before": shown_at(setting, before, secrets),
            "after": shown_at(setting, after, secrets),
            "inexact": [side for side, values in sides if is_inexact(setting, values)],
        }
        for setting in settings
        if not alike(value_at(setting, before), value_at(setting, after))
    ]


def describe_changes(changes: list[Change], cutter: Cutter) -> list[Json]:
    described: list[Json] = []
    for at, change in enumerate(cutter.rows("changes", changes)):
        entry: JsonObject = {"path": change["path"]}
        for side, maybe in [("before", change["before"]), ("after", change["after"])]:
            if maybe is not None:
                entry[side] = cutter.value(f"changes[{at}].{side}", maybe["value"], CHANGE_LENGTH)
            if side in change["inexact"]:
                cutter.note(f"changes[{at}].{side}")
        described.append(entry)
    return described
