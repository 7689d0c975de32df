"""Builds or serves a project's Storybook, as it is now or as it was at a commit."""
