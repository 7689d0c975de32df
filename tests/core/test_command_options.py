"""From the command's flags to its options."""

import pytest

from storybook_webmcp.cli.core.flags import FLAGS
from storybook_webmcp.cli.core.globals import combinations_of
from storybook_webmcp.cli.core.options import default_workers, read_options
from storybook_webmcp.core.compilers.view import no_globals
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.viewports import BUILT_IN
from toolchain.paths import SOURCES


@pytest.mark.parametrize(
    ("words", "given", "message"),
    [
        ([], {}, "Give check, accept"),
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
        (["check"], {"fail-on": ["a11y"], "allow": ["a11y"]}, "both name a11y"),
        (["check"], {"media": ["prefers-color-scheme=sepia"]}, "takes light, dark"),
        (["check"], {"watch": ["true"], "against": ["main"]}, "takes no --against"),
        (["accept", "out"], {}, "--known FILE"),
        (["init"], {"ci": ["gitlab"]}, "--ci takes github"),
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
    options = core("cli.core.options").read_options(["check"], {**given, "timeout": ["1.5"]})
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


def varying(wanted):
    return read_options(["check"], {}) | {"globals": wanted}


def test_globals_are_read_as_the_toolbar_has_them():
    types = {"columns": {"toolbar": {"items": [{"value": 2}, {"value": 3}]}}}
    source = {**no_globals(), "globalTypes": types, "features": ["viewport"]}
    source["defaultViewports"] = BUILT_IN
    found = combinations_of(varying({"columns": ["3"], "viewport": ["mobile1", "375x667"]}), source)
    assert [one["sent"] for one in found] == [
        {"columns": 3, "viewport": {"value": "mobile1", "isRotated": False}},
        {"columns": 3, "viewport": {"value": "375-667", "isRotated": False}},
    ]
    for wanted, message in [
        ({"theme": ["x"]}, "It has: columns"),
        ({"viewport": ["x"]}, "375x667"),
    ]:
        with pytest.raises(RefusalError) as refused:
            combinations_of(varying(wanted), source)
        assert message in refused.value.text


def test_media_combine_as_globals_do():
    options = read_options(
        ["check"], {"media": ["prefers-color-scheme=light,dark", "media-type=print"]}
    )
    assert [list(one["given"].values()) for one in combinations_of(options, no_globals())] == [
        ["light", "print"],
        ["dark", "print"],
    ]


@pytest.mark.parametrize(
    ("cores", "gigabytes", "workers"), [(2, 16, 2), (64, 2, 1), (8, 4, 4), (64, 256, 16)]
)
def test_a_containers_memory_bounds_the_workers(cores, gigabytes, workers):
    assert default_workers(cores, gigabytes * 2**30) == workers


@pytest.mark.parametrize(
    "address",
    ["http://ada:pa/ss#w@rd@host:99999/", "ada:pass@host:6006?token=pass", "https:/ada:pass@[x"],
)
def test_an_address_is_shown_without_its_password(core, address):
    assert "pa" not in core("cli.core.addresses").without_secrets(address)


@pytest.mark.parametrize(
    ("url", "variables", "proxy"),
    [
        ("https://a.test/", {"HTTPS_PROXY": "p:1", "HTTP_PROXY": "q:1"}, "p:1"),
        ("http://a.test/", {"HTTPS_PROXY": "p:1"}, ""),
        ("https://a.test/", {"https_proxy": "p:1", "NO_PROXY": "*"}, ""),
    ],
)
def test_a_proxy_is_chosen_as_curl_does(core, url, variables, proxy):
    assert core("cli.core.addresses").proxy_for(url, variables)[0] == proxy
