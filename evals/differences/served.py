"""Edits a static build as it is served, which spares a second build."""

import re

from playwright.sync_api import Page, Route


def edit_served_files(page: Page, old: str, new: str, kinds: str = "css") -> None:
    """From now on `old`, a pattern, is `new` in the preview's files, such as those of "css|js"."""

    def answer(route: Route) -> None:
        response = route.fetch()
        route.fulfill(response=response, body=re.sub(old, new, response.text()))

    page.route(re.compile(rf"^(?!.*/sb-).*\.({kinds})$"), answer)
