# Installed among IPython's start-up files, since a restarted kernel has not imported pawlab.
# It loads nothing until a cell of a lesson fails. Then it has pawlab explain the error.


def _pawlab_after_restart() -> None:
    import contextlib
    from pathlib import Path
    from typing import Any

    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    show_traceback, source = shell._showtraceback, [""]

    def is_a_lesson() -> bool:
        lacks_pawlab = "pawlab." in source[0] and "pawlab" not in shell.user_ns
        return lacks_pawlab or Path("pawlab-work").is_dir() or Path("00_start_here.ipynb").exists()

    def note_source(info: Any) -> None:
        source[0] = info.raw_cell

    def show_error(kind: Any, error: Any, lines: Any) -> Any:
        with contextlib.suppress(Exception):  # Whatever happens, Python's own message must show.
            is_explained = hasattr(shell, "pawlab_hooks")
            if isinstance(error, NameError | SyntaxError) and not is_explained and is_a_lesson():
                from pawlab.notebook.cell_hooks import explain

                explain(error, source[0])
        return show_traceback(kind, error, lines)

    shell.events.register("pre_run_cell", note_source)
    shell._showtraceback = show_error


_pawlab_after_restart()
del _pawlab_after_restart
