"""What every page view loads, and what every agent reads, stays small."""

from evals.bench import size


def test_the_entry_as_storybook_emits_it(major):
    assert size.gzipped_entry("lab", major) <= size.MOST_ENTRY_BYTES


def test_the_tool_definitions_on_the_review_story(tab, demo):
    tools = size.review_tools(tab, demo)
    assert len(tools) == 12
    assert size.json_bytes(tools) <= size.MOST_DEFINITION_BYTES
