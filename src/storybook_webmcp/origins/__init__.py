"""Where a style was written, in its author's words: the selector, file, line and component."""
