"""What the person can do about the agent: stop it, undo, pause it, and look at what it found."""

from collections.abc import Awaitable, Callable
from math import inf

from js_browser import Promise
from storybook_webmcp.browser.clock import own_deadline
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.core.compilers.view import View, page_id
from storybook_webmcp.core.edits.plan import Edit, set_arg, set_global
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.maybe import some
from storybook_webmcp.core.progress import STOPPED_BY_THE_PERSON, Scene
from storybook_webmcp.tab.open_story import open_story
from storybook_webmcp.tab.tab import Tab
from storybook_webmcp.tab.undo import take_back
from storybook_webmcp.tab.wait import Wait
from storybook_webmcp.tab.write import write
from storybook_webmcp.webmcp.activity import Activity
from storybook_webmcp.webmcp.calls import Dispatcher


async def _show(wait: Wait, scene: Scene) -> None:
    args = scene["args"]
    wanted = scene["globals"]

    def plan(view: View) -> list[Edit]:
        """Leaves out what cannot be edited, such as a global that the story pins."""
        if page_id(view) != scene["storyId"]:
            return []
        controls = [one for one in view["controls"]["editable"] if one["name"] in args]
        global_fields = [one for one in view["globals"]["editable"] if one["name"] in wanted]
        return [
            *[set_arg(one, some(args[one["name"]])) for one in controls],
            *[set_global(one, wanted[one["name"]], view) for one in global_fields],
        ]

    await open_story(wait, scene["storyId"])
    await write(wait, plan)
    wait.tab.storybook.highlight([scene["target"]] if scene["target"] else [])


class Person:
    def __init__(self, tab: Tab, activity: Activity, dispatcher: Dispatcher) -> None:
        self._tab = tab
        self._activity = activity
        self._dispatcher = dispatcher

    def stop(self) -> None:
        self._tab.jobs.stop_all(STOPPED_BY_THE_PERSON)

    def pause(self, paused: bool) -> None:
        self._activity.paused = paused
        self._activity.say("Agent paused." if paused else "Agent resumed.")
        if paused:
            self._free_the_screen()

    def undo(self) -> None:
        async def undo_last(wait: Wait) -> None:
            if self._activity.undoable:
                last = self._activity.undoable.pop(0)
                self._activity.mark_undone(last["callId"], await take_back(wait, last["step"]))

        Promise.resolve(self._act(undo_last))

    def show(self, scene: Scene) -> None:
        Promise.resolve(self._act(lambda wait: _show(wait, scene)))

    def _free_the_screen(self) -> None:
        """A sweep or an interaction has the screen. A run has its own preview, and goes on."""
        self._tab.jobs.stop("sweep", STOPPED_BY_THE_PERSON)
        self._tab.jobs.stop("interaction", STOPPED_BY_THE_PERSON)

    async def _act(self, work: Callable[[Wait], Awaitable[None]]) -> None:
        activity = self._activity
        deadline = own_deadline(inf)
        activity.problem = ""
        self._free_the_screen()
        try:
            await self._dispatcher.in_turn(deadline, lambda: work(Wait(self._tab, deadline)))
        except Exception as error:
            activity.problem = error.text if isinstance(error, RefusalError) else message_of(error)
            activity.say(activity.problem)
        activity.changed()
