"""`make demo`: each step of the tour does on screen what it says."""

import pytest
from playwright.sync_api import expect

from evals.tour.steps import tour


@pytest.mark.matrix
def test_the_tour(tab, demo):
    story, page = tab.preview.story, tab.preview.frame.locator("html")
    score = story.locator(".score")
    steps = tour(tab, demo)

    [padding] = next(steps)["differences"]
    assert (padding["rule"], list(padding["properties"])) == (
        ".button",
        ["padding-bottom", "padding-top"],
    )
    assert "flows-checkout--empty" in [one["id"] for one in padding["stories"]]

    context = next(steps)
    assert context["story"]["id"] == "review--default"
    editable = {control["name"] for control in context["controls"]["editable"]}
    assert editable == {"rating", "headline", "comment", "verified"}
    expect(score).to_have_text("3.5")

    rated = next(steps)
    assert rated["changes"] == [{"path": "args.rating", "before": 3.5, "after": 1}]
    assert rated["verified"] is True
    assert score.inner_text() == "1.0"

    assert next(steps)["error"]["code"] == "INVALID_VALUE"
    assert score.inner_text() == "1.0"

    next(steps)
    expect(score).to_have_text("4.3")

    assert next(steps)["controls"]["values"]["rating"] == 4.3
    expect(page).to_have_css("color-scheme", "dark")
    expect(page).to_have_css("width", "320px")
    expect(score).to_have_text("4.3")

    tools = next(steps)
    assert tools["new"] in tab.tools()
    assert tools["gone"] not in tab.tools()
    expect(story.get_by_role("img", name="heart")).to_be_visible()

    assert next(steps)["verified"] is True
    expect(story.get_by_role("img", name="star")).to_be_visible()

    opened = next(steps)
    assert (opened["after"], opened["render"]) == ("flows-checkout--place-order", {"status": "ok"})
    assert story.get_by_role("heading").inner_text() == "Order placed"

    assert next(steps)["changes"] == [{"path": "args.rating", "before": 4.3, "after": 3.5}]
    expect(score).to_have_text("3.5")
    expect(page).to_have_css("color-scheme", "light")
    expect(page).not_to_have_css("width", "320px")

    [finding] = next(steps)["findings"]
    assert finding["id"] == "color-contrast"
    assert finding["stories"] == [{"id": "price--default", "globals": {"theme": "dark"}}]
    expect(score).to_have_text("3.5")

    assert list(steps) == []
