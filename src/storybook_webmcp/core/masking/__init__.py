"""Keeps the values of excluded controls out of results."""
