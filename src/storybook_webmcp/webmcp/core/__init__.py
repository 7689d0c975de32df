"""What the tools decide: the limits of their input, and the fields of their results."""
