"""Uses the story on screen as a person would, and writes that down as a play function."""
