"""What snapshots cost, and whether seeded edits are told as a screenshot would have them."""

import json
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Page, ViewportSize

from evals.bench.bulk import STORIES
from evals.bench.bulk_runs import to_the_end
from evals.bench.heap import heap_mb
from evals.bench.rig import MAJOR, Rig, medians
from evals.bench.shop_stories import Shop, generate
from evals.bench.table import Line, at_most, linear, within
from evals.differences import seeded
from evals.differences.pages import Pages
from evals.differences.parts import DOT, rows
from evals.differences.served import edit_served_files
from evals.harness.builds import build
from evals.harness.server import serve
from evals.harness.tab import Tab

MOST_SLOWDOWN = 1.15
MOST_MB = 50
MOST_BYTES = 2000
LEAST_SINGLE_PERCENT = 90
ELEMENTS_IN_A_ROW = 3
WIDE: ViewportSize = {"width": 640, "height": 320}
NARROW: ViewportSize = {"width": 400, "height": 320}
PREVIEW = ".storybook/preview.jsx"


@contextmanager
def _shop_tab(rig: Rig, shop: Shop) -> Iterator[Tab]:
    """The tab's `withoutSnapshots` and `withoutScans` turn those off."""
    parameters = b"{ webmcp: { compare: !top.withoutSnapshots }, a11y: { disable: top.withoutScans,"
    files = shop.files | {PREVIEW: shop.files[PREVIEW].replace(b"{ a11y: {", parameters)}
    with serve(build(f"{shop.name}-switched", MAJOR, files)) as url, rig.tab() as tab:
        tab.open(url, shop.plain_story)
        tab.call("storybook_get_context")
        yield tab


def cost_of_snapshots(rig: Rig) -> Iterator[Line]:
    shop = generate(STORIES)
    with _shop_tab(rig, shop) as tab:

        def seconds(without: bool) -> float:
            tab.page.evaluate("(off) => { window.withoutSnapshots = off }", without)
            start = time.perf_counter()
            result = to_the_end(tab.call, {"fresh": True})
            assert "differences" not in result, result
            assert ("leftOut" in result["compared"]) == without, result
            return time.perf_counter() - start

        seconds(False)
        ours, base = medians(2, partial(seconds, False), partial(seconds, True), warm_up=0)
        yield within(f"{STORIES} stories with snapshots, no edit", "s", ours, base, MOST_SLOWDOWN)

        tab.page.evaluate("window.withoutSnapshots = false")
        edit_served_files(tab.page, r"\}\s*$", "}button{border-radius:5px}")
        result = to_the_end(tab.call, {"ids": [one.id for one in shop.stories if not one.fault]})
    [difference] = result["differences"]
    what = f"The answer to one edit that reaches {difference['storyCount']} stories"
    yield at_most(what, "bytes", len(json.dumps(result, separators=(",", ":"))), MOST_BYTES)


def heap_of_baselines(rig: Rig) -> Iterator[Line]:
    with _shop_tab(rig, generate(STORIES * 10)) as tab:
        tab.page.evaluate("window.withoutScans = true")
        before = heap_mb(tab)
        count = to_the_end(tab.call, {})["compared"]["noBaseline"]
        what = f"Heap that a run keeps, with its {count:,} baselines"
        yield at_most(what, "MB", heap_mb(tab) - before, MOST_MB)


def large_story(rig: Rig) -> Iterator[Line]:
    with rig.tab() as tab:
        pages = Pages(tab.page)

        def milliseconds(elements: int) -> float:
            items = rows(*[f"Item {n}" for n in range(elements // ELEMENTS_IN_A_ROW)])
            before = pages.snapshot(f"{DOT}<ul>{items}</ul>")
            pages.snapshot(f"{DOT}<ul>{rows('New')}{items}</ul>", (), before)
            return pages.last_milliseconds()

        large, small = medians(3, partial(milliseconds, 5000), partial(milliseconds, 500))
    yield linear("Capturing and comparing 5,000 elements, one row new, beside 500", large, small)


def seeded_edits(rig: Rig) -> Iterator[Line]:
    sites = [
        build(f"seeded-{side}", MAJOR, seeded.seeded_project(MAJOR, side == "after"))
        for side in ("before", "after")
    ]
    counts = _count_differences(rig, sites)
    with rig.tab() as tab:
        before, after = (_screenshots(tab.page, site) for site in sites)
    seen = [name for name in seeded.EDITS if before[name] != after[name]]
    refactors = [name for name, edit in seeded.EDITS.items() if edit.is_refactor]
    edits = [name for name in seeded.EDITS if name not in refactors]
    assert seen == edits, f"Screenshots disagree with the labels of {set(seen) ^ set(edits)}"
    found = sum(counts[name] > 0 for name in seen)
    what = "Seeded edits found, beside those that a screenshot shows"
    yield Line(what, "edits", found, len(seen), "all", found == len(seen))
    alarms = [name for name in refactors if counts[name]]
    yield at_most(
        f"… of {len(refactors)} refactors, reported {alarms or ''}", "edits", len(alarms), 0
    )
    others = [name for name in edits if counts[name] != 1]
    share = 100 - 100 * len(others) / len(edits)
    what = f"… edits that are exactly one difference {f'(not {others})' if others else ''}"
    target = f"at least {LEAST_SINGLE_PERCENT} %"
    yield Line(what, "%", share, None, target, share >= LEAST_SINGLE_PERCENT)


def _count_differences(rig: Rig, sites: list[Path]) -> dict[str, int]:
    """Both builds are served at one address, in turn, so that the tab keeps its baselines."""
    with tempfile.TemporaryDirectory() as folder:
        link = Path(folder) / "site"
        link.symlink_to(sites[0])
        with serve(link) as url, rig.tab() as tab:
            tab.open(url)
            to_the_end(tab.call, {})
            link.unlink()
            link.symlink_to(sites[1])
            tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
            counts = {}
            for name in seeded.EDITS:
                result = to_the_end(tab.call, {"ids": seeded.story_ids(name)})
                assert set(result["compared"]) <= {"changed", "unchanged"}, result
                counts[name] = len(result.get("differences", []))
            return counts


def _screenshots(page: Page, site: Path) -> dict[str, list[bytes]]:
    """Equal pixels give equal bytes, so comparing these is comparing at zero tolerance."""
    with serve(site) as url:
        return {
            name: [
                picture
                for story_id in seeded.story_ids(name)
                for picture in _in_each_state(page, f"{url}iframe.html?id={story_id}")
            ]
            for name in seeded.EDITS
        }


def _in_each_state(page: Page, url: str) -> Iterator[bytes]:
    page.mouse.move(WIDE["width"] - 1, WIDE["height"] - 1)
    page.goto(url)
    button = page.locator("#storybook-root button")
    button.wait_for()
    steps: list[Callable[[], object]] = [
        partial(page.set_viewport_size, NARROW),
        partial(page.set_viewport_size, WIDE),
        partial(page.emulate_media, color_scheme="dark"),
        partial(page.emulate_media, color_scheme="light", forced_colors="active"),
        partial(page.emulate_media, forced_colors="none", media="print"),
        partial(page.emulate_media, media="screen"),
        partial(page.keyboard.press, "Tab"),
        partial(button.hover, force=True),
        page.mouse.down,
    ]
    for step in steps:
        step()
        yield page.screenshot()
    page.mouse.up()
