"""What a kernel knows of the step view, which runs cells by itself and so needs no Run All."""

from pawlab.support.notebooks import request

_is_shown = False


def note_view(is_step_view: bool) -> None:
    """As the page last said. A click brings no word of the view that it was made in."""
    global _is_shown
    _is_shown = is_step_view


def in_step_view() -> bool:
    return _is_shown or bool(request().get("metadata", {}).get("pawlab_in_steps"))


def runs_by_itself() -> bool:
    """Whether nobody asked for the running cell. If so, it may change nothing that counts."""
    return bool(request().get("metadata", {}).get("pawlab_by_itself"))
