"""Using and inspecting a story through a real host: by our tools, and by its own with no WebMCP.

Each agent knows the words on screen and never looks just to check. Only where a host has no other
way does it run a script, since a script does not do what a person would.
"""

import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from evals.bench.rig import MAJOR, Rig, medians
from evals.bench.table import Line, linear
from evals.harness.ports import free_port
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.hosts.agents import Agent, DevtoolsAgent, PlaywrightAgent
from evals.hosts.server import Reply, started
from evals.inspecting.project import site
from evals.inspecting.user import User, choose, click, fill, role

FORM, CARD = "uses--sign-up", "looks--card"
TEXTS = {"Name": "Ada", "Email": "ada@shop.example", "Password": "horse-battery"}
OUTCOME = "Welcome, Ada"
# It finds a token only where a plain rule names one, which is all that this story needs.
MEASURE = """() => {
  const page = document.querySelector('iframe').contentDocument;
  const by = (text) => [...page.querySelectorAll('p, button')].find((e) => e.textContent === text);
  const [a, b] = ['Keep', 'Cancel plan'].map((text) => by(text).getBoundingClientRect());
  const rules = [...page.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const hint = by('Renews in May');
  const colours = rules.filter((rule) => rule.style?.color && hint.matches(rule.selectorText));
  return [b.left - a.right, colours.at(-1).style.color];
}"""

HostAgent = TypeVar("HostAgent", bound=Agent)


def _form_by_our_tools(agent: Agent) -> None:
    steps = [fill(label, text) for label, text in TEXTS.items()]
    steps += [choose("Plan", "Team"), click("I agree", "checkbox"), click("Create account")]
    agent.send("storybook_interact", {"storyId": FORM, "steps": steps})


def _form_by_devtools(agent: DevtoolsAgent) -> None:
    snapshot = agent.on_page("take_snapshot")

    def uid(element: str) -> str:
        return snapshot.find(rf"uid=(\S+) {element}")

    values = {f'textbox "{label} ?"': text for label, text in TEXTS.items()}
    values |= {'combobox "Plan': "Team", 'checkbox " ?I agree': "true"}
    agent.on_page("fill_form", elements=[{"uid": uid(k), "value": v} for k, v in values.items()])
    agent.on_page("click", uid=uid('button "Create account"'))
    agent.on_page("wait_for", text=["Welcome"])


def _form_by_playwright(agent: PlaywrightAgent) -> None:
    def inside(kind: str, name: str) -> str:
        frame = "#storybook-preview-iframe >> internal:control=enter-frame"
        return f'{frame} >> role={kind}[name="{name}"]'

    values = [("textbox", label, text) for label, text in TEXTS.items()]
    values += [("combobox", "Plan", "Team"), ("checkbox", "I agree", "true")]
    fields = [
        {"name": name, "type": kind, "target": inside(kind, name), "value": value}
        for kind, name, value in values
    ]
    agent.server.call("browser_fill_form", {"fields": fields})
    agent.server.call("browser_click", {"target": inside("button", "Create account")})
    # The agent's own turn outlasts the story's 600 ms.
    time.sleep(1)
    agent.server.call("browser_find", {"text": "Welcome"})


def _gap_by_our_tools(agent: Agent) -> None:
    between = {"target": role("button", "Keep"), "to": role("button", "Cancel plan")}
    agent.send("storybook_inspect", between)
    agent.send("storybook_inspect", {"target": {"text": "Renews in May"}, "properties": ["color"]})


def _replies(
    rig: Rig, url: str, story_id: str, kind: type[HostAgent], job: Callable[[HostAgent], object]
) -> list[Reply]:
    port = free_port()
    with rig.tab(port=port, webmcp=job in (_form_by_our_tools, _gap_by_our_tools)) as tab:
        tab.open(url, story_id)
        with started(kind.command(port)) as server:
            agent = kind(server)
            agent.attach()
            attaching = len(server.replies)
            job(agent)
    replies = server.replies[attaching:]
    said = "\n".join(reply.text for reply in replies)
    assert not any(reply.is_error for reply in replies), said
    assert re.search(OUTCOME if story_id == FORM else r"(?s)\b12\b.*--text-muted", said), said
    return replies


def _size(replies: list[Reply]) -> int:
    return sum(reply.size for reply in replies)


def _third(what: str, unit: str, figure: float, baseline: float) -> Line:
    return Line(what, unit, figure, baseline, "at most a third", figure * 3 <= baseline)


def _through(
    rig: Rig,
    url: str,
    kind: type[HostAgent],
    form: Callable[[HostAgent], object],
    gap: Callable[[HostAgent], object],
) -> Iterator[Line]:
    ours, own = (_replies(rig, url, FORM, kind, job) for job in (_form_by_our_tools, form))
    yield _third(
        f"Fill in a form, submit and read, through {kind.package}", "calls", len(ours), len(own)
    )
    yield _third("… responses", "bytes", _size(ours), _size(own))
    ours, own = (_replies(rig, url, CARD, kind, job) for job in (_gap_by_our_tools, gap))
    what = f"A gap and a colour's token, through {kind.package}, against a script"
    yield Line(what, "calls", len(ours), len(own), "at most 2 calls", len(ours) <= 2)
    size = _size(ours)
    yield Line("… responses", "bytes", size, _size(own), "at most 2,048 bytes", size <= 2048)


def through_hosts(rig: Rig) -> Iterator[Line]:
    def by_devtools(agent: DevtoolsAgent) -> object:
        return agent.on_page("evaluate_script", function=MEASURE)

    def by_playwright(agent: PlaywrightAgent) -> object:
        return agent.server.call("browser_evaluate", {"function": MEASURE})

    with serve(site(MAJOR)) as url:
        yield from _through(rig, url, DevtoolsAgent, _form_by_devtools, by_devtools)
        yield from _through(rig, url, PlaywrightAgent, _form_by_playwright, by_playwright)


def _outline_ms(tab: Tab, url: str, count: int) -> float:
    query = f"args=count:{count}&globals=a11y.manual:!true&nav=false"
    tab.open(url, "looks--many", query=query)
    user = User(tab, url)
    assert user.inspect()["total"] == count + 1
    began = time.perf_counter()
    user.inspect()
    return (time.perf_counter() - began) * 1000


def outline(rig: Rig) -> Iterator[Line]:
    with serve(site(MAJOR)) as url, rig.tab() as tab:
        many, few = medians(5, *(partial(_outline_ms, tab, url, count) for count in (5000, 500)))
    yield linear("The outline of 5,000 elements, against 500", many, few)
