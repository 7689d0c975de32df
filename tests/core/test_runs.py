"""Choosing a run's stories, and the size of their frame."""

import pytest


def entry(name):
    paths = {"importPath": f"./src/{name}.stories.tsx", "componentPath": f"./src/{name}.tsx"}
    return {"id": name, "title": name, "name": "Default", "tags": ["test"], **paths}


ALL = ["Button", "IconButton", "Page"]


@pytest.mark.parametrize(
    ("given", "marked", "chosen", "doubt"),
    [
        ({"files": ["Button.tsx"]}, [], ["Button"], "no-importers"),
        ({"files": ["C:\\app\\src\\Button.tsx"]}, ["Button", "Page"], ["Button", "Page"], ""),
        ({"files": ["Button.tsx"]}, ["Page"], ["Button", "Page"], "no-importers"),
        ({"files": ["utils.ts"]}, [], ALL, "no-own-stories"),
        ({"changed": True}, ["Page"], ["Page"], "only-imports"),
        ({"changed": True}, [], ALL, "nothing-marked"),
        ({"query": "button", "ids": ["Page", "Button"]}, [], ["Button"], ""),
    ],
)
def test_a_narrower_check_never_passes_for_a_full_one(core, given, marked, chosen, doubt):
    selection = core("runs.core.selection").select(
        [entry(name) for name in ALL], given, marked, False, ""
    )
    assert [one["id"] for one in selection["entries"]] == chosen
    assert selection["doubt"] == doubt


@pytest.mark.parametrize("given", [{"changed": True}, {"files": ["Page.tsx"]}])
def test_an_edit_to_the_previews_configuration_selects_every_story(core, given):
    selection = core("runs.core.selection").select(
        [entry(name) for name in ALL], given, ["Page"], True, ""
    )
    assert [one["id"] for one in selection["entries"]] == ALL
    assert selection["doubt"] == "config-edited"


def test_tags_choose_and_leave_out(core):
    entries = [entry(name) | {"tags": list(name)} for name in ["a", "ab", "b", "c"]]
    given = {"tags": ["a", "c"], "excludeTags": ["b"]}
    chosen = core("runs.core.selection").select(entries, given, [], False, "")["entries"]
    assert [one["id"] for one in chosen] == ["a", "c"]


KIOSK = {"options": {"kiosk": {"styles": {"width": "700px", "height": "500px"}}}}
LEGACY = {"viewports": KIOSK["options"], "defaultViewport": "kiosk"}


@pytest.mark.parametrize(
    ("parameter", "pinned", "chosen", "old", "new"),
    [
        (KIOSK, None, "kiosk", "700px 500px", "700px 500px"),
        ({}, None, {"value": "mobile1", "isRotated": True}, "568px 320px", "568px 320px"),
        ({}, None, {"value": "10-100pct"}, "40px 100%", "40px 100%"),
        ({}, None, {"isRotated": True}, "1200px 900px", "1200px 900px"),
        (KIOSK, {"value": "mobile1"}, None, "1200px 900px", "700px 500px"),
        (KIOSK, None, "mobile1", "1200px 900px", "1200px 900px"),
        ({}, {"isRotated": True}, "mobile1", "1200px 900px", "568px 320px"),
        ({"disable": True}, "mobile1", None, "1200px 900px", "320px 568px"),
        (LEGACY, None, None, "700px 500px", "700px 500px"),
    ],
)
def test_the_size_of_a_viewport_before_and_from_storybook_10_2(
    core, parameter, pinned, chosen, old, new
):
    source = {"parameter": parameter, "pinned": pinned, "chosen": chosen}
    for takes_any_size, size in [(False, old), (True, new)]:
        given = source | {"takesAnySize": takes_any_size}
        assert core("viewports").size_of(given) == size.split()
