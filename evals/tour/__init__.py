"""What `make demo` plays: an agent and a person taking turns in the demo Storybook."""
