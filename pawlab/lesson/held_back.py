"""A diagram that would give an answer away, and so waits for the learner's own."""

from collections.abc import Callable

from pawlab.notebook.reveals import Reveal, awaited, still_to_do


def diagram_after(*questions: str, make: Callable[[], object]) -> object:
    """A click cannot put a widget in another cell's output, so this asks for its cell to be run."""
    if still_to_do(exercises := awaited(questions)):
        return Reveal(exercises, lambda: "The picture is ready. Run this cell again to open it.")
    return make()
