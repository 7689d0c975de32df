"""Helpers for JavaScript values, the DOM and timers. They know nothing of Storybook."""
