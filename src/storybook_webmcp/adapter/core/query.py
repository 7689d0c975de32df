"""A query of Testing Library."""

from typing import TypedDict

from storybook_webmcp.core.json_value import JsonObject


class Query(TypedDict):
    """One of Testing Library's, such as `ByRole('button', {name})`."""

    by: str
    value: str
    options: JsonObject
