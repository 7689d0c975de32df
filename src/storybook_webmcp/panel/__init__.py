"""The read-only WebMCP panel. It sees a snapshot and nothing else."""
