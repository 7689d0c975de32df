"""The only code that knows Storybook: its API, globals, event names, payloads and DOM ids."""
