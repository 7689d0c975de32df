"""addon-a11y's findings, from tens of kilobytes to a few hundred bytes."""

import re
from typing import Final

from storybook_webmcp.core.json_value import Json, JsonObject, as_list, as_names, as_object, as_text
from storybook_webmcp.core.masking.mask import mask_text
from storybook_webmcp.core.preview.errors import told
from storybook_webmcp.core.preview.state import Preview
from storybook_webmcp.core.text import cut, one_line

TARGETS_KEPT: Final = 3
_LENGTHS: Final = {"html": 160, "why": 260, "target": 120}
_SEVERITY: Final[dict[str, int]] = {"critical": 0, "serious": 1, "moderate": 2, "minor": 3}


_TAG = re.compile(r"^<([^ >]+)")
_FIRST_CLASS = re.compile(r'^<[^>]* class="([^ "]+)')


def element_kind(html: str) -> str:
    """Its tag and its first class, since later ones tend to name a variant or a state."""
    return ".".join([*_TAG.findall(html), *_FIRST_CLASS.findall(html)])


def severity(rule: JsonObject) -> int:
    return _SEVERITY.get(as_text(rule.get("impact")), len(_SEVERITY))


def _is_off(preview: Preview) -> bool:
    parameters = preview["a11yParameters"]
    return parameters.get("disable") is True or parameters.get("test") == "off"


def scans_by_itself(preview: Preview) -> bool:
    return not (_is_off(preview) or preview["a11yManual"])


def _rules(reported: Json, secrets: list[str]) -> list[Json]:
    def shown(text: Json, limit: int) -> str:
        return cut(one_line(mask_text(as_text(text), secrets)), limit)

    def element(found: JsonObject) -> JsonObject:
        return {key: shown(found[key], limit) for key, limit in _LENGTHS.items() if key in found}

    return [
        {
            **rule,
            **element(rule),
            "targets": [shown(target, _LENGTHS["target"]) for target in as_names(rule["targets"])],
            # An example of each kind of element, by which a run tells causes apart.
            "elements": {
                kind: element(as_object(one)) for kind, one in as_object(rule["elements"]).items()
            },
        }
        for rule in sorted([as_object(one) for one in as_list(reported)], key=severity)
    ]


def current_report(preview: Preview) -> JsonObject | None:
    """`{violations, incomplete?}`, each worst first, for a story that is at rest on screen."""
    report = as_object(preview["render"]["a11y"])
    # A scan that the person asked for is not repeated, so it lapses.
    has_lapsed = preview["render"]["moved"] and not scans_by_itself(preview)
    if "violations" not in report or has_lapsed:
        return None
    described: JsonObject = {"violations": _rules(report["violations"], preview["secrets"])}
    incomplete = _rules(report.get("incomplete"), preview["secrets"])
    return {**described, "incomplete": incomplete} if incomplete else described


def why_unscanned(preview: Preview, has_addon: bool) -> str:
    error = as_text(as_object(preview["render"]["a11y"]).get("error"))
    reasons = [
        (error != "", "The scan failed: " + told(error, preview["secrets"], _LENGTHS["why"])),
        (not has_addon, "addon-a11y is missing from this Storybook."),
        (_is_off(preview), "Scans are off, by parameters.a11y."),
        (preview["a11yManual"], "Scans are manual, by globals.a11y.manual."),
    ]
    return next((reason for holds, reason in reasons if holds), "addon-a11y sent no report.")
