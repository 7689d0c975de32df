"""Scenarios in a real browser, and the Storybooks that they run on."""
