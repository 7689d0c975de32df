"""Every case, by its name."""

from evals.differences import causes, edits, refactors, states

EDITS = edits.EDITS | states.EDITS | causes.EDITS
REFACTORS = refactors.REFACTORS | states.REFACTORS | causes.REFACTORS
CASES = EDITS | REFACTORS
