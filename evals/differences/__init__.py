"""Edits whose differences are known: to plain pages in `cases`, and to a Storybook in `seeded`."""
