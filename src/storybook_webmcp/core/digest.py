"""A short digest that CPython and JavaScript agree on."""


def digest(text: str) -> str:
    """Short and stable. The modulus keeps each product exact in JavaScript."""
    value = len(text)
    for character in text:
        value = (value * 65599 + ord(character)) % 68719476731
    return str(value)
