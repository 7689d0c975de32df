"""What the command makes of a Storybook's address, and of the proxy that leads to it."""

import re
from collections.abc import Callable
from typing import Final

_WITH_SCHEME = re.compile(r"[Hh][Tt][Tt][Pp][Ss]?:/")
_HOST_AND_PORT = re.compile(r"(?:[^/ ]*@)?[A-Za-z0-9.\-]+:[0-9]+(?:[/?]|\Z)")
_CREDENTIALS = re.compile(r"^([A-Za-z]+:/+)?[^\n]*:[^\n]*@")
_QUERY = re.compile(r"\?[^\n]*")
# What Storybook itself keeps in its address, which people paste whole.
_OF_A_STORY: Final = [
    "path",
    "id",
    "viewMode",
    "args",
    "globals",
    "full",
    "nav",
    "panel",
    "addonPanel",
]
_ABSOLUTE_SCRIPT = re.compile(r"<script[^>]* src=\"(/[^/\"][^\"]*)\"")
_LOOPBACK: Final = "localhost,127.0.0.1,[::1]"


def as_url(given: str) -> str:
    """Empty where it is meant as a folder."""
    if _WITH_SCHEME.match(given) is not None:
        return given
    return "" if _HOST_AND_PORT.match(given) is None else "http://" + given


def without_secrets(address: str) -> str:
    """Also of a malformed one, whose password may hold any character."""
    return _QUERY.sub("", _CREDENTIALS.sub(r"\1", address))


def own_query(search: str) -> list[str]:
    """The parts of a query that are the host's, such as `token=…`."""
    parts = [one for one in search.removeprefix("?").split("&") if one]
    return [one for one in parts if one.split("=")[0] not in _OF_A_STORY]


def base_path(preview_html: str, has_file: Callable[[str], bool]) -> str:
    """Where a build expects to be served, as Vite's `base` sets it. It ends in a slash."""
    for source in _ABSOLUTE_SCRIPT.findall(preview_html):
        parts = source.split("?")[0].split("/")
        for at in range(2, len(parts)):
            if not has_file("/".join(parts[1:])) and has_file("/".join(parts[at:])):
                return "/".join(parts[:at]) + "/"
    return "/"


def proxy_for(url: str, variables: dict[str, str]) -> tuple[str, str]:
    """Its address or "", and the hosts that go around it. As curl reads them."""

    def variable(name: str) -> str:
        return variables.get(name.lower()) or variables.get(name) or ""

    proxy = variable("HTTPS_PROXY" if url.startswith("https") else "HTTP_PROXY")
    # Such a list names a domain, and means its subdomains too.
    hosts = [one.strip().lstrip("*.") for one in variable("NO_PROXY").split(",") if one.strip()]
    bypass = ",".join([_LOOPBACK, *[f"{one},.{one}" for one in hosts]])
    return "" if "" in hosts else proxy or variable("ALL_PROXY"), bypass
