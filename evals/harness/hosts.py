"""How an MCP host attaches to a Chromium that was launched with a `debugging_port`."""


def chrome_devtools_mcp_flags(port: int) -> list[str]:
    attach = ["--browserUrl", f"http://127.0.0.1:{port}", "--categoryExperimentalWebmcp"]
    return [*attach, "--no-usage-statistics", "--no-performance-crux"]
