"""Why a job ended early, and how that reads to the agent and to the person."""

from typing import Final, Literal, TypeAlias, TypedDict

StopCode: TypeAlias = Literal[
    "by-person",
    "person-edited",
    "person-left",
    "person-acted",
    "by-agent",
    "cancelled",
    "reloaded",
    "out-of-time",
    "no-verdict",
    "failed",
]


class Stop(TypedDict):
    code: StopCode
    # The message of the error, under "failed".
    error: str


_TO_THE_AGENT: Final[dict[StopCode, str]] = {
    "by-person": "The person stopped it.",
    "person-edited": "The person edited the story. Their change was left alone.",
    "person-left": "The person left the story.",
    "person-acted": "The person used the story themselves.",
    "by-agent": "The agent stopped it.",
    "cancelled": "The agent cancelled it.",
    "reloaded": "The preview reloaded during the call.",
    "out-of-time": "The seconds ran out. Go on with sweep.offset.",
    "no-verdict": "A combination did not finish, so it has no verdict.",
}
_TO_THE_PERSON: Final[dict[StopCode, str]] = {
    **_TO_THE_AGENT,
    "by-person": "You stopped it.",
    "person-edited": "You edited the story. Your change was left alone.",
    "person-left": "You left the story.",
    "person-acted": "You used the story yourself.",
}


def for_the_agent(stop: Stop | None) -> str:
    return "" if stop is None else _TO_THE_AGENT.get(stop["code"], stop["error"])


def for_the_person(stop: Stop | None) -> str:
    return "" if stop is None else _TO_THE_PERSON.get(stop["code"], stop["error"])
