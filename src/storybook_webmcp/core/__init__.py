"""Pure decisions on plain JSON. Imports nothing else of ours, and runs in CPython too."""
