"""The run's sentences tell an agent in a tab what to do next. A shell needs other advice."""

from typing import Final

IN_A_SHELL: Final = {
    " Or search with storybook_find_stories.": "",
    " Search with storybook_find_stories.": "",
    "Storybook cannot tell all that imports those files": "--file does not follow imports",
    "so stories that use them may be left out": "so other stories may use those files",
    "Give {} to check every story.": "Leave it out to check every story.",
    "Storybook cannot tell which stories import those files": "A --file has no stories of its own",
    "Reload the tab, and call again.": "Run it again.",
    "and then call again.": "and run this again.",
    "The command's --against compares them.": "Those stories have no picture on one side.",
    "A second preview": "The preview",
}


def for_a_shell(text: str) -> str:
    for in_a_tab, in_a_shell in IN_A_SHELL.items():
        text = text.replace(in_a_tab, in_a_shell)
    return text
