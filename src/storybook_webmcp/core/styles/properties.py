"""Which properties inherit, and which are two names for the same side of a box."""

import re
from typing import Final

_INHERITED = re.compile(
    r"(?:--|font-|list-style-|white-space|text-(?:align|indent|transform|shadow|wrap|rendering"
    r"|emphasis|underline|orientation)|fill|stroke|-webkit-(?:text-(?:fill|stroke)|font|border-"
    r"(?:horizontal|vertical))|(?:color|color-scheme|accent-color|caret-color|cursor|direction"
    r"|visibility|line-height|letter-spacing|word-spacing|word-break|overflow-wrap|hyphens|tab-size"
    r"|quotes|pointer-events|writing-mode|border-collapse|caption-side|empty-cells"
    r"|scrollbar-color|image-rendering)\Z)"
)
_LOGICAL = re.compile(r"block|inline|start|end")
# The sides at which blocks and lines of left-to-right text start and end.
_SIDES: Final = {
    "horizontal-tb": ["top", "bottom", "left", "right"],
    "vertical-rl": ["right", "left", "top", "bottom"],
    "vertical-lr": ["left", "right", "top", "bottom"],
    "sideways-rl": ["right", "left", "top", "bottom"],
    "sideways-lr": ["left", "right", "bottom", "top"],
}
_SIDED: Final = [
    "margin-*",
    "padding-*",
    "scroll-margin-*",
    "scroll-padding-*",
    "border-*-width",
    "border-*-style",
    "border-*-color",
]


def is_inherited(name: str) -> bool:
    return _INHERITED.match(name) is not None


def other_names(writing_mode: str, direction: str) -> dict[str, str]:
    """Each logical property's physical one, and the other way round."""
    top, bottom, left, right = _SIDES.get(writing_mode, _SIDES["horizontal-tb"])
    block = {"start": top, "end": bottom}
    inline = {"start": right, "end": left} if direction == "rtl" else {"start": left, "end": right}
    is_level = top == "top"
    pairs: list[tuple[str, str]] = []
    for axis, sides in [("block", block), ("inline", inline)]:
        is_across = is_level == (axis == "inline")
        for bound in ["", "min-", "max-"]:
            pairs.append((f"{bound}{axis}-size", bound + ("width" if is_across else "height")))
        for end, side in sides.items():
            pairs.append((f"inset-{axis}-{end}", side))
            pairs.extend(
                (form.replace("*", f"{axis}-{end}"), form.replace("*", side)) for form in _SIDED
            )
    for block_end, one in block.items():
        for inline_end, other in inline.items():
            corner = f"{one}-{other}" if is_level else f"{other}-{one}"
            pairs.append((f"border-{block_end}-{inline_end}-radius", f"border-{corner}-radius"))
    return dict([*pairs, *[(physical, logical) for logical, physical in pairs]])


def physical_names(writing_mode: str, direction: str) -> dict[str, str]:
    """By each logical property."""
    names = other_names(writing_mode, direction)
    return {one: other for one, other in names.items() if _LOGICAL.search(one) is not None}
