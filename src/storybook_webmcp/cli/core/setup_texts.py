"""What `init` writes."""

import re
from typing import Final

from storybook_webmcp.cli.core.flags import COMMAND
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.names import ADDON_ID

SKILL: Final = "skills/storybook-webmcp/SKILL.md"
WORKFLOW_FILE: Final = ".github/workflows/stories.yml"

# Each outside a comment: the start of the list of addons, and the line that names the stories.
_ADDONS = re.compile(
    r"((?<![^\n])(?![ \t]*(?://|/?\*))[^\n]*?addons[\"']? *(?::|(?::[^=\n]*)?=) *\[)([ \t\r\n]*)"
)
_STORIES = re.compile(r"([{,])([ \t\r\n]*)(?=[\"']?(?:stories|framework)[\"']? *:)")
_ANY_ADDONS = re.compile(r"(?<![^\n])(?![ \t]*(?://|/?\*))[^\n]*?addons")
# By its lock file, what makes a package manager available.
_SET_UP: Final = {
    "pnpm-lock.yaml": "corepack enable && ",
    "yarn.lock": "corepack enable && ",
    "bun.lock": "npm install --global bun && ",
    "bun.lockb": "npm install --global bun && ",
}


def with_addon(main: str) -> str:
    """Empty where its addons are not written as a list."""
    name = f'"{ADDON_ID}"' if len(main.split('"')) > len(main.split("'")) else f"'{ADDON_ID}'"
    pieces = [str(one) for one in _ADDONS.split(main)]
    if len(pieces) > 1:
        after = "".join(pieces[3:])
        comma = "" if after.startswith("]") else "," + (pieces[2] if "\n" in pieces[2] else " ")
        return "".join([*pieces[:3], name, comma, after])
    pieces = [str(one) for one in _STORIES.split(main)]
    if len(pieces) == 1 or _ANY_ADDONS.search(main) is not None:
        return ""
    return "".join([*pieces[:3], f"addons: [{name}],", pieces[2] or " ", *pieces[3:]])


def agents_section(skill_file: str, check: str) -> str:
    return (
        "## Checking stories\n\n"
        f"After you edit a component, its styles or its stories, run `{check} --against HEAD`. It "
        f"says what broke and what changed. Read `{skill_file}` for the rest.\n"
    )


def workflow(folder: str, lock: str, install: str, check: str, known: str) -> str:
    """`folder` is the project's and `lock` its lock file, both from the repository's root."""
    set_up = _SET_UP.get(lock.split("/")[-1], "")
    key = "stories-${{ github.event.pull_request.base.sha }}-"
    return f"""name: Stories
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: stories-${{{{ github.ref }}}}
  cancel-in-progress: true
jobs:
  stories:
    runs-on: ubuntu-latest
    defaults:
      run:
        working-directory: {to_text(folder or ".")}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: {set_up}{install}
        working-directory: {to_text("/".join(lock.split("/")[:-1]) or ".")}
      - uses: actions/cache/restore@v4
        with:
          path: ${{{{ runner.temp }}}}/stories
          key: {key}
          restore-keys: {key}
      - name: Compare with the merge base
        run: >-
          {check} --against "origin/$GITHUB_BASE_REF"
          --fail-on difference --known {known}
          --cache-dir "$RUNNER_TEMP/stories" --out stories-report
      - name: Tell the pull request
        if: ${{{{ !cancelled() }}}}
        run: {COMMAND} github stories-report
        env:
          GITHUB_TOKEN: ${{{{ github.token }}}}
      - uses: actions/upload-artifact@v4
        if: ${{{{ !cancelled() }}}}
        with:
          name: stories-report
          path: {to_text((folder + "/stories-report").lstrip("/"))}
      - uses: actions/cache/save@v4
        if: ${{{{ !cancelled() }}}}
        with:
          path: ${{{{ runner.temp }}}}/stories
          key: {key}${{{{ github.run_id }}}}-${{{{ github.run_attempt }}}}
"""
