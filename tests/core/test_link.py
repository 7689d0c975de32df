"""The spellings are those of Storybook's documentation on setting args through the URL."""

import pytest

PAGE = "http://localhost:6006/?path=/story/a--b"


def change(name, *value, group="args", initial=(), declared=None, allowed=True):
    return {
        "group": group,
        "name": name,
        "value": {"value": value[0]} if value else None,
        "initial": {"value": initial[0]} if initial else None,
        "type": declared,
        "allowed": allowed,
    }


def link(core, *changes):
    return core("link").build_link(PAGE, list(changes), 11)


@pytest.mark.parametrize(
    ("changed", "spelling"),
    [
        (change("x", 4.3), "x:4.3"),
        (change("x", "two words"), "x:two+words"),
        (change("x", False), "x:!false"),
        (change("x", None), "x:!null"),
        (change("x"), "x:!undefined"),
        (change("x", "#ff0000"), "x:!hex(ff0000)"),
        (change("x", "rgba(1, 2, 3, 0.5)"), "x:!rgba(1,2,3,0.5)"),
        (change("x", "12", declared={"name": "string"}), "x:12"),
        (change("x", {"a": [1, "b"]}), "x.a[0]:1;x.a[1]:b"),
        (change("x", ["a"], initial=[["b", "c"]]), "x[0]:a;x[1]:!undefined"),
        (change("x", {"a": 1}, initial=[{"b": 2}]), "x.a:1;x.b:!undefined"),
    ],
)
def test_a_value_that_a_url_can_carry(core, changed, spelling):
    assert link(core, changed) == {"url": f"{PAGE}&args={spelling}", "omits": []}


@pytest.mark.parametrize(
    "changed",
    [
        change("x", "Great, thanks!"),
        change("x", "größe"),
        change("x", "12"),
        change("x", "007", declared={"name": "string"}),
        change("x", "text", declared={"name": "number"}),
        change("x", {"fine": 1, "not": "a&b"}),
        change("x", []),
        change("x", "a" * 3000),
        change("x", "withheld", allowed=False),
        change("frame.width", 1),
        change("__proto__", 1),
    ],
)
def test_any_other_is_listed_as_omitted(core, changed):
    assert link(core, changed) == {"url": PAGE, "omits": [f"args.{changed['name']}"]}


def test_args_and_globals_each_have_their_parameter(core):
    changes = [
        change("theme", "dark", group="globals"),
        change("a", "?"),
        change("b", 1),
        change("c", 2),
    ]
    url = f"{PAGE}&args=b:1;c:2&globals=theme:dark"
    assert link(core, *changes) == {"url": url, "omits": ["args.a"]}


def test_a_query_parameter_is_kept_or_named(core):
    query = [["path", "/x"], ["nav", "0"], ["plan", "gold"], ["q", "a&b"], ["key", "hunter2"]]
    link = core("link").with_query("/?path=/x", query, ["hunter2"])
    assert link == {"url": "/?path=/x&plan=gold", "omits": ["query.q", "query.key"]}
