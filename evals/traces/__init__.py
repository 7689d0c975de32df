"""Records the events of real previews, for the tests in tests/preview."""
