"""The compiled command, on real Storybooks in a real browser."""

import json
import os
import re
import select
import shutil
import signal
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.command import Command, descendants, finish
from evals.harness.dev import dev_server
from evals.harness.npm import installed, newest_major
from evals.harness.ports import free_port
from evals.harness.projects import FRAMEWORK_MAJORS, project_files
from evals.scenarios.planted import PLANTED, assert_finds_exactly

CONTROL_CHARACTERS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")
SHOP = ("--file", "Shop.stories.jsx")
PLAIN = ("--id", "shop--plain")


@pytest.fixture
def command(playwright, tmp_path):
    return Command(tmp_path, chromium.find(playwright))


@pytest.fixture(scope="module")
def unruly():
    return build("unruly", newest_major())


def stories_in(item):
    return sorted(story["id"] for story in item["stories"])


def summary(findings):
    return {(one["kind"], *stories_in(one)) for one in findings}


@contextmanager
def serving(site, allow=lambda request: True, port=0):
    """`allow` sees each request. It answers with a status, a new URL, or True for the file."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            answer = allow(self)
            if answer is True:
                super().do_GET()
            elif isinstance(answer, str):
                self.send_response(301)
                self.send_header("Location", answer)
                self.end_headers()
            else:
                self.send_error(answer)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), partial(Handler, directory=site)) as server:
        server.handle_error = lambda *_: None
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def test_it_finds_exactly_the_planted_faults(command, major):
    done = command("check", build("planted", major), "--json")
    assert_finds_exactly(done.json, PLANTED)
    assert (done.code, done.json["skipped"]) == (1, 2)
    failing = {done.json["findings"][one["finding"]]["kind"] for one in done.json["failing"]}
    assert failing == {"error", "play-failed"}


@pytest.mark.matrix
def test_it_waits_for_a_cold_dev_server_and_finds_the_same(command, major):
    with dev_server("planted", major) as server:
        assert_finds_exactly(command("check", server.url, "--json").json, PLANTED)


@pytest.mark.matrix
def test_its_findings_are_those_of_the_tab(command, tab, host):
    url = host("planted", newest_major())
    files = ["Faults.stories.jsx", "Unloadable.stories.jsx"]
    tab.open(url)
    result = tab.call("storybook_check_stories", {"files": files, "globals": {"theme": ["night"]}})
    while not result["done"]:
        result = tab.call("storybook_check_stories", {"runId": result["runId"]})
    flags = ("--file", files[0], "--file", files[1], "--global", "theme=night", "--json")
    ours = command("check", url, *flags).json
    assert ("a11y", "faults--dim-at-night") in summary(ours["findings"])
    shared = ["total", "checked", "passed", "skipped", "findings"]
    assert {key: ours[key] for key in shared} == {key: result[key] for key in shared}


@pytest.mark.matrix
@pytest.mark.majors(FRAMEWORK_MAJORS["angular"])
def test_angular_on_webpack(command, major):
    done = command("check", build("angular", major), "--json")
    # Storybook's own starter stories have too little contrast.
    planted = [one for one in done.json["findings"] if one.get("id") != "color-contrast"]
    assert done.code == 1
    assert summary(planted) == {
        ("error", "faults--throws"),
        ("play-failed", "faults--play-fails"),
        ("a11y", "faults--unnamed-button"),
    }


def test_every_output_keeps_hostile_text_as_text_and_secrets_out(command, unruly, tab, tmp_path):
    files = ("--file", "Hostile.stories.jsx", "--file", "Faulty.stories.jsx")
    done = command("check", unruly, *files, "--out", "out", "--junit", "out/junit.xml")
    assert done.code == 1
    assert "5 checks: 3 failing, 1 with other findings, 1 clean. Skipped: 1" in done.out
    out = tmp_path / "out"
    texts = {path.name: path.read_text() for path in out.glob("*.*")} | {"terminal": done.out}
    assert [name for name, text in texts.items() if "swordfish" in text] == []
    for name in ("terminal", "junit.xml", "summary.md", "index.html"):
        assert not CONTROL_CHARACTERS.search(texts[name]), name
    assert not re.search(r"^\s*::", done.out, re.MULTILINE)

    cases = {
        case.get("name"): case for case in ElementTree.parse(out / "junit.xml").iter("testcase")
    }
    hostile = cases.pop("<img src=x onerror=alert(1)> **bold** ]]> �[31m `tick`")
    assert "<script>alert(1)</script> [link](x) @team ]]>" in hostile.find("failure").text
    assert {name: [part.tag for part in case] for name, case in cases.items()} == {
        "Strict": ["failure"],
        "Lenient": ["system-out"],
        "In The Dark": [],
        "Secret": ["failure"],
        "Disabled": ["skipped"],
    }

    page = tab.page
    page.goto((out / "index.html").as_uri())
    items = page.get_by_role("article")
    expect(items.filter(has_text="</script><script>alert(1)</script>")).to_have_count(1)
    expect(items.filter(has_text="Refused [excluded]").locator("img")).to_have_count(0)
    expect(items.filter(has_text="faulty--strict").locator("img").first).to_have_js_property(
        "naturalWidth", 1200
    )
    assert_accessible(page)
    page.get_by_label("Filter").fill("button-name")
    expect(items).to_have_count(1)
    page.get_by_label("Kind").select_option("play-failed")
    expect(page.get_by_role("status")).to_have_text("0 of 3 shown")


def assert_accessible(page):
    page.evaluate((installed(newest_major()) / "node_modules/axe-core/axe.min.js").read_text())
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate("axe.run().then((found) => found.violations)") == []


def test_known_findings_pass_and_the_next_one_fails(command, unruly, tmp_path):
    known = tmp_path / "known.json"
    check = partial(command, "check", unruly, "--known", known, "--id", "faulty--strict")
    assert check("--update-known").code == 0
    assert json.loads(known.read_text())["findings"] == [
        {"finding": "a11y button-name button.nameless", "stories": {"faulty--strict": 1}}
    ]

    gone = '"faulty--strict": 1,\n"faulty--deleted": 1'
    edited = known.read_text().replace('"faulty--strict": 1', gone)
    known.write_text(edited, encoding="utf-8-sig", newline="\r\n")
    done = check("--id", "faulty--lenient", "--fail-on", "a11y", "--json")
    assert (done.code, done.json["known"]) == (1, 1)
    assert done.json["failing"] == [{"finding": 0, "stories": [{"id": "faulty--lenient"}]}]
    assert [one["story"] for one in done.json["gone"]] == ["faulty--deleted"]

    conflicted = edited.replace('"faulty--deleted"', '<<<<<<< HEAD\n"faulty--deleted"')
    known.write_text(conflicted)
    done = check("--update-known")
    assert (done.code, known.read_text()) == (2, conflicted)
    assert "known.json:8: a merge conflict" in done.err


@pytest.fixture
def edited(unruly, tmp_path):
    """The same build with a wider button, a moved drawing and a failing play function."""
    site = shutil.copytree(unruly, tmp_path / "edited")
    [sheet] = site.glob("assets/Shop*.css")
    sheet.write_text(sheet.read_text().replace("16px", "20px"))
    preview = site / "iframe.html"
    preview.write_text(preview.read_text().replace("<head>", "<head><script>EDITED = 1</script>"))
    return site


def assert_tells_the_edit(result):
    assert summary(result["differences"]) == {
        ("style", "shop--button", "shop--page"),
        ("pixels", "shop--chart", "shop--chart-below"),
    }
    [style] = [one for one in result["differences"] if one["kind"] == "style"]
    assert (style["rule"], style["properties"]["padding-left"]) == (".order", ["16px", "20px"])
    compared = result["compared"]
    assert (compared["unchanged"], compared["changed"], compared["unstable"]) == (2, 4, 1)
    assert [one["id"] for one in compared["unstableStories"]] == ["shop--noise"]
    assert [(one["message"], one["isNew"]) for one in result["findings"]] == [
        ("The edit broke it", True)
    ]


def test_against_another_build_it_tells_each_cause_with_pictures(
    command, unruly, edited, tab, tmp_path
):
    done = command("check", edited, *SHOP, "--against", unruly, "--out", "out", "--json")
    assert done.code == 1
    assert_tells_the_edit(done.json)

    tab.page.goto((tmp_path / "out/index.html").as_uri())
    drawing = tab.page.locator("[data-kind=pixels] details[open]")
    expect(drawing.locator("figcaption")).to_have_text(["Before", "After"])
    before, after = (image.get_attribute("src") for image in drawing.locator("img").all())
    assert (tmp_path / "out" / before).read_bytes() != (tmp_path / "out" / after).read_bytes()
    # The square went from x = 10 to 60, and is 30 wide.
    outline = drawing.locator(".outline").last.bounding_box()
    assert (outline["width"], outline["height"]) == pytest.approx((80, 30), abs=1)
    assert_accessible(tab.page)


@pytest.mark.matrix
def test_against_an_earlier_out_folder(command, unruly, edited, tmp_path):
    faulty = ("--id", "faulty--strict")
    assert command("check", unruly, *SHOP, "--out", "before").code == 0
    assert_tells_the_edit(command("check", edited, *SHOP, "--against", "before", "--json").json)

    button = ("check", edited, "--id", "shop--button", "--against", "before")
    assert command(*button).code == 0
    assert command(*button, "--fail-on", "difference").code == 1

    record = tmp_path / "before/record.json"
    record.write_text(record.read_text().replace('"system":"', '"system":"another-'))
    done = command(*button, "--json")
    assert done.json["compared"] == {"noBaseline": 1}
    assert "only findings were compared" in done.json["note"]
    assert command(*button, "--fail-on", "difference").code == 2

    assert command("check", unruly, *faulty, "--out", "before").code == 1
    done = command("check", edited, *faulty, "--against", "before", "--out", "before")
    assert (done.code, "1 there before" in done.out) == (0, True)


@pytest.mark.matrix
def test_three_shards_merged_equal_one_run(command, unruly, tmp_path):
    ids = [
        "faulty--in-the-dark",
        "faulty--disabled",
        "hostile--text",
        "storage--one",
        "shop--plain",
    ]
    chosen = [f"--id={one}" for one in ids]
    check = partial(command, "check", unruly, *chosen, "--global", "theme=light,dark")
    whole = check("--out", "whole", "--junit", "whole.xml", "--workers", "1")
    counts = [check("--shard", f"{n}/3", "--out", f"s{n}", "--json").json["total"] for n in "123"]
    assert len([count for count in counts if count]) > 1
    merged = command("merge", "s3", "s1", "s2", "--out", "merged", "--junit", "merged.xml")

    assert (merged.code, merged.out) == (1, whole.out)
    assert "faulty--in-the-dark theme=dark" in merged.out
    for name in ("{}.xml", "{}/report.json", "{}/summary.md"):
        ours, theirs = (tmp_path / name.format(side) for side in ("merged", "whole"))
        assert ours.read_text() == theirs.read_text()
    missing = command("merge", "s1", "s3", "--out", "partial")
    assert (missing.code, "2/3" in missing.err) == (2, True)
    assert not (tmp_path / "partial").exists()


@pytest.mark.matrix
def test_a_story_that_ends_its_page_costs_that_story_alone(command, unruly):
    done = command("check", unruly, "--file", "Fatal.stories.jsx", "--timeout", "5", "--json")
    assert summary(done.json["findings"]) == {
        ("error", "fatal--eats-memory", "fatal--reloads-the-page"),
        ("timeout", "fatal--loops"),
        ("console", "fatal--loops-on-leaving"),
    }
    assert (done.code, done.json["checked"], done.json["passed"]) == (1, 6, 2)


@pytest.mark.matrix
def test_a_login_reaches_the_server_and_every_story(command, unruly, tmp_path):
    def cookie(name, is_hidden):
        place = {"domain": "127.0.0.1", "path": "/", "expires": -1, "sameSite": "Lax"}
        return {"name": name, "value": "1", "httpOnly": is_hidden, "secure": False, **place}

    with serving(unruly, lambda asked: "pass=1" in asked.headers.get("Cookie", "") or 401) as url:
        refused = command("check", url)
        assert (refused.code, "--storage-state" in refused.err) == (2, True)
        stored = [{"origin": url.rstrip("/"), "localStorage": [{"name": "user", "value": "ada"}]}]
        state = {"cookies": [cookie("pass", True), cookie("seen", False)], "origins": stored}
        (tmp_path / "state.json").write_text(json.dumps(state))
        done = command("check", url, "--file=Storage.stories.jsx", "--storage-state=state.json")
    assert (done.code, "3 checks: 3 clean" in done.out) == (0, True), done


def test_it_waits_for_a_server_and_takes_the_address_of_a_story(command, unruly):
    port = free_port()
    running = command.start("check", f"127.0.0.1:{port}/index.html?path=/story/any", *PLAIN)
    assert running.stderr.readline().startswith("Waiting for")
    with serving(unruly, port=port):
        done = finish(running)
    assert (done.code, done.out) == (0, "Passed. 1 check: 1 clean.\n")


@pytest.mark.matrix
def test_it_follows_a_storybook_that_has_moved(command, unruly):
    with serving(unruly) as new, serving(unruly, lambda asked: new + asked.path[1:]) as old:
        assert command("check", old, *PLAIN).code == 0


def test_a_server_that_dies_is_no_finding_and_no_pass(command, unruly, tmp_path):
    has_died = threading.Event()

    def allow(request):
        if "Shop" in request.path:
            has_died.set()
        return 502 if has_died.is_set() else True

    with serving(unruly, allow) as url:
        done = command("check", url, *PLAIN, "--json", "--known", "known.json", "--update-known")
    assert (done.code, done.json["ok"]) == (2, False)
    assert "stopped answering" in done.err
    assert not (tmp_path / "known.json").exists()


def test_ctrl_c_leaves_no_browser_and_no_file(command, unruly, tmp_path):
    has_begun = threading.Event()

    def allow(request):
        if "Shop" in request.path:
            has_begun.set()
        return True

    # Chromium puts a socket there, whose path must be short.
    with serving(unruly, allow) as url, TemporaryDirectory() as temporary:
        command.env["TMPDIR"] = temporary
        flags = ("--out", "out", "--known", "known.json", "--update-known")
        running = command.start("check", url, *SHOP, *flags)
        assert has_begun.wait(60)
        browser = [os.pidfd_open(pid) for pid in descendants(running.pid)]
        running.send_signal(signal.SIGINT)
        assert finish(running).code == 130
        assert list(Path(temporary).glob("storybook-webmcp-*")) == []
    assert len(browser) > 2
    for process in browser:
        # It is readable once that process has ended.
        assert select.select([process], [], [], 10)[0]
        os.close(process)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bin"]


@pytest.mark.matrix
def test_without_addon_a11y_it_says_so_once(command):
    files = project_files("unruly", newest_major())
    files[".storybook/main.js"] = files[".storybook/main.js"].replace(
        b"'@storybook/addon-a11y'", b""
    )
    site = build("unruly-without-a11y", newest_major(), files)
    done = command("check", site, "--id", "faulty--strict", "--id", "faulty--lenient")
    assert (done.code, done.out.count("Accessibility was not checked")) == (0, 1)
    assert command("check", site, *PLAIN, "--fail-on", "a11y").code == 2


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--shards", "1/2"], "Unknown option '--shards'. --help lists the flags."),
        (["--id", "shop--plian"], "Nearest: shop--plain"),
        (["--tag", "lenient", "--exclude-tag", "lenient"], "No story matches.\n"),
        (["--id", "faulty--disabled"], "nothing was checked"),
        (["--global", "theme=sepia"], '--global theme takes light, dark, not "sepia".'),
        (["--browser", "bin/none"], "there is no bin/none"),
        (["--known", "none.json"], "Add --update-known"),
        (["--out", "bin"], "holds other files (google-chrome)"),
        (["--against", "bin"], "bin has no index.json"),
    ],
)
def test_what_cannot_be_checked_exits_2(command, unruly, flags, message):
    done = command("check", unruly, *flags)
    assert (done.code, done.out) == (2, "")
    assert message in done.err


def test_a_browser_that_does_not_start_exits_2_and_was_given_playwrights_flags(
    command, unruly, tmp_path
):
    command.browser.write_text('#!/bin/sh\nprintf "%s\\n" "$@" > flags\n')
    done = command("check", unruly, "--browser", command.browser)
    assert (done.code, "did not start" in done.err) == (2, True)
    lists = re.findall(r"--disable-features=(.*)", (tmp_path / "flags").read_text())
    playwrights, ours = (set(one.split(",")) for one in lists)
    assert playwrights < ours


def test_no_storybook_exits_2(command):
    done = command("check", f"http://127.0.0.1:{free_port()}", "--wait", "0.1", "--json")
    assert (done.code, done.json["error"]["code"]) == (2, "STORYBOOK_NOT_READY")


@pytest.mark.skipif(
    any(Path(folder).exists() for folder in ("/opt/google/chrome", "/opt/microsoft/msedge")),
    reason="The command would find the browser that is installed here",
)
def test_with_no_browser_it_gives_the_line_that_gets_one(command, unruly):
    command.env["PATH"] = ""
    done = command("check", unruly)
    assert done.code == 2
    assert re.search(r"No Chrome.*npx playwright-core@[\d.]+ install", done.err, re.DOTALL)
