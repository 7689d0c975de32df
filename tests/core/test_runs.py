"""Choosing a run's stories, and grouping what it finds."""

import pytest

THEMES = ["day", "night"]


def verdict(status="ok", *, message="", nameless=None, console=()):
    elements = {kind: {"html": f"<{kind}>"} for kind in nameless or []}
    rule = {"id": "button-name", "impact": "critical", "help": "Name it", "elements": elements}
    return {
        "render": {"status": status} | ({"message": message} if message else {}),
        "a11y": None if nameless is None else {"violations": [rule] if elements else []},
        "console": [{"level": level, "message": text} for level, text in console],
        "screen": {},
    }


@pytest.fixture
def compare(core, driven):
    def checks(rows):
        return [
            [story, theme, core("checks.findings").checked_from(one)] for story, theme, one in rows
        ]

    return lambda earlier, later: driven.compared_runs(THEMES, checks(earlier), checks(later))


CART, CLEAN = verdict(nameless=["button.cart"]), verdict(nameless=[])
CRASH = verdict("error", message="Boom", console=[("error", "Boom")])


def test_one_cause_is_one_finding_worst_first(compare):
    both = verdict(nameless=["button.menu", "button.cart"])
    many = [(f"page-{n}", theme, CART) for n in range(23) for theme in THEMES]
    findings = compare([], [*many, ("nav", "night", both), ("broken", "day", CRASH)])["findings"]
    assert [(one["kind"], one["storyCount"]) for one in findings] == [
        ("error", 1),
        ("a11y", 24),
        ("a11y", 1),
    ]
    assert findings[1]["stories"] == [{"id": f"page-{n}"} for n in range(10)]
    assert findings[2]["stories"] == [{"id": "nav", "globals": {"theme": "night"}}]


def test_the_console_counts_errors_that_are_no_other_finding(compare):
    logged = [("error", "Error: No label"), ("warn", "Old"), ("error", "Row 1"), ("error", "Row 2")]
    failed = verdict("play-failed", message="No label", console=logged)
    findings = compare([], [("a", "day", failed)])["findings"]
    assert [one["message"] for one in findings] == ["No label", "Row 1"]


@pytest.mark.parametrize(
    ("later", "is_fixed"),
    [
        ([("a", "night", CLEAN)], True),
        ([("a", "night", CART)], False),
        ([("a", "day", CLEAN)], False),
        ([("b", "night", CLEAN)], False),
        ([("a", "night", CRASH)], False),
        ([("a", "night", verdict())], False),
    ],
    ids=["mended", "still there", "other theme", "other story", "crashed", "unscanned"],
)
def test_only_a_check_that_could_see_a_fault_calls_it_fixed(compare, later, is_fixed):
    fixed = compare([("a", "night", CART)], later)["fixed"]
    assert fixed == [{"kind": "a11y", "id": "button-name", "storyCount": 1}] * is_fixed


@pytest.mark.parametrize(
    ("earlier", "is_new"),
    [([("a", "day", CLEAN)], True), ([("a", "day", CART)], False), ([("b", "day", CLEAN)], False)],
)
def test_a_finding_is_new_only_where_both_runs_looked(compare, earlier, is_new):
    [finding] = compare(earlier, [("a", "day", CART)])["findings"]
    assert finding.get("isNew", False) is is_new


def entry(name):
    paths = {"importPath": f"./src/{name}.stories.tsx", "componentPath": f"./src/{name}.tsx"}
    return {"id": name, "title": name, "name": "Default", "tags": ["test"], **paths}


ALL = ["Button", "IconButton", "Page"]


@pytest.mark.parametrize(
    ("given", "marked", "chosen", "note"),
    [
        ({"files": ["Button.tsx"]}, [], ["Button"], "may be left out"),
        ({"files": ["C:\\app\\src\\Button.tsx"]}, ["Button", "Page"], ["Button", "Page"], ""),
        ({"files": ["Button.tsx"]}, ["Page"], ["Button", "Page"], "may be left out"),
        ({"files": ["utils.ts"]}, [], ALL, "all stories"),
        ({"changed": True}, ["Page"], ["Page"], ""),
        ({"changed": True}, [], ALL, "all stories"),
        ({"query": "button", "ids": ["Page", "Button"]}, [], ["Button"], ""),
    ],
)
def test_a_narrower_check_never_passes_for_a_full_one(core, given, marked, chosen, note):
    selection = core("runs.selection").select([entry(name) for name in ALL], given, marked)
    assert [one["id"] for one in selection["entries"]] == chosen
    assert (note in selection["note"], bool(selection["note"])) == (True, bool(note))


@pytest.mark.parametrize(
    ("viewport", "size"),
    [
        ("phone", ["320px", "568px"]),
        ({"value": "phone", "isRotated": True}, ["568px", "320px"]),
        ({"value": "375-100pct"}, ["375px", "100%"]),
        ({"isRotated": True}, ["1200px", "900px"]),
    ],
)
def test_the_size_of_a_viewport(core, viewport, size):
    options = {"phone": {"styles": {"width": "320px", "height": "568px"}}}
    assert core("runs.viewports").size_of(viewport, options) == size
