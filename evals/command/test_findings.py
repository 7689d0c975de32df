"""Installed outside the checkout, the command finds what is there and nothing else.

The cases take turns between a tarball and a git URL, which test_install.py shows to be equal.
"""

import pytest

from evals.command.reading import summary
from evals.command.unruly import PLAIN
from evals.harness.builds import build
from evals.harness.dev import dev_server
from evals.harness.npm import newest_major
from evals.harness.projects import FRAMEWORK_MAJORS, project_files
from evals.scenarios.planted import PLANTED, assert_finds_exactly


def test_it_finds_exactly_the_planted_faults(command, major, project_with):
    command.use_copy_in(project_with("tarball" if major % 2 else "git"))
    done = command("check", build("planted", major), "--json")
    assert_finds_exactly(done.json, PLANTED)
    assert (done.code, done.json["skipped"]) == (1, 2)
    failing = {done.json["findings"][one["finding"]]["kind"] for one in done.json["failing"]}
    assert failing == {"error", "play-failed"}


@pytest.mark.matrix
def test_it_waits_for_a_cold_dev_server_and_finds_the_same(command, major, project_with):
    command.use_copy_in(project_with("git" if major % 2 else "tarball"))
    with dev_server("planted", major) as server:
        assert_finds_exactly(command("check", server.url, "--json").json, PLANTED)


@pytest.mark.matrix
def test_its_findings_are_those_of_the_tab(command, tab, host, project_with):
    command.use_copy_in(project_with("tarball"))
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
def test_angular_on_webpack(command, major, project_with):
    command.use_copy_in(project_with("git"))
    done = command("check", build("angular", major), "--json")
    assert done.code == 1
    assert summary(done.json["findings"]) == {
        ("error", "faults--throws"),
        ("play-failed", "faults--play-fails"),
        ("a11y", "faults--unnamed-button"),
    }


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
