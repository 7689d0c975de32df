"""The session over a preview, and what watches and isolates its frame."""
