"""storybook_inspect."""

import json

from evals.inspecting.chromium_says import lines_of
from evals.inspecting.user import role
from evals.scenarios.agent import INSPECT, INTERACT

# In cascade.html: an element's test id, a property, and the rule and token that win.
CASCADE = [
    ("layers", "color", ".layered", None),
    ("important-layers", "color", ".shouted.base", None),
    ("unnamed-layers", "color", ".unnamed", None),
    ("unlayered", "color", ".unlayered", None),
    ("media", "color", ".media", None),
    ("container", "color", ".contained", None),
    ("nesting", "color", ".card .title", None),
    ("late", "color", ".late", None),
    ("scope", "color", "b", None),
    ("important", "color", ".loud", None),
    ("inline", "color", "style attribute", "--muted"),
    ("inherited", "color", ".muted", "--muted"),
    ("told-to-inherit", "color", ".muted", "--muted"),
    ("fallback", "color", ".fallback", "--muted"),
    ("browsers-own", "color", None, None),
    ("animated", "color", None, None),
    ("all", "padding-left", ".wiped", None),
    ("shorthand", "padding-top", ".short", "--space"),
    ("shorthand", "padding-left", ".short", "--wide"),
    ("shorthand", "padding-bottom", ".short.long", None),
    ("shorthand", "border-top-color", ".short", "--muted"),
    ("shorthand", "border-top-width", ".short", None),
    ("logical", "margin-left", ".logical.start", "--space"),
    ("right-to-left", "margin-left", ".logical", None),
    ("right-to-left", "margin-right", ".logical.start", "--space"),
    ("host", "padding-top", ".host", None),
    ("host", "padding-right", ":host", None),
    ("host", "padding-bottom", ":host", None),
    ("part", "color", ".host::part(label)", None),
    ("shadow", "color", ".inner", "--muted"),
    ("slotted", "color", "::slotted(i)", None),
]
WATCH_FOR_CHANGES = """root => {
    window.changes = [];
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => changes.push('mutation')).observe(document, all);
    for (const name of ['focus', 'blur', 'scroll', 'transitionrun', 'pointerover'])
        addEventListener(name, () => changes.push(name), true);
}"""


def test_the_rule_that_won(user):
    user.visit("looks--cascade")
    user.tab.preview.story.evaluate(WATCH_FOR_CHANGES)
    for test_id, name, rule, token in CASCADE:
        style = user.element({"testId": test_id}, name)["styles"][name]
        assert (style.get("rule"), style.get("token")) == (rule, token), (test_id, name)
    mixed = user.element({"testId": "shorthand"}, "padding")["styles"]
    assert mixed["padding"] == {"value": "4px 20px 1px"}
    assert mixed["padding-bottom"] == {"value": "1px", "rule": ".short.long"}
    user.inspect(tabOrder=True)
    left = user.tab.preview.story.evaluate("() => [changes, document.adoptedStyleSheets.length]")
    assert left == [[], 0]


def test_the_outline_a_gap_and_a_token(user):
    user.visit("looks--card")
    lines = lines_of(user.inspect()["outline"])
    assert [f"{line['kind']} {line['words']}" for line in lines] == [
        *('heading "Your plan"', 'paragraph "Renews in May"'),
        *('button "Keep"', 'button "Cancel plan"', 'status "Saved"'),
    ]
    hint = user.element({"ref": lines[1]["ref"]})
    colour = hint["styles"]["color"]
    assert (colour["value"], colour["rule"], hint["contrast"]) == ("rgb(89, 89, 89)", ".hint", 7)
    assert [token["name"] for token in colour["tokens"]] == ["--text-muted", "--grey-700"]
    assert colour["file"].startswith("assets/Looks")
    drawn = user.tab.preview.story.locator(".hint").evaluate("p => p.getBoundingClientRect()")
    assert hint["box"].items() <= drawn.items()

    apart = user.inspect(target=role("button", "Keep"), to=role("button", "Cancel plan"))
    assert (apart["gap"], apart["aligned"]) == ({"x": 12, "y": 0}, ["top", "centerY", "bottom"])
    [cause] = apart["spacing"]
    assert (cause["property"], cause["token"], cause["rule"]) == (
        "column-gap",
        "--space-3",
        ".actions",
    )

    user.refused(
        INSPECT, {"target": {"role": "button"}}, "INVALID_VALUE", "Keep", "Cancel plan", "nth"
    )
    assert user.element({"role": "button", "nth": 1})["name"] == "Cancel plan"
    user.refused(INSPECT, {"target": role("button", "Cancel")}, "INVALID_VALUE", '"Cancel plan"')
    user.refused(INSPECT, {"target": {"css": "p"}}, "INVALID_INPUT", "{role, name}")
    wrong = {"target": {"text": "Keep"}, "properties": ["backgroundColor"]}
    user.refused(INSPECT, wrong, "INVALID_VALUE", "background-color")

    user.open("looks--foreign-sheet")
    user.refused(INSPECT, {"target": {"ref": lines[1]["ref"]}}, "STALE_CONTEXT")
    user.check()
    title = user.element(role("heading", "Your plan"), "color", "font-size")["styles"]
    assert title["color"] == {"value": "rgb(200, 0, 0)"}
    assert title["font-size"]["rule"] == ".title"


def test_what_is_clipped_covered_or_out_of_the_keyboards_reach(user):
    user.visit("looks--awkward")
    from_script = user.element({"text": "From script"})["styles"]["color"]
    assert (from_script["token"], "rule" in from_script) == ("--text-muted", False)
    frame, veil = (user.element({"testId": name}) for name in ("frame", "veil"))
    assert frame["cutsItsContent"] is True
    assert user.element({"text": "Clipped"})["clippedBy"] == f"div {frame['ref']}"
    assert "clippedBy" not in user.element({"text": "Escaped"})
    assert "coveredBy" not in user.element({"text": "Clipped"})
    assert user.element({"text": "Covered"})["coveredBy"] == f"div {veil['ref']}"
    assert "contrast" not in user.element({"text": "On a gradient"})
    assert user.element({"text": "On a tint"})["contrast"] == 12.63

    user.open("looks--semantics")
    missed = [one.rsplit(" ", 1)[0] for one in user.inspect(tabOrder=True)["unreachable"]]
    assert missed == ['button "Skipped"', 'button "Mouse only"', 'span "Clickable text"']
    assert "4711" not in user.inspect()["outline"]

    user.open("shoelace--form")
    assert user.element(role("button", "Send"))["component"] == "sl-button"


def test_a_long_outline_comes_in_pages(user):
    user.visit("looks--many")
    page, refs = {"nextOffset": 0}, []
    while "nextOffset" in page:
        page = user.inspect(offset=page["nextOffset"])
        assert len(json.dumps(page)) < 16384
        refs += [line["ref"] for line in lines_of(page["outline"])]
    assert len(set(refs)) == len(refs) == page["total"] == 501


def test_what_is_withheld_and_read_only(user):
    user.tab.make_read_only()
    user.visit("uses--secret")
    assert INTERACT not in user.tool_names()
    told = [user.inspect(), user.inspect(tabOrder=True), user.element({"role": "button"}, "--key")]
    told.append(user.tab.call(INSPECT, {"target": role("button", "Copy")}))
    assert all("[excluded]" in json.dumps(one) for one in told)
    assert "sk-live" not in json.dumps(told)
    user.tab.manager.select_story("uses--private")
    user.refused(INSPECT, {}, "NOT_ALLOWED", "webmcp.disable")
