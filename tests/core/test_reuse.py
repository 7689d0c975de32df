"""Which earlier checks still hold, on the files that Vite and webpack write."""

import asyncio
import hashlib

import pytest

from storybook_webmcp.runs.core.reading import ROOT, ServedFiles
from storybook_webmcp.runs.core.reuse import Reuse, batch_key
from tests.core.records import compared, finding

STORIES = ["./src/A.stories.js", "./src/B.stories.js", "./src/New.stories.js"]
CHECKED = compared("a--b") | {"file": STORIES[0]}
TYPES = {"js": "text/javascript", "css": "text/css", "html": "text/html"}


def reuse_on(site, earlier, paths=(), settings="same"):
    async def fetch(url, _is_a_sheet):
        name = url.removeprefix("http://host/").split("?")[0]
        kind = TYPES.get(name.split(".")[-1], "image/png")
        return {"status": 200 if name in site else 404, "type": kind, "body": site.get(name, "")}

    files = {
        "root": "http://host/",
        "paths": list(paths),
        "index": "index.json",
        "storyFiles": STORIES,
        "sharesPackages": False,
        "fetch": fetch,
        "digest": lambda text: hashlib.sha256(text.encode()).hexdigest(),
        "onText": lambda *_: None,
    }
    return Reuse(ServedFiles(files), settings, earlier)


def is_reused(
    old, loaded, new, *, result=CHECKED, paths=((), ()), is_verifiable=True, settings="same"
):
    first = reuse_on(old, {"inputs": [], "results": []}, paths[0])
    urls = [f"file http://host/{name}" for name in loaded]
    asyncio.run(first.note(batch_key(result), {"urls": urls, "isVerifiable": is_verifiable}))
    second = reuse_on(new, {"inputs": [first.inputs()], "results": [result]}, paths[1], settings)
    return bool(asyncio.run(second.results_for({"key": batch_key(result), "checks": [result]})))


def hashed(name, text):
    stem, ending = name.rsplit(".", 1)
    return f"{stem}-{hashlib.sha256(text.encode()).hexdigest()[:8]}.{ending}"


def vite_build(stories=STORIES[:2], uses=0, **edited):
    """Its files, and those that A loads. There are two chunks named Button."""
    texts = {
        "head": "",
        "preview": "p()",
        "one": "one()",
        "two": "two()",
        "css": "a{}",
        "b": "b()",
        "logo": "PNG",
    } | edited
    buttons = [hashed("Button.js", texts[name]) for name in ("one", "two")]
    chunks = {
        STORIES[0]: f'import "./{buttons[uses]}"; show("logo.png")',
        STORIES[1]: f'import "./{buttons[0]}"; import "./{buttons[1]}"; {texts["b"]}',
        STORIES[2]: "new()",
    }
    names = {file: hashed(file.removeprefix("./src/"), chunks[file]) for file in stories}
    sheet = hashed("A.css", texts["css"])
    table = [f"./{one}" for one in [*reversed(names.values()), sheet]]
    rows = [
        f'"{file}":()=>o(()=>import(`./{name}`),__vite__mapDeps([{table.index("./" + name)}'
        + f",{len(table) - 1}" * (file == STORIES[0])
        + "]),import.meta.url)"
        for file, name in names.items()
    ]
    listed = ",".join(f'"{one}"' for one in table)
    code = (
        f"const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=[{listed}])))=>i.map(i=>d[i]);"
        f"{texts['preview']};x={{{','.join(rows)}}}"
    )
    entry = hashed("iframe.js", code)
    assets = {entry: code, sheet: texts["css"], buttons[0]: texts["one"], buttons[1]: texts["two"]}
    assets |= {names[file]: chunks[file] for file in stories}
    site = {f"assets/{name}": text for name, text in assets.items()}
    site |= {
        "iframe.html": f'{texts["head"]}<script src="./assets/{entry}">',
        "logo.png": texts["logo"],
    }
    own = [f"assets/{name}" for name in (entry, names[STORIES[0]], sheet, buttons[uses])]
    return site, ["iframe.html", "index.json", *own, "logo.png"]


@pytest.mark.parametrize(
    ("edit", "holds"),
    [
        ({}, True),
        ({"b": "other()"}, True),
        ({"two": "other()"}, True),
        ({"stories": STORIES}, True),
        ({"stories": STORIES[::-1]}, True),
        ({"one": "other()"}, False),
        ({"uses": 1}, False),
        ({"css": "a{top:0}"}, False),
        ({"logo": "GIF"}, False),
        ({"head": "<style></style>"}, False),
        ({"preview": "p('another variable')"}, False),
    ],
    ids=str,
)
def test_a_vite_build_is_reused_where_the_story_would_load_the_same(edit, holds):
    assert is_reused(*vite_build(), vite_build(**edit)[0]) is holds


def webpack_build(own="aaaaaaaa", other="bbbbbbbb", text="a()", more=""):
    runtime = (
        f'__webpack_require__.u=id=>id+"."+{{1:"{own}",2:"{other}"}}[id]+".iframe.bundle.js",rest()'
    )
    rows = f'map={{"./A.stories.js":["{STORIES[0]}",1],{more}"./B.stories.js":["{STORIES[1]}",2]}}'
    names = [
        f"runtime.{own[:4]}{other[:4]}.iframe.bundle.js",
        "main.js",
        f"1.{own}.iframe.bundle.js",
    ]
    site = dict(zip(names, [runtime, rows, text], strict=True))
    return site | {"iframe.html": f"import './{names[0]}';"}, ["iframe.html", *names]


@pytest.mark.parametrize(
    ("edit", "holds"),
    [
        ({"other": "cccccccc"}, True),
        ({"own": "cccccccc"}, True),
        ({"more": f'"./New.stories.js":["{STORIES[2]}",3],'}, True),
        ({"own": "cccccccc", "text": "b()"}, False),
    ],
    ids=str,
)
def test_so_is_one_by_webpack(edit, holds):
    assert is_reused(*webpack_build(), webpack_build(**edit)[0]) is holds


def test_two_dev_servers_may_differ_in_their_folders_and_stamps():
    def site(root, stamp, text):
        code = f'import "/src/B.js?t={stamp}"; id = "{root}/src/A.js"; {text}'
        code += f"\n//# sourceMappingURL=data:{stamp}"
        return {"src/A.js": code}

    paths = ([("/old", ROOT)], [("/new", ROOT)])
    old = site("/old", 1700000000000, "a()")
    assert is_reused(old, ["src/A.js"], site("/new", 1800000000000, "a()"), paths=paths)
    assert not is_reused(old, ["src/A.js"], site("/new", 1800000000000, "b()"), paths=paths)


def with_props(way="app/", union="a | b", name="size"):
    declared = f'{{"fileName":"{way}node_modules/@types/react/index.d.ts","name":"Attributes"}}'
    table = f'{{"{name}":{{"declarations":[{declared}],"type":{{"name":"{union}"}}}}}}'
    return f'try {{\n A.displayName = "A";\n A.__docgenInfo = {table};\n}} catch (e) {{}}'


HOISTED = [
    'const a = __vite__cjsImport0_react["useId"]; const b = __vite__cjsImport0_react["memo"];',
    "const React = __vite__cjsImport5_react;",
    "const c = !__vite__cjsImport6_c.__esModule ? __vite__cjsImport6_c : __vite__cjsImport6_c.d;",
]
IN_ONE_ORDER = "".join(HOISTED) + "const x = f();const y = g();"


@pytest.mark.parametrize(
    ("old", "new", "holds"),
    [
        (with_props(), with_props(union="b | a"), True),
        (with_props(), with_props(way="../../../../home/me/app/"), True),
        (with_props(), with_props(name="tone"), False),
        ('{"fileName":"a/node_modules/b"}', '{"fileName":"c/node_modules/b"}', False),
        (IN_ONE_ORDER, "".join(reversed(HOISTED)) + "const x = f();const y = g();", True),
        (IN_ONE_ORDER, "".join(HOISTED) + "const y = g();const x = f();", False),
        (IN_ONE_ORDER, IN_ONE_ORDER.replace("useId", "useRef"), False),
    ],
    ids=["union", "way-to-types", "prop", "data", "hoisted", "own-constants", "other-import"],
)
def test_what_a_server_writes_by_chance_does_not_count(core, old, new, holds):
    assert is_reused({"A.js": old}, ["A.js"], {"A.js": new}) is holds
    unmarked = core("adapter.core.server_marks").without_server_marks
    texts = [core("runs.core.fingerprints").texts_of(unmarked(x, []), []) for x in (old, new)]
    assert (texts[0] == texts[1]) is holds


def test_a_text_that_looks_like_a_hashed_name_is_no_hash():
    assert not is_reused(
        {"a.js": '"report-2024Q1v1.js"'}, ["a.js"], {"a.js": '"report-2024Q2v1.js"'}
    )


def test_a_file_that_was_missing_counts_too():
    assert not is_reused({}, ["late.png"], {"late.png": "PNG"})


@pytest.mark.parametrize(
    "doubt",
    [
        {"result": CHECKED | {"findings": [finding("error")]}},
        {"result": CHECKED | {"findings": [finding("flaky")]}},
        {"result": CHECKED | {"comparison": CHECKED["comparison"] | {"unstable": ["p"]}}},
        {"is_verifiable": False},
        {"settings": "another browser"},
    ],
    ids=["failed", "flaky", "unstable", "unverifiable", "settings"],
)
def test_what_is_in_doubt_is_checked_again(doubt):
    site, loaded = vite_build()
    assert not is_reused(site, loaded, site, **doubt)


def test_the_compiled_code_reads_names_alike(core):
    code = next(text for name, text in vite_build()[0].items() if "iframe-" in name)
    assert core("runs.core.fingerprints").hashes_in_name("file assets/A-B_c-1234.js") == [
        "B_c-1234"
    ]
    assert core("adapter.core.server_marks").without_server_marks(code + "?v=0123abcd", []) == code
