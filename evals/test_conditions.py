"""The bundled `includeConditionalArg` decides as each Storybook's own does."""

import itertools
import json

from evals.harness.files import ROOT
from evals.harness.npm import installed, run

VALUES = [True, False, None, 0, 1, "", "1", [], [1], {"a": 1}]
SUBJECTS = [{}, {"arg": "x"}, {"global": "x"}, {"arg": "x", "global": "x"}, {"arg": "constructor"}]
TESTS = [
    {},
    *({key: flag} for key in ("truthy", "exists") for flag in (True, False)),
    *({key: value} for key in ("eq", "neq") for value in VALUES),
    {"exists": True, "eq": 1},
    {"eq": 1, "neq": 2},
]
CONDITIONS = [subject | test for subject, test in itertools.product(SUBJECTS, TESTS)]
CONDITIONS += [None, "x", True, []]
STATES = [{}, *({"x": value} for value in VALUES)]

DECIDE = """
const [source, conditions, states] = JSON.parse(process.argv[1]);
const { includeConditionalArg } = await import(source);
const decide = (condition, args, globals) => {
  try {
    return Boolean(includeConditionalArg({ if: condition }, args, globals));
  } catch {
    return 'throws';
  }
};
const verdicts = (condition) =>
  states.flatMap((state) => [decide(condition, state, {}), decide(condition, {}, state)]);
console.log(JSON.stringify(conditions.map(verdicts)));
"""


def verdicts(source, folder):
    given = json.dumps([source, CONDITIONS, STATES])
    answer = json.loads(run("node", "--input-type=module", "-e", DECIDE, given, cwd=folder))
    return dict(zip(map(json.dumps, CONDITIONS), answer, strict=True))


def test_both_give_the_same_verdicts(major):
    own = verdicts("storybook/internal/csf", installed(major))
    assert verdicts("@storybook/csf", ROOT) == own
    assert {verdict for row in own.values() for verdict in row} == {True, False, "throws"}
