"""What the command decides: its options, its share of the stories, and what fails it."""
