"""What users depend on, as flat lists of facts. surface.json holds those that were released.

After a release, `python -m evals.surface` adds the new ones to it.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import sync_playwright

from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.calls import Json
from evals.harness.files import EVALS, ROOT
from evals.harness.npm import newest_major
from evals.harness.server import serve
from evals.harness.tab import Tab, new_tab

SNAPSHOT = EVALS / "surface.json"
COMMANDS = ["compile.py", "-m evals.stateful", "-m evals.parity"]
# The keys of these objects are a story's own names.
STORY_DATA = {"values", "args", "value", "before", "after", "schema", "styles", "properties"}
DESCRIBE_PACKAGE = """
const addon = await import('./dist/index.js');
const [argTypes, globalTypes] = [
  { n: { control: { type: 'range' } }, pick: { control: 'radio', options: [1] }, none: {} },
  { free: { toolbar: { items: ['a'] } }, pinned: { toolbar: { items: ['a'] } } },
];
console.log(JSON.stringify({
  ...Object.fromEntries(Object.keys(addon).map((name) => [name, null])),
  ...JSON.parse(JSON.stringify({ ...addon })),
  compileControls: addon.compileControls({ argTypes }),
  compileGlobals: addon.compileGlobals({ globalTypes, storyGlobals: { pinned: 'a' } }),
}));
"""


def _state(story: str, **given: object) -> Json:
    return {"storyId": story, "open": True, **given}


# Together these show every field that needs no race to appear. The order matters.
CALLS: list[tuple[str, Json]] = [
    ("get_context", {}),
    ("get_context", {"control": "box"}),
    ("get_context", {"control": "select", "query": "red"}),
    ("update_controls", {"text": "Not in a link!"}),
    ("get_context", {}),
    ("update_controls", {"count": "many"}),
    ("reset_controls", {}),
    ("update_globals", {"rulers": True}),
    ("find_stories", {}),
    ("find_stories", {"query": "setings", "limit": 1}),
    ("set_state", {"storyId": "kinds--all", "unset": ["count"], "unsetGlobals": ["rulers"]}),
    ("set_state", _state("kinds--unset", args={"count": 2}, globals={"rulers": True})),
    ("set_state", _state("kinds--unset", args={"box": ["x" * 1000] * 13})),
    ("set_state", _state("kinds--unset", args={"box": []})),
    ("set_state", _state("trouble--clamp", args={"n": 99})),
    ("set_state", _state("odd--conditions", args={"inches": 9})),
    ("open_story", {"storyId": "odd--many-options"}),
    ("open_story", {"storyId": "hostile--markup"}),
    ("open_story", {"storyId": "trouble--failing-play"}),
    ("set_state", {"storyId": "trouble--failing-play", "args": {"n": 2}}),
    ("open_story", {"storyId": "trouble--actions"}),
    ("inspect", {}),
    ("inspect", {"target": {"role": "button"}, "properties": ["color"], "tabOrder": True}),
    (
        "interact",
        {"storyId": "trouble--actions", "steps": [{"do": "click", "target": {"role": "button"}}]},
    ),
    ("open_story", {"storyId": "sweep--default"}),
    ("check_story", {"storyId": "sweep--default", "sweep": {"args": ["variant", "size"]}}),
    ("set_state", _state("settings--excluded", args={"crash": True})),
    ("check_story", {"storyId": "settings--excluded", "rerun": True}),
    ("open_story", {"storyId": "settings--excluded-until-gone"}),
    ("open_story", {"storyId": "settings--disabled"}),
    ("get_context", {}),
]


def _fields(path: str, value: object) -> Iterator[str]:
    if isinstance(value, list):
        yield from (field for item in value for field in _fields(path + "[]", item))
    elif isinstance(value, dict) and path.rpartition(".")[2] not in STORY_DATA:
        for key, member in value.items():
            yield f"{path}.{key}"
            yield from _fields(f"{path}.{key}", member)


def _inputs(path: str, schema: Json) -> Iterator[str]:
    yield f"{path}: {schema.get('type')}"
    yield f"{path} requires {sorted(schema.get('required', []))}"
    for key, member in schema.get("properties", {}).items():
        yield from (fact for fact in _inputs(f"{path}.{key}", member) if "requires []" not in fact)


def _output(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, capture_output=True, text=True).stdout


def outside_the_browser() -> dict[str, set[str]]:
    package = json.loads((ROOT / "package.json").read_text())
    exported = json.loads(_output("node", "--input-type=module", "--eval", DESCRIBE_PACKAGE))
    makefile = (ROOT / "Makefile").read_text()
    helps = {one: _output(sys.executable, *one.split(), "--help") for one in COMMANDS}
    return {
        "exports": {*package["exports"], *_fields("index", exported)},
        "types": set(re.findall(r"export type (\w+)", (ROOT / "dist/index.d.ts").read_text())),
        "error codes": {f"{code}: retryable {one}" for code, one in exported["RETRYABLE"].items()},
        "make": {
            *re.findall(r"^([a-z-]+):", makefile, re.MULTILINE),
            *re.findall(r"\$\((PORT|PYTHON|ROWS|URL|WORKERS)\)", makefile),
        },
        "flags": {
            f"{one} {flag}" for one, text in helps.items() for flag in re.findall(r"--\w+", text)
        },
    }


def in_the_browser(tab: Tab, lab: str) -> dict[str, set[str]]:
    tab.open(lab, "kinds--all", query="nav=false")
    tab.call("storybook_get_context")
    tools = tab.tools()
    stable = {name: tool["inputSchema"] for name, tool in tools.items() if "." not in name}
    results = [(name, tab.call("storybook_" + name, given)) for name, given in CALLS]
    is_disabled = results[-1][1].get("disabled")
    tab.call("storybook_open_story", {"storyId": "trouble--actions"})
    tab.preview.story.get_by_role("button").click()
    results.append(
        ("check_story", tab.call("storybook_check_story", {"storyId": "trouble--actions"}))
    )
    tab.manager.select_story("kinds--docs")
    results.append(("get_context", tab.call("storybook_get_context")))
    tab.make_read_only()
    tab.open(lab, "settings--excluded", query="nav=false")
    last = tab.call("storybook_get_context")
    settings = {
        "parameters.webmcp.disable": is_disabled,
        "parameters.webmcp.exclude": "secret" not in last["controls"]["values"],
        "webmcp.readOnly": "storybook_set_state" not in tab.tools(),
    }
    results.append(("get_context", last))
    return {
        "tools": {re.sub(r"\.\w{8}$", ".<hash>", name) for name in tools},
        "inputs": {fact for name, schema in stable.items() for fact in _inputs(name, schema)},
        "result fields": {field for name, result in results for field in _fields(name, result)},
        "settings": {name for name, works in settings.items() if works},
    }


def released() -> dict[str, list[str]]:
    return dict(json.loads(SNAPSHOT.read_text()))


if __name__ == "__main__":
    with (
        serve(build("starter-react", newest_major())) as remote,
        serve(build("lab", newest_major()), remote=remote) as url,
        sync_playwright() as playwright,
        chromium.launch(playwright) as browser,
        new_tab(browser) as opened,
    ):
        now = outside_the_browser() | in_the_browser(opened, url)
    whole = {kind: sorted({*facts, *released().get(kind, [])}) for kind, facts in now.items()}
    SNAPSHOT.write_text(json.dumps(whole, indent=1) + "\n")
