"""What the panel says, as plain data."""
