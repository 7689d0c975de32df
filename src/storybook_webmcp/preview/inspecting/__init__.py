"""Reads the story on screen for an agent. Nothing here focuses, scrolls or sends an event."""
