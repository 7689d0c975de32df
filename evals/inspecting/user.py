"""Short names for an agent's inspecting and interacting."""

from evals.harness.calls import Json
from evals.scenarios.agent import INSPECT, INTERACT, Agent


def role(kind: str, name: str) -> Json:
    return {"role": kind, "name": name}


def click(name: str, kind: str = "button") -> Json:
    return {"do": "click", "target": role(kind, name)}


def fill(label: str, text: str) -> Json:
    return {"do": "type", "target": {"label": label}, "text": text}


def choose(label: str, option: str) -> Json:
    return {"do": "select", "target": role("combobox", label), "option": option}


def press(key: str) -> Json:
    return {"do": "press", "key": key}


class User(Agent):
    def inspect(self, **given: object) -> Json:
        return self.succeeds(INSPECT, given)

    def element(self, target: Json, *properties: str) -> Json:
        more = {"properties": properties} if properties else {}
        return dict(self.inspect(target=target, **more)["element"])

    def steps(self, *steps: Json) -> Json:
        return {"storyId": self.tab.manager.story_id(), "steps": steps}

    def tries(self, *steps: Json) -> Json:
        return self.succeeds(INTERACT, self.steps(*steps))

    def does(self, *steps: Json) -> Json:
        result = self.tries(*steps)
        assert [step["done"] for step in result["steps"]] == [True] * len(steps), result
        return result

    def status_of(self, story_id: str, **storage: str) -> str:
        """How the story's play function ends in a new page that starts with this storage."""
        keep = "all => { localStorage.clear(); Object.assign(localStorage, all); }"
        self.tab.page.evaluate(keep, storage)
        self.visit(story_id)
        return str(self.check()["render"]["status"])
