"""A Storybook addon that compiles the live story into WebMCP tools."""
