"""Edits to rules that do not apply as things are. The frame is 600 px wide."""

from evals.differences.cases import Case, Expected, case, style, text
from evals.differences.parts import SHADOW

LINK = "<a class=a href=/a>Go <b>on</b></a>"
BOX = "<div class=box><p class=a>Hi</p></div>"
NARROW = "(max-width: 400px)"


def css(rules: str, markup: str, *expected: Expected) -> Case:
    return case(f"<style>{rules}</style>{markup}", *expected)


def changed(name: str, before: str, after: str, **fields: object) -> Expected:
    return {"kind": "style", "properties": {name: [before, after]}, **fields}


EDITS = {
    "hover": css(
        ".a:hover{opacity:«.8|.5»}",
        LINK,
        changed("opacity", "0.8", "0.5", rule=".a:hover", when=":hover"),
    ),
    "a new hover rule": css(
        "«|.a:hover{opacity:.5}»", LINK, changed("opacity", "1", "0.5", rule=".a:hover")
    ),
    "a hover rule goes": css(
        "«.a:hover{color:red}|»",
        LINK,
        changed("color", "rgb(255, 0, 0)", "rgb(0, 0, 238)", rule=".a:hover"),
    ),
    "active beside hover": css(
        ".a:hover{opacity:.8}.a:active{opacity:«.6|.4»}",
        LINK,
        changed("opacity", "0.6", "0.4", when=":active"),
    ),
    "hover comes to override active": css(
        "«|.a:active{opacity:.6}».a:hover{opacity:.8}«.a:active{opacity:.6}|»",
        LINK,
        changed("opacity", "0.6", "0.8", when=":active"),
    ),
    "a focus ring goes": css(
        ".a:focus-visible{outline:«2px solid blue|none»}",
        LINK,
        style(rule=".a:focus-visible", when=":focus-visible"),
    ),
    "the browser's focus ring goes": css(
        "«|a{outline:none}»", LINK, style(rule="a", when=":focus-visible")
    ),
    "focus within": css(
        ".box:focus-within{opacity:«.8|.5»}",
        f"<div class=box>{LINK}</div>",
        style("opacity", when=":focus-within"),
    ),
    "when checked": css(
        "input:checked+b{color:«red|tan»}",
        "<input type=checkbox aria-label=A><b>On</b>",
        style("color", when=":checked"),
    ),
    "unchecked": css(
        "b{color:«red|tan»}input:checked+b{color:navy}",
        "<input type=checkbox checked aria-label=A><b>On</b>",
        style("color", when=":not(:checked)", rule="b"),
    ),
    "open": css(
        "details[open] summary{color:«red|tan»}",
        "<details><summary>S</summary>A</details>",
        style("color", when=":open"),
    ),
    "hover by a library's attribute": css(
        ".a[data-hovered]{opacity:«.8|.5»}", LINK, style("opacity", when=":hover")
    ),
    "group hover": css(
        r".group-hover\:dim:is(:where(.group):hover *){opacity:«.8|.5»}",
        "<div class=group><p class=group-hover:dim>Hi</p></div>",
        style("opacity", when=":hover"),
    ),
    "peer focus": css(
        ".peer:focus~.a{color:«red|tan»}",
        "<input class=peer aria-label=A><p class=a>Hi</p>",
        style("color", when=":focus"),
    ),
    "another hover utility": css(
        r".hover\:a:hover{opacity:.8}.hover\:b:hover{opacity:.5}",
        "<p class=hover:«a|b»>Hi</p>",
        style("opacity", when=":hover") | {"classes": ["hover:a", "hover:b"]},
    ),
    "nesting": css(
        ".a{color:navy;&:hover{b{color:«red|tan»}}}", LINK, style("color", rule=".a:hover b")
    ),
    "a layer's order": css(
        "@layer «x,y|y,x»;@layer x{.a:hover{opacity:.8}}@layer y{.a:hover{opacity:.5}}",
        LINK,
        changed("opacity", "0.5", "0.8"),
    ),
    "important": css(
        ".a{opacity:.9«| !important»}.a:hover{opacity:.5}",
        LINK,
        changed("opacity", "0.5", "0.9", rule=".a"),
    ),
    "a pseudo-element on hover": css(
        ".a:hover::after{content:'«a|b»'}", LINK, style("content", rule=".a:hover::after")
    ),
    "a selection": css(
        "::selection{background:«red|tan»}",
        "<p>Hi</p>",
        style("background-color", rule="::selection"),
    ),
    "a host on hover": case(
        SHADOW.format("<style>:host(:hover){opacity:«.8|.5»}</style>Hi", ""),
        style("opacity", rule=":host(:hover)"),
    ),
    "within a hovered host": case(
        SHADOW.format("<style>:host(:hover) b{opacity:«.8|.5»}</style><b>Hi</b>", ""),
        style("opacity", when=":hover"),
    ),
    "a slotted element on hover": case(
        SHADOW.format(
            "<style>::slotted(b:hover){opacity:«.8|.5»}</style><slot></slot>", "<b>Hi</b>"
        ),
        style("opacity", when=":hover"),
    ),
    "a part on hover": css(
        "div::part(x):hover{opacity:«.8|.5»}",
        SHADOW.format("<b part=x>Hi</b>", ""),
        style("opacity", when=":hover"),
    ),
    "in a scope": css(
        "@scope (.box){.a:hover{opacity:«.8|.5»}}", BOX, style("opacity", when=":hover")
    ),
    "a token that hover uses": css(
        ":root{--c:«red|tan»}.a:hover{color:var(--c)}",
        LINK,
        style("color", token="--c", when=":hover"),
    ),
    "a token that hover sets": css(
        ".box{--c:navy}.box:hover{--c:«red|tan»}.a{color:var(--c)}",
        BOX,
        style("color", token="--c", rule=".box:hover"),
    ),
    "a token swapped on hover": css(
        ":root{--a:red;--b:tan}.a:hover{background:var(«--a|--b»)}",
        LINK,
        style("background-color") | {"tokens": {"background-color": ["--a", "--b"]}},
    ),
    "a registered token": css(
        "@property --r{syntax:'*';inherits:false;initial-value:0 0 #0000}"
        ".a:hover{--s:0 0 «2|4»px red;box-shadow:var(--r),var(--s)}",
        LINK,
        style("box-shadow", token="--s"),
    ),
    "a shorthand that a longhand cuts into": css(
        ":root{--a:red;--b:tan}.a:hover{border:1px solid var(«--a|--b»);border-top:0}",
        LINK,
        style(rule=".a:hover"),
    ),
    "the same in a linked sheet": case(
        "<link rel=stylesheet href='/.a:hover{--a:red;--b:tan;"
        "border:1px solid var(«--a|--b»);border-top:0}.css'>" + LINK,
        style(rule=".a:hover"),
    ),
    "hidden on phones": css(
        f"@media {NARROW}{{.a{{display:«block|none»}}}}",
        BOX,
        changed("display", "block", "none", when=NARROW, rule=".a"),
    ),
    "what a wide screen overrides": css(
        ".a{padding-top:«4|6»px}@media (min-width:500px){.a{padding-top:9px}}",
        BOX,
        changed("padding-top", "4px", "6px", when="(width: 499px)"),
    ),
    "a breakpoint moves": css(
        "@media (max-width:«400|420»px){.a{opacity:.5}}",
        BOX,
        style("opacity") | {"query": [f"@media {NARROW}", "@media (max-width: 420px)"]},
    ),
    "a rule stops under forced colours": css(
        "«|@media (forced-colors:none){».a{opacity:.5}«|}»",
        BOX,
        changed("opacity", "0.5", "1", when="(forced-colors: active)"),
    ),
    "a dark scheme": css(
        "@media (prefers-color-scheme:dark){.a{color:«#eee|#222»}}",
        BOX,
        style("color", when="(prefers-color-scheme: dark)"),
    ),
    "light-dark": css(
        ":root{color-scheme:light dark}.a{color:light-dark(navy,«red|tan»)}",
        BOX,
        style("color", when="(prefers-color-scheme: dark)"),
    ),
    "reduced motion": css(
        ".a{transition:color 1s}«@media (prefers-reduced-motion){.a{transition:none}}|»",
        BOX,
        style(when="(prefers-reduced-motion)"),
    ),
    "print": css("@media print{.a{«|display:none»}}", BOX, style("display", when="print")),
    "a container": css(
        ".box{container-type:inline-size}@container (max-width:300px){.a{opacity:«.8|.5»}}",
        BOX,
        style("opacity", when="@container (max-width: 300px)"),
    ),
    "hover on a phone": css(
        f"@media {NARROW}{{.a:hover{{opacity:«.8|.5»}}}}",
        BOX,
        style("opacity", when=f":hover {NARROW}"),
    ),
    "text that only phones show": css(
        f".a{{display:none}}@media {NARROW}{{.a{{display:block}}}}",
        "<p class=a>«Menu|More»</p>",
        text("Menu", "More") | {"when": NARROW},
    ),
    "a tip that only hover shows": css(
        ".a{visibility:hidden;padding-top:«2|4»px}.box:hover .a{visibility:visible}",
        BOX,
        style("padding-top", when=":hover", rule=".a"),
    ),
    "a frame of a short animation": css(
        "@keyframes in{from{opacity:«0|.5»}}.a{animation:in 0s}",
        BOX,
        changed("opacity at 0%", "0", "0.5", rule="@keyframes in"),
    ),
    "a frame of an animation on hover": css(
        "@keyframes in{to{rotate:«1|2»deg}}.a:hover{animation:in 1s}",
        BOX,
        style("rotate at 100%", when=":hover"),
    ),
}

REFACTORS = {
    "a hover rule moves": css("«.a:hover{opacity:.5}|»b{top:0}«|.a:hover{opacity:.5}»", LINK),
    "a hover rule is nested": css("«.a:hover{opacity:.5}|.a{&:hover{opacity:.5}}»", LINK),
    "a hover rule joins a layer": css("«|@layer x{».a:hover{opacity:.5}«|}»", LINK),
    "a hover rule that nothing matches": css(".b:hover{opacity:«.8|.5»}", LINK),
    "focus on what cannot have it": css(".a:focus{opacity:«.8|.5»}", BOX),
    "a hover rule that another overrides": css(
        ".a:hover{opacity:«.8|.5»}a.a:hover{opacity:.2}", LINK
    ),
    "a hover colour in another notation": css(".a:hover{color:«#f00|hsl(0 100% 50%)»}", LINK),
    "a token for a hover colour": css(":root{--c:red}.a:hover{color:«red|var(--c)»}", LINK),
    "a hover shorthand in parts": css(".a:hover{«padding:0 1rem|padding-inline:16px»}", LINK),
    "a hover colour moves to the parent": css(".box:hover «.a|»{color:red}", BOX),
    "a hover rule that repeats the rest": css(".a{opacity:.5}«|.a:hover{opacity:.5}»", LINK),
    "the colour of no outline": css(
        ".a:hover{outline-color:«red|tan»}.a{outline-style:none}", LINK
    ),
    "a pseudo-element with no content": css(".a:hover::after{color:«red|tan»}", LINK),
    "a query in another notation": css(
        "@media «(max-width:400px)|screen and (width<=25em),print and (width<=400px)»"
        "{.a{opacity:.5}}",
        BOX,
    ),
    "mobile first": css(
        "«.a{top:2px}@media (max-width:399px){.a{top:1px}}|"
        ".a{top:1px}@media (min-width:400px){.a{top:2px}}»",
        BOX,
    ),
    "what an element has by itself": css(
        "«.a{display:block}|»@media (min-width:500px){.a{display:flex}}", BOX
    ),
    "a style of what phones hide": css(
        f"@media {NARROW}{{.box{{display:none}}.a{{opacity:«.8|.5»}}}}", BOX
    ),
    "text that no screen shows": css(
        ".a{display:none}@media print{.a{display:none}}", "<p class=a>«A|B»</p>"
    ),
    "a container query with no container": css(
        "@container (max-width:300px){.a{opacity:«.8|.5»}}", BOX
    ),
    "keyframes in other words": css(
        "@keyframes «a|b»{«from|0%»{color:«red|#f00»}}.a:hover{animation:«a|b» 1s}", BOX
    ),
}
