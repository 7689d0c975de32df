"""Markup that several cases use."""


def rows(*names: str) -> str:
    return "".join(f"<li><i class=dot></i>{name} <button>Delete</button></li>" for name in names)


DOT = "<style>.dot{display:inline-block;width:8px;height:8px;background:teal}</style>"
FRUIT = rows("Apple", "Pear", "Plum", "Fig")
BUTTONS = "<button class=button>Order</button> <button class=button>Cancel</button><p>After</p>"
SPIN = "<i style='display:block;width:9px;height:9px;background:red;animation:{} 1s infinite'></i>"
SHADOW = "<div><template shadowrootmode=open>{}</template>{}</div>"
SVG = "<svg width=24 height=24 viewBox='0 0 24 24'>{}</svg>"
GRADIENT = SVG.format(
    "<defs><linearGradient id={0}><stop stop-color={1} /></linearGradient></defs>"
    "<rect width=24 height=24 fill='url(#{0})' />"
)
