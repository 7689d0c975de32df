"""Measurements on clones of public projects. docs/performance.md says how to prepare them."""
