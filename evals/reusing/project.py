"""A Storybook whose cards depend on each kind of input, and the edits that can be made to it."""

import json
import random
import re
from pathlib import Path

from evals.harness.files import Files
from evals.harness.npm import newest_major
from evals.harness.projects import project_files

BUILDERS = {"vite": ("asked", "react-vite"), "webpack": ("webpack-react", "react-webpack5")}
CARDS = ("tea", "jam", "rye")
_IMAGE = '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="10"/></svg>'
_STORY = """import React from 'react';
import { shop } from '../shop.js';
import { label } from './v0/label.js';
import drawing from './drawing.svg';
import './card.css';
import './busy.css';

export default { title: 'NAME' };
const fromWorker = () => new Promise((done) => {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }) => done({ worked: data });
});
export const Card = {
  loaders: [
    () => fetch('NAME.json').then((response) => response.json()),
    () => import('./lazy.js').then(({ lazy }) => ({ lazy })),
    ...('NAME' === 'rye' ? [fromWorker] : []),
  ],
  render: (_, { loaded }) => (
    <div className="NAME">
      <h1>{shop} {label} 10</h1>
      <p>{loaded.price} {loaded.lazy} {loaded.worked}</p>
      <img alt="Photo" src="NAME.svg" /> <img alt="Drawing" src={drawing} />
    </div>
  ),
};
"""
_FILES = {
    ".storybook/preview.js": "import '../src/all.css';\nexport default {};",
    ".storybook/preview-head.html": "<style>h1 { margin: 10px }</style>",
    "src/all.css": "p { padding: 10px }",
    "src/shop.js": "export const shop = 'Shop 10';",
    "src/unused.js": "export const unused = 10;",
    "src/NAME/Card.stories.jsx": _STORY,
    "src/NAME/busy.css": ".NAME.busy { margin: 10px }",
    "src/NAME/card.css": ".NAME { padding: 10px } .NAME:hover { margin: 10px }",
    "src/NAME/drawing.svg": _IMAGE,
    "src/NAME/lazy.js": "export const lazy = 'Lazy 10';",
    "src/NAME/v0/label.js": "export const label = 'First 10';",
    "src/NAME/v1/label.js": "export const label = 'Second 10';",
    "src/NAME/worker.js": "postMessage('Worked 10');",
    "public/NAME.json": '{ "price": 10 }',
    "public/NAME.svg": _IMAGE,
}
# Each file's last number is the one that shows.
_LAST_NUMBER = re.compile(r"\b\d\d(?=\D*\Z|</h1>)")


def files_for(builder: str) -> Files:
    name, framework = BUILDERS[builder]
    main = {
        "framework": f"@storybook/{framework}",
        "stories": ["../src/**/*.stories.jsx"],
        "staticDirs": ["../public"],
        "addons": ["@storybook/addon-webpack5-compiler-swc"] if builder == "webpack" else [],
    }
    own = {
        path.replace("NAME", card): text.replace("NAME", card).encode()
        for path, text in _FILES.items()
        for card in CARDS
    }
    frame = project_files(name, newest_major())
    return {path: one for path, one in frame.items() if "/" not in path} | {
        ".storybook/main.js": f"export default {json.dumps(main)};".encode(),
        **own,
    }


def edit(folder: Path, chance: random.Random) -> str:
    """Makes one edit, and says which."""
    card = chance.choice(CARDS)
    what = chance.choice([*_FILES, "namesake", "story"]).replace("NAME", card)
    if what == "namesake":
        story = folder / f"src/{card}/Card.stories.jsx"
        text = story.read_text()
        story.write_text(text.replace(*(("v0/", "v1/") if "v0/" in text else ("v1/", "v0/"))))
    elif what == "story":
        extra = folder / "src/Extra.stories.jsx"
        if extra.exists():
            extra.unlink()
        else:
            extra.write_text("export default {}; export const One = () => 'Extra';")
    else:
        text = (folder / what).read_text()
        # Among three values, so that a file often returns to bytes that it has had.
        step = chance.choice([1, 2])
        edited = _LAST_NUMBER.sub(lambda old: str(10 + (int(old[0]) - 10 + step) % 3), text)
        (folder / what).write_text(edited)
    return what
