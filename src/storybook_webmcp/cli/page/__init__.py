"""What runs in each page of the command, before Storybook's own scripts."""
