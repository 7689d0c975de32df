"""A tool call in flight."""

import json
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import JSHandle

Json = dict[str, Any]


class CallRejectedError(Exception):
    """`executeTool` rejected. `name` is the JavaScript error's, such as "AbortError"."""

    def __init__(self, name: str, message: str) -> None:
        super().__init__(f"{name}: {message}")
        self.name = name


@dataclass(frozen=True)
class PendingCall:
    handle: JSHandle

    def result(self) -> Json:
        """Wait for the call to end and return its parsed result, or raise CallRejectedError."""
        outcome = self.handle.evaluate("call => probe.outcome(call)")
        if "text" not in outcome:
            raise CallRejectedError(outcome["name"], outcome["message"])
        result: Json = json.loads(outcome["text"])
        return result

    def abort(self) -> None:
        self.handle.evaluate("call => call.controller.abort()")

    def done(self) -> bool:
        return bool(self.handle.evaluate("call => call.outcome"))
