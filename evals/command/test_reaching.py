"""Reaching a Storybook that is late, has moved, or is behind a login."""

import json

import pytest

from evals.command.unruly import PLAIN, serving
from evals.harness.command import finish
from evals.harness.ports import free_port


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
