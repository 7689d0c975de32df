"""Holds the addon to its rule: an agent can edit what the Controls panel lets a person edit."""
