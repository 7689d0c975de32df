"""The `accept` verb: adds the differences of an `--out` folder to the known file."""

from storybook_webmcp.cli.core.gate import Gate
from storybook_webmcp.cli.core.known import with_differences
from storybook_webmcp.cli.core.known_file import stored_known
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.core.reporters.report import brief, printable
from storybook_webmcp.cli.files import json_text, read_known_file, write_whole
from storybook_webmcp.cli.out_folder import read_out
from storybook_webmcp.cli.output import print_out
from storybook_webmcp.cli.screenshots import Screenshots
from storybook_webmcp.core.text import counted, echo, listing, unique
from storybook_webmcp.differences.core.summary import difference_in_words


async def accept(options: Options) -> int:
    folder, ids, file = options["targets"][0], options["targets"][1:], options["known"]
    known = read_known_file(file, True)
    record = read_out(folder, Screenshots())["record"]
    if record["before"] is None:
        raise bad_usage(f"{folder} has no differences, since it was written without --against.")
    differences = Gate(record).decisions()
    all_ids = unique([one["id"] for one in differences])
    if unknown := [one for one in ids if one not in all_ids]:
        raise bad_usage(
            f"{folder} has no difference {echo(unknown[0])}. It has: {listing(all_ids) or 'none'}."
        )
    chosen = [one for one in differences if not ids or one["id"] in ids]
    updated = with_differences(known, chosen)
    write_whole(file, json_text(stored_known(updated)))
    left = [one["id"] for one in Gate({**record, "known": updated}).awaiting()]
    lines = [
        *[f"  {one['id']}  {brief(difference_in_words(one))}" for one in chosen],
        printable(f"Accepted {counted(len(chosen), 'difference')}. Commit {file}."),
        *([f"Not accepted: {' '.join(left)}"] if left else []),
    ]
    await print_out("\n".join(lines) + "\n")
    return 0
