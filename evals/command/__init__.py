"""The compiled command, on real Storybooks in a real browser."""
