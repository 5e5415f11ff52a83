"""Painting a position with a learner's function."""

from collections.abc import Callable, Mapping
from typing import Any

from pawlab.games.core.marks import Mark, marks_of, number_text, paint_value
from pawlab.games.core.view import View
from pawlab.support.error_sentences.silent import lacks_return
from pawlab.support.errors import OptionError
from pawlab.support.words import counted


def marks_for(function: Callable[[Any, int], object], view: View) -> dict[int, Mark]:
    """The marks that `function(view, spot)` gives. A spot with None or False has none."""
    values = {
        spot: paint_value(function(view, spot), f"{view._place} {spot}")
        for spot in view.hidden_spots
    }
    if set(values.values()) == {None} and (sentence := lacks_return(function)):
        raise OptionError(f"Nothing is painted. {sentence}")
    return marks_of(values, view)


def summary(marks: Mapping[int, Mark]) -> str:
    """Such as 'Painted 24 cards with values from 0.11 to 0.17.'"""
    if not marks:
        return "Nothing is painted at the moment: the function gives None or False everywhere."
    painted = f"Painted {counted(len(marks), next(iter(marks.values())).noun)}"
    numbers = [mark.number for mark in marks.values() if mark.number is not None]
    if not numbers:
        return f"{painted}."
    least, most = number_text(min(numbers)), number_text(max(numbers))
    span = f"with {least}" if least == most else f"with values from {least} to {most}"
    if len(numbers) < len(marks):
        return f"{painted}, {len(numbers)} of them {span}."
    return f"{painted} {span}."
