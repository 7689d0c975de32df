"""The state of a preview, and the reducer that keeps it up to date from events."""
