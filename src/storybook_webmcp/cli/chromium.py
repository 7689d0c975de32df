"""Finds a browser and starts it."""

import re
from typing import Final

from js_node import fs, path, process
from js_playwright import Browser, chromium
from storybook_webmcp.browser.values import at, message_of, text_of
from storybook_webmcp.cli.core.options import bad_usage
from storybook_webmcp.cli.files import files_in, is_folder, package_file, read_json
from storybook_webmcp.core.json_value import as_object, as_text

_NAMES_ON_PATH: Final = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser"]
# Where Playwright knows to look: its full Chromium, and the browsers that people install.
_CHANNELS: Final = ["chromium", "chrome", "msedge"]
_DOWNLOAD = re.compile(r"[\\/]chromium(?:_headless_shell)?-[0-9]+(?:[\\/]|\Z)")
_PROGRAM = re.compile(
    r"/(?:(?:chrome|headless_shell|chrome-headless-shell)(?:\.exe)?"
    r"|Chromium|Google Chrome for Testing)\Z"
)
_ABSENT: Final = ["doesn't exist", "is not found"]
_ENGINE_FLAGS: Final = [
    # A story that eats memory loses its page before the machine runs short.
    "--max-old-space-size=2048",
    # A preview lives for a second or two, and every core is busy. These save a quarter of the time.
    "--max-opt=2",
    "--min-semi-space-size=32",
    "--max-semi-space-size=32",
    "--no-flush-bytecode",
    "--single-threaded-gc",
    "--initial-old-space-size=256",
]
_UNUSED_FEATURES: Final = [
    # Chrome compresses the text of idle scripts, which the next preview needs again.
    "CompressParkableStrings",
    # Each preview would get a new compositor.
    "RenderDocument",
    # It draws a toolbar for each page, even headless, at the cost of several stories.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
]
# A dev server's scripts are too large for Chrome to keep, so each preview would parse them anew.
_KEEP_SCRIPTS: Final = (
    "MemoryCacheStrongReference:memory_cache_strong_ref_total_size_threshold/100000000"
    "/memory_cache_strong_ref_resource_size_threshold/20000000"
)
# Only the last flag of each name counts, so ours repeat Playwright's. A test compares them.
_ON_IN_PLAYWRIGHT: Final = ["CDPScreenshotNewSurface", "SkipListAccountsWithoutGaiaCookies"]
_OFF_IN_PLAYWRIGHT: Final = [
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "LensOverlay",
    "MediaRouter",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "TcpPortRandomizationWin",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "AimEnabled",
    "PreconnectToSearch",
    "msForceBrowserSignIn",
    "msEdgeUpdateLaunchServicesPreferredVersion",
]
_BLINK: Final = [
    # Playwright's pointer.
    "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    # An animated image stays at its first frame, to be compared.
    "imageAnimationPolicy=2",
    # Paints beyond the viewport. `captureBeyondViewport` would shrink the page to one pixel for a
    # moment, and a story that follows its width would be pictured as it draws itself anew.
    "mainFrameClipsContent=false",
]
_FLAGS: Final = [
    "--blink-settings=" + ",".join(_BLINK),
    "--js-flags=" + " ".join(_ENGINE_FLAGS),
    "--enable-features="
    + ",".join([*_ON_IN_PLAYWRIGHT, _KEEP_SCRIPTS, "NetworkServiceInProcess2"]),
    "--disable-features=" + ",".join([*_OFF_IN_PLAYWRIGHT, *_UNUSED_FEATURES]),
    # Repainting only a part of a tile blends its edges differently, by what was animated before.
    "--disable-partial-raster",
    # Compiled code would be stored after each preview, though a private context never reads it.
    "--v8-cache-options=none",
    # This only stops spare processes: pages of different contexts never share one.
    "--renderer-process-limit=1",
]
_LAUNCH: Final = {
    # We exit on these, and Playwright then ends the browser.
    "handleSIGINT": False,
    "handleSIGTERM": False,
    "handleSIGHUP": False,
}


def _of_other_releases() -> list[str]:
    """Each release of Playwright installs its own build, all in one folder. The newest first."""
    home = _DOWNLOAD.split(chromium.executablePath())[0]
    builds = [
        x for x in (fs.readdirSync(home) if is_folder(home) else []) if _DOWNLOAD.match("/" + x)
    ]
    return [
        path.join(home, build, file)
        for build in sorted(builds, key=lambda name: -int(name.split("-")[-1]))
        for file in files_in(path.join(home, build))
        if _PROGRAM.search(file) is not None
    ]


def _candidates() -> list[dict[str, str]]:
    folders = [one for one in text_of(at(process.env, "PATH")).split(path.delimiter) if one]
    programs = [path.join(folder, name) for folder in folders for name in _NAMES_ON_PATH]
    # First comes Playwright's headless shell, which is the quickest.
    return [
        {},
        *[{"executablePath": program} for program in programs if fs.existsSync(program)],
        *[{"channel": channel} for channel in _CHANNELS],
        *[{"executablePath": program} for program in _of_other_releases()],
    ]


def _install_line() -> str:
    package = as_object(read_json(package_file("package.json")))
    version = as_text(as_object(package["dependencies"])["playwright-core"])
    return f"npx playwright-core@{version} install --with-deps chromium-headless-shell"


async def launch(chosen: str, is_insecure: bool) -> Browser:
    # A context's own option does not reach a service worker's script.
    flags = [*_FLAGS, *(["--ignore-certificate-errors"] if is_insecure else [])]
    if chosen and not fs.existsSync(chosen):
        raise bad_usage(f"--browser takes the path of a program, and there is no {chosen}.")
    failures: list[str] = []
    for candidate in [{"executablePath": path.resolve(chosen)}] if chosen else _candidates():
        try:
            return await chromium.launch({**_LAUNCH, "args": flags, **candidate})
        except Exception as error:
            if not any(words in message_of(error) for words in _ABSENT):
                name = "".join(candidate.values()) or "Playwright's Chromium"
                failures.append(name + " did not start: " + message_of(error).split("\n")[0])
    problem = failures[0] if failures else "No Chrome or Chromium was found"
    raise bad_usage(f"{problem}\nName one with --browser PATH, or get one:\n  {_install_line()}")
