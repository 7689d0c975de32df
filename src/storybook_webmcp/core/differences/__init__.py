"""From two snapshots to what an edit changed. In the order of the work:

`matching` pairs the nodes. `mismatches` lists how the pairs differ, with `content` and `styles`,
and drops what only follows. `changes` gathers a story's mismatches by cause. `comparison` keeps
those that a second snapshot confirms, and `summary` groups them across stories.
"""
