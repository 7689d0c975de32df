"""What the tab decides: the edits of a write, a sweep or an undo, and what the panel lists."""
