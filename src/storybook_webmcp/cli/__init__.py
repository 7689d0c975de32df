"""The command, in Node: its target, its browser and its files."""
