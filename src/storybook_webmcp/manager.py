"""The entry that Storybook's Manager loads."""

from storybook_webmcp.panel.panel import make_panel
from storybook_webmcp.storybook.adapter import Storybook, add_panel, register
from storybook_webmcp.storybook.lifecycle import Lifecycle
from storybook_webmcp.webmcp.store import start


def _set_up(storybook: Storybook) -> None:
    # The service first: the tools must not depend on anyone opening the panel.
    store = start(Lifecycle(storybook))
    add_panel(make_panel(storybook.kit(), store))


register(_set_up)
