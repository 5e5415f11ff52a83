"""For a lesson's props.py: its pictures and prepared games. Import it to use it.

`start` returns the file's `class Props(Lesson)`, so each of its methods is `lesson.NAME` in a cell.

Example:
    >>> class Props(pawlab.props.Lesson):
    ...     def bad_start(self):
    ...         return pawlab.new_game("capers", 1, self.seed, rolls=[1, 1, 1])
"""

from pawlab.lesson.pictures import number_lines, picture
from pawlab.lesson.props import (
    Lesson,
    flipped,
    game_of,
    numbers_in,
    played,
)
from pawlab.support.arguments import items_of, whole_number
from pawlab.support.signatures import hide_annotations as _hide_annotations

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

_hide_annotations(globals()[name] for name in __all__)
