"""Paging and masking of what storybook_get_docs returns."""

import json
import random

import pytest


def size(value):
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def split(core, text, room):
    pages, start = [], 0
    while start < len(text):
        end = core("webmcp.core.docs.paging").page_end(text, start, room)
        assert end > start
        pages.append(text[start:end])
        start = end
    return pages


def test_a_page_ends_before_a_heading_but_not_before_a_comment_in_code(core):
    second = "## Two\n\n````md\n```\n# no heading\n````\n\n"
    text = "# One\n\nwords\n\n" + second + "## Three\n" + "x" * 20
    assert split(core, text, 50) == ["# One\n\nwords\n\n", second, "## Three\n" + "x" * 20]


def test_pages_fit_and_add_up_to_the_text(core):
    chance = random.Random(7)
    pieces = ["\n", "\n## Title\n", "\n```\n", "word ", '"', "é€", "\x02", "long" * 30]
    for _ in range(20):
        text = "".join(chance.choices(pieces, k=40))
        pages = split(core, text, 100)
        assert "".join(pages) == text
        assert max(map(size, pages)) <= 100


def usage(**changes):
    empty = {
        "description": "",
        "imports": "",
        "componentName": "",
        "code": "",
        "codeIsSource": False,
    }
    return empty | {"storyId": "a--b", "props": {"": []}, "notes": [], "secrets": []} | changes


STORIES = [{"id": "a--b", "title": "A", "name": "B", "tags": []}]


@pytest.mark.parametrize(
    "spelled",
    ["a&b\"c'<d", "a&b&quot;c'<d", "a&b\"c\\'<d", "a&amp;b&quot;c'<d", "a&amp;b\"c'&lt;d"],
)
def test_a_secret_is_masked_however_code_escapes_it(core, spelled):
    given = usage(code=f"<A key={spelled} />", secrets=["a&b\"c'<d"])
    result = core("webmcp.core.docs.component").describe_component(given, STORIES, 0)
    assert result["code"] == "<A key=[excluded] />"


def test_subcomponents_are_paged_too_and_an_oversized_row_is_cut(core):
    def rows(count):
        return [{"name": f"p{at}", "description": "é" * 90} for at in range(count)]

    props = {"": [*rows(100), {"name": "huge", "type": "x" * 20000}], "Part": rows(100)}
    given = usage(props=props, code="c" * 30000)
    read, cuts, offset = [], [], 0
    while offset is not None:
        page = core("webmcp.core.docs.component").describe_component(given, STORIES, offset)
        assert size(page) <= 16384
        for group in [{"name": "", "props": page["props"]}, *page.get("subcomponents", [])]:
            read += [(group["name"], prop["name"]) for prop in group["props"]]
        cuts += page.get("truncated", [])
        offset = page.get("nextOffset")
    assert read == [(owner, prop["name"]) for owner in props for prop in props[owner]]
    assert cuts == ["code", "props[0].type"]


@pytest.mark.parametrize(
    ("name", "file", "line", "doubt"),
    [
        ("Card", "./src/ui/Card.tsx", "import { Card } from './Card';", "assumes"),
        ("Card", "./src/card/index.js", "import { Card } from '../card';", "assumes"),
        ("Card", "./src/ui/Card.vue", "import Card from './Card.vue';", ""),
        ("styled.div", "./src/ui/Card.tsx", "", "does not know"),
        ("Card", "", "", "does not know"),
    ],
)
def test_an_import_is_made_from_the_index_and_says_what_it_assumes(core, name, file, line, doubt):
    made, note = core("webmcp.core.docs.imports").guess_import(
        name, "./src/ui/Card.stories.tsx", file
    )
    assert made == line
    assert doubt in note if doubt else not note
