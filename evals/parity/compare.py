"""The differences between one story's Controls panel and what the addon says of it."""

from collections.abc import Iterable

from jsonschema import Draft202012Validator

from evals.harness.calls import Json

# The only reasons for which a row with a live input may be withheld from an agent.
ON_PURPOSE = {"excluded", "file", "function", "lossy", "no-options", "symbol"}

METASCHEMA = Draft202012Validator(Draft202012Validator.META_SCHEMA)


def control_faults(live_rows: Iterable[str], controls: Json) -> list[str]:
    live = set(live_rows)
    editable = {control["name"] for control in controls["editable"]}
    reasons = {control["name"]: control["reason"] for control in controls.get("skipped", [])}
    extra = [f"{name}: editable, but the panel has no live input" for name in editable - live]
    missing = [
        f"{name}: live in the panel, but not editable ({reasons.get(name, 'no reason given')})"
        for name in live - editable
        if reasons.get(name) not in ON_PURPOSE
    ]
    return sorted(extra + missing)


def schema_faults(tools: Iterable[Json]) -> list[str]:
    return [
        f"{tool['name']}: invalid schema at {error.json_path}: {error.message}"
        for tool in tools
        for error in METASCHEMA.iter_errors(tool["inputSchema"])
    ]
