"""Our list of Storybook's default viewports is each major's own."""

import json

from evals.harness.npm import installed, run
from storybook_webmcp.core.viewports import BUILT_IN

PRINT = "console.log(JSON.stringify((await import('storybook/viewport')).MINIMAL_VIEWPORTS))"


def test_the_names_their_order_and_the_sizes_agree(major):
    own = json.loads(run("node", "--input-type=module", "-e", PRINT, cwd=installed(major)))
    assert [(name, {"styles": one["styles"]}) for name, one in own.items()] == [*BUILT_IN.items()]
