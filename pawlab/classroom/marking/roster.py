"""Comparing those who handed in with the teacher's list of the class."""

from typing import NamedTuple


class Roll(NamedTuple):
    missing: tuple[str, ...] = ()
    """The roster's names for which there is no work."""
    unlisted: tuple[str, ...] = ()
    """The ids of the learners who are not on the roster."""
    doubts: tuple[str, ...] = ()
    """A sentence for each learner who could be more than one person. Nobody is guessed."""
