"""A tab in the background, where the developer leaves it while they are in their editor."""

import pytest

from evals.harness import chromium
from evals.harness.npm import newest_major
from evals.harness.throttling import bare_tab
from evals.scenarios.agent import CHECK, CHECK_MANY, OPEN

STORY_TEXT = """document.querySelector('#storybook-preview-iframe')
    .contentDocument.querySelector('#storybook-root p').textContent"""


@pytest.mark.matrix
def test_the_verdict_is_the_same_or_says_that_the_tab_is_not_drawn(playwright, host):
    framed, late = {"storyId": "verdicts--needs-a-frame"}, {"storyId": "verdicts--after-timer"}
    with bare_tab(chromium.find(playwright)) as tab:
        tab.open(host("lab", newest_major()) + "?path=/story/verdicts--handler&nav=false")
        tab.go_behind_another_tab()

        for result in [tab.call(OPEN, framed), tab.call(CHECK, framed)]:
            assert "not being drawn" in result["render"]["note"]
        assert tab.evaluate(STORY_TEXT) == "Wait"

        tab.call(OPEN, late)
        result = tab.call(CHECK, late | {"sweep": {"args": ["bad"]}})
        assert [failure["args"] for failure in result["sweep"]["failures"]] == [{"bad": True}]
        assert (result["render"]["status"], tab.evaluate(STORY_TEXT)) == ("ok", "1 items")

        run = tab.call(CHECK_MANY, {"ids": [framed["storyId"]]})
        while not run["done"]:
            run = tab.call(CHECK_MANY, {"runId": run["runId"]})
        assert "not being drawn" in run["note"]

        # Last, because Chromium makes timers wait even longer after a story's heavy work.
        held = {"storyId": "verdicts--held-timer"}
        tab.call(OPEN, held)
        render = tab.call(CHECK, held)["render"]
        assert (render["status"], render.get("message")) == ("error", "the count broke")
