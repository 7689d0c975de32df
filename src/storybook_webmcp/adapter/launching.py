"""How Storybook's own command is told to build or to serve."""

from typing import Final

from storybook_webmcp.core.json_value import Json, as_object, as_text, to_text

QUIET: Final = {"CI": "true", "STORYBOOK_DISABLE_TELEMETRY": "1", "NG_CLI_ANALYTICS": "false"}
_ANGULAR_BUILDERS: Final = {
    "build": "@storybook/angular:build-storybook",
    "dev": "@storybook/angular:start-storybook",
}


def angular_target(workspace: Json, verb: str, config_dir: str) -> str:
    """Angular's Storybook runs only through a target of angular.json. Empty where it has none."""
    targets = [
        (f"{project}:{name}", as_object(target))
        for project, settings in as_object(as_object(workspace).get("projects")).items()
        for name, target in as_object(
            as_object(settings).get("architect") or as_object(settings).get("targets")
        ).items()
        if as_object(target).get("builder") == _ANGULAR_BUILDERS[verb]
    ]
    own = [
        name
        for name, x in targets
        if as_text(as_object(x.get("options")).get("configDir")).removeprefix("./") == config_dir
    ]
    return "".join((own or [name for name, _ in targets])[:1])


def arguments_for(verb: str, target: str, config_dir: str, place: str) -> list[str]:
    """`verb` is "build" or "dev", and `place` the folder or the port. `target` is Angular's."""
    where = ["--output-dir", place] if verb == "build" else ["--port", place, "--ci"]
    return [*(["run", target] if target else [verb, "--config-dir", config_dir]), *where, "--quiet"]


def main_with_preset(own_file: str, preset: str) -> str:
    """The text of a `main` file that is the project's own, and adds a preset."""
    return (
        f"import * as own from {to_text('./' + own_file)};\n"
        "const main = own['default'] ?? own;\n"
        f"export default {{ ...main, addons: [...(main.addons ?? []), {to_text(preset)}] }};\n"
    )
