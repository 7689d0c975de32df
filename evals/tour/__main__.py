"""Build the demo, open it in Chromium and play the tour."""

import os
import signal
import sys

from playwright.sync_api import sync_playwright

from evals.demo_site import build_demo
from evals.harness import chromium
from evals.harness.files import BUILD, ROOT
from evals.harness.ports import free_port
from evals.harness.server import serve
from evals.harness.tab import Tab
from evals.tour.steps import tour
from storybook_webmcp.core.connecting import attach_command

PAUSE_TO_WATCH_MS = 1500
SCREENSHOT = BUILD / "demo.png"


def has_display() -> bool:
    return sys.platform == "darwin" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))


def main() -> None:
    port = free_port() if has_display() else None
    with (
        serve(build_demo()) as url,
        sync_playwright() as playwright,
        chromium.launch(playwright, headless=not port, debugging_port=port) as browser,
    ):
        tab = Tab(browser.pages[0])
        for _ in tour(tab, url):
            if port:
                tab.page.wait_for_timeout(PAUSE_TO_WATCH_MS)
        tab.person.open_panel("WebMCP")
        if port:
            print("\nTo attach an agent to this browser, give it this MCP server:\n")
            print(f"  {attach_command(port)}")
            print(f"\nThe demo stays at {url} until you close its tab or press Ctrl-C.", flush=True)
            tab.page.wait_for_event("close", timeout=0)
        else:
            tab.page.screenshot(path=SCREENSHOT, animations="disabled")
            print(f"\nNo display, so that ran headless. See {SCREENSHOT.relative_to(ROOT)}.")


if __name__ == "__main__":
    # Ctrl-C also reaches Playwright, which closes the browser: nothing is left to unwind.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    main()
