"""An argument's explanation is written once, and shows wherever the argument is taken."""

import subprocess
import sys

from pawlab.support.signatures import args_from


def roll(sides, seed):
    """Roll a die.

    Args:
        sides: How many it has.
        seed: A whole number,
            or a text.
    """


def test_arguments_are_filled_in_in_the_order_of_the_signature():
    @args_from(roll, "Of games.\n\nArgs:\n    games: How many.")
    def race(games, seed, sides):
        """Race.

        Args:
            sides: Of each die.
        """

    assert race.__doc__ == (
        "Race.\n\nArgs:\n    games: How many.\n    seed: A whole number,\n        or a text.\n"
        "    sides: Of each die."
    )


def test_a_docstring_with_no_list_gets_one_before_its_example():
    @args_from(roll)
    def toss(sides):
        """Toss.

        Example:
            >>> toss(2)
        """

    assert (
        toss.__doc__ == "Toss.\n\nArgs:\n    sides: How many it has.\n\nExample:\n    >>> toss(2)"
    )


def test_pawlab_imports_without_docstrings(tmp_path):
    command = [sys.executable, "-OO", "-B", "-c", "import pawlab; print(pawlab.simulate.__doc__)"]
    assert subprocess.check_output(command, text=True, cwd=tmp_path).strip() == "None"
