"""What the command decides and prints, with no browser."""

import json
import re
from collections import Counter

import pytest

from storybook_webmcp.core.checks.findings import new_finding
from storybook_webmcp.core.checks.observation import bare_observation
from storybook_webmcp.core.checks.outcome import new_outcome
from storybook_webmcp.core.command.against import sound_baselines, with_all_new
from storybook_webmcp.core.command.flags import FLAGS
from storybook_webmcp.core.command.globals import combinations_of
from storybook_webmcp.core.command.known import (
    DamagedError,
    read_known,
    stored_known,
    updated_known,
)
from storybook_webmcp.core.command.options import read_options
from storybook_webmcp.core.command.record import merged
from storybook_webmcp.core.command.shards import WHOLE, shard_of, share_of
from storybook_webmcp.core.command.verdict import fails, gone_of, result_of, why_unchecked
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.differences.comparison import comparison_of
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.reporters.build import report_of
from storybook_webmcp.core.reporters.junit import junit_report
from storybook_webmcp.core.reporters.markdown import markdown_report
from storybook_webmcp.core.reporters.terminal import terminal_report
from storybook_webmcp.core.runs.results import check_key, new_result
from storybook_webmcp.core.runs.viewports import BUILT_IN
from toolchain.paths import SOURCES

LINUX = {"browser": "156.0.1.2", "system": "linux-x64"}


def entry(story_id):
    title = story_id.split("--")[0]
    return {"id": story_id, "title": title, "name": story_id, "tags": [], "importPath": title}


def finding(kind, message="it", count=1):
    return {**new_finding(kind, message, message, {}), "count": count}


def result(story_id, *findings, theme=None, status="ok", **more):
    given = {"theme": theme} if theme else {}
    combination = {"given": given, "sent": given}
    check = {"storyId": story_id, "file": "", "combination": combination, "position": 0}
    made = new_result(check, bare_observation(new_outcome(status)), list(findings))
    return {**made, "reach": {**made["reach"], "scanned": status == "ok"}, **more}


def record(*results, **more):
    ids = list(dict.fromkeys(one["storyId"] for one in results))
    return {
        "version": 1,
        "environment": LINUX,
        "url": "http://localhost:6006/",
        "arguments": ["http://localhost:6006/"],
        "index": [entry(one) for one in ids],
        "chosen": ids,
        "shard": WHOLE,
        "combinations": [results[0]["combination"] if results else {"given": {}, "sent": {}}],
        "results": list(results),
        "screenshots": {},
        "before": None,
        "notes": [],
        "failOn": [],
        "known": None,
        **more,
    }


@pytest.mark.parametrize(
    ("words", "given", "message"),
    [
        ([], {}, "Give check or merge"),
        (["check", "a", "b"], {}, '"b" is a second'),
        (["check", ""], {}, "empty argument"),
        (["check"], {"against": [""]}, "--against was given an empty value"),
        (["check"], {"query": ["a", "b"]}, "only once"),
        (["check"], {"shard": ["0/4"]}, "from 1/N to N/N"),
        (["check"], {"shard": ["5/4"]}, "from 1/N to N/N"),
        (["check"], {"workers": ["1.5"]}, "from 1 to 64"),
        (["check"], {"timeout": ["15000"]}, "takes seconds"),
        (["check"], {"global": ["theme"]}, "theme=light,dark"),
        (["check"], {"fail-on": ["error,warning"]}, "--fail-on takes error,"),
        (["check"], {"fail-on": ["difference"]}, "needs --against"),
        (["check"], {"update-known": ["true"]}, "needs --known"),
        (["merge", "a"], {}, "an --out of its own"),
        (["merge", "a"], {"out": ["b"], "id": ["c"]}, "--id is a flag of check"),
    ],
)
def test_a_bad_flag_is_named(words, given, message):
    with pytest.raises(RefusalError) as refused:
        read_options(words, given)
    assert message in refused.value.text


def test_flags_become_options(core):
    given = {"tag": ["a", "b"], "global": ["theme=light, dark", "theme=dark,dim"], "shard": ["2/4"]}
    options = core("command.options").read_options(["check"], {**given, "timeout": ["1.5"]})
    assert options["targets"] == ["http://localhost:6006"]
    assert options["selection"] == {"tags": ["a", "b"]}
    assert options["globals"] == {"theme": ["light", "dark", "dim"]}
    assert (options["shard"], options["storyMs"]) == ({"index": 2, "count": 4}, 1500)


def test_tags_may_have_commas_between_them_or_in_them():
    selection = read_options(["check"], {"exclude-tag": ["slow,wip"], "file": ["a,b"]})["selection"]
    assert selection == {"excludeTags": ["slow,wip", "slow", "wip"], "files": ["a,b"]}


def test_the_manual_has_every_flag():
    manual = (SOURCES.parent / "docs/command.md").read_text()
    assert [flag["name"] for flag in FLAGS if f"`--{flag['name']}" not in manual] == []


def test_globals_are_read_as_the_toolbar_has_them():
    types = {"columns": {"toolbar": {"items": [{"value": 2}, {"value": 3}]}}}
    source = {**no_globals(), "globalTypes": types, "features": ["viewport"]}
    source["defaultViewports"] = BUILT_IN
    found = combinations_of({"columns": ["3"], "viewport": ["mobile1", "375x667"]}, source)
    assert [one["sent"] for one in found] == [
        {"columns": 3, "viewport": {"value": "mobile1", "isRotated": False}},
        {"columns": 3, "viewport": {"value": "375-667", "isRotated": False}},
    ]
    for wanted, message in [
        ({"theme": ["x"]}, "It has: columns"),
        ({"viewport": ["x"]}, "375x667"),
    ]:
        with pytest.raises(RefusalError) as refused:
            combinations_of(wanted, source)
        assert message in refused.value.text


def test_a_file_has_the_same_shard_on_every_system(core):
    spellings = ["./src/Café.stories.tsx", ".\\src\\Cafe\u0301.stories.tsx"]
    assert [core("command.shards").shard_of(one, 1000) for one in spellings] == [966, 966]


@pytest.mark.parametrize("count", [2, 3, 4, 8])
def test_shards_are_about_even(count):
    sizes = Counter(shard_of(f"./src/Part{n}.stories.jsx", count) for n in range(800))
    assert sorted(sizes) == list(range(1, count + 1))
    assert max(sizes.values()) < 1.3 * 800 / count


@pytest.mark.parametrize(
    ("kind", "is_strict", "fail_on", "should_fail"),
    [
        ("error", False, [], True),
        ("timeout", False, [], True),
        ("a11y", False, [], False),
        ("a11y", True, [], True),
        ("flaky", False, [], False),
        ("console", False, ["console"], True),
        ("a11y", True, ["error"], False),
    ],
)
def test_what_fails(kind, is_strict, fail_on, should_fail):
    checked = result("a--b", finding(kind), a11yFails=is_strict)
    assert fails(record(checked, failOn=fail_on)) is should_fail


@pytest.mark.parametrize(
    ("listed", "story_id", "theme", "count", "should_fail"),
    [
        ("a--b", "a--b", None, 2, False),
        ("a--b", "a--b", None, 3, True),
        ("a--b", "a--c", None, 1, True),
        ("a--b", "a--b", "dark", 2, False),
        ("a--b theme=dark", "a--b", "dark", 2, False),
        ("a--b theme=dark", "a--b", "light", 2, True),
    ],
)
def test_known_accepts_no_more_than_it_lists(listed, story_id, theme, count, should_fail):
    checked = result(story_id, finding("a11y", count=count), theme=theme, a11yFails=True)
    assert fails(record(checked, known={"a11y it": {listed: 2}})) is should_fail


def test_only_a_check_that_could_have_seen_a_known_finding_drops_it():
    known = {"a11y it": dict.fromkeys(["a--fixed", "a--crashed", "a--unchosen", "a--deleted"], 1)}
    results = [result("a--fixed"), result("a--crashed", finding("error"), status="error")]
    ids = ["a--fixed", "a--crashed", "a--unchosen"]
    gone = gone_of(record(*results, known=known, index=[entry(one) for one in ids]))
    assert gone == [("a11y it", "a--deleted"), ("a11y it", "a--fixed")]
    assert json.dumps(stored_known(updated_known(known, results, ids))["findings"]) == json.dumps(
        [
            {"finding": "a11y it", "stories": {"a--crashed": 1, "a--unchosen": 1}},
            {"finding": "error it", "stories": {"a--crashed": 1}},
        ]
    )


def test_a_known_finding_may_be_listed_twice_and_spaced_anyhow():
    spellings = {"a--b": " error it\u00a0broke ", "a--c": "error it broke"}
    entries = [{"finding": text, "stories": {story: 1}} for story, text in spellings.items()]
    known = read_known({"findings": entries, "version": 1})
    found = record(*[result(one, finding("error", "it\nbroke")) for one in spellings], known=known)
    assert (fails(found), gone_of(found)) == (False, [])


@pytest.mark.parametrize(("listed", "found"), [("é", "e\u0301"), ("e\u0301", "é")])
def test_an_accent_is_known_however_it_is_stored(listed, found):
    entry = {"finding": f"error caf{listed}", "stories": {f"caf{listed}--b": 1}}
    known = read_known({"version": 1, "findings": [entry]})
    checked = result(f"caf{found}--b", finding("error", f"caf{found}"))
    assert not fails(record(checked, known=known))
    assert updated_known(known, [checked], [checked["storyId"]]) == {"error café": {"café--b": 1}}


@pytest.mark.parametrize(("kind", "is_the_same"), [("error", True), ("a11y", False)])
def test_a_message_is_the_same_on_another_host(kind, is_the_same):
    then, now = (finding(kind, f"No https://{host}.example/a.js") for host in ("main", "pr-7"))
    old, checked = result("a--b", then), result("a--b", now, fixed=[then], a11yFails=True)
    compared = with_all_new(checked, {check_key(old): old})
    assert (compared["new"] == [], compared["fixed"] == []) == (is_the_same, is_the_same)
    entry = {"finding": then["identity"], "stories": {"a--b": 1}}
    known = read_known({"version": 1, "findings": [entry]})
    assert fails(record(checked, known=known)) is not is_the_same


@pytest.mark.parametrize(
    ("stored", "place"),
    [
        ([], []),
        ({"version": 2, "other": []}, ["version"]),
        ({"version": 1, "findings": [], "note": "mine"}, ["note"]),
        ({"version": 1, "findings": [{"finding": "x"}]}, ["findings", 0]),
        (
            {"version": 1, "findings": [{"finding": "x", "stories": {"a": "1"}}]},
            ["findings", 0, "stories", "a"],
        ),
    ],
)
def test_damage_to_the_known_file_is_located(stored, place):
    with pytest.raises(DamagedError) as damaged:
        read_known(stored)
    assert damaged.value.place == place


def test_against_excuses_only_what_was_there_as_often():
    old = result("a--b", finding("a11y", "same"), finding("a11y", "more"))
    found = [finding("a11y", "same"), finding("a11y", "more", 2), finding("error")]
    earlier = {check_key(old): old}
    assert with_all_new(result("a--b", *found), earlier)["new"] == ["a11y more", "error it"]
    assert with_all_new(result("a--new", found[0]), earlier)["new"] == ["a11y same"]


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        (LINUX, {"a": {"nodes": [], "picture": "1"}}),
        ({**LINUX, "browser": "156.0.1.3"}, {"a": {"nodes": []}}),
        ({**LINUX, "browser": "157.0.1.2"}, {}),
        ({**LINUX, "system": "darwin-arm64"}, {}),
    ],
)
def test_another_browser_is_compared_only_as_far_as_is_sound(now, kept):
    earlier = {"environment": LINUX, "snapshots": {"a": {"nodes": [], "picture": "1"}}}
    baselines, notes = sound_baselines(earlier, now)
    assert (baselines, bool(notes)) == (kept, now != LINUX)


def shards_of(whole, count):
    def part(shard):
        own = {one["id"] for one in share_of(whole["index"], shard)}
        results = [one for one in whole["results"] if one["storyId"] in own]
        return {**whole, "shard": shard, "results": results}

    return [part({"index": index, "count": count}) for index in range(count, 0, -1)]


def test_shards_merge_into_the_whole_and_only_all_of_one_run():
    stories = [result(f"p{n}--a", finding("error", str(n % 3)), position=n) for n in range(12)]
    whole = record(*stories)
    parts = shards_of(whole, 3)
    assert result_of(merged(parts, list("abc"))) == result_of(whole)
    for records, message in [
        (parts[:2], "were not checked: 1/3"),
        ([*parts[:2], parts[0]], "a and c are both shard 3/3"),
        ([*parts[:2], {**parts[2], "chosen": []}], "differ in stories"),
    ]:
        with pytest.raises(RefusalError) as refused:
            merged(records, list("abc"))
        assert message in refused.value.text


def test_only_a_shard_may_check_nothing():
    assert why_unchecked(record())
    assert not why_unchecked(record(shard={"index": 1, "count": 2}))


@pytest.mark.parametrize(
    ("status", "new", "added", "is_unchecked"),
    [
        ("unchanged", [], [], False),
        ("noBaseline", [], [], True),
        ("noBaseline", [], ["a--b"], False),
        ("notCompared", ["error it"], [], True),
        ("notCompared", [], [], False),
    ],
)
def test_failing_on_differences_needs_every_old_story_compared(status, new, added, is_unchecked):
    checked = result("a--b", comparison=comparison_of(status, ""), new=new)
    before = {"screenshots": {}, "added": added, "removed": []}
    found = record(checked, before=before, failOn=["difference"])
    assert bool(why_unchecked(found)) is is_unchecked


def test_a_report_of_thousands_stays_short():
    many = [result(f"a--{n}", finding("error", f"{n} " + "é" * 400)) for n in range(2000)]
    report = report_of(record(*many, known={"error x": {f"b--{n}": 1 for n in range(2000)}}))
    assert len(markdown_report(report).encode()) < 65536
    assert len(terminal_report(report, lambda _, text: text).splitlines()) < 100
    assert junit_report(report)["testsuites"]["@failures"] == 2000


def test_markdown_keeps_a_storys_text_in_code_spans():
    report = report_of(record(result("a--b", finding("error", "`` <b>@team</b>\n# [x](y) `"))))
    outside = re.sub(r"(`+)(?!`).*?(?<!`)\1(?!`)", "", markdown_report(report))
    assert "**error**" in outside
    assert [word for word in ["<b>", "@team", "[x]", "`"] if word in outside] == []


def test_markdown_gives_a_note_as_prose_that_mentions_nobody():
    report = report_of(record(result("a--b", unscanned="no-addon")))
    note = "> Accessibility was not checked: this Storybook has no `@storybook/addon-a11y`."
    assert note in markdown_report(report).splitlines()


def test_a_story_gives_no_order_to_a_ci_system(core):
    text = "see ##[error]a, ##vso[b] and #1 \x9b\u202e"
    reporters = core("reporters.report")
    assert reporters.printable(text) == "see �#[error]a, �#vso[b] and #1 ��"
    escaped = reporters.printable_json(json.dumps(text, ensure_ascii=False))
    assert (escaped.isascii(), "##" in escaped, json.loads(escaped)) == (True, False, text)


def test_the_command_that_repeats_a_check_judges_it_alike():
    found = record(result("a--b", finding("console")), failOn=["console"], knownFile="known.json")
    [place] = report_of(found)["findings"][0]["places"]
    assert place["command"].endswith("/ --fail-on console --known known.json --id a--b")


def test_a_link_and_a_command_repeat_a_check():
    checked = result("a--it's", finding("error"), theme="deep blue")
    [place] = report_of(record(checked))["findings"][0]["places"]
    assert place["link"] == "http://localhost:6006/?path=/story/a--it's&globals=theme:deep+blue"
    assert place["command"].endswith("--id 'a--it'\\''s' --global 'theme=deep blue'")
