"""Takes a snapshot of a story. It is the only part of comparing that touches the DOM."""
