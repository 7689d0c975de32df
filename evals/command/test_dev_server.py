"""A git ref and `--watch`, on a dev server."""

import json
from contextlib import ExitStack

import pytest

from evals.command.reading import summary
from evals.command.repository import Repository, files
from evals.harness.command import finish
from evals.harness.dev import dev_server, restarted
from evals.harness.npm import newest_major

SHEET = "src/Button.module.css"
PREVIEW = ".storybook/preview.js"
WIDER = {("style", "button--cancel", "button--order")}


@pytest.mark.matrix
def test_a_running_server_is_compared_with_a_server_of_the_commit_and_with_a_build(command):
    with dev_server("asked", newest_major(), files() | {PREVIEW: b"export default {};"}) as server:
        repository = Repository(server.folder, command)
        assert command("check", ".", "--out", "node_modules/built").code == 0
        repository.edit(SHEET, "8px 16px", "8px 20px")
        result = repository.ask(target=server.url).json
        assert summary(result["differences"]) == WIDER
        [found] = result["differences"]
        assert (found["file"], found["line"], found["component"]) == (SHEET, 4, "Button")
        assert repository.ask(target=server.url).json == result | {"reused": 3}
        # No page is open, so Vite keeps the reload for our first.
        repository.write({PREVIEW: b"export default { parameters: {} };"})
        mixed = command("check", server.url, "--against", "node_modules/built", "--json").json
        assert summary(mixed["differences"]) == WIDER
        assert "file changed" not in mixed["note"]


def test_watching_tells_each_save_and_outlives_a_compile_error_and_a_restart(command):
    project = files() | {PREVIEW: b"export default {};"}
    with dev_server("asked", newest_major(), project) as server, ExitStack() as stack:
        watching = command.start("check", server.url, "--watch", "--json")
        stack.callback(finish, watching)
        stack.callback(watching.terminate)

        def until(holds):
            """A server may tell of one save more than once."""
            rounds = (json.loads(line) for line in watching.stdout)
            return next(one for one in rounds if one["ok"] and holds(one))

        assert until(lambda _: True)["passed"] == 5
        server.edit(SHEET, "8px 16px", "8px 20px")
        wider = until(lambda one: one["differences"])
        assert (summary(wider["differences"]), wider["reused"]) == (WIDER, 3)

        server.edit("src/Button.jsx", "export const", "export cons")
        broken = until(lambda one: one["findings"])
        assert (broken["exitCode"], broken["findings"][0]["isNew"]) == (1, True)
        server.edit("src/Button.jsx", "export cons", "export const")
        assert until(lambda one: "fixed" in one)["differences"] == []

        # Vite reloads every page for this one.
        server.edit(PREVIEW, "{}", "{ beforeEach() { console.error('Out of tea'); } }")
        until(lambda one: "Out of tea" in json.dumps(one["findings"]))
        server.edit(PREVIEW, "console.error", "String")
        until(lambda one: not one["findings"])

        server.stop()
        server.edit("src/Shop.stories.jsx", 'alt="Logo"', 'alt="Mark"')
        stack.enter_context(restarted(server))
        renamed = until(lambda one: one["differences"])
        assert summary(renamed["differences"]) == {("attribute", "shop--logo")}
