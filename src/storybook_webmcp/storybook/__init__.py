"""Reads Storybook, follows its events, and acts on it."""
