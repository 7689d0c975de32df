"""The results of the docs tool, and where each page of them ends."""
