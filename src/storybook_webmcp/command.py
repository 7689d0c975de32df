"""The entry of `npx storybook-addon-webmcp`."""

from js_browser import Promise
from storybook_webmcp.cli.main import main

Promise.resolve(main())
