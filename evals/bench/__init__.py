"""`make bench`: what the addon costs, beside the alternatives. See docs/performance.md."""
