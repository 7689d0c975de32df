"""Reading what Storybook documents: props, code and docs pages."""
