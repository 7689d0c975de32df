"""From a URL or the folder of a build, to a target and the way into it."""

import re
from collections.abc import Callable

from js_node import (
    URL,
    HttpRequest,
    HttpServer,
    createHash,
    createServer,
    decodeURIComponent,
    fs,
    path,
    process,
    sirv,
)
from js_playwright import request
from storybook_webmcp.adapter.served import INDEX_FILE, PREVIEW_FILE, PROJECT_FILE
from storybook_webmcp.browser.promises import Deferred
from storybook_webmcp.browser.values import message_of
from storybook_webmcp.cli.core.addresses import (
    as_url,
    base_path,
    own_query,
    proxy_for,
    without_secrets,
)
from storybook_webmcp.cli.core.options import Options, bad_usage
from storybook_webmcp.cli.files import files_in, is_folder, read_json, read_text
from storybook_webmcp.cli.target import Address, Target
from storybook_webmcp.core.json_value import JsonObject, as_object

_PAGE = re.compile(r"[^/]*\.html\Z")


def is_build(folder: str) -> bool:
    return all(fs.existsSync(path.join(folder, one)) for one in [INDEX_FILE, PREVIEW_FILE])


async def listen(handle: Callable[[HttpRequest, object], None]) -> tuple[HttpServer, int]:
    server = createServer(handle)
    listening: Deferred[None] = Deferred()
    server.listen(0, "127.0.0.1", lambda: listening.resolve(None))
    await listening.promise
    return server, server.address().port


async def serve_build(folder: str, name: str) -> Address:
    if not is_folder(folder):
        shown = without_secrets(folder)
        raise bad_usage(f"{shown} is neither a folder nor a URL that begins with http.")
    if not is_build(folder):
        lacking = PREVIEW_FILE if fs.existsSync(path.join(folder, INDEX_FILE)) else INDEX_FILE
        raise bad_usage(
            f"{folder} has no {lacking}, so it is not what `storybook build` wrote. Nor is it a "
            "project with a .storybook folder: name another with --config-dir."
        )
    html = read_text(path.join(folder, PREVIEW_FILE))
    base = base_path(html, lambda file: fs.existsSync(path.join(folder, file)))
    send = sirv.default(folder, {"maxAge": 3600, "immutable": True, "dotfiles": True})

    def handle(asked: HttpRequest, response: object) -> None:
        asked.url = "/" + asked.url.removeprefix(base) if asked.url.startswith(base) else asked.url
        send(asked, response)

    port = (await listen(handle))[1]
    return {"name": name, "url": f"http://127.0.0.1:{port}{base}", "query": [], "isOurs": True}


def build_digest(folder: str) -> str:
    """Of all its files but the one that holds the time of the build."""
    hashed = createHash("sha256")
    for file in [one for one in files_in(folder) if one != PROJECT_FILE]:
        hashed.update(file).update(fs.readFileSync(path.join(folder, file)))
    return hashed.digest("hex")


def _parsed(address: str, what: str) -> URL:
    if not URL.canParse(address):
        raise bad_usage(
            f"{what} is not a valid URL: {without_secrets(address)}. In a password, write "
            "characters such as / # ? @ with % codes."
        )
    return URL(address)


def _credentials(url: URL) -> JsonObject:
    def decoded(text: str) -> str:
        try:
            return decodeURIComponent(text)
        except Exception:  # A % that begins no code is itself.
            return text

    return (
        {"username": decoded(url.username), "password": decoded(url.password)}
        if url.username
        else {}
    )


def address_at(given: str) -> Address:
    """People paste the address of a story, or leave out the last slash."""
    url = _parsed(as_url(given), "The Storybook's address")
    root = url.origin + _PAGE.sub("", url.pathname).rstrip("/") + "/"
    return {"name": root, "url": root, "query": own_query(url.search), "isOurs": False}


async def _storage_state(file: str) -> JsonObject:
    state = as_object(read_json(file))
    if not any(isinstance(state.get(key), list) for key in ["cookies", "origins"]):
        raise bad_usage(
            f"{file} has no cookies or origins, so it is not Playwright's storage state."
        )
    try:
        await request.newContext({"storageState": state})
    except Exception as error:
        problem = message_of(error).removeprefix("apiRequest.newContext: ")
        raise bad_usage(f"{file} is not Playwright's storage state: {problem}") from None
    return state


def _proxy(url: str) -> JsonObject:
    proxy, bypass = proxy_for(url, {**process.env})
    if not proxy:
        return {}
    parsed = _parsed(proxy if "://" in proxy else "http://" + proxy, "The proxy's address")
    server = f"{parsed.protocol}//{parsed.host}"
    return {"proxy": {"server": server, "bypass": bypass, **_credentials(parsed)}}


async def reach(address: Address, given: str, options: Options) -> Target:
    """`given` may hold a user's name and password."""
    access: JsonObject = {"ignoreHTTPSErrors": options["insecure"]}
    if options["storageState"]:
        access["storageState"] = await _storage_state(options["storageState"])
    if not address["isOurs"]:
        url = URL(as_url(given))
        access.update(_proxy(address["url"]))
        if url.username:
            access["httpCredentials"] = {**_credentials(url), "origin": url.origin}
    return Target(address, access, await request.newContext(access))
