"""The person's tab: the story on screen, writes, undo, sweeps and docs."""
