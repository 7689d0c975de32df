"""How the small entry of every page view finds the rest of the addon."""

from typing import Final

# The preset serves dist/static here, beside the Manager's page.
STATIC_FOLDER: Final = "sb-webmcp"
# The global on which addon.py leaves its start function for manager.py.
START_GLOBAL: Final = "storybook-addon-webmcp/start"
