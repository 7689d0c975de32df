"""Many stories, over any source of previews. Needs neither a DOM nor the Manager."""
