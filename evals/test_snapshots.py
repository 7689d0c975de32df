"""Capturing, in Chromium, on plain pages. `tests/core/test_differences.py` has the comparing."""

import json
from collections.abc import Iterator

import pytest

from evals.differences.cases import case
from evals.differences.catalog import CASES
from evals.differences.pages import Pages
from storybook_webmcp.differences.core.snapshot import MOST_CHARACTERS
from storybook_webmcp.differences.core.summary import details_of


@pytest.fixture(scope="module")
def pages(browser) -> Iterator[Pages]:
    with browser.new_page() as page:
        yield Pages(page)


def test_each_edit_gives_its_differences_and_no_refactor_gives_any(pages):
    wrong = {}
    for name, one in CASES.items():
        found = details_of(pages.edit(one)["changes"])
        if not one.is_met_by(found):
            wrong[name] = found
    assert wrong == {}


def test_a_long_table_is_compared_to_its_last_cell(pages):
    table = "<table>" + "<tr><td>A<td>B<td>C" * 4999 + "<tr><td>A<td>B<td>«C|D»"
    [found] = details_of(pages.edit(case(table))["changes"])
    assert (found["before"], found["after"]) == ("C", "D")


def test_an_excluded_value_is_masked_wherever_it_shows(pages):
    secret = "sk_live_4242"
    page = (
        f"<style>p::after{{content:'{secret}'}}</style><p title={secret}>Key {secret}</p>"
        f"<input aria-label={secret} value={secret}><a href='/?key={secret}'>Go</a>"
        f"<img alt={secret} src=/{secret}.svg><p style='background:url(/{secret}.svg)'>"
    )
    snapshot = pages.snapshot(page, secrets=(secret,))
    assert snapshot["masked"]
    assert "4242" not in json.dumps(snapshot | {"takenAt": 0})
    assert not pages.snapshot("<p>Key</p>", secrets=(secret,))["masked"]


def test_an_excluded_value_is_masked_though_its_white_space_collapses(pages):
    secret = "BEGIN KEY\n  hunter2"
    snapshot = pages.snapshot(f"<button>{secret}</button>", secrets=(secret,))
    assert "hunter2" not in json.dumps(snapshot)


def test_a_password_is_never_kept(pages):
    assert "hunter2" not in json.dumps(pages.snapshot("<input type=password value=hunter2>"))


def test_what_it_cannot_see_is_named(pages):
    page = """<canvas></canvas><iframe sandbox srcdoc=Hi></iframe><x-box></x-box><script>
      customElements.define('x-box', class extends HTMLElement {
        constructor() { super(); this.attachShadow({mode: 'closed'}).append('Hi') } })</script>"""
    assert pages.snapshot(page)["unseen"] == ["canvas", "closed shadow root", "frame"]


@pytest.mark.parametrize(
    ("page", "unseen"),
    [
        ("<svg><use href='/sprite.svg#a' /></svg>", []),
        ("<input type=image alt=Go src=http://localhost:81/a.svg>", ["image"]),
        ("<svg><circle id=a r=4 /><use href='#a' /></svg>", []),
    ],
)
def test_only_a_file_whose_bytes_cannot_be_read_is_named(pages, page, unseen):
    assert pages.snapshot(page)["unseen"] == unseen


def test_past_the_limit_nothing_is_kept(pages):
    snapshot = pages.snapshot(
        f"<p style=content-visibility:auto>{'word ' * (MOST_CHARACTERS // 4)}"
    )
    assert (snapshot["tooLarge"], snapshot["nodes"]) == (True, [])
