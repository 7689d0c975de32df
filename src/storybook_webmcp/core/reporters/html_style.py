"""The style sheet of the HTML report."""

from typing import Final

STYLE: Final = """
:root {
  color-scheme: light dark;
  --page: #f6f7f9; --card: #fff; --text: #1c2127; --quiet: #555e69; --line: #d5dae0;
  --link: #0757ba; --failing: #b3211e; --reported: #845400; --passing: #176b2c;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #15181c; --card: #1f2329; --text: #e6e9ed; --quiet: #a5aeb9; --line: #3b424b;
    --link: #7db7ff; --failing: #ff8f87; --reported: #e9b949; --passing: #6fd388;
  }
}
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui; }
main { max-width: 72rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
a { color: var(--link); }
.failing { --status: var(--failing); }
.reported { --status: var(--reported); }
.passing { --status: var(--passing); }
.existing, .known { --status: var(--quiet); }
h1, h3 b { color: var(--status); }
h1 { margin: .5rem 0 0; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
h3 { margin: 0 0 .5rem; font-size: 1rem; font-weight: 500; white-space: pre-wrap; }
.note, dt, figcaption, output, small { color: var(--quiet); }
[role=search] { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center; }
input, select {
  padding: .3rem .5rem; border: 1px solid var(--quiet); border-radius: 4px;
  background: var(--card); color: inherit; font: inherit;
}
article {
  margin: .75rem 0; padding: .75rem 1rem; background: var(--card);
  border: 1px solid var(--line); border-left: 4px solid var(--status); border-radius: 6px;
}
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; margin: .5rem 0; }
dd { margin: 0; white-space: pre-wrap; }
details { border-top: 1px solid var(--line); }
details p { margin: .5rem 0; }
summary { padding: .3rem 0; cursor: pointer; }
small { display: inline-block; margin-left: .5rem; }
code { font: 13px ui-monospace, monospace; user-select: all; }
.pictures {
  display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
}
figure { margin: 0; }
figure a { position: relative; display: block; overflow: hidden; border: 1px solid var(--line); }
img { position: absolute; }
.outline { position: absolute; outline: 2px solid #e5009c; outline-offset: 1px; }
"""
