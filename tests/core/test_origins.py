"""From a rule as the browser has it, to the line on which its author wrote it."""

import pytest

from storybook_webmcp.cli.core.suspects import place_in_sources
from storybook_webmcp.core.styles.syntax import declarations_in
from storybook_webmcp.differences.core.summary import differences_in
from storybook_webmcp.origins.core.origin import blank_origin
from storybook_webmcp.origins.core.search import candidates_in, find_written, names_for
from storybook_webmcp.runs.core.reuse import batch_key
from tests.core.records import change, compared, gated


@pytest.mark.parametrize(
    ("built", "generated", "written"),
    [
        ("._menu_so651_8:hover > ._has-icon_so651_20", [], ".menu:hover > .has-icon"),
        (".Button-module__primary--a1B2c", [], ".primary"),
        (".card__title--large", [], ".card__title--large"),
        (".a[data-v-7ba5bd90] .b.svelte-1x2y3z", [], ".a .b"),
        (".on[_nghost-ng-c1] p[_ngcontent-ng-c1]", [], ":host(.on) p"),
        (".jgqCDw:focus", ["jgqCDw"], "&:focus"),
    ],
)
def test_a_selector_is_given_as_it_was_written(core, built, generated, written):
    assert core("origins.core.selectors").authored(built, generated) == written


def test_a_librarys_classes_are_not_the_authors(core):
    classes = ["sc-hKFvXS", "fDTUcV", "sc-gKzZqJ", "lhWSuK", "bolder", "css-1x2y3z-Card", "p-4"]
    assert core("origins.core.selectors").authored_classes(classes) == ["bolder", "p-4"]


def origin(selector, css, queries=(), **more):
    """The first declaration of `css` is the one that is looked for."""
    beside = declarations_in(css)
    found = blank_origin(selector, beside[0]["name"]) | {"value": beside[0]["value"]}
    return found | {"beside": beside, "queries": list(queries)} | more


SASS = """// .card { color: red }
.card {
  color: $ink;
  &__title { color: tan; margin: 0 }
  &:hover { color: #{$link}; }
  @include mq(md) {
    color: navy;
  }
}"""
STYLED = """const A = styled.a`
  display: flex;
  ${mixin}
  color: ${({ theme }) => `${theme.ink}`};
  gap: 4px;
`
const B = styled.b`display: flex; color: red; top: 0`"""


@pytest.mark.parametrize(
    ("file", "text", "wanted", "line"),
    [
        ("a.scss", SASS, origin(".card", "color: black"), 3),
        ("a.scss", SASS, origin(".card__title", "color: tan"), 4),
        ("a.scss", SASS, origin(".card:hover", "color: blue"), 5),
        ("a.scss", SASS, origin(".card", "color: navy", ["@media (min-width: 9px)"]), 7),
        ("a.scss", SASS, origin(".card", "top: 0"), None),
        ("a.tsx", STYLED, origin("&", "color: black; display: flex; gap: 4px"), 4),
        ("a.tsx", STYLED, origin("&", "color: black; left: 0"), None),
        ("a.ts", "x = css`\n:host { top: 0 }\np { top: 1px }`", origin("p", "top: 1px"), 3),
        (
            "a.vue",
            "<p>{a: b;}</p>\r\n<style scoped>\r\np { top: 0 }</style>",
            origin("p", "top: 0"),
            3,
        ),
        ("a.css", ".a { top: 0 }\n.a { top: 0 }", origin(".a", "top: 0"), None),
    ],
)
def test_a_declaration_is_found_only_where_that_is_certain(file, text, wanted, line):
    found = find_written(
        candidates_in(file, text), wanted, names_for(wanted["name"], [wanted["name"]])
    )
    assert (found and found["line"]) == line


def placed(one, edits, loaded=None):
    checked = compared("a--b", one)
    found = gated(checked)
    place_in_sources(found, edits, loaded and {batch_key(checked): loaded}, dict)
    told = {name: one["details"].get(name) for name in ("file", "line", "token", "suspects")}
    return {name: x for name, x in told.items() if x}, [
        x["file"] for x in found["before"]["uncovered"]
    ]


def styled(key, selector, css, **details):
    return change(**details) | {"key": key, "origins": [origin(selector, css)]}


SHEET = (
    ".button {\n  top: 0;\n  padding-left: 16px }",
    ".button {\n  top: 0;\n  padding-left: 20px }",
)
THEME = ("a = 1\nink = '#000'", "a = 1\nink = '#123'")
INKED = {"color": ["rgb(0, 0, 0)", "rgb(17, 34, 51)"]}
CODE = ("a", "b")


@pytest.mark.parametrize(
    ("one", "edits", "told"),
    [
        (
            styled("k", ".button", "padding-left: 20px"),
            {"B.css": SHEET, "B.tsx": CODE},
            {"file": "B.css", "line": 3},
        ),
        (
            styled("values x", "&", "color: rgb(17, 34, 51)", properties=INKED),
            {"theme.ts": THEME, "B.tsx": CODE},
            {"file": "theme.ts", "line": 2},
        ),
        (
            styled("k", ".button", "padding-left: 20px"),
            {"_v.scss": ("$gap: 16px;", "$gap: 20px;")},
            {"file": "_v.scss", "line": 1, "token": "$gap"},
        ),
        (
            change() | {"key": "k", "origins": [origin(".button", "left: 0") | {"isGone": True}]},
            {"B.css": (".button { @include plain; top: 0 }", ".button { top: 0 }"), "B.tsx": CODE},
            {"file": "B.css"},
        ),
        (
            change(classes=["p-2", "p-4"]),
            {"B.tsx": ("<b class='p-2'>", "x\n<b class='p-4'>")},
            {"file": "B.tsx", "line": 2},
        ),
        (
            change(kind="attribute"),
            {"B.tsx": CODE, "B.css": SHEET, "B.test.tsx": CODE},
            {"suspects": ["B.tsx"]},
        ),
    ],
    ids=[
        "a declaration",
        "a theme's colour",
        "a variable",
        "a mixin that is gone",
        "a utility",
        "unknown",
    ],
)
def test_a_difference_is_placed_on_an_edited_line_or_has_suspects(one, edits, told):
    assert placed(one, edits)[0] == told


@pytest.mark.parametrize(
    ("line", "is_placed"),
    [
        ("<b>document</b>", True),
        ("  document", True),
        ("label: 'document',", True),
        ("document.createElement('b')", False),
        ("const page = document;", False),
    ],
)
def test_a_text_is_placed_where_it_is_written_and_not_on_code_with_that_word(line, is_placed):
    one = change() | {"details": {"kind": "text", "after": "document"}}
    told = placed(one, {"B.tsx": ("", line)})[0]
    assert told == ({"file": "B.tsx", "line": 1} if is_placed else {"suspects": ["B.tsx"]})


def test_the_same_edit_in_two_files_names_both():
    checks = [compared(f"{name}--a", change(file=f"{name}.tsx")) for name in "AB"]
    [difference] = differences_in([one | {"globals": {}} for one in checks])
    assert difference["details"]["suspects"] == ["A.tsx", "B.tsx"]


def test_an_edited_file_that_no_story_loads_is_uncovered_and_no_suspect():
    edits = {"B.tsx": CODE, "Banner.tsx": CODE, "Gone.tsx": ("a", ""), "README.md": ("", "")}
    assert placed(change(kind="attribute"), edits, ["B.tsx"]) == (
        {"suspects": ["B.tsx"]},
        ["Banner.tsx"],
    )
    assert placed(change(kind="attribute"), edits)[1] == []
