"""What is told of a story's elements, and how steps on them become a play function."""
