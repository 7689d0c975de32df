"""What each batch of checks loaded, in a form that holds from one build or server to the next."""

from typing import Final, Protocol, TypedDict

from storybook_webmcp.runs.core.fingerprints import CHUNK, Parts, hashes_in_name

# The digest of a file that is known to be the same without reading it.
TRUSTED: Final = "trusted"


class Loaded(TypedDict):
    # Each as `as_loaded` gives it.
    urls: list[str]
    # Nothing else went into its checks, such as a socket or a request that changes a server.
    isVerifiable: bool


class Inputs(TypedDict):
    # A digest of whatever else decides a result: the browser, the flags and our own code.
    settings: str
    # Each with its name, which is its kind and its address from the Storybook's root.
    files: list[tuple[str, Parts]]
    # By a batch's key, positions in `files`, in the order in which they were loaded.
    batches: dict[str, list[int]]


class Reader(Protocol):
    """Asks the server for a file again."""

    def name_of(self, url: str) -> str:
        """Empty for one that decides nothing."""

    async def read(self, name: str) -> Parts | None:
        """None where its bytes cannot be known. Each is read once, until `forget`."""

    def forget(self) -> None: ...


def as_loaded(kind: str, url: str) -> str:
    """A dev server sends a sheet as a script, unless it is asked for a sheet."""
    return ("sheet " if kind == "stylesheet" else "file ") + url


def _follow(hashes: dict[str, str], olds: list[str], news: list[str]) -> bool:
    """Notes which new hash stands where each old one did. False where two do for one."""
    return len(olds) == len(news) and all(
        hashes.setdefault(x, news[at]) == news[at] for at, x in enumerate(olds)
    )


async def same_files(
    files: list[tuple[str, Parts]], story_file: str, reader: Reader
) -> list[str] | None:
    """Their names now, if a preview would load the same again.

    A file is found by the hash that its importer has now, so a namesake never passes for it.
    """
    hashes: dict[str, str] = {}
    names: list[str] = []
    for name, were in files:
        for old in hashes_in_name(name):
            name = name.replace(old, hashes.setdefault(old, old))
        are = await reader.read(name)
        if are is not None and are[""]["digest"] == TRUSTED:
            names.append(name)
            continue
        if are is None or (story_file in were) != (story_file in are):
            return None
        for key in [one for one in were if one in ("", story_file) or one.startswith(CHUNK)]:
            was, now = were[key], are.get(key, were[key])
            if was["digest"] != now["digest"] or not _follow(hashes, was["hashes"], now["hashes"]):
                return None
        names.append(name)
    return names
