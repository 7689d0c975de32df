"""A person and an agent share the lab Storybook, in an order that a seed decides.

`planner` draws each step from the pages in `lab`, the calls in `agent` and the acts in `person`.
`stage` plays it in the browser, where witness.js, witness_preview.js and resources.js record what
really happened, and `checks` judges that record. `walk` is the loop.
"""
