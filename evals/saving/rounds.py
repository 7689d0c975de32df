"""One round saves a fault and reruns the story a moment later, and then does so for its mend."""

import json
import random
import time
from collections.abc import Iterator
from dataclasses import dataclass

from evals.harness.calls import Json
from evals.harness.dev import DevServer
from evals.harness.tab import Tab

LONGEST_DELAY_SECONDS = 0.5


@dataclass(frozen=True)
class Project:
    name: str
    story: str
    component: str
    stories: str
    preview: str = ".storybook/preview.js"


@dataclass(frozen=True)
class Fault:
    kind: str
    file: str
    old: str
    new: str
    named_by: str
    """Words that the verdict must hold."""


PROJECTS = {
    "vite": Project("planted", "stepper--clicked", "src/Stepper.jsx", "src/Stepper.stories.jsx"),
    "webpack": Project(
        "webpack-react", "counter--clicked", "src/Counter.jsx", "src/Counter.stories.js"
    ),
}


def faults_of(project: Project) -> list[Fault]:
    start, export = "  return (", "export default"
    return [
        Fault(
            "throw", project.component, start, f"  throw Error('Half done');\n{start}", "Half done"
        ),
        Fault("syntax", project.component, start, f"  const = ;\n{start}", project.component),
        Fault("play", project.stories, "Clicks: 1", "Clicks: 7", "Click once"),
        Fault(
            "preview",
            project.preview,
            export,
            f"throw Error('Bad set-up');\n{export}",
            "Bad set-up",
        ),
    ]


def verdict_on(tab: Tab, given: Json) -> Json:
    return tab.call("storybook_check_story", given)


def _rerun(tab: Tab, project: Project, delay: float) -> Json:
    # The delay is what is being varied. Nothing waits on it.
    time.sleep(delay)
    return verdict_on(tab, {"storyId": project.story, "rerun": True})


def play_rounds(
    tab: Tab, server: DevServer, project: Project, count: int, seed: int
) -> Iterator[str]:
    """Yields each wrong verdict. Of a round's two saves, one is asked about at once."""
    faults = faults_of(project)
    chance = random.Random(seed)
    for number in range(count):
        fault = faults[number % len(faults)]
        delays = chance.sample([0, chance.uniform(0, LONGEST_DELAY_SECONDS)], 2)
        where = f"Round {number}, {fault.kind}, after {delays[0]:.2f} s and {delays[1]:.2f} s"
        server.edit(fault.file, fault.old, fault.new)
        broken = _rerun(tab, project, delays[0])
        if broken.get("render", {}).get("status") == "ok":
            yield f"{where}: ok for broken code"
        elif fault.named_by not in json.dumps(broken):
            yield f"{where}: no word of {fault.named_by!r} in {broken}"
        server.edit(fault.file, fault.new, fault.old)
        mended = _rerun(tab, project, delays[1])
        if mended.get("render", {}).get("status") != "ok":
            yield f"{where}: not ok after the mend: {mended}"
        elif tab.preview.story.get_by_role("button").all_inner_texts() != ["Clicks: 1"]:
            yield f"{where}: ok, but the preview does not show the story as played"
