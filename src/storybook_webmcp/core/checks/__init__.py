"""What was observed of a story, and what is wrong with it."""
