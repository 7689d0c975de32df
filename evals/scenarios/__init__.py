"""One browser test for each promise of the tools. They assert on the preview as well."""
