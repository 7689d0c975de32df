"""The `check` verb: from its options to a record."""

from typing import Final

from js_browser import Promise
from storybook_webmcp.cli.baselines import GitBaseline, check_as_baseline
from storybook_webmcp.cli.core.addresses import as_url, without_secrets
from storybook_webmcp.cli.core.against import (
    renames,
    sound_baselines,
    under_new_names,
    with_before,
)
from storybook_webmcp.cli.core.globals import require_few_enough
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.record import Found
from storybook_webmcp.cli.core.shards import share_of
from storybook_webmcp.cli.core.suspects import place_in_sources
from storybook_webmcp.cli.opening import Storybook, open_build, open_copy, open_url, paths_of
from storybook_webmcp.cli.out_folder import is_out_folder, read_baseline
from storybook_webmcp.cli.project.copies import Copy
from storybook_webmcp.cli.project.project import Project, Revision, is_project
from storybook_webmcp.cli.reaching import is_build
from storybook_webmcp.cli.runner import Checked, Job, Runner
from storybook_webmcp.origins.core.edits import may_be_loaded
from storybook_webmcp.runs.core.selection import select

_DOUBTS: Final = {
    "no-own-stories": "A --file has no stories of its own, so all stories were checked.",
    "no-importers": (
        "--file does not follow imports, so other stories may use those files. Leave it out to "
        "check every story."
    ),
}


def _is_a_ref(against: str) -> bool:
    """A branch may have the name of a folder that is no baseline, such as `docs`."""
    is_a_baseline = is_out_folder(against) or is_build(against)
    return bool(against) and not is_a_baseline and not as_url(against)


async def _open(
    given: str, project: Project | None, revision: Revision | None, options: Options
) -> Storybook:
    if project is not None and not as_url(given) and not is_build(given):
        return await open_copy(
            Copy(project, None), given, None, [] if revision is None else revision.changed, options
        )
    opened = await (
        open_url(given, options) if as_url(given) else open_build(given, given, options)
    )
    if revision is None:
        return opened
    is_sharing = opened["isDev"] and revision.keeps_packages()
    return {**opened, "paths": paths_of(revision.project, None), "sharesPackages": is_sharing}


async def job_for(runner: Runner, storybook: Storybook) -> tuple[Job, str]:
    """With a note on how its stories differ from those that were asked for, or ""."""
    options = runner.options
    selection = select(storybook["index"], options["selection"], [], False, "")
    own = share_of(selection["entries"], options["shard"])
    require_few_enough(options, len(own))
    job: Job = {
        "storybook": storybook,
        "chosen": selection["entries"],
        "stories": own,
        "combinations": await runner.combinations(storybook),
        "baselines": {} if options["out"] or options["watch"] else None,
        "earlier": None,
        "edited": {},
    }
    return job, _DOUBTS.get(selection["doubt"], "")


async def compare_with(runner: Runner, job: Job, earlier: Found) -> Checked:
    index = job["storybook"]["index"]
    renamed = renames(earlier["record"]["index"], index)
    earlier = under_new_names(earlier, renamed, index)
    baselines, notes = sound_baselines(earlier, await runner.environment())
    found = await runner.run({**job, "baselines": baselines, "earlier": earlier})
    found["record"]["notes"].extend(notes)
    return {**found, "record": with_before(found, earlier, renamed, runner.options)}


async def check(runner: Runner) -> Found:
    options = runner.options
    given, against = options["targets"][0], options["against"]
    is_own = (
        not as_url(given)
        and not is_build(given)
        and (is_project(given, options) or bool(options["configDir"]))
    )
    is_by_git = _is_a_ref(against) and not is_project(against, options)
    if is_by_git and not is_own and not is_project(".", options):
        raise bad_usage(
            f"--against {without_secrets(against)} is no URL, build or --out folder. For a git "
            "ref, run this in the project's folder, or give --config-dir."
        )
    project = Project(given if is_own else ".", options) if is_own or is_by_git else None
    revision = Revision(project, against) if project is not None and is_by_git else None
    earlier = (
        read_baseline(against, runner.screenshots) if against and is_out_folder(against) else None
    )
    if earlier is not None:
        runner.follow(earlier["record"]["environment"])
    opening = Promise.resolve(
        _open(
            given,
            project if is_own or as_url(given) or is_build(given) else None,
            revision,
            options,
        )
    )
    # Either may fail first, and should not wait for the other to say so.
    await Promise.all([runner.browser(), opening])
    job, doubt = await job_for(runner, await opening)
    git = None if revision is None else GitBaseline(runner, revision)
    edits = {} if revision is None else revision.edits()
    if git is not None:
        earlier = await git.found(job)
    elif against and earlier is None:
        old = Project(against, options) if not as_url(against) and not is_build(against) else None
        opened = await _open(against, old, None, options)
        earlier = await check_as_baseline(runner, job, opened, None)
    if project is not None:
        job["edited"] = {file: project.digest_of(file) for file in edits if may_be_loaded(file)}
    found = await (runner.run(job) if earlier is None else compare_with(runner, job, earlier))
    if project is not None and earlier is not None:
        built = [] if revision is None else revision.untraceable(bool(options["prepare"]))
        loaded = found["sources"]
        sources = None if loaded is None else {key: [*x, *built] for key, x in loaded.items()}
        place_in_sources(found["record"], edits, sources, project.sheets)
    if git is not None:
        git.note_agreement(found["record"])
    found["record"]["notes"].insert(0, doubt)
    return {"record": found["record"], "snapshots": found["snapshots"]}
