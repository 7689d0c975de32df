"""The tour itself."""

import json
from collections.abc import Iterator

from evals.differences.served import edit_served_files
from evals.harness.calls import Json
from evals.harness.tab import Tab

REVIEW = "review--default"
CHECK_STORIES = "storybook_check_stories"
UPDATE_CONTROLS = "storybook_update_controls"
UPDATE_GLOBALS = "storybook_update_globals"


def tour(tab: Tab, url: str) -> Iterator[Json]:
    """Play and print one step at a time, yielding its last result for a test to look at."""

    def call(tool: str, arguments: Json) -> Json:
        name = tab.wait_for_tool(tool)
        print(f"  → {name} {json.dumps(arguments)}")
        result = tab.call(name, arguments)
        print(f"  ← {json.dumps(result, ensure_ascii=False)}")
        return result

    def check_stories(arguments: Json) -> Json:
        result = call(CHECK_STORIES, arguments)
        while not result["done"]:
            result = call(CHECK_STORIES, {"runId": result["runId"]})
        return result

    tab.open(url, REVIEW)

    print("\n1. The agent checks every story, the button's padding is edited, and it asks again")
    check_stories({})
    edit_served_files(tab.page, ".55em 1.3em", ".8em 1.3em")
    changed = check_stories({})
    call(CHECK_STORIES, {"runId": changed["runId"], "accept": True})
    yield changed

    print("\n2. It reads what is on screen")
    yield call("storybook_get_context", {})

    print("\n3. It sets the rating to 1")
    yield call(UPDATE_CONTROLS, {"rating": 1})

    print("\n4. It tries 9, and is refused")
    yield call(UPDATE_CONTROLS, {"rating": 9})

    print("\n5. The person drags the slider to 4.3")
    tab.person.drag_slider("rating", 4.3)
    yield {}

    print("\n6. The agent switches to a dark theme on a phone, and the 4.3 is kept")
    call(UPDATE_GLOBALS, {"theme": "dark", "viewport": {"value": "mobile1"}})
    yield call("storybook_get_context", {})

    print("\n7. The person clicks through to the icon, and the tools change")
    before = tab.wait_for_tool(UPDATE_CONTROLS)
    tab.person.click_story("icon--default")
    after = tab.wait_for_tool(UPDATE_CONTROLS, other_than=before)
    print(f"  - {before}\n  + {after}")
    yield {"gone": before, "new": after}

    print("\n8. The agent picks the star")
    yield call(UPDATE_CONTROLS, {"name": "star"})

    print("\n9. It finds and opens the checkout flow, whose play function places an order")
    found = call("storybook_find_stories", {"query": "checkout order"})
    yield call("storybook_open_story", {"storyId": found["matches"][0]["id"]})

    print("\n10. It goes back to the review and resets it")
    call("storybook_open_story", {"storyId": REVIEW})
    call(UPDATE_GLOBALS, {"theme": "light", "viewport": {"value": None}})
    yield call("storybook_reset_controls", {})

    print("\n11. It checks every story in both themes, out of sight, and finds the dim price")
    yield check_stories({"globals": {"theme": ["light", "dark"]}})
