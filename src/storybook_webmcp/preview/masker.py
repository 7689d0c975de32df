"""Masks excluded values in what is read from a story's elements."""

from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.text import one_line


class Masker:
    def __init__(self, secrets: list[str]) -> None:
        self.has_masked = False
        # Names and texts have their white space collapsed before they get here.
        self._secrets = [*secrets, *[one_line(one) for one in secrets if one_line(one)]]

    def masked(self, text: str) -> str:
        masked = mask_text(text, self._secrets) if self._secrets else text
        self.has_masked = self.has_masked or masked != text
        return masked
