"""The result of a write: what changed, whether that is verified, and what can be edited now."""

from storybook_webmcp.core.checks.describe import describe_outcome
from storybook_webmcp.core.compilers.view import page_id
from storybook_webmcp.core.cutting import Cutter, fit
from storybook_webmcp.core.json_value import JsonObject, same
from storybook_webmcp.tab.core.changes import describe_changes
from storybook_webmcp.tab.write import Written
from storybook_webmcp.webmcp.capabilities import SUBJECTS, schema_in
from storybook_webmcp.webmcp.core.describe import describe_controls
from storybook_webmcp.webmcp.tool import Request


async def write_result(
    request: Request, action: str, written: Written, extra: JsonObject, opened: bool = False
) -> JsonObject:
    before = written["before"]
    view = request["tab"].view()
    hashes = await request["hashes"](view)
    schema_changed = any(not same(schema_in(view, one), schema_in(before, one)) for one in SUBJECTS)

    def build(cutter: Cutter) -> JsonObject:
        result: JsonObject = {
            "ok": True,
            "action": action,
            "storyId": page_id(before),
            "changes": describe_changes(written["changes"], cutter),
            "verified": written["verified"],
            "render": describe_outcome(written["outcome"]),
            **extra,
        }
        if written["note"]:
            result["note"] = written["note"]
        if (opened or schema_changed) and page_id(view) == page_id(before):
            result["controls"] = describe_controls(view, cutter)
            result["capabilities"] = hashes
        return result

    return fit(build)
