"""What Storybook and its builders write differently for each server or build of the same code."""

import re

_OF_ONE_SERVER = re.compile(
    r"[?&](?:t=[0-9]{13}|v=[0-9a-f]{8})|[#@] sourceMappingURL=[A-Za-z0-9+/=:;,._~@-]*"
    r"|__webpack_require__\.h = [^\n]*|\"wsToken\":\"[^\"]*\"|STORYBOOK_NETWORK_ADDRESS[^\n]*"
    # Storybook names each `preview` file that it imports after a hash of its path.
    r"|_[0-9]{6,10}(?= from \"|,?\n +(?:hmrPreview|\];))"
    # A table of props says where a package declares each one, by a path from the checkout.
    r"|\"fileName\":\"[^\"]*?(?=node_modules/[^\"]*\",\"name\":)"
)


def without_server_marks(text: str, paths: list[tuple[str, str]]) -> str:
    """`paths` has each folder that differs between checkouts, with what stands for it."""
    for own, common in paths:
        text = text.replace(own, common)
    return _OF_ONE_SERVER.sub("", text)
