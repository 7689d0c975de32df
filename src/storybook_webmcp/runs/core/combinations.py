"""The combinations of globals that a run checks, for the tool and the command alike."""

from storybook_webmcp.core.compilers.field import Field
from storybook_webmcp.core.compilers.globals import as_stored
from storybook_webmcp.core.compilers.steps import combinations
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import Json, JsonObject
from storybook_webmcp.core.limits import RUN_CHECKS
from storybook_webmcp.core.maybe import or_null
from storybook_webmcp.runs.core.results import Combination


def require_few_checks(story_count: int, value_counts: list[int], advice: str) -> None:
    total = max(story_count, 1)
    for count in value_counts:
        total *= count
    if total > RUN_CHECKS:
        limit = f"The run has {total} checks, stories times combinations, and at most {RUN_CHECKS}"
        raise RefusalError("INVALID_INPUT", f"{limit} are allowed. {advice}".strip())


def global_combinations(
    fields: list[Field], choices: list[list[Json]], stored: JsonObject
) -> list[Combination]:
    """`stored` fills in what a value for the viewport or the background leaves out."""

    def combination(row: list[Json]) -> Combination:
        pairs = [(field, row[at]) for at, field in enumerate(fields)]
        return {
            "given": {field["name"]: value for field, value in pairs},
            "sent": {one["name"]: or_null(as_stored(one, value, stored)) for one, value in pairs},
        }

    return [combination(row) for row in combinations(choices)]
