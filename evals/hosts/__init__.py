"""The MCP servers through which a coding agent reaches the tab, at their locked versions."""
