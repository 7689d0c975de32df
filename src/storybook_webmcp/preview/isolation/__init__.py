"""Keeps a hidden frame's stories from touching the person's tab, or each other."""
