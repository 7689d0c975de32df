"""Inspecting, pointing and interacting: the two tools, and all that only they use."""
