"""Whether parsed JSON has the shape that it should."""

import re
from typing import Any


def fits(value: Any, shape: Any) -> bool:
    """A shape is a type, a range, a pattern, a set of texts, (either, or), [each] or {key: it}."""
    match shape:
        case type():
            return type(value) is shape
        case dict():
            return isinstance(value, dict) and all(
                key in value and fits(value[key], part) for key, part in shape.items()
            )
        case list():
            return isinstance(value, list) and all(fits(item, shape[0]) for item in value)
        case tuple():
            return any(fits(value, choice) for choice in shape)
        case range():
            return type(value) is int and value in shape
        case re.Pattern():
            return type(value) is str and shape.fullmatch(value) is not None
        case _:
            return type(value) is str and value in shape
