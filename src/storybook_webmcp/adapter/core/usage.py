"""What Storybook knows of how a component is used."""

from typing import TypedDict

from storybook_webmcp.core.json_value import JsonObject


class Usage(TypedDict):
    """How a story uses its component. Nothing in it is masked yet."""

    storyId: str
    description: str
    # Each is "" where Storybook does not know it.
    imports: str
    componentName: str
    # The component's under "", and each subcomponent's under its name.
    props: dict[str, list[JsonObject]]
    code: str
    codeIsSource: bool
    notes: list[str]
    secrets: list[str]
