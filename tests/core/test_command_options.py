"""From the command's flags to its options."""

import pytest

from storybook_webmcp.core.command.flags import FLAGS
from storybook_webmcp.core.command.globals import combinations_of
from storybook_webmcp.core.command.options import read_options
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.runs.viewports import BUILT_IN
from toolchain.paths import SOURCES


@pytest.mark.parametrize(
    ("words", "given", "message"),
    [
        ([], {}, "Give check or merge"),
        (["check", "a", "b"], {}, '"b" is a second'),
        (["check", ""], {}, "empty argument"),
        (["check"], {"against": [""]}, "--against was given an empty value"),
        (["check"], {"query": ["a", "b"]}, "only once"),
        (["check"], {"shard": ["0/4"]}, "from 1/N to N/N"),
        (["check"], {"shard": ["5/4"]}, "from 1/N to N/N"),
        (["check"], {"workers": ["1.5"]}, "from 1 to 64"),
        (["check"], {"timeout": ["15000"]}, "takes seconds"),
        (["check"], {"global": ["theme"]}, "theme=light,dark"),
        (["check"], {"fail-on": ["error,warning"]}, "--fail-on takes error,"),
        (["check"], {"fail-on": ["difference"]}, "needs --against"),
        (["check"], {"update-known": ["true"]}, "needs --known"),
        (["merge", "a"], {}, "an --out of its own"),
        (["merge", "a"], {"out": ["b"], "id": ["c"]}, "--id is a flag of check"),
    ],
)
def test_a_bad_flag_is_named(words, given, message):
    with pytest.raises(RefusalError) as refused:
        read_options(words, given)
    assert message in refused.value.text


def test_flags_become_options(core):
    given = {"tag": ["a", "b"], "global": ["theme=light, dark", "theme=dark,dim"], "shard": ["2/4"]}
    options = core("command.options").read_options(["check"], {**given, "timeout": ["1.5"]})
    assert options["targets"] == ["http://localhost:6006"]
    assert options["selection"] == {"tags": ["a", "b"]}
    assert options["globals"] == {"theme": ["light", "dark", "dim"]}
    assert (options["shard"], options["storyMs"]) == ({"index": 2, "count": 4}, 1500)


def test_tags_may_have_commas_between_them_or_in_them():
    selection = read_options(["check"], {"exclude-tag": ["slow,wip"], "file": ["a,b"]})["selection"]
    assert selection == {"excludeTags": ["slow,wip", "slow", "wip"], "files": ["a,b"]}


def test_the_manual_has_every_flag():
    manual = (SOURCES.parent / "docs/command.md").read_text()
    assert [flag["name"] for flag in FLAGS if f"`--{flag['name']}" not in manual] == []


def test_globals_are_read_as_the_toolbar_has_them():
    types = {"columns": {"toolbar": {"items": [{"value": 2}, {"value": 3}]}}}
    source = {**no_globals(), "globalTypes": types, "features": ["viewport"]}
    source["defaultViewports"] = BUILT_IN
    found = combinations_of({"columns": ["3"], "viewport": ["mobile1", "375x667"]}, source)
    assert [one["sent"] for one in found] == [
        {"columns": 3, "viewport": {"value": "mobile1", "isRotated": False}},
        {"columns": 3, "viewport": {"value": "375-667", "isRotated": False}},
    ]
    for wanted, message in [
        ({"theme": ["x"]}, "It has: columns"),
        ({"viewport": ["x"]}, "375x667"),
    ]:
        with pytest.raises(RefusalError) as refused:
            combinations_of(wanted, source)
        assert message in refused.value.text
