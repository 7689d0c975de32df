"""Build the demo, open it in Chromium and play the tour."""

import os
import signal
import sys

from playwright.sync_api import sync_playwright

from evals.demo_site import build_demo
from evals.harness import chromium
from evals.harness.files import BUILD, ROOT
from evals.harness.ports import is_free
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.tour.steps import tour
from storybook_webmcp.panel.core.connecting import DEBUGGING_PORT, attach_command

PAUSE_TO_WATCH_MS = 1500
SCREENSHOT = BUILD / "demo.png"


def has_display() -> bool:
    return sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def debugging_port() -> int:
    """The port of the panel's attach line, unless the command line names another."""
    port = int(sys.argv[1]) if sys.argv[1:] else DEBUGGING_PORT
    if not is_free(port):
        sys.exit(f"Port {port} is taken. Free it, or choose another: make demo PORT={port + 1}")
    return port


def main() -> None:
    port = debugging_port() if has_display() else None
    with (
        serve(build_demo()) as url,
        sync_playwright() as playwright,
        chromium.launch(
            playwright, headless=not port, debugging_port=port, loopback_only=not port
        ) as browser,
    ):
        tab = Tab(browser.pages[0])
        for _ in tour(tab, url):
            if port:
                tab.page.wait_for_timeout(PAUSE_TO_WATCH_MS)
        tab.person.open_panel("WebMCP")
        if port:
            print("\nTo attach an agent to this browser, give it this MCP server:\n")
            print(f"  {attach_command(port)}")
            if port != DEBUGGING_PORT:
                print(f"\nUse this line: the one in the panel is for port {DEBUGGING_PORT}.")
            print(f"\nThe demo stays at {url} until you close its tab or press Ctrl-C.", flush=True)
            tab.page.wait_for_event("close", timeout=0)
        else:
            tab.page.screenshot(path=SCREENSHOT, animations="disabled")
            print(f"\nNo display, so that ran headless. See {SCREENSHOT.relative_to(ROOT)}.")


if __name__ == "__main__":
    # Ctrl-C also reaches Playwright, which closes the browser: nothing is left to unwind.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    main()
