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
html { scroll-padding-bottom: 5rem; }
[hidden] { display: none !important; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui; }
main { max-width: 72rem; margin: auto; padding: 1rem; overflow-wrap: anywhere; }
a { color: var(--link); }
.failing { --status: var(--failing); }
.reported { --status: var(--reported); }
.passing { --status: var(--passing); }
.existing, .known { --status: var(--quiet); }
h1, article > h3 b { color: var(--status); }
h1 { margin: .5rem 0 0; line-height: 1.2; }
h2 { margin: 2rem 0 .5rem; font-size: 1.2rem; }
summary h2 { display: inline-block; margin-top: 1rem; }
h3 { margin: 0; font-size: 1rem; font-weight: 500; white-space: pre-wrap; }
.note, dt, output, small, .stage summary { color: var(--quiet); }
small { white-space: nowrap; font-size: .875rem; }
summary, button, label { cursor: pointer; }
label { display: inline-flex; gap: .35rem; align-items: center; white-space: nowrap; }
input, select, button { color: inherit; font: inherit; }
code, .values, #accept { font: 14px/1.6 ui-monospace, monospace; }
input:is([type=radio], [type=checkbox]) { width: 1.1rem; height: 1.1rem; margin: 0; }
#words, #accept, select, button {
  padding: .3rem .5rem; border: 1px solid var(--quiet); border-radius: 4px; background: var(--card);
}
[role=search], .views, header, footer {
  display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: center;
}
header { justify-content: space-between; }
footer {
  position: sticky; bottom: 0; z-index: 3; padding: .6rem max(1rem, 50% - 36rem);
  background: var(--card); border-top: 1px solid var(--line);
}
#accept { flex: 1; min-width: 0; }
article {
  margin: .75rem 0; padding: .75rem 1rem; background: var(--card);
  border: 1px solid var(--line); border-left: 4px solid var(--status); border-radius: 6px;
}
article:has(.tick) { --status: var(--reported); }
article:has(.tick:checked) { --status: var(--passing); }
.values { margin: .5rem 0; padding-left: 1.2rem; }
.values i {
  display: inline-block; width: 1em; height: 1em; margin-right: .25em; vertical-align: -.15em;
  border: 1px solid var(--quiet); border-radius: 3px;
  background: linear-gradient(var(--colour) 0 0) #fff;
}
dl { display: grid; grid-template-columns: max-content 1fr; gap: 0 1rem; margin: .5rem 0; }
dd { margin: 0; white-space: pre-wrap; }
.stage p, .stage details { margin: .5rem 0; }
.stage code { user-select: all; }
figure { margin: 0; max-width: var(--width); }
figcaption { padding-block: .25rem; }
.frame {
  position: relative; display: block; overflow: hidden; aspect-ratio: var(--ratio);
  outline: 1px solid var(--line);
  background: repeating-linear-gradient(45deg, var(--page) 0 4px, var(--card) 0 8px);
}
.frame > * { position: absolute; }
.outline { outline: 1px solid #e5009c; outline-offset: 3px; }
article:has(.outlines:not(:checked)) .outline { display: none; }
.pair { display: flex; flex-wrap: wrap; align-items: end; gap: .5rem 1rem; }
.pair figure { flex: 1 1 min(var(--width) / 2, 20rem); }
[type=range] { display: none; flex: 1; max-width: 20rem; }
article:has([value=swipe]:checked) [type=range] { display: block; }
article:has(:is([value=swipe], [value=blink]):checked) .pair {
  display: grid; grid-template-columns: minmax(0, var(--width)); align-items: start;
  & figure { grid-area: 1 / 1; pointer-events: none; }
  & figure + figure { text-align: right; }
  & figcaption { white-space: nowrap; overflow: hidden; }
  & a { pointer-events: auto; }
}
article:has([value=swipe]:checked) .pair figure + figure .frame {
  clip-path: inset(0 0 0 var(--swipe, 50%));
  &::after {
    content: ""; position: absolute; inset: 0 auto 0 var(--swipe, 50%);
    width: 2px; background: #e5009c;
  }
}
article:has([value=blink]:checked) .pair figure { animation: blink 1.2s step-end infinite; }
article:has([value=blink]:checked) .pair figure + figure { animation-delay: -.6s; }
@keyframes blink { 50% { opacity: 0; } }
.grid {
  display: grid; gap: .5rem; align-items: start; margin-top: .75rem;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
}
.grid button { font-size: .8rem; line-height: 1.3; text-align: left; border-color: var(--line); }
.grid .frame { max-width: calc(7rem * var(--ratio)); margin: 0 auto .3rem; }
.grid .outline { display: none; }
.grid [aria-pressed=true] { border-color: var(--link); box-shadow: 0 0 0 1px var(--link); }
"""
