"""For a lesson's own judge of a `Coding` question, and the sentences that a learner is told.

Example:
    >>> from pawlab.feedback import counted, first_fault, mismatch
    >>> first_fault(
    ...     abs, [(1,), (-2,)], [], describe=lambda n: f"For {counted(n, 'bone')}",
    ...     complain=lambda case, result: mismatch(result, case[0]),
    ... ).case
    'For -2 bones your function gives back `2`, but it should be `-2`.'
"""

from pawlab.exercises.judging.case_comparison import Fault, first_fault, mismatch, shown
from pawlab.exercises.judging.painters import paints_like
from pawlab.support.signatures import hide_annotations as _hide_annotations
from pawlab.support.words import a_number, counted, listed

__all__ = [
    "Fault",
    "a_number",
    "counted",
    "first_fault",
    "listed",
    "mismatch",
    "paints_like",
    "shown",
]

_hide_annotations(globals()[name] for name in __all__)
