"""What Storybook itself puts in a preview's page, around the story."""

from typing import Final

STORY_ROOT: Final = "#storybook-root"
# Its loaders and error screens, the docs page, and what its addons lay over a story.
STORYBOOKS_OWN: Final = (
    "body > .sb-wrapper, #storybook-docs, #storybook-highlights-root, "
    "#storybook-a11y-vision-filters, #storybook-addon-measure"
)
