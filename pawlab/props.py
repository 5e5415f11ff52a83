"""For a lesson's props.py: its pictures, prepared games and charts. Import it to use it.

`start` returns the file's `class Props(Lesson)`, so each of its methods is `lesson.NAME` in a cell.

Example:
    >>> class Props(pawlab.props.Lesson):
    ...     def verdict(self):
    ...         return self.after("find_a_one", show=lambda: "It is 1 in 9.")
"""

from pawlab.games.engine.game import SAMPLE_SEED
from pawlab.lesson.pictures import number_lines, picture
from pawlab.lesson.props import (
    Lesson,
    flipped,
    game_of,
    numbers_in,
    played,
    played_out,
)
from pawlab.support.arguments import items_of, one_of, whole_number
from pawlab.support.signatures import hide_annotations as _hide_annotations

__all__ = [
    "SAMPLE_SEED",
    "Lesson",
    "flipped",
    "game_of",
    "items_of",
    "number_lines",
    "numbers_in",
    "one_of",
    "picture",
    "played",
    "played_out",
    "whole_number",
]

_hide_annotations(globals()[name] for name in __all__)
