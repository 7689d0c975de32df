"""A run over many stories: which ones, and what was found, grouped by cause."""
