# Installed among IPython's start-up files, since a restarted kernel has not imported pawlab.
# In a lesson's kernel, it has pawlab explain a cell that fails, and loads nothing until then.
# It leaves any other IPython as it is.


def _pawlab_after_restart() -> None:
    import re
    from contextlib import suppress
    from itertools import islice
    from pathlib import Path
    from typing import Any

    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()
    most_notebooks, most_bytes = 100, 65_536  # A lesson imports pawlab in its first cell.

    def imports_pawlab(notebook: Path) -> bool:
        with suppress(OSError), notebook.open("rb") as file:
            return bool(re.search(rb"(import|from) pawlab\b", file.read(most_bytes)))
        return False

    def serves_a_lesson() -> bool:
        """By its own notebook, where Jupyter names it, and otherwise by its folder."""
        if (own := Path(Path(shell.user_ns.get("__session__", "")).name)).is_file():
            return imports_pawlab(own)
        beside = islice(filter(Path.is_file, Path().glob("*.ipynb")), most_notebooks)
        return Path("pawlab-work").is_dir() or any(map(imports_pawlab, beside))

    def explain_once(error: Any) -> None:
        with suppress(Exception):  # Whatever happens, Python's own message must show.
            if not hasattr(shell, "pawlab_hooks"):
                from pawlab.notebook.cell_hooks import explain
                from pawlab.support.notebooks import running_code

                explain(error, running_code())

    def show_error(kind: Any, error: Any, lines: Any) -> Any:
        if isinstance(error, NameError | SyntaxError):
            explain_once(error)
        return show_traceback(kind, error, lines)

    def show_misused_magic(error: Any) -> Any:
        if "%live" in str(error):
            explain_once(error)
        return show_usage_error(error)

    with suppress(OSError):
        if hasattr(shell, "kernel") and serves_a_lesson():
            show_traceback, shell._showtraceback = shell._showtraceback, show_error
            show_usage_error, shell.show_usage_error = shell.show_usage_error, show_misused_magic


_pawlab_after_restart()
del _pawlab_after_restart
