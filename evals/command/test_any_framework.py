"""The README's line builds each framework's own Storybook, and tells an edit on its line."""

import pytest

from evals.command.repository import IGNORED, Repository
from evals.harness.npm import newest_major
from evals.harness.projects import FRAMEWORK_MAJORS, project_files, stage

RULE = ".tag {\n  color: #111111;\n  padding: 4px;\n}"
VUE = f"""<template><b class="tag">New</b></template>
<style scoped>
{RULE}
</style>"""
SVELTE = f"""<b class="tag">New</b>
<style>
{RULE}
</style>"""
LIT = f"""import {{ LitElement, css, html }} from 'lit';
customElements.define('shop-tag', class extends LitElement {{
  static styles = css`
{RULE}`;
  render() {{ return html`<b class="tag">New</b>`; }}
}});
export default 'shop-tag';"""
ANGULAR = """import { Component } from '@angular/core';
@Component({ selector: 'shop-tag', templateUrl: './tag.html', styleUrl: './tag.scss' })
export default class Tag {}"""
REACT = """import React from 'react';
import './tag.css';
export default function Tag() { return <b className="tag">New</b>; }"""
# The component's file comes first, and the one with the rule last.
SOURCES = {
    "starter-vue": {"Tag.vue": VUE},
    "svelte": {"Tag.svelte": SVELTE},
    "lit": {"tag.js": LIT},
    "angular": {"tag.ts": ANGULAR, "tag.html": '<b class="tag">New</b>', "tag.scss": RULE},
    "webpack-react": {"Tag.jsx": REACT, "tag.css": RULE},
}


@pytest.mark.matrix
@pytest.mark.parametrize("project", SOURCES)
def test_a_declaration_and_a_text_are_each_told_with_their_source(command, project):
    sources, major = SOURCES[project], FRAMEWORK_MAJORS.get(project, newest_major())
    component, sheet = next(iter(sources)).removesuffix(".ts"), list(sources)[-1]
    markup = next(name for name, text in sources.items() if ">New<" in text)
    story = f"import Tag from './{component}';"
    story += "export default { title: 'Tag', component: Tag }; export const New = {};"
    own = {f"src/{name}": x.encode() for name, x in {**sources, "tag.stories.ts": story}.items()}
    frame = {name: x for name, x in project_files(project, major).items() if "src/" not in name}
    with stage(project, major, frame | own | IGNORED) as place:
        repository = Repository(place.folder, command)
        repository.edit(f"src/{sheet}", "4px", "6px")
        repository.edit(f"src/{markup}", "New", "Fresh")
        result = repository.ask().json
    line = sources[sheet].split("\n").index("  padding: 4px;") + 1
    told = {x["kind"]: x for x in result["differences"]}
    assert (len(result["differences"]), result.get("uncovered")) == (2, None), result
    assert [told["style"].get(x) for x in ("file", "line", "rule")] == [
        f"src/{sheet}",
        line,
        ".tag",
    ]
    assert told["text"].get("file") == f"src/{markup}"
