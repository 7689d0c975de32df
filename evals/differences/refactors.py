"""Edits that nobody can see or hear."""

from evals.differences.cases import case
from evals.differences.parts import DOT, FRUIT, GRADIENT, SPIN

REFACTORS = {
    "nothing": case(f"{DOT}<ul>{FRUIT}</ul>"),
    "class names": case("<style>.«a|b»{color:red}</style><p class=«a|b»>Hi</p>"),
    "generated ids": case(
        "<label for=«r1|r7»>Name</label><input id=«r1|r7» aria-describedby=«r2|r8»>"
        "<p id=«r2|r8»>Hint</p><a href=#«r2|r8»>To the hint</a>"
    ),
    "the id of a gradient": case(GRADIENT.format("«a|b»", "red")),
    "a wrapper": case(f"{DOT}«|<div><div>»<h1>Fruit</h1><ul>{FRUIT}</ul>«|</div></div>»"),
    "a wrapper inside a card": case(
        "<div style='background:tan;padding:9px'>«|<div>»<p>A</p><p>B</p>«|</div>»</div>"
    ),
    "a wrapper goes": case("<p>A</p>«<div style=display:contents>|»<p>B</p>«</div>|»"),
    "a span round a word": case("<p>One «two|<span>two</span>» three</p>"),
    "text in pieces": case("<p>One «two|<!-- -->t<!-- -->wo»</p>"),
    "the order of rules": case("<style>«p{color:red}b{top:0}|b{top:0}p{color:red}»</style><p>A"),
    "a token for a literal": case(
        "<style>«p{color:red}|:root{--c:#f00}p{color:var(--c)}»</style><p>Hi</p>"
    ),
    "an unused token": case("<style>:root{--c:«red|tan»}</style><p>Hi</p>"),
    "units": case("<p style='padding:«16px|1rem»;line-height:«24px|24.0px»'>Hi</p>"),
    "line height as a factor": case("<p style='line-height:«24px|1.5»'>Hi</p>"),
    "logical properties": case("<p style='«padding-left|padding-inline-start»:9px'>Hi</p>"),
    "margins to gap": case(
        "<style>div{display:flex;«|gap:8px»}«b+b{margin-left:8px}|»</style><div><b>A</b><b>B</b>"
    ),
    "colour moves to the parent": case(
        "<div «|style=color:red»><p «style=color:red|»>Hi</p></div>"
    ),
    "the colour of no border": case("<p style='border-color:«red|tan»'>Hi</p>"),
    "a colour in another notation": case(
        "<p style='color:«#800080|color-mix(in srgb,red,blue)»;"
        "background:«rgb(255 0 0/.5)|color-mix(in srgb,red,transparent)»'>Hi</p>"
    ),
    "another transparent colour": case("<div style='«|background:rgb(255 0 0/0)»'>Hi</div>"),
    "transparent shadows": case(
        "<p style='box-shadow:«|0 0 #0000,»0 1px 2px red«|,inset 0 0 0 1px #f000»'>Hi</p>"
        "«|<div style='box-shadow:0 0 #0000;text-shadow:0 0 #0000'>»<p>Ho</p>"
    ),
    "what a hidden element does not draw": case(
        "<div style='visibility:hidden;background:«red|tan»'><p style=visibility:visible>A</p>"
        "</div><div style='visibility:hidden;opacity:«.8|.5»'><p>B</p></div>"
    ),
    "a first line of another element": case(
        "<style>«|h1::first-line{color:red}h1::first-letter{color:red}»</style>"
        "<p style='text-decoration:underline;background:tan;padding:4px;text-shadow:0 0 red'>"
        "Hi <b>there</b></p>"
    ),
    "b to strong": case("«<b>Hi</b>|<strong>Hi</strong>»"),
    "what is not displayed": case(
        "<p hidden>«A|B»</p><details><summary>S</summary>«A|B»</details>"
    ),
    "data attributes": case("<p data-testid=«a|b»>Hi</p>"),
    "a file's hash": case(
        "<img alt=A width=9 height=9 src=/assets/a-«Bx3k9s2a|C_7dQe-1».svg>"
        "<p style='background:url(/static/media/a.«0123abcd|4567cdef».svg)'>Hi</p>"
    ),
    "an animation's name and phase": case(
        "<style>@keyframes «a|b»{to{rotate:1turn}}</style>"
        + SPIN.format("«a|b»")
        + "<script>document.getAnimations()[0].currentTime = «100|600»</script>"
    ),
    "ignored": case("<button>At <time data-webmcp=ignore>«9|10:30»</time> sharp</button>"),
    "ignored in a label or a description": case(
        "<input aria-labelledby=t aria-describedby=t>"
        "<p id=t>At <time data-webmcp=ignore>«9|10:30»</time></p>"
    ),
    "ignored for Chromatic": case(
        "<p data-chromatic=ignore>«A|B»</p><p class=chromatic-ignore>«A|B»</p>"
    ),
}
