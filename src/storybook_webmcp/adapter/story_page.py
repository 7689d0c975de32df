"""What Storybook itself puts in a preview's page, around the story."""

from typing import Final

STORY_ROOT: Final = "#storybook-root"
# Its loaders and error screens, which are always there, if hidden.
OWN_SCREENS: Final = "body > .sb-wrapper"
# With those, the docs page and what its addons lay over a story.
STORYBOOKS_OWN: Final = (
    f"{OWN_SCREENS}, #storybook-docs, #storybook-highlights-root, "
    "#storybook-a11y-vision-filters, #storybook-addon-measure"
)
