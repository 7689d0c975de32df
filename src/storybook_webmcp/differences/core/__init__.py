"""From two snapshots to what an edit changed. In the order of the work:

`matching` pairs the nodes. `mismatches` lists how the pairs differ: in `content`, in `styles`, and
in the `conditional` styles that the `cascade` works out. `folding` drops what only follows.
`causes` finds the edit behind each style, and `changes` gathers a story's mismatches by cause.
`comparison` keeps those that a second snapshot confirms, and `summary` groups them across stories.
"""
