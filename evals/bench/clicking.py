"""The five-step job by each host's DOM tools, in the fewest calls that we could find.

The agent knows the job's words ("dark", "icon", "star") and what the host has shown it. It starts
from a snapshot, and never looks just to check: the benchmark does that for it, on the preview.
Each path yields once the review is rated, dark and on a phone.
"""

import re
from collections.abc import Iterator

from evals.hosts.agents import DevtoolsAgent, PlaywrightAgent
from evals.hosts.server import Reply

MOST_LOOKS = 5


def by_devtools(agent: DevtoolsAgent, snapshot: Reply) -> Iterator[None]:
    """This host knows only the uids of its last snapshot, and an open menu hides all others."""

    def uid(element: str) -> str:
        nonlocal snapshot
        pattern = rf"uid=(\S+) {element}"
        for _ in range(MOST_LOOKS):
            if re.search(pattern, snapshot.text):
                break
            snapshot = agent.on_page("take_snapshot")
        return snapshot.find(pattern)

    def click_and_look(element: str) -> None:
        nonlocal snapshot
        snapshot = agent.on_page("click", uid=uid(element), includeSnapshot=True)

    # `fill` moves the thumb without telling React; a key then steps from there, and does tell.
    agent.on_page("fill", uid=uid('slider "rating"'), value="0.9")
    agent.on_page("press_key", key="ArrowRight")
    # Unfolded now, its story shows in a snapshot that the menus need anyway.
    agent.on_page("click", uid=uid('row "Icon"'))
    click_and_look('button "Theme')
    click_and_look('option "Dark"')
    click_and_look('button "Viewport')
    click_and_look('option "Small mobile"')
    yield
    click_and_look('row "Default" level="2" selectable\n')
    agent.on_page("fill", uid=uid('combobox "name"'), value="star")


def by_playwright(agent: PlaywrightAgent, snapshot: Reply) -> Iterator[None]:
    """This host takes selectors too, so it looks only where the job's words do not suffice."""
    call = agent.server.call

    def ref(reply: Reply, element: str) -> str:
        return reply.find(rf"{element}[^\n]*?\[ref=(\w+)")

    def click(target: str) -> None:
        call("browser_click", {"target": target})

    slider = {"name": "rating", "type": "slider", "target": ref(snapshot, 'slider "rating"')}
    call("browser_fill_form", {"fields": [slider | {"value": "1"}]})
    click(ref(snapshot, 'button "Theme'))
    click("role=option[name=/dark/i]")
    click(ref(snapshot, 'button "Viewport'))
    phones = call("browser_find", {"regex": "/phone|mobile/i"})
    click(phones.find(r"\[ref=(\w+)\]: Small mobile"))
    yield
    click(ref(snapshot, 'row "Icon"'))
    rows = call("browser_find", {"regex": r"row .*level=2"})
    click(ref(rows, r'row "Default" \[level=2\](?! \[selected)'))
    call("browser_select_option", {"target": 'role=combobox[name="name"]', "values": ["star"]})
