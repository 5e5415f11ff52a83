"""For a lesson's props.py: its pictures and prepared games. Import it to use it.

`start` returns the file's `class Props(Lesson)`, so each of its methods is `lesson.NAME` in a cell.

Example:
    >>> class Props(pawlab.props.Lesson):
    ...     def bad_start(self):
    ...         return pawlab.new_game("capers", 1, self.seed, rolls=[1, 1, 1])
"""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = [
    "Lesson",
    "flipped",
    "game_of",
    "items_of",
    "number_lines",
    "numbers_in",
    "picture",
    "played",
    "whole_number",
]

if _typing.TYPE_CHECKING:
    from pawlab.lesson.pictures import number_lines, picture
    from pawlab.lesson.props import Lesson, flipped, game_of, numbers_in, played
    from pawlab.support.arguments import items_of, whole_number
else:
    __getattr__, __dir__ = _public_names(
        __name__,
        {
            "lesson.pictures": "number_lines picture",
            "lesson.props": "Lesson flipped game_of numbers_in played",
            "support.arguments": "items_of whole_number",
        },
    )
