"""storybook_get_docs: code, docs pages and what is withheld. test_props_tables.py has the props."""

import json
import re

import pytest
from playwright.sync_api import expect

from evals.harness.dev import dev_server
from evals.scenarios.agent import DOCS, OLDEST_AND_NEWEST, Agent

PERSONS_STATE = """api => ({
    url: location.href,
    history: history.length,
    args: api.getCurrentStoryData().args,
    globals: api.getGlobals(),
    frames: document.querySelectorAll('iframe').length,
    focus: document.activeElement.id,
    played: localStorage.getItem('ticket-played'),
})"""
TOKENS = """# Tokens

Use **tokens**, _never_ a raw `#hex`. See [the spec](https://example.com/spec).

## Colours

| Name | Swatches |
|---|---|
| Brand<br>For actions | Base #0d6b5c, Wash #e2f3ee |
| Grey | #111, #eee |

## Spacing

| Token | Size |
|---|---|
| tight \\| gap | 4px |
| loose \\| gap | 24px |

1. Pick a token
   - by its role
   - not by its look
2. Use it

> Ask before adding one.

```css
.card {
  gap: var(--loose);
}
```

## In use

```jsx
"""


def size(result):
    return len(json.dumps(result, ensure_ascii=False, separators=(",", ":")).encode())


def test_code_and_pages_are_read_without_touching_the_person(agent, major):
    tab = agent.tab
    agent.visit("manual-ticket--single")
    tab.person.set_control("holder", "Edsger")
    tab.preview.expect(args={"holder": "Edsger"})
    tab.page.wait_for_url("**/*holder:Edsger*")
    before, mark = tab.manager.evaluate(PERSONS_STATE), tab.events.mark()
    assert before["focus"].startswith("control-")

    def docs(entry_id):
        result = agent.succeeds(DOCS, {"id": entry_id})
        assert not any(secret in json.dumps(result) for secret in ("tulip", "roses", "0815"))
        return result

    shown = agent.succeeds(DOCS, {})
    assert '<Ticket holder="Edsger" />' in shown["code"]
    assert ("assumes by its name" in shown["note"]) if major < 11 else "note" not in shown
    assert shown == docs("manual-ticket") == docs("manual-ticket--single")
    names = "Stub, Ticket" if major > 10 else "Ticket"
    assert shown["component"] == {
        "id": "manual-ticket",
        "title": "Manual/Ticket",
        "description": "Lets one person ride.",
        "path": "./src/Ticket.tsx",
        "import": f"import {{ {names} }} from './Ticket';",
    }
    assert shown["stories"][1] == {"id": "manual-ticket--coded", "name": "Coded"}

    played = docs("manual-ticket--played")
    assert 'cabin="first"' in played["code"]
    assert 'holder="Ada"' in played["code"]
    assert "codeIsSource" not in played
    assert "[excluded]" in docs("manual-ticket--coded")["code"]
    fixed = docs("manual-ticket--fixed")
    assert '<Ticket holder="Grace" />' in fixed["code"]
    assert fixed["codeIsSource"] is True
    assert docs("manual-ticket--written")["code"] == "<Ticket {...yours} />"

    tokens = docs("manual-tokens--docs")
    assert tokens.keys() == {"ok", "page", "text"}
    assert tokens["page"] == {"id": "manual-tokens--docs", "title": "Manual/Tokens"}
    assert tokens["text"].startswith(TOKENS)
    assert tokens["text"].endswith("\n```")
    assert "[excluded]" in tokens["text"]
    generated = docs("manual-ticket--docs")["text"]
    assert "| code | Opens the gate<br>string | '[excluded]' |" in generated
    assert "### Played\n\n### Framed" in generated

    assert tab.manager.evaluate(PERSONS_STATE) == before
    assert before["played"] is None
    assert set(tab.events.types(mark)) <= {"storyRenderPhaseChanged", "storyFinished"}
    tab.preview.expect("manual-ticket--single", args={"holder": "Edsger"})

    # Where the last snippet is not this state's, the second preview renders the person's edits.
    tab.manager.update_args({"cabin": "first"})
    tab.manager.evaluate("api => api.emit('storybook/docs/snippet-rendered', { id: 'another' })")
    code = agent.succeeds(DOCS, {})["code"]
    assert 'holder="Edsger"' in code
    assert 'cabin="first"' in code

    tab.manager.select_story("manual-tokens--docs")
    assert agent.succeeds(DOCS, {}) == tokens


@OLDEST_AND_NEWEST
def test_what_cannot_be_read_says_why(agent, major):
    agent.tab.make_read_only()
    agent.visit("settings--disabled")
    agent.refused(DOCS, {}, "NOT_ALLOWED", "settings--disabled", "disable")
    agent.refused(DOCS, {"id": "manual-torn--docs"}, "STORY_LOAD_FAILED", "The token file is empty")
    agent.refused(DOCS, {"id": "trouble-unloadable"}, "STORY_LOAD_FAILED", "throws on import")
    agent.refused(DOCS, {"id": "manual-tikcet"}, "STORY_NOT_FOUND", "Nearest: manual-ticket,")
    agent.refused(DOCS, {"id": "manual-token--docs"}, "STORY_NOT_FOUND", "manual-tokens--docs")
    agent.refused(DOCS, {"offset": -1}, "INVALID_INPUT")
    crashing = agent.succeeds(DOCS, {"id": "trouble--always-crashes"})
    assert "Docgen found no props" in crashing["note"]
    # Storybook 11 makes its snippets without rendering.
    assert ("never renders" in crashing["note"]) == ("codeIsSource" in crashing) == (major < 11)

    unopened = agent.succeeds(DOCS, {"id": "remote_example-header"})
    assert unopened["stories"][0]["id"] == "remote_example-header--logged-in"
    assert unopened["props"] == []
    assert "composed" in unopened["note"]
    page = agent.succeeds(DOCS, {"id": "remote_example-header--docs"})
    assert "text" not in page
    assert "composed" in page["note"]
    agent.tab.manager.select_story("example-button--primary", ref="remote")
    agent.refused(DOCS, {"id": "settings--disabled"}, "NOT_ALLOWED")
    assert agent.succeeds(DOCS, {"id": "settings"})["storyId"] == "settings--excluded"
    opened = agent.succeeds(DOCS, {})
    assert "label" in [prop["name"] for prop in opened["props"]]
    assert "composed" in opened["note"]
    assert "Button" in opened["code"]


def test_a_page_gives_every_tab_and_every_option(tab, host, major):
    agent = Agent(tab, host("workshop", major))
    agent.visit("badge--plain")
    tones = ", ".join(f'"tone{at}"' for at in range(11))
    generated = agent.succeeds(DOCS, {"id": "badge--docs"})["text"]
    assert re.search(rf"(?s)Tab: Badge.*{tones} \|.*Tab: Dot.*\| radius", generated), generated
    assert generated.count("| radius") == 1
    assert agent.succeeds(DOCS, {"id": "palette--docs"})["text"].split("\n\n") == [
        "# Palette",
        "**Tab: Light**",
        "Ink is #111",
        "**Tab: Dark**",
        "Ink is #eee",
        "**Tab: Print**",
        "(It could not be opened.)",
        "Use the tokens.",
    ]


def test_a_failed_docgen_is_reported(one_agent):
    one_agent.tab.page.route("**/services/core/docgen/typed.json", lambda route: route.abort())
    one_agent.visit("kinds--no-controls")
    assert "docgen failed" in one_agent.succeeds(DOCS, {"id": "typed"})["note"]


def test_long_docs_are_read_whole_by_paging(one_agent):
    one_agent.visit("kinds--no-controls")

    def pages(entry_id):
        read = [one_agent.succeeds(DOCS, {"id": entry_id})]
        while "nextOffset" in read[-1]:
            offset = read[-1]["nextOffset"]
            read.append(one_agent.succeeds(DOCS, {"id": entry_id, "offset": offset}))
        assert len(read) > 1
        assert all(size(one) <= 16384 and "truncated" not in one for one in read)
        return read

    texts = [page["text"] for page in pages("manual-long--docs")]
    assert all(text.startswith("## Chapter") for text in texts)
    paragraph = " ".join(["Prix en €"] * 250)
    assert "".join(texts) == "\n\n".join(f"## Chapter {at}\n\n{paragraph}" for at in range(12))
    names = [prop["name"] for page in pages("manual-ledger") for prop in page["props"]]
    assert names == ["label", *[f"column{at}" for at in range(250)]]


def test_the_demos_page_gives_the_values_of_its_tokens(tab, demo):
    agent = Agent(tab, demo)
    agent.visit("review--default")
    [page] = agent.succeeds("storybook_find_stories", {"query": "colours"})["docs"]
    text = agent.succeeds(DOCS, {"id": page["id"]})["text"]
    assert "| Accent<br>Actions | Light #0d6b5c, Dark #6fd6bf |" in text
    assert "| `--danger` | #b3362a | #ff9d90 |" in text
    assert text.endswith("color: var(--on-accent);\n}\n```")


@OLDEST_AND_NEWEST
@pytest.mark.matrix
@pytest.mark.usefixtures("slow_dev_server")
def test_the_code_pasted_into_a_new_story_renders_what_was_on_screen(tab, major):
    with dev_server("starter-react", major) as server:
        agent = Agent(tab, server.url)
        agent.visit("example-button--primary")
        tab.manager.update_args({"label": 'Say "hi" & <go>', "size": "large", "primary": False})
        tab.manager.update_args({"backgroundColor": "rgb(1, 2, 3)"})
        button = tab.preview.story.get_by_role("button")
        expect(button).to_have_css("background-color", "rgb(1, 2, 3)")
        on_screen = button.evaluate("button => button.outerHTML")
        docs = agent.succeeds(DOCS, {})
        assert "| label* |" in agent.succeeds(DOCS, {"id": "example-button--docs"})["text"]

        code = docs["code"] if major > 10 else f"const Primary = () => ({docs['code']});"
        story = f"{docs['component']['import']}\nexport {code}"
        pasted = server.folder / "src/stories/Pasted.stories.tsx"
        pasted.write_text(story + "\nexport default { title: 'Pasted' };\n")
        tab.page.wait_for_function("() => probe.api.getData('pasted--primary')")
        agent.visit("pasted--primary")
        assert button.evaluate("button => button.outerHTML") == on_screen

        server.edit("src/stories/Header.tsx", "export const Header =", "export const Header = =")
        agent.refused(DOCS, {"id": "example-header"}, "STORY_LOAD_FAILED", "Header.tsx")
