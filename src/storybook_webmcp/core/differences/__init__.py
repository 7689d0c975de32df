"""What changed between two snapshots of a story, by cause."""
