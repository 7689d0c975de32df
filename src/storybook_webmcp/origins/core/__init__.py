"""Reads selectors and source files as text."""
