"""Where a change has no file: those of its story's files that are not as the baseline had them."""

from typing import TypeAlias

from storybook_webmcp.origins.core.edits import may_be_loaded
from storybook_webmcp.runs.core.inputs import Inputs
from storybook_webmcp.runs.core.results import Result, changes_in
from storybook_webmcp.runs.core.reuse import batch_key

# By a file's path on the server.
_Digests: TypeAlias = dict[str, str]


def _digests(inputs: Inputs, key: str) -> _Digests:
    files = [inputs["files"][at] for at in inputs["batches"].get(key, [])]
    return {name.split(" ", 1)[1].split("?")[0]: parts[""]["digest"] for name, parts in files}


def _is_own(path: str) -> bool:
    return may_be_loaded(path) and not any(x in path for x in ["node_modules/", "@", "://"])


class Suspects:
    def __init__(self) -> None:
        # By a batch's key, what it loaded when it last agreed with its baselines.
        self._agreed: dict[str, _Digests] = {}

    def name(self, results: list[Result], inputs: Inputs) -> None:
        batches: dict[str, list[Result]] = {}
        for result in results:
            batches.setdefault(batch_key(result), []).append(result)
        for key, own in batches.items():
            changes, now = [x for one in own for x in changes_in(one)], _digests(inputs, key)
            # Only a server that bundles nothing gives each source by its name.
            if changes and key in self._agreed and own[0]["file"].removeprefix("./") in now:
                edited = [x for x in now if now[x] != self._agreed[key].get(x) and _is_own(x)]
                for change in [one for one in changes if not one["details"].get("file")]:
                    change["details"]["suspects"] = [*edited]
            elif now and not changes:
                self._agreed[key] = now
