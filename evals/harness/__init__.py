"""Real Storybooks in a real Chromium. `evals/conftest.py` lists the fixtures; `tab` is the way in.

Making a Storybook: `projects` (its files), `npm` (its dependencies), `builds` and `cache` (a static
build), `server` and `dev` (serving it). Driving one: `chromium`, then `tab` (the agent) with its
`preview` (what is on screen), `person` (mouse and keyboard) and `manager` (Storybook's API).
"""
