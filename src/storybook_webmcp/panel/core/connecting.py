"""What a person needs to put an agent to work: the lines to run, and things to ask it."""

from typing import Final

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.state import Page
from storybook_webmcp.core.text import one_line, short

DEBUGGING_PORT: Final = 9222
FLAG_PAGE: Final = "chrome://flags/#enable-webmcp-testing"
DEBUGGING_PAGE: Final = "chrome://inspect/#remote-debugging"
BROWSERS: Final[dict[str, str]] = {
    "macOS": 'open -na "Google Chrome" --args',
    "Windows (PowerShell)": '& "$env:ProgramFiles\\Google\\Chrome\\Application\\chrome.exe"',
    "Linux": "chromium",
}
_WEBMCP: Final = "--enable-features=WebMCP"
# A tab behind the editor is otherwise hardly drawn. A host that starts the browser adds these.
UNTHROTTLED: Final = (
    "--disable-background-timer-throttling --disable-backgrounding-occluded-windows "
    "--disable-renderer-backgrounding"
)
_MOST_SWEPT_OPTIONS = 6


def _host_command(way_to_browser: str) -> str:
    return (
        f"npx -y chrome-devtools-mcp {way_to_browser} "
        "--categoryExperimentalWebmcp --no-usage-statistics --no-performance-crux"
    )


STARTING_COMMAND: Final = _host_command("--chromeArg=" + _WEBMCP)
EVERYDAY_COMMAND: Final = _host_command("--autoConnect")


def attach_command(port: int) -> str:
    return _host_command(f"--browserUrl http://127.0.0.1:{port}")


def browser_command(port: int, system: str = "Linux") -> str:
    return (
        f"{BROWSERS[system]} {_WEBMCP} {UNTHROTTLED} --remote-debugging-port={port} "
        '--user-data-dir="$HOME/.storybook-webmcp"'
    )


def _quoted(text: str) -> str:
    return to_text(short(one_line(text)))


def prompts(page: Page, fields: list[Field]) -> list[str]:
    """None names a value, which could be the one that is set by the time that it is asked for."""
    story = _quoted(page["title"] + "/" + page["name"])
    asked = [f"What can you change in the {story} story in my Storybook tab?"]
    choices = [one for one in fields if one["kind"] == "enum" and len(one["options"]) > 1]
    if choices:
        asked.append(f"Show {story} with another {_quoted(choices[0]['name'])}.")
    few = [_quoted(one["name"]) for one in choices if len(one["options"]) <= _MOST_SWEPT_OPTIONS]
    if few:
        asked.append(f"Which {' and '.join(few[:2])} make {story} crash or fail accessibility?")
    return [*asked, "Which of my stories are broken or inaccessible?"]
