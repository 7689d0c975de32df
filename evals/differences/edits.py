"""Edits that show as things are."""

from evals.differences.cases import added, attribute, case, layout, removed, style, text
from evals.differences.parts import BUTTONS, DOT, FRUIT, GRADIENT, SHADOW, SPIN, SVG, rows

EDITS = {
    "padding": case(
        f"<style>.button{{padding:8px «16|20»px}}</style>{BUTTONS}",
        {
            "kind": "style",
            "element": 'button "Order"',
            "properties": {"padding-left": ["16px", "20px"], "padding-right": ["16px", "20px"]},
            "rule": ".button",
        },
    ),
    "one pixel": case("<p style='margin-left:«0|1px»'>Hi</p>", style("margin-left")),
    "one shade": case("<p style='color:«#000|#000001»'>Hi</p>", style("color")),
    "inherited colour and currentColor": case(
        "<style>.card{color:«navy|teal»}.card b{border:1px solid;box-shadow:0 0 2px}</style>"
        "<div class=card><p>One <b>two</b></p>"
        + SVG.format("<path fill=currentColor d='M0 0H9V9'/>"),
        style("color", rule=".card"),
    ),
    "font size and em": case(
        "<style>.card{font-size:«16|20»px}h2{font-size:1.5em;padding:.5em}</style>"
        "<div class=card><h2>Title</h2><p>Text</p></div>",
        style("font-size", rule=".card"),
    ),
    "token": case(
        "<style>:root{--brand:«navy|teal»;--link:var(--brand)}a{color:var(--link)}"
        ".button{background:var(--brand)}hr{border:2px solid var(--brand)}</style>"
        f"{BUTTONS}<a href=/x>Link</a><hr>",
        style(token="--brand", rule=":root"),
    ),
    "another token": case(
        "<style>:root{--a:navy;--b:teal}p{color:var(«--a|--b»)}</style><p>Hi</p>",
        style("color", rule="p", token=""),
    ),
    "token and padding on one element": case(
        "<style>:root{--brand:«navy|teal»}.button{background:var(--brand);padding:«4|6»px}</style>"
        + BUTTONS,
        style("background-color", token="--brand"),
        style(rule=".button"),
    ),
    "two rules": case(
        f"<style>.button{{border-radius:«2|6»px}}p{{font-weight:«400|700»}}</style>{BUTTONS}",
        style(rule=".button"),
        style("font-weight", rule="p"),
    ),
    "utility classes": case(
        "<style>.p2{padding:2px}.p4{padding:4px}.red{color:red}</style>"
        "<p class='«p2|p4 red»'>Hi</p>",
        style(),
    ),
    "generated classes": case(
        "<style>.«a1|b1»{padding:«2|4»px;color:red}.«a2|b2»{padding:«2|4»px}</style>"
        "<p class=«a1|b1»>Hi</p><p class=«a2|b2»>Ho</p>",
        style(),
    ),
    "generated classes and em": case(
        "<style>.«a1|b1»{padding:«1|2»em}</style><p class=«a1|b1»>Hi</p><h1 class=«a1|b1»>Ho</h1>",
        style(),
    ),
    "after, in a name": case(
        "<style>a::after{content:'«!|?»'}«|a::before{content:'+'}»</style><a href=/a>Hi</a>",
        style("content"),
        {"kind": "added"},
    ),
    "a border appears": case(
        "<style>*{border:0 solid silver}p{«|border-width:1px»}</style><p>Hi</p>", style(rule="p")
    ),
    "block to flex": case(
        "<style>div{«|display:flex;gap:9px»}</style><div><a href=/a>A</a><a href=/b>B</a></div>",
        style(rule="div"),
    ),
    "padding in a field of fixed size": case(
        "<input aria-label=N value=x style='box-sizing:border-box;width:9em;padding-left:«2|9»px'>",
        style("padding-left"),
    ),
    "cursor": case("<button style='cursor:«default|pointer»'>Go</button>", style("cursor")),
    "z-index": case(
        "<p style='position:absolute;background:red;z-index:«1|3»'>A</p>"
        "<p style='position:absolute;background:tan;z-index:2'>B</p>",
        style("z-index"),
    ),
    "the page's background": case(
        "<style>body{background:«white|ivory»}</style>Hi", style(element="body")
    ),
    "before": case(
        "<style>p::before{content:'«*|+»'}</style><p>Hi</p>",
        style("content", element='paragraph "Hi"::before', rule="p::before"),
    ),
    "the size of before": case(
        "<style>b::before{content:'';display:inline-block;width:«8|12»px;height:8px;"
        "background:red}</style><b>Hi</b>",
        style("width"),
    ),
    "an underline that follows its text": case(
        "<style>b{position:relative}b::after{content:'';position:absolute;inset:auto 0 0;"
        "height:2px;background:red}</style><b>«Hi|Hello»</b>",
        text("Hi", "Hello"),
    ),
    "after appears": case(
        "<style>«|p::after{content:'!'}»</style><p>Hi</p>", added('paragraph "Hi"::after')
    ),
    "marker": case("<style>::marker{color:«red|tan»}</style><ul><li>A</ul>", style("color")),
    "placeholder": case(
        "<style>::placeholder{color:«red|tan»}</style><input placeholder=Name>", style("color")
    ),
    "first letter": case(
        "<style>p::first-letter{color:«red|tan»}</style><p>Hi</p>", style("color")
    ),
    "a first line's decoration": case(
        "<style>p::first-line{text-decoration:«underline|overline»}</style><p>Hi</p>",
        style("text-decoration-line"),
    ),
    "a first letter's border": case(
        "<style>p::first-letter{border-bottom:1px solid «red|tan»}</style><p>Hi</p>",
        style("border-bottom-color"),
    ),
    "a first line's shadow appears": case(
        "<style>«|p::first-line{text-shadow:0 0 2px red}»</style><p>Hi</p>",
        added('paragraph "Hi"::first-line'),
    ),
    "slider thumb": case(
        "<style>input{appearance:none}input::-webkit-slider-thumb{appearance:none;width:9px;"
        "height:9px;background:«red|tan»}</style><input type=range>",
        style("background-color", rule="input::-webkit-slider-thumb"),
    ),
    "keyframes": case(
        "<style>@keyframes a{to{rotate:«1|2»turn}}</style>" + SPIN.format("a"),
        style("rotate at 100%", rule="@keyframes a"),
    ),
    "in a shadow root": case(
        SHADOW.format("<style>b{color:«red|tan»}</style><b><slot></slot></b>", "Hi"),
        style("color", rule="b"),
    ),
    "slotted text": case(SHADOW.format("<b><slot></slot></b>", "«Hi|Ho»"), text("Hi", "Ho")),
    "in a frame": case("<iframe title=F srcdoc='<p>«Hi|Ho»'></iframe>", text("Hi", "Ho")),
    "svg fill": case(SVG.format("<circle r=9 fill=«red|tan» />"), style("fill")),
    "another icon": case(
        SVG.format("«<path d='M0 0H9V9'/>|<path d='M0 0H5V9'/><circle r=4 />»"), attribute()
    ),
    "svg points": case(SVG.format("<polygon points='0,0 9,9 «0,9|9,0»'/>"), attribute("points")),
    "gradient stop": case(GRADIENT.format("g", "«red|tan»"), style("fill")),
    "sprite": case(
        "<svg style=display:none><symbol id=s><path d='M0 0H9V9«|H0»'/></symbol></svg>"
        + SVG.format("<use href=#s />"),
        attribute("href"),
    ),
    "heading": case("<h1>«Cart|Your cart»</h1>", text("Cart", "Your cart", element="heading")),
    "label": case("<label for=a>«Name|Full name»</label><input id=a>", text("Name", "Full name")),
    "currency": case("<p>«$|€»5</p><p>«$|€»12</p>", text("$5", "€5")),
    "text appears": case("<p>«|Hi»</p>", text("", "Hi")),
    "a space goes": case("<p>One« |»<b>two</b></p>", layout("box")),
    "value": case("<input aria-label=N value=«a|b»>", attribute("value")),
    "checked": case("<input aria-label=N type=checkbox «|checked»>", attribute("checked")),
    "disabled": case(
        "<style>:disabled{opacity:.5}</style><button «|disabled»>Go</button>", attribute()
    ),
    "name": case("<button aria-label=«Close|Shut»>x</button>", attribute("name")),
    "description": case(
        "<button aria-describedby=d>x</button><p id=d hidden>«A|B»</p>", attribute("description")
    ),
    "hidden from a screen reader": case("<div «|aria-hidden=true»>Hi</div>", attribute("hidden")),
    "level": case("«<h2>Hi</h2>|<h3>Hi</h3>»", attribute()),
    "role": case("«<div>Go</div>|<div role=button>Go</div>»", attribute()),
    "link": case("<a href=/«a|b»>Go</a>", attribute("href")),
    "option": case("<select aria-label=S><option>A<option>«B|C»</select>", attribute("options")),
    "image": case("<img alt=A width=9 height=9 src=/«a|b».svg>", attribute("src")),
    "a broken image": case(
        "<img alt=A width=9 height=9 src=/a.svg «|srcset=/a.gone»>", attribute()
    ),
    "reversed letters": case(
        "<p dir=rtl style='unicode-bidi:«normal|bidi-override»'>abc</p>", style("unicode-bidi")
    ),
    "beside an animation that scrolling drives": case(
        "<style>@keyframes a{to{opacity:0}}p{animation:a;animation-timeline:scroll();height:200vh}"
        "</style><p>«Hi|Ho»</p>",
        text("Hi", "Ho"),
    ),
    "a name that is no hash": case(
        "<img alt=A width=9 height=9 src=/assets/icon-«checkbox|dropdown».svg>", attribute("src")
    ),
    "first of a list": case(
        f"{DOT}<style>li+li{{border-top:1px solid}}li:nth-child(odd){{background:tan}}</style>"
        f"<ul>«|{rows('Kiwi')}»{FRUIT}</ul>",
        added('listitem "Kiwi"'),
    ),
    "middle of a list": case(
        f"{DOT}<ul>{FRUIT}«{rows('Kiwi')}|»{rows('Lime')}</ul>", removed('listitem "Kiwi"')
    ),
    "first of equal rows": case(
        f"{DOT}<ul>«|{rows('Kiwi')}»{rows('Fig', 'Fig', 'Fig')}</ul>", added('listitem "Kiwi"')
    ),
    "first of some swatches": case(
        "<style>i{display:block;height:9px}</style>«|<i style=background:tan></i>»"
        "<i style=background:red></i><i style=background:teal></i>",
        added("i"),
    ),
    "a row and a style": case(
        f"{DOT}<style>button{{color:«navy|teal»}}</style><ul>«|{rows('Kiwi')}»{FRUIT}</ul>",
        added('listitem "Kiwi"'),
        style("color", rule="button"),
    ),
    "a row, and the weight of the next": case(
        "<style>.new{font-weight:700}</style><ul>«|<li>Kiwi»<li «|class=new»>Fig<li>Pear</ul>",
        added('listitem "Kiwi"'),
        style("font-weight"),
    ),
    "order": case(f"{DOT}<ul>«{rows('Kiwi')}|»{FRUIT}«|{rows('Kiwi')}»</ul>", layout("order")),
    "wrapped in a link": case("«|<a href=/a>»<p style=color:red>Hi</p>«|</a>»", added('link "Hi"')),
    "a wrapper with padding": case(
        "«|<div style=padding:9px>»<p>Hi</p>«|</div>»", added('div "Hi"')
    ),
    "a menu closes and a status appears": case(
        "<button>Actions</button><p role=status>«|Chose archive»</p>«<div><i></i><div role=menu>"
        "<div role=menuitem>Rename</div><div role=menuitem>Archive</div></div></div>|»",
        text("", "Chose archive", element="status"),
        removed('menu "Rename"'),
    ),
    "an option is chosen": case(
        "<button><b>«Choose|Pear»</b></button>«<div role=listbox><div role=option><b>Fig</b></div>"
        "<div role=option><b>Pear</b></div></div>|»",
        text("Choose", "Pear"),
        removed('listbox "Fig"'),
    ),
    "a value hides the placeholder": case("<input placeholder=N value='«|a»'>", attribute("value")),
    "bullets go": case("<ul style='«|list-style:none»'><li>A<li>B</ul>", style("list-style-type")),
    "a word in bold": case("<p>One «two|<b>two</b>» three</p>", style("font-weight")),
    "two neighbours": case(
        "<p>Hi</p>«<label>Email <input></label><button>Pay</button>|»",
        removed('label "Email"') | {"with": ['button "Pay"']},
    ),
    "display none": case("<p>A</p><p style='«|display:none»'>B</p>", removed('paragraph "B"')),
    "visibility": case("<p style='«|visibility:hidden»'>B</p>", removed('paragraph "B"')),
    "a field's size": case("<input aria-label=N size=«5|9»><p>After</p>", layout("box")),
    "the colour of a sprite": case(
        "<svg style=display:none><symbol id=s><path fill=currentColor d='M0 0H9V9'/></symbol></svg>"
        "<div style=color:«red|tan»>" + SVG.format("<use href=#s />"),
        style("color", element="div"),
    ),
    "a drawing's title": case(
        SVG.format("<title>«Up|Down»</title><circle r=4 />"), attribute("svgTitle")
    ),
    "a place in a set": case("<p aria-posinset=«1|2»>A</p>", attribute("aria-posinset")),
    "first of a counted set": case(
        "<ul>«|<li aria-posinset=1>Kiwi»<li aria-posinset=«1|2»>Fig<li aria-posinset=«2|3»>Pear",
        added('listitem "Kiwi"'),
    ),
    "the active option": case(
        "<div role=listbox aria-activedescendant=«a|b»><p id=a>A</p><p id=b>B</p></div>",
        attribute("aria-activedescendant"),
    ),
    "a disabled option": case(
        "<select><option>A<option «|disabled»>B</select>", attribute("disabledOptions")
    ),
    "a suggestion": case(
        "<input list=l><datalist id=l><option value=«A|B»></datalist>", attribute("suggestions")
    ),
    "the content of details": case(
        "<style>::details-content{background:«red|tan»}</style>"
        "<details open><summary>S</summary>A</details>",
        style("background-color", rule="::details-content"),
    ),
    "what a hidden element still draws": case(
        "<style>p{visibility:hidden}p::after{content:'«Hi|Ho»';visibility:visible}</style><p>A</p>",
        style("content"),
    ),
    "a hidden element fades what is visible in it": case(
        "<div style='visibility:hidden;opacity:«.8|.5»'><p style=visibility:visible>A</p></div>",
        style("opacity"),
    ),
    "a hidden element begins to blur it": case(
        "<div style='visibility:hidden;«|filter:blur(2px)»'><p style=visibility:visible>A</p>",
        {"kind": "added"},
    ),
    "an item joins a group, and stays in place": case(
        "<div role=group aria-label=One style=display:contents><p>A</p>«</div>|»<p>B</p>",
        layout("within", element='paragraph "B"'),
    ),
    "one shade in another notation": case(
        "<p style='color:«#800000|color(srgb .506 0 0)»'>Hi</p>", style("color")
    ),
    "a colour beyond sRGB": case(
        "<p style='color:«red|color(srgb 1.2 0 0)»'>Hi</p>", style("color")
    ),
    "a shadow beside a transparent one": case(
        "<p style='box-shadow:0 0 #0000,0 0 «2|3»px red'>Hi</p>", style("box-shadow")
    ),
    "a space moves as a text is split": case(
        "<p style=font-family:monospace>«ab c|a <span>bc</span>»</p>",
        text("ab c", "a"),
        added('span "bc"'),
    ),
    "a cursor over a word": case(
        "<p>«Hi|<span style=cursor:pointer>Hi</span>»</p>", style("cursor")
    ),
    "an ellipsis in a box of fixed size": case(
        "<p style='display:«block|-webkit-box»;-webkit-box-orient:vertical;-webkit-line-clamp:1;"
        "overflow:hidden;width:50px;height:18px'>aaa bbb ccc ddd</p>",
        style("display"),
    ),
    "numbers to letters": case("<ol type=«1|a»><li>A</ol>", style("list-style-type")),
    "the same letter in two words": case(
        "<p>Item«|s»</p><p>Cart«|s»</p>", text("Item", "Items"), text("Cart", "Carts")
    ),
    "the same number in two texts": case(
        "<p>Page «1|2»</p><p>Step «1|2»</p>", text("Page 1", "Page 2"), text("Step 1", "Step 2")
    ),
    "the same mark in two kinds of element": case(
        "<h1>Hi«|!»</h1><p>Go«|!»</p>", text("Hi", "Hi!"), text("Go", "Go!")
    ),
    "a word after each price": case("<p>$5«| each»</p><p>$9«| each»</p>", text("$5", "$5 each")),
    "the same state on two kinds of element": case(
        "<select «|required»></select><input «|required»>",
        attribute("required", element="combobox"),
        attribute("required", element="textbox"),
    ),
    "a name beside a text that it happens to hold": case(
        "<p>«1|2»</p><button aria-label='«Open 1|Shut 2»'>x</button>",
        text("1", "2"),
        attribute("name"),
    ),
    "an error in place of a hint": case(
        "<input aria-describedby=d><p id=d>«Your name|Name is missing»</p>",
        text("Your name", "Name is missing"),
    ),
    "the text that a link leads to": case(
        f"<a href=#a>A</a><a href=#b>B</a><p id=a>«Hi|Ho»</p><p id=b>{'word ' * 50}<b>«Hi|Ho»</b>",
        text("Hi", "Ho"),
    ),
    "spaces in the long text that a link leads to": case(
        f"<a href=#a>Skip</a><main id=a><p>A</p>«|\n»<p>{'word ' * 50}<b>«Hi|Ho»</b>",
        text("Hi", "Ho"),
    ),
    "an animation that is switched off": case(
        "<style>@keyframes a{to{opacity:0}}p{animation:«a|none» 1ms ease-in 2}</style><p>Hi</p>",
        {"kind": "style", "properties": {"animation-name": ["a", "none"]}},
    ),
    "another place to link to": case(
        "<a href=#«a|b»>Go</a><p id=a>Hi</p><p id=b>Ho</p>", attribute("href")
    ),
    "one selector in two shadow roots": case(
        SHADOW.format("<style>b{color:«red|tan»}</style><b>A</b>", "")
        + SHADOW.format("<style>b{color:«navy|teal»}</style><b>B</b>", ""),
        style(element='b "A"'),
        style(element='b "B"'),
    ),
    "two icons": case(
        SVG.format("<circle r=«3|4» />") + SVG.format("<circle r=«8|9» />"),
        attribute() | {"properties": {"r": ["3px", "4px"]}},
        attribute() | {"properties": {"r": ["8px", "9px"]}},
    ),
    "beside what is ignored": case(
        "<p><time data-webmcp=ignore>«9|10»</time> <b>«Hi|Ho»</b></p>", text("Hi", "Ho")
    ),
}
