"""Draws the next step from what is on screen. The weights keep most steps cheap."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from random import Random
from typing import TypeVar

from evals.stateful import person
from evals.stateful.agent import CHECK_STORIES, Agent, set_state
from evals.stateful.steps import Act, Call, Record, Screen, Step

Drawn = TypeVar("Drawn")

ACTS: dict[Callable[[Random, Screen], Act | None], float] = {
    person.navigate: 7,
    person.edit: 5,
    person.reset: 1,
    person.switch: 2,
    person.press: 4,
}
WRITES: dict[Callable[[Agent], Call | None], float] = {
    Agent.update_controls: 6,
    Agent.reset_controls: 2,
    Agent.update_globals: 2,
    Agent.set_state: 5,
    Agent.reveal: 2,
    Agent.open_story: 1.5,
    Agent.set_state_and_open: 1.5,
    Agent.rerun: 1,
    Agent.sweep: 1,
    Agent.interact: 3,
}
READS_AND_REFUSALS: dict[Callable[[Agent], Call | None], float] = {
    Agent.get_context: 2,
    Agent.find_stories: 1,
    Agent.check_story: 3,
    Agent.inspect: 3,
    Agent.invalid: 6,
    Agent.malformed: 1,
    Agent.stale: 3,
}
CUES = ["", "began", "addon", "addon", "rendering", "completing", "storyFinished"]
UNDO_CHANCE = 0.6
REDO_CHANCE = 0.15
# addon-a11y's scan takes longer than all else in a step, so it is on for short stretches.
SCAN_ON_CHANCE = 0.01
SCAN_OFF_CHANCE = 0.25


class Planner:
    def __init__(self, seed: int) -> None:
        self._seeds = Random(seed)
        self._random = Random()
        self._runs = 0

    def next_step(self, last: Record) -> Step:
        # A race may end either way. With a seed for each step, that shifts no later draw.
        self._random.seed(self._seeds.random())
        screen = last.after
        self._count_runs(last)
        if undo := self._undo(last):
            return undo
        is_scanning = not screen.globals.get("a11y", {"manual": True}).get("manual")
        if self._random.random() < (SCAN_OFF_CHANCE if is_scanning else SCAN_ON_CHANCE):
            return Step("person: toggle scan", [person.scan(not is_scanning)])
        agent = Agent(self._random, screen, list(last.tools))
        shapes: dict[Callable[[Agent], Step], float] = {
            self._person_alone: 14,
            lambda agent: self._call_alone(agent, WRITES): 22,
            lambda agent: self._call_alone(agent, READS_AND_REFUSALS): 40,
            self._person_during_call: 9,
            self._call_during_person: 5,
            self._concurrent: 5,
            self._cancelled: 5,
            self._run: 3,
        }
        return self._draw(shapes)(agent)

    def _count_runs(self, last: Record) -> None:
        """A stop is sent before the run's id is known, so the id has to be foreseen."""
        told = [int(result["runId"][1:]) for result in last.results if "runId" in result]
        self._runs = 0 if last.step.kind == "load" else max([self._runs, *told])

    def _draw(self, weights: Mapping[Drawn, float]) -> Drawn:
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _act(self, screen: Screen) -> Act:
        return self._draw(ACTS)(self._random, screen) or self._act(screen)

    def _named_call(
        self, agent: Agent, weights: Mapping[Callable[[Agent], Call | None], float]
    ) -> tuple[str, Call]:
        make = self._draw(weights)
        call = make(agent)
        return (make.__name__, call) if call else self._named_call(agent, weights)

    def _write(self, agent: Agent) -> Call:
        return self._named_call(agent, WRITES)[1]

    def _undo(self, last: Record) -> Step | None:
        undo = last.results[0].get("undo") if last.step.is_calm else None
        chance = REDO_CHANCE if last.step.kind == "agent: undo" else UNDO_CHANCE
        if not undo or last.before.id != last.after.id or self._random.random() > chance:
            return None
        omitted = last.results[0].get("undoOmitted", "")
        return Step("agent: undo", [set_state(last.after, undo)], last.before, omitted)

    def _person_alone(self, agent: Agent) -> Step:
        act = self._act(agent.screen)
        return Step(f"person: {act.act}", [act])

    def _call_alone(
        self, agent: Agent, weights: Mapping[Callable[[Agent], Call | None], float]
    ) -> Step:
        name, call = self._named_call(agent, weights)
        return Step(f"agent: {name}", [call], _restored_by(call, agent.screen))

    def _person_during_call(self, agent: Agent) -> Step:
        act = replace(self._act(agent.screen), cue=self._random.choice(CUES))
        return Step(f"race: call, then {act.act}", [self._write(agent), act])

    def _call_during_person(self, agent: Agent) -> Step:
        act = self._act(agent.screen)
        return Step(f"race: {act.act}, then call", [act, self._write(agent)])

    def _concurrent(self, agent: Agent) -> Step:
        others = [self._named_call(agent, WRITES | READS_AND_REFUSALS)[1], self._write(agent)]
        cue = self._random.choice(["", "", "addon"])
        later = [replace(call, cue=cue) for call in others[self._random.randint(0, 1) :]]
        return Step("race: concurrent calls", [self._write(agent), *later])

    def _cancelled(self, agent: Agent) -> Step:
        call = self._write(agent)
        cancel = Act("cancel", cue=self._random.choice(CUES))
        if self._random.random() < 0.3:
            return Step("race: cancelled, with a call behind", [call, self._write(agent), cancel])
        return Step("race: cancelled", [call, cancel], _restored_by(call, agent.screen))

    def _run(self, agent: Agent) -> Step:
        """The run always ends within the step, so that what it leaves behind can be counted."""
        start, screen = agent.check_stories(), agent.screen
        cue = self._random.choice(["began", "second-preview", "second-preview"])
        stop = Call(CHECK_STORIES, {"runId": f"r{self._runs + 1}", "stop": True})
        write, act = replace(self._write(agent), cue=cue), replace(self._act(screen), cue=cue)
        return self._random.choice(
            [
                Step("agent: check_stories", [start], screen),
                Step("race: run, then stop", [start, replace(stop, cue=cue)], screen),
                Step(
                    "race: run, cancelled, then stop", [start, Act("cancel", cue=cue), stop], screen
                ),
                Step("race: run, then call", [start, write]),
                Step(f"race: run, then {act.act}", [start, act]),
            ]
        )


def _restored_by(call: Call, screen: Screen) -> Screen | None:
    return screen if "sweep" in call.input or "steps" in call.input else None
