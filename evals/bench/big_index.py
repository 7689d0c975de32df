"""An index.json of any size, shaped like a design system's."""

import itertools
import re

from evals.harness.calls import Json

AREAS = ("Forms", "Navigation", "Data Display", "Overlays", "UserFlows", "Café", "Layout")
PARTS = ("Button", "DatePicker", "Table", "Dialog", "Tooltip", "Menu", "TextField", "Card", "Tabs")
NAMES = (
    "Default", "Primary", "Disabled", "With Icon", "Loading State",
    "Long Text", "Right To Left", "Small", "Dark Mode", "Keyboard Focus",
)  # fmt: skip


def grown(index: Json, size: int) -> Json:
    """The index of a real build, with made-up stories after its own."""
    entries = dict(index["entries"])
    template = next(iter(entries.values()))
    titles = (
        f"Team {team}/{area}/{part}"
        for team in itertools.count(1)
        for area, part in itertools.product(AREAS, PARTS)
    )
    stories = ((title, name) for title in titles for name in NAMES)
    for title, name in itertools.islice(stories, size - len(entries)):
        story_id = f"{_slug(title)}--{_slug(name)}"
        entries[story_id] = template | {"id": story_id, "title": title, "name": name}
    return index | {"entries": entries}


def _slug(text: str) -> str:
    return re.sub(r"\W+", "-", text.lower())
