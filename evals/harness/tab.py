"""One Storybook tab, as an agent reaches it: through the browser's own `document.modelContext`.

    tab.open(lab, "kinds--all")
    result = tab.call("storybook_update_controls", {"count": 4})
    tab.preview.expect(args={"count": 4})

A tool's name may leave out its hash. See also `tab.preview`, `tab.person`, `tab.manager` and
`tab.events`; `tab.page` is Playwright's page.
"""

import json
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from playwright.sync_api import BrowserContext, ConsoleMessage, JSHandle, Page

from evals.harness.calls import Json, PendingCall
from evals.harness.chromium import VIEWPORT
from evals.harness.events import Events
from evals.harness.manager import Manager
from evals.harness.person import Person
from evals.harness.preview import Preview

FORGET_EARLIER_VISITS = """
if (window === top && location.protocol === 'http:' && sessionStorage.visit !== 'VISIT') {
  localStorage.clear();
  sessionStorage.clear();
  sessionStorage.visit = 'VISIT';
}"""

# Storybook 10 gives its dev server one second to send each store, which a cold one can miss.
_SLOW_SERVER = "UniversalStoreFollowerTimeoutError"


class Tab:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.events = Events(page)
        self.preview = Preview(page)
        self.person = Person(page, self.events)
        self.manager = Manager(page, self.events)
        self.console: list[str] = []
        """Warnings and errors that the addon's bundle logged."""
        self.cleanup = ExitStack()
        page.on("console", self._note_console)
        self.cleanup.callback(page.remove_listener, "console", self._note_console)

    def open(self, url: str, story_id: str = "", *, query: str = "", wait: bool = True) -> None:
        """Load a Storybook at a story, and wait until that has finished rendering or failed.

        An id ending in "--docs" opens a docs page, and "remote_…" a composed story. `query` is more
        of the URL, such as "args=n:2". Without an id, `url` is loaded as it is. Without `wait`,
        this returns as soon as the document exists.
        """
        if story_id:
            view = "docs" if story_id.endswith("--docs") else "story"
            url += f"?path=/{view}/{story_id}" + (f"&{query}" if query else "")
        self.page.goto(url, wait_until="commit")
        self.page.wait_for_function("() => window.probe")
        if wait:
            self.events.wait_for_render()

    def before_load(self, script: str) -> None:
        """Run a script first in every frame that loads, until this test ends."""
        self.cleanup.enter_context(self.page.add_init_script(script))

    def wait_for_stores(self) -> None:
        """Lift Storybook's limit, so that the sidebar has statuses; call it before `open`."""
        self.before_load(
            f"""if (window === top) {{
              const set = setTimeout.bind(window);
              window.setTimeout = (run, ...rest) =>
                String(run).includes('{_SLOW_SERVER}') ? 0 : set(run, ...rest);
            }}"""
        )

    def make_read_only(self) -> None:
        """Have the lab set `webmcp: {readOnly: true}`; call it before `open`."""
        self.before_load("if (location.host) localStorage.setItem('lab-read-only', 'true')")

    def tools(self) -> dict[str, Json]:
        """The tools registered now, by name: `{name, title, description, inputSchema, …}`."""
        tools: list[Json] = json.loads(self.page.evaluate("probe.describeTools()"))
        return {tool["name"]: tool for tool in tools}

    def wait_for_tool(self, name: str, *, other_than: str | None = None) -> str:
        """Wait until a tool is registered, and return its full name.

        `other_than` is a full name that does not count, for a hash that is about to change.
        """
        wait = "async args => (await probe.tool(...args)).name"
        return str(self.page.evaluate(wait, [name, other_than]))

    def wait_for_no_tool(self, name: str) -> None:
        self.page.evaluate("name => probe.noTool(name)", name)

    def tool_changes(self) -> int:
        """How many `toolchange` events have fired."""
        return int(self.page.evaluate("probe.toolChanges"))

    def hold_tool(self, name: str) -> JSHandle:
        """Keep a tool as `getTools` gave it, to `call` or `start` it when it may be stale."""
        return self.page.evaluate_handle("name => probe.tool(name)", name)

    def start(
        self, tool: str | JSHandle, arguments: object = None, *, aborted: bool = False
    ) -> PendingCall:
        """Begin a call, once the tool is registered; `aborted` passes a signal that already is.

        The input is `{}` by default. It travels as JSON text, so "__proto__" stays a key.
        """
        begin = """async ([tool, input, aborted]) => probe.start(
            typeof tool === 'string' ? await probe.tool(tool) : tool, JSON.parse(input), aborted)"""
        text = json.dumps({} if arguments is None else arguments)
        return PendingCall(self.page.evaluate_handle(begin, [tool, text, aborted]))

    def call(self, tool: str | JSHandle, arguments: object = None) -> Json:
        """Call a tool and return its parsed result."""
        return self.start(tool, arguments).result()

    def errors(self) -> list[str]:
        """The Manager's uncaught errors and unhandled rejections; a story's are not among them."""
        errors = self.page.evaluate("window.probe?.errors ?? []")
        return [one for one in errors if _SLOW_SERVER not in one]

    def _note_console(self, message: ConsoleMessage) -> None:
        if message.type in ("warning", "error") and "webmcp" in message.location["url"]:
            self.console.append(message.text)


@contextmanager
def new_tab(browser: BrowserContext) -> Iterator[Tab]:
    with browser.new_page() as page, borrowed_tab(page) as tab:
        yield tab


@contextmanager
def borrowed_tab(page: Page) -> Iterator[Tab]:
    """Use a page as if it were new, and give it back blank.

    Storybook loads in about half the time in a page that has loaded it before.
    """
    with ExitStack() as cleanup:
        cleanup.callback(page.goto, "about:blank")
        cleanup.callback(page.unroute_all, behavior="ignoreErrors")
        cleanup.callback(page.emulate_media, color_scheme="light")
        cleanup.callback(page.set_viewport_size, VIEWPORT)
        _forget_history(page)
        tab = Tab(page)
        cleanup.enter_context(tab.cleanup)
        tab.before_load(FORGET_EARLIER_VISITS.replace("VISIT", uuid.uuid4().hex))
        yield tab


def _forget_history(page: Page) -> None:
    """`history.length` stops at 50, after which a test could not see it grow."""
    session = page.context.new_cdp_session(page)
    session.send("Page.resetNavigationHistory")
    session.detach()
