"""Keeps the values of excluded controls out of the text and data that a story gives off."""

import re

from storybook_webmcp.core.json_value import Json, is_number, members, same, to_text
from storybook_webmcp.core.masking.escapes import escaped_spellings

MASK = "[excluded]"
_WORD_EDGE = re.compile(r"([^A-Za-z0-9]+)")
# A shorter secret is masked only as a whole word, or "1" would blot out half a message.
_SHORTEST_INSIDE_WORDS = 3
# A shorter value in another control is far more likely a coincidence than a copy.
_SHORTEST_COPY = 4
# Holds a secret's place until the end, so that no secret is found inside an earlier mask.
_PLACE = "\x00"


def secrets_in(value: Json) -> list[str]:
    """Each string and number in a value, as text."""
    if isinstance(value, str):
        return [value] if value else []
    if is_number(value):
        return [to_text(value)]
    return [secret for member in members(value) for secret in secrets_in(member)]


def mask_text(text: str, secrets: list[str]) -> str:
    found = [*[secret for secret in secrets if secret in text], *escaped_spellings(text, secrets)]
    for spelling in sorted(found, key=lambda one: -len(one)):
        if len(spelling) >= _SHORTEST_INSIDE_WORDS or _WORD_EDGE.search(spelling) is not None:
            text = text.replace(spelling, _PLACE)
        else:
            words = _WORD_EDGE.split(text)
            text = "".join([_PLACE if word == spelling else word for word in words])
    return text.replace(_PLACE, MASK) if found else text


def mask(value: Json, secrets: list[str]) -> Json:
    if isinstance(value, dict):
        return {mask_text(key, secrets): mask(member, secrets) for key, member in value.items()}
    if isinstance(value, list):
        return [mask(member, secrets) for member in value]
    if isinstance(value, str):
        return mask_text(value, secrets)
    return MASK if is_number(value) and to_text(value) in secrets else value


def mask_texts(value: Json, secrets: list[str]) -> Json:
    """For an object whose keys and numbers are our own."""
    if isinstance(value, dict):
        return {key: mask_texts(member, secrets) for key, member in value.items()}
    if isinstance(value, list):
        return [mask_texts(member, secrets) for member in value]
    return mask_text(value, secrets) if isinstance(value, str) else value


def mask_copies(value: Json, secrets: list[str]) -> Json:
    """For the value of a control that is not excluded itself."""
    telling = [secret for secret in secrets if len(secret) >= _SHORTEST_COPY]
    return mask(value, telling) if telling else value


def holds_a_copy(value: Json, secrets: list[str]) -> bool:
    return not same(mask_copies(value, secrets), value)
