"""A short seeded walk on each major. `python -m evals.stateful` takes a long one."""

import pytest

from evals.stateful.walk import walk

STEPS = 80


@pytest.mark.matrix
@pytest.mark.long
def test_a_person_and_an_agent_share_the_tab(tab, lab, major):
    summary = walk(tab, lab, seed=major, length=STEPS)
    assert not summary.violations, "\n\n".join(summary.violations)
    assert summary.answers["verified: true"] > 0
    assert summary.steps["agent: inspect"] + summary.steps["agent: interact"] > 0
    assert all(summary.taken.values()), "the addon's listeners and timers were not recognised"
