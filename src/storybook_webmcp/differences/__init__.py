"""What an edit changed. This folder takes a snapshot of a story, and `core/` compares two."""
