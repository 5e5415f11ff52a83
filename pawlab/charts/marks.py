"""What a chart's `marks` may hold, beside numbers."""

from functools import singledispatch
from typing import Any, NoReturn

from pawlab.support.errors import OptionError
from pawlab.support.words import brief


@singledispatch
def value_to_mark(given: Any) -> Any:
    """A notebook that can have predictions adds that a text is the name of one."""
    return refuse_mark(given) if isinstance(given, str) else given


def refuse_mark(name: str) -> NoReturn:
    raise OptionError(
        "A mark must be a number, or the name of a prediction, such as "
        f"marks={{'Your prediction': 'my_guess'}}, not {brief(name)}."
    )
