"""The earlier side of a comparison, where that is a Storybook which must be checked first."""

import re

from js_node import fs, path, process
from storybook_webmcp.cli.cache import Cache
from storybook_webmcp.cli.core.against import agreeing_inputs, chosen_then, renames
from storybook_webmcp.cli.core.record import Found, Record
from storybook_webmcp.cli.core.shards import WHOLE
from storybook_webmcp.cli.files import is_folder, sha_of
from storybook_webmcp.cli.opening import Storybook, open_copy
from storybook_webmcp.cli.project.copies import Copy
from storybook_webmcp.cli.project.project import Project, Revision
from storybook_webmcp.cli.runner import Job, Runner
from storybook_webmcp.core.errors import RefusalError
from storybook_webmcp.core.json_value import to_text
from storybook_webmcp.core.text import unique

_FOR_THE_PAGE = re.compile(r"(?:STORYBOOK|VITE|NEXT_PUBLIC|REACT_APP|PUBLIC|NG_APP)_[^=]*|NODE_ENV")
_VARIABLE = re.compile(r"env(?:\.|\[[\"'])([A-Za-z_][A-Za-z0-9_]*)")
_CONFIG = re.compile(r"[^/]*\.(?:config|env)(?:\.[^/]*)?|\.env[^/]*")


async def check_as_baseline(
    runner: Runner, job: Job, old: Storybook, earlier: Found | None
) -> Found:
    """Those of its stories that the job's are compared with, or that the same flags choose."""
    renamed = renames(old["index"], job["storybook"]["index"])
    wanted = {
        *[renamed.get(one["id"], one["id"]) for one in job["stories"]],
        *[one["id"] for one in chosen_then(old["index"], runner.options)],
    }
    stories = [one for one in old["index"] if one["id"] in wanted]
    found = await runner.run(
        {
            **job,
            "storybook": old,
            "chosen": stories,
            "stories": stories,
            "baselines": {},
            "earlier": earlier,
            "edited": {},
        }
    )
    if old is not job["storybook"]:
        await runner.release(old)
    if problem := found["record"]["problem"]:
        raise RefusalError("STORYBOOK_NOT_READY", f"The baseline could not be checked: {problem}")
    return {"record": found["record"], "snapshots": found["snapshots"]}


def _outside_git(project: Project) -> list[object]:
    """What a build takes from the machine: `.env` files, and variables that it may read."""
    folders = unique([project.folder, project.root])
    config_dir = path.join(project.folder, project.config_dir)
    files = [
        *[
            path.join(x, name)
            for x in folders
            for name in fs.readdirSync(x)
            if _CONFIG.fullmatch(name) is not None
        ],
        *[path.join(config_dir, name) for name in fs.readdirSync(config_dir)],
    ]
    texts = {
        x: fs.readFileSync(x).toString() for x in files if fs.existsSync(x) and not is_folder(x)
    }
    read: list[str] = _VARIABLE.findall("".join(texts.values()))
    variables = [
        [x, process.env[x]]
        for x in sorted(process.env.keys())
        if x in read or _FOR_THE_PAGE.fullmatch(x) is not None
    ]
    return [
        variables,
        [text for file, text in texts.items() if path.basename(file).startswith(".env")],
    ]


class GitBaseline:
    def __init__(self, runner: Runner, revision: Revision) -> None:
        self._runner = runner
        self._revision = revision
        self._cache = Cache(revision.project, runner.options, runner.screenshots)
        self._key = ""

    async def found(self, job: Job) -> Found:
        keys = await self._keys(job)
        for key in keys:
            if cached := self._cache.read(key):
                self._key = key
                return cached
        revision, now = self._revision, job["storybook"]
        # With nothing edited, our build of the working tree is that of the commit too.
        is_same = now["hasSources"] and not revision.changed
        copy = Copy(revision.project, revision)
        old = (
            now
            if is_same
            else await open_copy(copy, revision.name, now, revision.changed, self._runner.options)
        )
        found = await check_as_baseline(self._runner, job, old, self._cache.last_used())
        found["record"]["build"] = revision.commit
        self._key = keys[-1]
        self._cache.write(self._key, found)
        return found

    def note_agreement(self, record: Record) -> None:
        """Keeps the inputs of the batches that came out just as the baseline's did.

        An edited rule that no story uses is found only by loading its sheet, so then none is kept.
        """
        before = record["before"]
        if before is not None and not any(one["rule"] for one in before["uncovered"]):
            self._cache.add_inputs(self._key, agreeing_inputs(record))

    async def _keys(self, job: Job) -> list[str]:
        """A baseline of all stories does for any of them."""
        options, project, now = self._runner.options, self._revision.project, job["storybook"]
        common = [
            await self._runner.settings(),
            self._revision.commit,
            project.from_root(path.join(project.folder, project.config_dir)),
            [now["isDev"], now["hasSources"], options["prepare"], job["combinations"]],
            _outside_git(project),
        ]
        is_whole = not options["selection"] and options["shard"] == WHOLE
        own = [options["selection"], options["shard"], [one["id"] for one in job["stories"]]]
        return [sha_of(to_text(one)) for one in [common, *([] if is_whole else [[common, own]])]]
