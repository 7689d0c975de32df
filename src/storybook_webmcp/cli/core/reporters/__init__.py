"""A report of the command, for a terminal, a pull request, a CI system and a browser."""
