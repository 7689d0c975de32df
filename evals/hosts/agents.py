"""How an agent attaches to the tab and calls our tools, in each host."""

import json
from abc import ABC, abstractmethod

from evals.harness.calls import Json
from evals.hosts.server import Reply, Server
from storybook_webmcp.panel.core.connecting import attach_command


class Agent(ABC):
    package: str

    def __init__(self, server: Server) -> None:
        self.server = server

    @staticmethod
    @abstractmethod
    def command(port: int) -> str:
        """The line that starts the host, attached to the browser on that port."""

    @abstractmethod
    def attach(self) -> Reply:
        """Do what is needed once, and return the reply that lists the page's tools."""

    @abstractmethod
    def send(self, tool: str, arguments: Json) -> Reply:
        """Call one of the page's tools, by the name that it was registered with."""

    @abstractmethod
    def call(self, tool: str, arguments: Json) -> Json:
        """The same, with our result taken out of the host's wrapping."""


class DevtoolsAgent(Agent):
    package = "chrome-devtools-mcp"
    command = staticmethod(attach_command)
    page_id = 0

    def attach(self) -> Reply:
        pages = self.server.call("list_pages", {})
        self.page_id = int(pages.find(r"(?m)^(\d+): .*\[selected\]"))
        return pages

    def on_page(self, tool: str, **arguments: object) -> Reply:
        return self.server.call(tool, {"pageId": self.page_id, **arguments})

    def send(self, tool: str, arguments: Json) -> Reply:
        return self.on_page("execute_webmcp_tool", toolName=tool, input=json.dumps(arguments))

    def call(self, tool: str, arguments: Json) -> Json:
        return dict(_object_in(self.send(tool, arguments))["output"])


class PlaywrightAgent(Agent):
    package = "@playwright/mcp"

    @staticmethod
    def command(port: int) -> str:
        return f"npx -y @playwright/mcp --cdp-endpoint http://127.0.0.1:{port}"

    def attach(self) -> Reply:
        return self.server.call("browser_snapshot", {})

    def send(self, tool: str, arguments: Json) -> Reply:
        return self.server.call("webmcp_" + tool.replace(".", "_"), arguments)

    def call(self, tool: str, arguments: Json) -> Json:
        return _object_in(self.send(tool, arguments))


AGENTS: tuple[type[Agent], ...] = (DevtoolsAgent, PlaywrightAgent)


def _object_in(reply: Reply) -> Json:
    """Both hosts print it indented, between lines of their own."""
    return dict(json.loads(reply.find(r"(?ms)^(\{$.*?^\})$")))
