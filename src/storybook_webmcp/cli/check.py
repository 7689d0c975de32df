"""The `check` verb: from its options to a record."""

from typing import Final, TypedDict

from js_browser import Promise
from js_node import Browser, process
from storybook_webmcp.cli.checker import Checker
from storybook_webmcp.cli.chromium import launch
from storybook_webmcp.cli.out_folder import Found, is_out_folder, read_out
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.cli.target import Target, open_target
from storybook_webmcp.core.command.against import (
    Earlier,
    before_of,
    changes_in,
    sound_baselines,
    uncovered_note,
    with_all_new,
)
from storybook_webmcp.core.command.globals import require_few_enough
from storybook_webmcp.core.command.options import Options
from storybook_webmcp.core.command.record import VERSION, Environment, Record, in_order
from storybook_webmcp.core.command.shards import share_of
from storybook_webmcp.core.command.wording import for_a_shell
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.runs.results import Combination, History, check_key
from storybook_webmcp.core.runs.selection import select
from storybook_webmcp.core.state import IndexEntry

_CODE_CHANGED: Final = "A file changed during the run, so some stories saw older code."


class _Storybook(TypedDict):
    target: Target
    index: list[IndexEntry]
    version: list[int]


async def _reach(given: str, options: Options) -> _Storybook:
    target = await open_target(given, options)
    index = await target.stories(options["waitMs"])
    return {"target": target, "index": index, "version": await target.version()}


def _environment(browser: Browser) -> Environment:
    return {"browser": browser.version(), "system": f"{process.platform}-{process.arch}"}


def _arguments(target: Target, before: str, options: Options) -> list[str]:
    flags = {
        "--against": before,
        "--timeout": to_text(options["storyMs"] / 1000) if options["storyMs"] else "",
        "--browser": options["browser"],
        "--storage-state": options["storageState"],
    }
    return [target.name, *[word for flag, one in flags.items() if one for word in [flag, one]]]


def _stored(folder: str, screenshots: Screenshots) -> Earlier:
    stored = read_out(folder)
    record = stored["record"]
    screenshots.add_folder(folder)
    return {
        "environment": record["environment"],
        "index": record["index"],
        "results": {check_key(one): one for one in record["results"]},
        "snapshots": stored["snapshots"],
        "screenshots": record["screenshots"],
    }


async def _checked_now(
    old: _Storybook,
    stories: list[IndexEntry],
    combinations: list[Combination],
    browser: Browser,
    options: Options,
    screenshots: Screenshots,
) -> Earlier:
    checker = Checker(old["target"], old["version"], browser, options, screenshots)
    wanted = {one["id"]: True for one in stories}
    results: History = {}
    await checker.run(
        [one for one in old["index"] if one["id"] in wanted], combinations, results, {}
    )
    await checker.close()
    return {
        "environment": _environment(browser),
        "index": old["index"],
        "results": results,
        "snapshots": checker.snapshots.own,
        "screenshots": checker.screenshots,
    }


def _outline_pixels(record: Record, screenshots: Screenshots) -> None:
    earlier = {} if record["before"] is None else record["before"]["screenshots"]
    for result in record["results"]:
        before, after = earlier.get(check_key(result)), record["screenshots"].get(check_key(result))
        for change in changes_in(result):
            if change["details"]["kind"] == "pixels" and before is not None and after is not None:
                change["boxes"] = screenshots.changed_area(before, after)
                change["boxesBefore"] = change["boxes"]


async def check(options: Options, screenshots: Screenshots) -> Found:
    against = options["against"]
    earlier = _stored(against, screenshots) if against and is_out_folder(against) else None
    launching = Promise.resolve(launch(options["browser"]))
    reaching = Promise.resolve(_reach(options["targets"][0], options))
    # Either may fail first, and should not wait for the other to say so.
    await Promise.all([launching, reaching])
    browser, storybook = await launching, await reaching
    target, index = storybook["target"], storybook["index"]
    selection = select(index, options["selection"], [])
    own = share_of(selection["entries"], options["shard"])
    require_few_enough(options["globals"], len(own))
    old = await _reach(against, options) if against and earlier is None else None

    checker = Checker(target, storybook["version"], browser, options, screenshots)
    combinations = await checker.combinations()
    if old is not None:
        earlier = await _checked_now(old, own, combinations, browser, options, screenshots)
    baselines, notes = (
        ({}, []) if earlier is None else sound_baselines(earlier, _environment(browser))
    )
    run = await checker.run(
        own, combinations, {} if earlier is None else dict(earlier["results"]), baselines
    )
    record: Record = {
        "version": VERSION,
        "environment": _environment(browser),
        "url": "" if target.is_folder else target.url,
        "arguments": _arguments(target, against if old is None else old["target"].name, options),
        "index": index,
        "chosen": [one["id"] for one in selection["entries"]],
        "shard": options["shard"],
        "combinations": combinations,
        "results": [],
        "screenshots": checker.screenshots,
        "before": None,
        "notes": [
            for_a_shell(selection["note"]),
            _CODE_CHANGED if run.code_changed else "",
            *notes,
        ],
        "failOn": options["failOn"],
        "known": None,
    }
    record["results"] = in_order(run.results, record)
    if earlier is not None:
        results = [with_all_new(one, earlier["results"]) for one in record["results"]]
        record["results"] = results
        record["before"] = before_of(
            earlier, results, index, own, options["selection"], options["shard"]
        )
        record["notes"].extend(uncovered_note(results, earlier))
        _outline_pixels(record, screenshots)
    return {"record": record, "snapshots": checker.snapshots.own}
