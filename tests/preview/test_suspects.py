"""The files that a run in the tab suspects of a change."""

from storybook_webmcp.tab.core.suspects import Suspects

STORY = "src/A.stories.jsx"
FILES = {STORY: "1", "src/A.jsx": "1", "src/B.jsx": "1", "node_modules/.cache/react.js?v=1": "1"}


def run(suspects, files, details=None):
    changes = [] if details is None else [{"details": details}]
    result = {"file": "./" + STORY, "combination": {"sent": {}}, "comparison": {"changes": changes}}
    inputs = {
        "files": [(f"file {name}", {"": {"digest": one}}) for name, one in files.items()],
        "batches": {f"./{STORY} {{}}": list(range(len(files)))},
    }
    suspects.name([result], inputs)
    return (details or {}).get("suspects")


def test_they_are_the_sources_that_changed_or_came_since_the_story_last_agreed():
    suspects = Suspects()
    run(suspects, FILES)
    refactored = FILES | {"src/B.jsx": "2"}
    run(suspects, refactored)
    edited = refactored | {"src/A.jsx": "2", "src/C.jsx": "1", "node_modules/.cache/new.js": "1"}
    assert [run(suspects, edited, {}) for _ in range(2)] == [["src/A.jsx", "src/C.jsx"]] * 2
    assert run(suspects, edited, {"file": "src/A.jsx"}) is None


def test_a_bundle_is_no_suspect():
    suspects = Suspects()
    run(suspects, {"main.iframe.bundle.js": "1"})
    assert run(suspects, {"main.iframe.bundle.js": "2"}, {}) is None
