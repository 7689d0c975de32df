"""The shapes of what the adapter hands out and takes."""
