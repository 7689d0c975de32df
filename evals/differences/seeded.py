"""A Storybook with one product card for each seeded edit, styled in one of several ways.

Every card has files of its own, so all the edits can be made at once and still be told apart.
"""

from dataclasses import dataclass

from evals.harness.files import Files
from evals.harness.projects import project_files

_STORIES = """import { Card } from './Card.jsx';
const args = { title: 'Teapot', tags: ['Glass', 'Gift'] };
export default { title: 'NAME', component: Card, args };
export const Plain = {};
export const Long = { args: { title: 'A teapot for six', tags: ['Clay', 'Large', 'New'] } };
"""
_MARKUP = """export const Card = ({ title, tags }) => (
  <article className=[card]>
    <h2 className=[title]>{title}</h2>
    <ul className=[tags]>{tags.map((tag) => <li key={tag} className=[tag]>{tag}</li>)}</ul>
    <p>Ships in two days</p>
    <button className=[buy]>Buy</button>
  </article>
);
"""
_RULES = {
    "card": "width: 260px; padding: 16px; border: 1px solid #ccc; color: #223; font-size: 16px;",
    "title": "margin: 0; font-size: 1.25em; color: #036;",
    "tags": "display: flex; gap: 8px; padding: 0; list-style: none;",
    "tag": "padding: 2px 6px; border-radius: 4px; background: #eef;",
    "buy": "padding: 8px 12px; border: 0; background: #036; color: #fff;",
}
_UTILITIES = {
    "w-64": "width: 256px",
    "p-0": "padding: 0",
    "p-1": "padding: 4px",
    "p-2": "padding: 8px",
    "p-4": "padding: 16px",
    "px-4": "padding-inline: 16px",
    "py-4": "padding-block: 16px",
    "flex": "display: flex",
    "gap-2": "gap: 8px",
    "gap-3": "gap: 12px",
    "list-none": "list-style: none",
    "border": "border: 1px solid #ccc",
    "rounded": "border-radius: 4px",
    "italic": "font-style: italic",
    "text-xl": "font-size: 20px",
    "text-white": "color: #fff",
    "text-black": "color: #000",
    "bg-navy": "background: #036",
    "bg-amber": "background: #fc3",
}
_UTILITY_CLASSES = {
    "card": "w-64 p-4 border",
    "title": "text-xl",
    "tags": "flex gap-2 p-0 list-none",
    "tag": "p-1 rounded border",
    "buy": "p-2 bg-navy text-white",
}
_TOKENS = ":root { --brand: #036; --action: var(--brand); --space: 8px; --round: 4px; }\n"
_STATES = """.buy:hover { background: #058; }
.buy:active { translate: 0 1px; }
.buy:focus-visible { outline: 3px solid #f90; }
.card:hover .tag { color: #036; }
@media (max-width: 600px) { .tags { gap: 4px; } }
@media (prefers-color-scheme: dark) { .card { background: #ddd; } }
@media (forced-colors: active) { .buy { border: 1px solid; } }
@media print { .buy { display: none; } }
"""
_NESTED = "&:hover { background: #058; } @media (max-width: 600px) { width: 100%; }"


def _card(imports: str, class_of: str) -> str:
    markup = _MARKUP
    for part in _RULES:
        markup = markup.replace(f"[{part}]", class_of.format(part, _UTILITY_CLASSES[part]))
    return f"{imports}\n{markup}"


def _sheet(rules: dict[str, str]) -> str:
    return "".join(f".{name} {{ {body} }}\n" for name, body in rules.items())


def _emotion() -> str:
    """`storybook/theming` is Emotion."""
    tags = {"card": "article", "title": "h2", "tags": "ul", "tag": "li", "buy": "button"}
    source = _MARKUP
    parts = "import { styled } from 'storybook/theming';\nconst brand = '#036';\n"
    for part, tag in tags.items():
        name = f"{part.title()}Box"
        parts += f"const {name} = styled.{tag}`{_RULES[part].replace('#036', '${brand}')}`;\n"
        source = source.replace(f" className=[{part}]", "")
        source = source.replace(f"<{tag}", f"<{name}").replace(f"</{tag}>", f"</{name}>")
    return parts + source


def _with_tokens() -> str:
    sheet = _sheet(_RULES).replace("color: #036", "color: var(--brand)")
    sheet = sheet.replace("background: #036", "background: var(--action)")
    return _TOKENS + sheet.replace(" 8px", " var(--space)").replace(" 4px", " var(--round)")


_PLAIN = {"Card.jsx": _card("import './card.css';", '"{0}"'), "card.css": _sheet(_RULES)}
WAYS = {
    "css": _PLAIN,
    "modules": {
        "Card.jsx": _card("import styles from './card.module.css';", "{{styles.{0}}}"),
        "card.module.css": _sheet(_RULES),
    },
    "emotion": {"Card.jsx": _emotion()},
    "utilities": {
        "Card.jsx": _card("import './card.css';", '"{1}"'),
        "card.css": _sheet(_UTILITIES),
    },
    "tokens": _PLAIN | {"card.css": _with_tokens()},
    "markup": _PLAIN,
    "states": _PLAIN | {"card.css": _sheet(_RULES) + _STATES},
    "nested": {"Card.jsx": _emotion().replace("color: #fff;", f"color: #fff; {_NESTED}")},
}


@dataclass(frozen=True)
class Edit:
    way: str
    is_refactor: bool
    replacements: tuple[str, ...]
    """Old text, new text, and so on. Each applies to all the card's files."""


def _edits(
    way: str, visible: list[tuple[str, ...]], refactors: list[tuple[str, ...]]
) -> list[Edit]:
    return [Edit(way, one in refactors, one) for one in visible + refactors]


_TO_MARGINS = ("gap: 8px;", "", "padding: 2px 6px;", "padding: 2px 6px; margin-right: 8px;")
_EDITS = [
    *_edits(
        "css",
        [
            ("8px 12px", "8px 13px"),
            ("color: #223", "color: #533"),
            ("font-size: 16px", "font-size: 18px"),
            (".buy {", ".buy::after { content: ' now'; }\n.buy {"),
        ],
        [
            ("buy", "order"),
            ("padding: 16px", "padding: 1rem"),
            _TO_MARGINS,
            ("background: #eef", "background-color: rgb(238 238 255)"),
        ],
    ),
    *_edits(
        "modules",
        [
            ("gap: 8px", "gap: 12px"),
            ("border-radius: 4px", "border-radius: 9px"),
            ("border: 0", "border: 2px solid #f90"),
            ("display: flex", "display: grid"),
        ],
        [
            (".card {", "/* The frame. */\n.card {"),
            (".buy", ".order"),
            ("padding: 8px 12px", "padding-block: 8px; padding-inline: 12px"),
            (".tag {", ".unused { color: red; }\n.tag {"),
        ],
    ),
    *_edits(
        "emotion",
        [
            ("padding: 16px", "padding: 24px"),
            ("'#036'", "'#063'"),
            ("margin: 0;", "margin: 0; text-transform: uppercase;"),
            ("border: 1px solid #ccc", "box-shadow: 0 1px 4px #999"),
        ],
        [
            ("margin: 0; font-size: 1.25em;", "font-size: 20px; margin: 0;"),
            ("'#036'", "'rgb(0, 51, 102)'"),
            ("border: 0", "border: none"),
            _TO_MARGINS,
        ],
    ),
    *_edits(
        "utilities",
        [
            ("flex gap-2", "flex gap-3"),
            ("p-2 bg-navy text-white", "p-2 bg-amber text-black"),
            ('"text-xl"', '"text-xl italic"'),
            ("p-1 rounded", "p-1"),
        ],
        [
            ("w-64 p-4 border", "border p-4 w-64"),
            ("w-64 p-4", "w-64 px-4 py-4"),
            ('"text-xl"', '"text-xl text-black"'),
            ("bg-navy", "bg-brand"),
        ],
    ),
    *_edits(
        "tokens",
        [
            ("--brand: #036", "--brand: #603"),
            ("--space: 8px", "--space: 10px"),
            ("--round: 4px", "--round: 0px"),
            ("--action: var(--brand)", "--action: #900"),
        ],
        [
            ("--brand", "--primary"),
            ("background: var(--action)", "background: var(--brand)"),
            ("--space: 8px", "--space: 0.5rem"),
            ("--round: 4px;", "--round: 4px; --ink: #223;", "color: #223", "color: var(--ink)"),
        ],
    ),
    *_edits(
        "markup",
        [
            (">Buy<", ">Buy now<"),
            ("{tags.map", "{['Sale', ...tags].map"),
            ("<p>Ships in two days</p>", ""),
            ("<button", "<button disabled style={{ opacity: 0.5 }}"),
        ],
        [
            ("<p>Ships in two days</p>", "<div><p>Ships in two days</p></div>"),
            ("two days", "{'two'} <span>days</span>"),
            ("<button", "<button id={`b${Math.random()}`} data-testid='buy'"),
            ("<h2", "<div><h2", "</ul>", "</ul></div>"),
        ],
    ),
    *_edits(
        "states",
        [
            ("#058", "#085"),
            ("0 1px", "0 3px"),
            ("outline: 3px solid #f90", "outline: none"),
            (".card:hover .tag { color: #036; }", ""),
            ("gap: 4px; }", "gap: 4px; } .buy { display: none; }"),
            ("#ddd", "#bbb"),
            ("border: 1px solid;", "border: 4px solid;"),
            (".buy { display: none; }", ".tags { display: none; }"),
        ],
        [
            ("#058", "rgb(0 85 136)"),
            ("(max-width: 600px)", "(width <= 600px)"),
            (".buy:active {", "button.buy:active {"),
            (".buy:hover { background: #058; }", ".buy { &:hover { background: #058; } }"),
            ("outline: 3px solid #f90", "outline: solid #f90; outline-width: 3px"),
            (".card:hover .tag", ".card:hover li"),
            ("@media print", ".gone:hover { color: red; }\n@media print"),
            ("gap: 4px", "gap: 0.25rem"),
        ],
    ),
    *_edits(
        "nested",
        [("#058", "#085"), ("width: 100%", "width: 50%")],
        [("#058", "#005588"), ("&:hover { background:", "&:hover { background-color:")],
    ),
]
EDITS = {f"{edit.way}{number}": edit for number, edit in enumerate(_EDITS)}


def story_ids(name: str) -> list[str]:
    return [f"{name}--plain", f"{name}--long"]


def card_files(name: str, is_edited: bool) -> dict[str, str]:
    edit = EDITS[name]
    files = WAYS[edit.way] | {"Card.stories.jsx": _STORIES.replace("NAME", name)}
    pairs = zip(edit.replacements[::2], edit.replacements[1::2], strict=True)
    for old, new in pairs if is_edited else []:
        assert any(old in source for source in files.values()), (name, old)
        files = {file: source.replace(old, new) for file, source in files.items()}
    return {f"src/{name}/{file}": source for file, source in files.items()}


def seeded_project(major: int, is_edited: bool) -> Files:
    frame = {
        path: content.replace(b"src/*.stories", b"src/**/*.stories")
        for path, content in project_files("changing", major).items()
        if not path.startswith("src/")
    }
    cards = [card_files(name, is_edited) for name in EDITS]
    return frame | {path: source.encode() for card in cards for path, source in card.items()}
