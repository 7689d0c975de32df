"""The Controls panel is the oracle, in every story of every test Storybook."""

import pytest

from evals.harness.projects import STARTERS
from evals.parity.compare import control_faults, schema_faults
from evals.parity.walk import walk


def clean_walk(tab, url):
    visits = {visit.story_id: visit for visit in walk(tab, url)}
    assert {name: visit.faults for name, visit in visits.items() if visit.faults} == {}
    assert {name for name, visit in visits.items() if visit.panel_crashed} <= {"edits--big"}
    return visits


def not_loaded(visits):
    return {name for name, visit in visits.items() if not visit.loaded}


@pytest.mark.matrix
@pytest.mark.long
def test_the_lab(tab, lab):
    visits = clean_walk(tab, lab)
    assert not_loaded(visits) == {"odd--broken-condition", "trouble-unloadable--default"}
    assert len(visits["kinds--all"].live_rows) == 14
    assert visits["locks--by-arg-type"].live_rows == ["open"]
    assert {"frame.width", "frame.height"} < set(visits["odd--odd-names"].live_rows)
    assert "stickers" in visits["typed--minimal"].live_rows
    assert "label" in visits["remote_example-button--primary"].live_rows


@pytest.mark.parametrize("starter", STARTERS)
@pytest.mark.matrix
def test_the_starter_stories(tab, host, major, starter):
    visits = clean_walk(tab, host(starter, major))
    assert not_loaded(visits) == set()
    button = set(visits["example-button--primary"].live_rows)
    assert button >= {"primary", "label", "size", "backgroundColor"}


def test_the_demo(tab, demo):
    visits = clean_walk(tab, demo)
    assert not_loaded(visits) == set()
    assert len(visits["review--default"].live_rows) == 4


def test_the_comparison_finds_each_kind_of_fault():
    controls = {
        "editable": [{"name": "agreed"}, {"name": "extra"}],
        "skipped": [{"name": "upload", "reason": "file"}, {"name": "wrong", "reason": "hidden"}],
    }
    faults = control_faults(["agreed", "upload", "wrong", "forgotten"], controls)
    assert [fault.split(":")[0] for fault in faults] == ["extra", "forgotten", "wrong"]
    assert schema_faults([{"name": "tool", "inputSchema": {"type": "text"}}])
