"""The cookies of one page, as `document.cookie` reads and writes them."""

from collections.abc import Callable


def _pair(text: str) -> tuple[str, str]:
    name, value = text.split("=", 1) if "=" in text else ["", text]
    return (name.strip(), value.strip())


def cookies_in(text: str) -> dict[str, str]:
    return dict([_pair(one) for one in text.split(";") if one.strip()])


def cookie_text(cookies: dict[str, str]) -> str:
    return "; ".join([f"{name}={value}" if name else value for name, value in cookies.items()])


def with_cookie(
    cookies: dict[str, str], written: str, is_past: Callable[[str], bool]
) -> dict[str, str]:
    parts = [_pair(one) for one in written.split(";")]
    name, value = parts[0]
    attributes = {key.lower(): setting for key, setting in parts[1:]}
    age = attributes.get("max-age")
    has_expired = (
        is_past(attributes.get("expires", "")) if age is None else age == "0" or age.startswith("-")
    )
    others = {key: one for key, one in cookies.items() if key != name}
    return others if has_expired else {**cookies, name: value}
