"""The calls that the agent may make. Each gives None where the screen offers nothing for it."""

from dataclasses import dataclass, replace
from random import Random

from evals.harness.calls import Json
from evals.stateful import lab
from evals.stateful.person import another_page, some_values
from evals.stateful.steps import Call, Screen

SET_STATE = "storybook_set_state"
CHECK_STORY = "storybook_check_story"
CHECK_STORIES = "storybook_check_stories"
OPEN_STORY = "storybook_open_story"
INSPECT = "storybook_inspect"
INTERACT = "storybook_interact"

# Each is illegal for every control and global in `lab`.
ILLEGAL: list[object] = ["x" * 2001, [[{"no": "such"}]]]


def set_state(screen: Screen, given: Json) -> Call:
    args = given.get("args", {}) | dict.fromkeys(given.get("unset", []))
    args |= {name: screen.initial_args.get(name) for name in given.get("reset", [])}
    initial = {name: screen.initial_globals.get(name) for name in given.get("unsetGlobals", [])}
    return Call(SET_STATE, given, given["storyId"], args, given.get("globals", {}) | initial)


@dataclass(frozen=True)
class Agent:
    random: Random
    screen: Screen
    tools: list[str]

    def _hashed(self, name: str) -> str | None:
        return next((tool for tool in self.tools if tool.startswith(f"storybook_{name}.")), None)

    def _maybe(self, chance: float, choices: lab.Choices) -> Json:
        return some_values(self.random, choices) if self.random.random() < chance else {}

    def _refusal(self, story: str, *, writes: bool = True) -> str | None:
        if story == lab.UNLOADABLE:
            return "STORY_LOAD_FAILED"
        return "NOT_ALLOWED" if writes and lab.PAGES[story].disabled else None

    def get_context(self) -> Call:
        names = list(self._maybe(0.6, self.screen.controls))
        return Call("storybook_get_context", {"control": names[0]} if names else {})

    def find_stories(self) -> Call:
        inputs: list[Json] = [{}, {"query": "button"}, {"query": "setings"}, {"tag": "flow"}]
        return Call("storybook_find_stories", self.random.choice(inputs))

    def open_story(self) -> Call:
        story = another_page(self.random, self.screen, stories_only=True)
        refusal = self._refusal(story, writes=False)
        return Call(OPEN_STORY, {"storyId": story}, story, refusal=refusal)

    def update_controls(self) -> Call | None:
        tool = self._hashed("update_controls")
        patch = some_values(self.random, self.screen.controls)
        return Call(tool, patch, self.screen.id, args=patch) if tool else None

    def reset_controls(self) -> Call | None:
        tool = self._hashed("reset_controls")
        named = list(self._maybe(0.5, self.screen.controls))
        args = {name: self.screen.initial_args.get(name) for name in named or self.screen.controls}
        given = {"controls": named} if named else {}
        return Call(tool, given, self.screen.id, args=args) if tool else None

    def update_globals(self) -> Call | None:
        tool = self._hashed("update_globals")
        patch = some_values(self.random, lab.editable_globals(self.screen.id))
        return Call(tool, patch, self.screen.id, globals=patch) if tool else None

    def _state(self, story: str, controls: lab.Choices, **more: object) -> Call:
        switchable = lab.editable_globals(story)
        args, switches = self._maybe(0.8, controls), self._maybe(0.35, switchable)
        parts = {
            "args": args,
            "unset": [name for name in self._maybe(0.2, controls) if name not in args],
            "globals": switches,
            "unsetGlobals": [
                name for name in self._maybe(0.15, switchable) if name not in switches
            ],
        }
        if story == self.screen.id:
            named = [*args, *parts["unset"]]
            parts["reset"] = [name for name in self._maybe(0.2, controls) if name not in named]
        values = {key: part for key, part in parts.items() if part}
        call = set_state(self.screen, {"storyId": story, **values, **more})
        refusal = self._refusal(story, writes=bool(values) or "open" not in more)
        empty = None if values or "open" in more else "INVALID_VALUE"
        return replace(call, refusal=refusal or empty)

    def set_state(self) -> Call | None:
        if not lab.is_story(self.screen.id):
            return None
        tool = self._hashed("update_controls")
        guard = {"controlsSchema": tool[-8:]} if tool and self.random.random() < 0.3 else {}
        return self._state(self.screen.id, self.screen.controls, **guard)

    def set_state_and_open(self) -> Call:
        story = another_page(self.random, self.screen, stories_only=True)
        page = lab.PAGES[story]
        always = {name: one for name, one in page.controls.items() if name not in page.conditions}
        call = self._state(story, always, open=True)
        # A composed preview cannot say what the local one's initial globals are.
        return replace(call, globals=call.input.get("globals", {}))

    def reveal(self) -> Call | None:
        if self.screen.id != "kinds--conditional":
            return None
        args = {"advanced": True, "margin": self.random.randint(1, 9)}
        return set_state(self.screen, {"storyId": self.screen.id, "args": args})

    def _check(self, **more: object) -> Call | None:
        story = self.screen.id
        if not lab.is_story(story):
            return None
        refusal = self._refusal(story, writes=bool(more))
        return Call(CHECK_STORY, {"storyId": story, **more}, story, refusal=refusal)

    def check_story(self) -> Call | None:
        return self._check()

    def rerun(self) -> Call | None:
        return self._check(rerun=True)

    def sweep(self) -> Call | None:
        page = self.screen.page
        axes = [("args", name) for name in page.sweepable]
        switches = [name for name in lab.SWEEPABLE_GLOBALS if name not in page.locked_globals]
        axes += [("globals", name) for name in self.random.sample(switches, min(len(switches), 1))]
        chosen = self.random.sample(axes, min(len(axes), self.random.choice([1, 1, 1, 2])))
        sweep = {
            group: [name for kind, name in chosen if kind == group] for group in ("args", "globals")
        }
        return self._check(sweep=sweep) if chosen else None

    def _out_of_reach(self) -> str | None:
        story = self.screen.id
        if not lab.is_story(story):
            return "STORY_NOT_FOUND"
        return "NOT_ALLOWED" if story.startswith("remote_") else self._refusal(story)

    def inspect(self) -> Call:
        given = self.random.choice([{}, {}, {"tabOrder": True}])
        return Call(INSPECT, given, self.screen.id, refusal=self._out_of_reach())

    def interact(self) -> Call | None:
        story = self.screen.id
        steps: list[Json] = [{"do": "press", "key": "Escape"}]
        if story in lab.WITH_A_BUTTON and self.screen.shows_story:
            steps += [{"do": do, "target": {"role": "button"}} for do in ("hover", "click")]
        given = {"storyId": story, "steps": steps}
        return Call(INTERACT, given, story, refusal=self._out_of_reach()) if story else None

    def check_stories(self) -> Call:
        stories = [one for one in lab.PAGES if lab.is_story(one)]
        ids = {*self.random.sample(stories, 2), self.random.choice(list(lab.FINDINGS))}
        return Call(CHECK_STORIES, {"ids": sorted(ids)})

    def invalid(self) -> Call | None:
        """A legal write with one fault added, so that a partial write would show."""
        screen, page = self.screen, self.screen.page
        call = self.random.choice([self.update_controls, self.update_globals, self.set_state])()
        if call is None or call.refusal:
            return None
        of_globals = "update_globals" in call.tool or (call.tool == SET_STATE and not call.args)
        legal = lab.editable_globals(screen.id) if of_globals else screen.controls
        barred = lab.GLOBALS if of_globals else page.withheld
        faults: list[Json] = [{"nonesuch": 1}, {"__proto__": 1}]
        faults += [{name: "metric"} for name in barred if name not in legal] * 3
        faults += [{name: self.random.choice(ILLEGAL)} for name in list(legal)[:3]]
        fault = self.random.choice(faults)
        if call.tool == SET_STATE:
            group = "globals" if of_globals else "args"
            fault = {group: call.input.get(group, {}) | fault}
        return replace(call, input=call.input | fault, refusal="INVALID_VALUE")

    def malformed(self) -> Call:
        story = {"storyId": self.screen.id}
        return self.random.choice(
            [
                Call(OPEN_STORY, {"storyId": "kinds--al"}, refusal="STORY_NOT_FOUND"),
                Call(OPEN_STORY, {"storyId": 7}, refusal="INVALID_INPUT"),
                Call(SET_STATE, {"args": {"n": 2}}, refusal="INVALID_INPUT"),
                Call(SET_STATE, story | {"args": {"n": [0] * 1001}}, refusal="INVALID_INPUT"),
                Call(CHECK_STORY, story | {"rerun": "yes"}, refusal="INVALID_INPUT"),
                Call("storybook_find_stories", {"limit": 21}, refusal="INVALID_INPUT"),
            ]
        )

    def stale(self) -> Call:
        """Meant for another story, with values that the one on screen would take."""
        story = another_page(self.random, self.screen, stories_only=True)
        args = some_values(self.random, self.screen.controls)
        calls = [
            set_state(self.screen, {"storyId": story, "args": args, "globals": {"rulers": True}}),
            Call(CHECK_STORY, {"storyId": story, "rerun": True}, story),
        ]
        if args:
            given = {"storyId": self.screen.id, "args": args, "controlsSchema": "00000000"}
            calls.append(set_state(self.screen, given))
        return replace(self.random.choice(calls), refusal="STALE_CONTEXT")
