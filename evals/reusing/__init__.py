"""A seeded walk of edits, each answered with reuse and without."""
