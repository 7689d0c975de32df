"""What storybook_inspect says, held against Chromium's own answers."""

import pytest

from evals.harness.npm import newest_major
from evals.inspecting.chromium_says import boxes_by_tabbing, devtools, roles_in_outline
from evals.inspecting.user import User, role
from evals.scenarios.agent import OPEN

PROPERTIES = ["color", "background-color", "font-size", "padding-left", "border-top-color"]
ELEMENTS_A_STORY = 6


def agree(user):
    """On the story on screen. Returns how many roles, rules and tab stops were compared."""
    page = user.tab.page
    rules = 0
    with devtools(page) as chromium:
        roles = chromium.roles()
        assert roles_in_outline(user.inspect()["outline"]) == roles
        named = [node for node in chromium.nodes() if node[1] and roles[node[:2]] == 1]
        for kind, name, node in named[:ELEMENTS_A_STORY]:
            styles = user.element(role(kind, name), *PROPERTIES)["styles"]
            own = {
                key: None if "inherited" in one else one.get("rule") for key, one in styles.items()
            }
            expected = chromium.winning_rules(node, PROPERTIES)
            assert spelt(own) == spelt(expected), (kind, name)
            rules += sum(map(bool, expected.values()))
    stops = [stop.split()[-1] for stop in user.inspect(tabOrder=True)["tabOrder"]]
    boxes = [user.element({"ref": ref}, "color")["box"] for ref in stops]
    expected = [pytest.approx(list(box.values()), abs=0.01) for box in boxes]
    assert boxes_by_tabbing(page) == expected
    return roles.total(), rules, len(stops)


def spelt(rules):
    """The protocol gives a selector as it was written, and the page as it was parsed."""
    ignored = str.maketrans("", "", " \"'\n*")
    return {
        name: rule and rule.translate(ignored).replace("::", ":") for name, rule in rules.items()
    }


def agree_on(user, story_ids):
    user.visit(story_ids[0])
    totals = []
    for story_id in story_ids:
        opened = user.tab.call(OPEN, {"storyId": story_id})
        if opened["render"]["status"] != "error" and not opened.get("disabled"):
            totals.append(agree(user))
    roles, rules, stops = map(sum, zip(*totals, strict=True))
    print(f"{len(totals)} stories: {roles} roles, {rules} rules, {stops} tab stops")
    assert min(roles, stops) > 0
    return rules


def test_on_plain_html_and_web_components(user):
    assert agree_on(user, ["looks--semantics", "looks--cascade", "shoelace--form"]) > 0


@pytest.mark.matrix
@pytest.mark.parametrize("project", ["lab", "demo"])
def test_on_every_story_that_works(tab, host, project):
    url = host(project, newest_major())
    entries = tab.page.request.get(url + "index.json").json()["entries"].values()
    # These crash, hang or navigate on purpose.
    troubled = ("trouble", "verdicts")
    ids = [one["id"] for one in entries if one["type"] == "story"]
    agree_on(User(tab, url), [one for one in ids if not one.startswith(troubled)])
