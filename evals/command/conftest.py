import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Playwright

from evals.command.repository import Repository, files
from evals.harness import chromium
from evals.harness.builds import build
from evals.harness.command import Command
from evals.harness.npm import newest_major
from evals.harness.projects import stage


@pytest.fixture
def command(playwright: Playwright, tmp_path: Path) -> Command:
    return Command(tmp_path, str(chromium.find(playwright)))


@pytest.fixture(scope="session")
def unruly() -> Path:
    return build("unruly", newest_major())


@pytest.fixture
def edited(unruly: Path, tmp_path: Path) -> Path:
    """The same build with a wider button, a moved drawing and a failing play function."""
    site = shutil.copytree(unruly, tmp_path / "edited")
    [sheet] = site.glob("assets/Shop*.css")
    sheet.write_text(sheet.read_text().replace("16px", "20px"))
    preview = site / "iframe.html"
    preview.write_text(preview.read_text().replace("<head>", "<head><script>EDITED = 1</script>"))
    return site


@pytest.fixture
def repository(command: Command) -> Iterator[Repository]:
    with stage("asked", newest_major(), files()) as place:
        yield Repository(place.folder, command)
