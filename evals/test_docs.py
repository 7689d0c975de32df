"""The docs say what the code does."""

import json
import re
import shlex
import tomllib

from evals import reference, stage_diagram
from evals.harness.files import EVALS, ROOT
from evals.hosts.agents import AGENTS
from evals.hosts.documented import MANUAL, PLAYWRIGHT_STARTING_COMMAND, README, blocks, entry_in
from storybook_webmcp.core.compilers.controls import SKIP_REASONS
from storybook_webmcp.core.errors import RETRYABLE
from storybook_webmcp.core.names import TOOL_NAMES
from storybook_webmcp.panel.core.connecting import (
    BROWSERS,
    DEBUGGING_PORT,
    EVERYDAY_COMMAND,
    STARTING_COMMAND,
    browser_command,
)


def test_the_tool_reference_is_fresh(tab, demo):
    assert reference.page_for(tab, demo) == reference.PAGE.read_text(), "Run `make docs`"
    assert set(TOOL_NAMES.values()) <= {name.split(".")[0] for name in tab.tools()}


def test_the_diagram_of_stages_is_fresh():
    assert stage_diagram.page() == stage_diagram.PAGE.read_text(), "Run `make docs`"


def test_the_table_of_retries_is_fresh():
    assert stage_diagram.retries_page() == stage_diagram.RETRIES_PAGE.read_text(), "Run `make docs`"


def test_every_error_code_and_skip_reason_is_documented():
    tools = reference.PAGE.read_text()
    for code, retryable in RETRYABLE.items():
        assert f"| `{code}` | {'yes' if retryable else 'no'} |" in tools
    controls = (ROOT / "docs/controls.md").read_text()
    assert [reason for reason in SKIP_REASONS if f"`{reason}`" not in controls] == []


def test_the_docs_give_the_lines_that_the_panel_gives_and_the_evals_run():
    manual = MANUAL.read_text()
    lines = [
        STARTING_COMMAND,
        EVERYDAY_COMMAND,
        PLAYWRIGHT_STARTING_COMMAND,
        *(browser_command(DEBUGGING_PORT, system) for system in BROWSERS),
        *(kind.command(DEBUGGING_PORT) for kind in AGENTS),
    ]
    assert [line for line in lines if line not in manual.splitlines()] == []
    assert entry_in(README) == entry_in(MANUAL) == STARTING_COMMAND
    [codex] = tomllib.loads(blocks(MANUAL, "toml")[0])["mcp_servers"].values()
    assert shlex.join([codex["command"], *codex["args"]]) == STARTING_COMMAND

    locked = json.loads((EVALS / "hosts/package.json").read_text())["devDependencies"]
    for kind in AGENTS:
        assert f"{kind.package} {locked[kind.package]}" in manual


def test_the_manual_names_only_tools_that_exist():
    named = set(re.findall(r"`(storybook_\w+)", MANUAL.read_text()))
    assert named - set(TOOL_NAMES.values()) == set()


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
