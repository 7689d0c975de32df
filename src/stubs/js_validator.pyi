"""A JSON Schema validator that needs no `eval`."""

from typing import Protocol

__origins__ = {"Validator": "@cfworker/json-schema"}

class Violation(Protocol):
    keyword: str
    keywordLocation: str
    instanceLocation: str

class Verdict(Protocol):
    valid: bool
    errors: list[Violation]

class Validator:
    def __init__(self, schema: object, draft: str) -> None: ...
    def validate(self, value: object) -> Verdict: ...
