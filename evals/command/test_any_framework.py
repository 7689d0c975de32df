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
@Component({ selector: 'shop-tag', template: '<b class="tag">New</b>', styleUrl: './tag.scss' })
export default class Tag {}"""
REACT = """import React from 'react';
import './tag.css';
export default function Tag() { return <b className="tag">New</b>; }"""
# The component's file comes first, and the one with the rule last.
SOURCES = {
    "starter-vue": {"Tag.vue": VUE},
    "svelte": {"Tag.svelte": SVELTE},
    "lit": {"tag.js": LIT},
    "angular": {"tag.ts": ANGULAR, "tag.scss": RULE},
    "webpack-react": {"Tag.jsx": REACT, "tag.css": RULE},
}


@pytest.mark.matrix
@pytest.mark.parametrize("project", SOURCES)
def test_an_edited_declaration_is_told_with_its_file_and_line(command, project):
    sources, major = SOURCES[project], FRAMEWORK_MAJORS.get(project, newest_major())
    component, sheet = next(iter(sources)).removesuffix(".ts"), list(sources)[-1]
    story = f"import Tag from './{component}';"
    story += "export default { title: 'Tag', component: Tag }; export const New = {};"
    own = {f"src/{name}": x.encode() for name, x in {**sources, "tag.stories.ts": story}.items()}
    frame = {name: x for name, x in project_files(project, major).items() if "src/" not in name}
    with stage(project, major, frame | own | IGNORED) as place:
        repository = Repository(place.folder, command)
        repository.edit(f"src/{sheet}", "4px", "6px")
        result = repository.ask().json
    line = sources[sheet].split("\n").index("  padding: 4px;") + 1
    told = [(x.get("file"), x.get("line"), x.get("rule")) for x in result.get("differences", [])]
    assert told == [(f"src/{sheet}", line, ".tag")], result
