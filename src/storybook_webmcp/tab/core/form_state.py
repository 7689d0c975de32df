"""What a story's fields hold, and what an undo should leave in them."""

from typing import TypeAlias

# By a field's key: its text, whether it is checked, or the values of its chosen options.
FieldValue: TypeAlias = str | bool | list[str]
FormState: TypeAlias = dict[str, FieldValue]


def after_undo(before: FormState, after: FormState, now: FormState) -> FormState:
    """As before the call, but for the fields that have changed since it ended."""
    return {**before, **{key: value for key, value in now.items() if value != after.get(key)}}


def not_restored(wanted: FormState, now: FormState) -> list[str]:
    """An empty field that has gone is no loss."""
    return [key for key, value in wanted.items() if (now.get(key) or "") != (value or "")]
