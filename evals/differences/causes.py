"""Edits that must be told once, under their own rule, and whole."""

from evals.differences.cases import added, attribute, case, style, text
from evals.differences.states import changed, css

BADGES = "<b class='badge a'>A</b><b class='badge b'>B</b>"
STYLED = "<style data-styled>{}</style>"
FONT = "@font-face{font-family:Own;src:url(/«a|b».ttf)}p{font-family:Own}"
PAINT = "<canvas></canvas><script>const pen = document.querySelector('canvas').getContext('2d');"

EDITS = {
    "one declaration beside other rules": css(
        ".badge{display:inline-block;width:40px;«|box-sizing:border-box»}.a{padding:2px}.b{padding:4px}",
        BADGES,
        style("box-sizing", rule=".badge"),
    ),
    "a font moves to the text, beside an edit that moves boxes": css(
        ".toast{display:flex;padding-left:«1|2»px}.small{font-size:13px}",
        "<div class='toast «small|»'><p class='«|small»'>Hi</p></div>",
        style("padding-left", rule=".toast"),
    ),
    "a declaration goes": css(
        ".badge{color:navy}.a{«color:red;|»top:0}",
        BADGES,
        changed("color", "rgb(255, 0, 0)", "rgb(0, 0, 128)", rule=".a"),
    ),
    "other values in other elements": css(
        ".a{margin-left:5px}.b{margin-left:6px}«|b.badge{margin-left:8px}»",
        BADGES,
        style("margin-left", rule="b.badge") | {"varies": True},
    ),
    "a new class with its rule": css(
        ".badge{padding-left:«2|4»px}«|.badge.has-close{padding-right:9px}»",
        "<b class='badge «|has-close»'>A</b>",
        style("padding-left", rule=".badge"),
        style("padding-right", rule=".badge.has-close") | {"classes": ["", "has-close"]},
    ),
    "two tokens in one shorthand": css(
        ":root{--x:«1|2»px;--y:«3|4»px}.a{padding:var(--x) var(--y)}",
        "<p class=a>Hi</p>",
        style("padding-bottom", "padding-top", token="--x", before="1px", after="2px"),
        style("padding-left", "padding-right", token="--y"),
    ),
    "one token of a shorthand swapped": css(
        ":root{--a:red;--b:tan}p{border-top:«1|2»px solid var(«--a|--b»)}",
        "<p>Hi</p>",
        style(rule="p") | {"tokens": {"border-top-color": ["--a", "--b"]}},
    ),
    "two tokens of a shorthand swapped, one for the text's own colour": css(
        ":root{--a:red;--b:tan;--thin:1px;--thick:2px}"
        "p{color:tan;border-top:var(«--thin|--thick») solid var(«--a|--b»)}",
        "<p>Hi</p>",
        style(rule="p")
        | {
            "tokens": {
                "border-top-color": ["--a", "--b"],
                "border-top-width": ["--thin", "--thick"],
            }
        },
    ),
    "a module's hash": css(
        "._menu_«so651|k2b7x»_8{padding-left:«1|2»px}",
        "<p class=_menu_«so651|k2b7x»_8>Hi</p>",
        style(rule=".menu"),
    ),
    "a component's scope": css(
        ".a[data-v-«1a2b|3c4d»]{padding-left:«1|2»px}",
        "<p class=a data-v-«1a2b|3c4d»>Hi</p>",
        style(rule=".a"),
    ),
    "two lines of a styled component": case(
        STYLED.format(
            ".«jgqCDw|kPlxUe»{border-radius:«2|4»px;padding:«1|2»px}"
            ".«bcDeFg|hiJkLm»{border-radius:«2|4»px;padding:«5|6»px}"
        )
        + "<button class='sc-aXZVg «jgqCDw|kPlxUe»'>A</button>"
        "<button class='sc-aXZVg «bcDeFg|hiJkLm»'>B</button>",
        style(rule="") | {"varies": True},
    ),
    "a theme's colour in two components": case(
        STYLED.format(".«jgqCDw|kPlxUe»{color:«red|tan»}.«bcDeFg|hiJkLm»{background:«red|tan»}")
        + "<p class='sc-aXZVg «jgqCDw|kPlxUe»'>A</p><p class='sc-bYZVg «bcDeFg|hiJkLm»'>B</p>",
        style("background-color", "color"),
    ),
    "a styled component's rule that no longer matches": case(
        STYLED.format(".jgqCDw label{color:tan}.jgqCDw b+label{color:red}")
        + "<p class='sc-aXZVg jgqCDw'><«b|i»>A</«b|i»><label>B</label></p>",
        style("color", rule="& b + label"),
        style("font-style", "font-weight"),
    ),
    "a tooltip follows its box": css(
        "button{padding-left:«2|9»px}",
        "<button>Go</button><p style='position:absolute;transform:translate(«20|27»px)'>Tip</p>",
        style("padding-left"),
    ),
    "a tooltip moves by itself": case(
        "<p style='position:absolute;left:«20|27»px'>Tip</p>", style("left")
    ),
    "what the browser adjusts": css(
        "b{«|position:absolute;overflow-x:hidden»}",
        "<b>Hi</b>",
        style("overflow-x", "position", rule="b"),
    ),
    "rem": css(
        "html{font-size:«16|20»px}p{font-size:9px;padding-left:1rem}",
        "Ho<p>Hi</p>",
        style("font-size", rule="html"),
    ),
    "a row of badges": case(
        "<p>Hi</p>«|<div>" + "".join(f"<span>{n}</span>" for n in "ABCDEFG") + "</div>»",
        added('span "A"') | {"count": 7, "with": [f'span "{n}"' for n in "BCDEF"]},
    ),
    "a state and its hover style": css(
        "button:hover:not(:disabled){opacity:.5}", "<button «|disabled»>Go</button>", attribute()
    ),
    "an edit to a state beside that state": css(
        ":disabled{opacity:«.5|.4»}",
        "<button disabled>A</button><input aria-label=B «|disabled»>",
        attribute(element='textbox "B"'),
        style("opacity", rule=":disabled"),
    ),
    "a class whose rule wins in every state": css(
        "a{color:blue}a:hover{color:navy}a:active{color:red}nav.plain a.link{color:black}",
        "<nav class='«|plain»'><a class=link href=/>A</a></nav>",
        style("color", when=""),
    ),
    "one new element for phones, and one for now": css(
        "@media (min-width:600px){.phone{display:none}}",
        "<p>A</p>«|<h2 class=phone>Menu</h2><h3>Links</h3>»",
        {"kind": "added", "element": 'heading "Menu"', "when": "(width: 599px)"},
        {"kind": "added", "element": 'heading "Links"', "when": ""},
    ),
    "two classes with the same declaration": css(
        ".loud{font-weight:700}.total{font-weight:700}",
        "<p class='«|loud»'>A</p><p class='«|total»'>B</p>",
        style("font-weight", rule=".loud"),
        style("font-weight", rule=".total"),
    ),
    "a selector with two blocks": css(
        ".a{«margin-left:9px;|»padding-left:«2|4»px}.a{color:red}",
        "<p class=a>A</p>",
        style("margin-left", "padding-left", rule=".a"),
    ),
    "a font's file": css(FONT, "<p>Hi</p>", style("src", rule="@font-face")),
    "an image's bytes": case("<img alt=A src=/edited.svg>", attribute("src")),
    "a canvas": case(
        PAINT + "pen.fillStyle = '«red|tan»'; pen.fillRect(0, 0, 9, 9)</script>",
        {"kind": "pixels", "element": "canvas"},
    ),
    "a cell of a long table": case(
        "<table>" + "<tr><td>A<td>B" * 600 + "<tr><td>«C|D»<td style='color:«red|tan»'>E",
        text("C", "D"),
        style("color"),
    ),
}

REFACTORS = {
    "a dev server's address for an image": case(
        "<img alt=A src=«/src/art/a.svg|/assets/a-Bx3k9s2a.svg»>"
    ),
    "an image that a build inlines": case(
        '<p style="background:url(&quot;«/src/a.svg|data:image/svg+xml,'
        "%3csvg xmlns='http://www.w3.org/2000/svg' "
        "width='9' height='9'%3e%3ccircle r='97'/%3e%3c/svg%3e»&quot;)\">Hi</p>"
    ),
    "a needless tabindex": case("<button «|tabindex=0»>Go</button>"),
}
