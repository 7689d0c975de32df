"""Reaching a Storybook that is late, has moved, or is behind a login."""

import json
import shutil
import ssl

import pytest

from evals.command.unruly import PLAIN, serving
from evals.harness.command import finish
from evals.harness.files import read_tree
from evals.harness.npm import run
from evals.harness.ports import free_port


def test_it_waits_for_a_server_and_takes_the_address_of_a_story(command, unruly):
    port = free_port()
    running = command.start("check", f"127.0.0.1:{port}/index.html?path=/story/any", *PLAIN)
    assert running.stderr.readline().startswith("Waiting for")
    with serving(unruly, port=port):
        done = finish(running)
    assert (done.code, done.out.startswith("Passed. 1 check: 1 clean. ")) == (0, True)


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


@pytest.mark.matrix
def test_a_hosts_token_is_sent_and_never_shown(command, unruly, tmp_path):
    def allow(asked):
        return "token=sesame" in asked.path or not asked.path.startswith("/iframe.html") or 403

    with serving(unruly, allow) as url:
        done = command("check", url + "?token=sesame", "--id", "faulty--strict", "--out", "out")
        again = command(
            "check", url + "?token=sesame", "--id", "faulty--strict", "--against=out", "--json"
        )
    assert (done.code, "button-name" in done.out, again.json["reused"]) == (1, True, 1)
    outputs = [*read_tree(tmp_path / "out").values(), (done.out + done.err).encode()]
    assert not any(b"sesame" in one for one in outputs)


@pytest.mark.matrix
def test_a_self_signed_certificate_needs_a_flag(command, unruly, tmp_path):
    making = "req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test"
    run("openssl", *making.split(), cwd=tmp_path)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    with serving(unruly, tls=tls) as url:
        refused = command("check", url, *PLAIN)
        assert (refused.code, "--insecure" in refused.err) == (2, True)
        assert command("check", url, *PLAIN, "--insecure").code == 0


@pytest.mark.matrix
def test_a_build_for_a_sub_path(command, unruly, tmp_path):
    preview = shutil.copytree(unruly, tmp_path / "site") / "iframe.html"
    preview.write_text(preview.read_text().replace('"./assets/', '"/sub/path/assets/'))
    assert command("check", "site", *PLAIN).code == 0


@pytest.mark.matrix
def test_plain_http_under_a_host_name_through_a_proxy(command, unruly):
    """The name leads nowhere, so only our own server can have answered, as a proxy."""

    def allow(asked):
        asked.path = asked.path.removeprefix("http://stories.invalid")
        return True

    with serving(unruly, allow) as proxy:
        command.env |= {"http_proxy": proxy, "no_proxy": "other.invalid"}
        done = command(
            "check", "http://stories.invalid/", "--id=shop--button", "--out=out", "--json"
        )
    assert (done.code, done.json["passed"]) == (0, 1)


@pytest.mark.matrix
def test_a_chromium_that_another_playwright_installed_is_found(command, unruly, tmp_path):
    program = tmp_path / "no-browsers/chromium-1100/chrome-linux/chrome"
    program.parent.mkdir(parents=True)
    program.write_text(command.browser.read_text().replace("exec ", "PATH=/usr/bin:/bin exec "))
    program.chmod(0o755)
    command.env["PATH"] = ""
    assert command("check", unruly, *PLAIN).code == 0
