"""One sentence, in place of a traceback, for each thing that a browser's Python cannot do."""

import builtins
import re
import sys
from typing import Any

from pawlab.support.errors import PawlabError
from pawlab.support.tracebacks import learner_lines

_CHARTS = "draw with pawlab.charts, or use Jupyter on a computer."
_ONE_AT_A_TIME = (
    "Python in a browser does one thing at a time, with no threads or processes: "
    "call the function directly, and give simulate no executor."
)
_NO_PROGRAMS = "Python in a browser cannot run other programs: use a terminal on a computer."
_NO_PDF = "A PDF cannot be made in a browser: run pawlab print on a computer."
_NO_INSTALLING = (
    "Nothing can be installed in this browser's Python, which has pawlab and NumPy already: "
    "for other packages, use Jupyter on a computer."
)
_NO_INPUT = 'input() cannot ask on this page: put the answer in the code, as in name = "Mia".'
_NO_MEMORY = "This needs more memory than a browser's tab has: try it with smaller numbers."
_MISSING = {
    "matplotlib": f"Matplotlib does not run in this browser's Python: {_CHARTS}",
    "seaborn": f"seaborn does not run in this browser's Python: {_CHARTS}",
    "pandas": (
        "pandas does not run in this browser's Python: use lists or NumPy, "
        "or use Jupyter on a computer."
    ),
    "_multiprocessing": _ONE_AT_A_TIME,
}
_BY_MESSAGE = {
    "can't start new thread": _ONE_AT_A_TIME,
    "lacks multiprocessing": _ONE_AT_A_TIME,
    "does not support processes": _NO_PROGRAMS,
}
_PLACES_SHOWN = 3


def refuse_in_sentences(ipython: Any) -> None:
    show = ipython.showtraceback

    def show_briefly(exc_tuple: Any = None, *args: Any, **kwargs: Any) -> None:
        error = (exc_tuple or sys.exc_info())[1]
        if error and (sentence := _sentence_for(error)):
            lines = [*list(dict.fromkeys(learner_lines(error)))[-_PLACES_SHOWN:], sentence]
            vars(error)["_render_traceback_"] = lambda: lines
        show(exc_tuple, *args, **kwargs)

    ipython.showtraceback = show_briefly
    ipython.system = ipython.getoutput = _run_program
    ipython.kernel.lite_transform_manager.line_transforms.clear()  # Its own %pip.
    for name in ("pip", "conda", "mamba", "micromamba", "uv"):
        ipython.register_magic_function(_install, magic_name=name)
    # JupyterLite sets this before each cell.
    type(ipython).input = type(ipython).input.setter(_set_input)


def _sentence_for(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError):
        name = (error.name or "").partition(".")[0]
        if name in _MISSING:
            return _MISSING[name]
        if name and name not in sys.modules:
            return (
                f"This browser's Python has no module called {name}: check its spelling, "
                "or use Jupyter on a computer."
            )
    if isinstance(error, MemoryError):
        return _NO_MEMORY
    if isinstance(error, RecursionError):  # IPython would take many seconds over its frames.
        return "RecursionError: a function kept calling itself, so give it a case that returns."
    if isinstance(error, RuntimeError | OSError):
        return next((said for words, said in _BY_MESSAGE.items() if words in str(error)), "")
    is_wrapped = isinstance(error, PawlabError) and error.__cause__
    return _sentence_for(error.__cause__) if is_wrapped and error.__cause__ else ""


def _install(_line: str) -> None:
    """Not an error, so that Run All goes on in a notebook that begins by installing pawlab."""
    print(_NO_INSTALLING)


def _run_program(command: str, *_args: object, **_kwargs: object) -> None:
    if re.search(r"\b(pip3?|conda|mamba)\b.*\binstall\b", command):
        return _install(command)
    raise PawlabError(_NO_PDF if re.search(r"\b(pawlab|run\.py) +print", command) else _NO_PROGRAMS)


def _set_input(_ipython: Any, ask: Any) -> None:
    def answer(prompt: object = "") -> str:
        """The question reaches the page through a service worker, which plain HTTP lacks."""
        if not isinstance(text := ask(str(prompt)), str):
            raise PawlabError(_NO_INPUT)
        return text

    vars(builtins)["input"] = answer
