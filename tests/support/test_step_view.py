"""The step view runs cells by itself, so no message there asks for that."""

import ast
import re
from pathlib import Path

import pytest

import pawlab
from pawlab.support import step_view
from pawlab.support.error_sentences.names import after_restart
from pawlab.support.hosts import to_catch_up

ROOT = Path(__file__).parents[2]
_ASKS_FOR_A_RUN = re.compile(
    r"(?i)\brun all\b|\brun_all\(|\brun\b[^.]*\b(cells?|this|it)\b[^.]*\bagain\b|\bre-?run\b"
    r"|\brun (any|that|those|both) cells?\b"
)
_ASSUMES_ONE_LONG_PAGE = re.compile(r"(?i)\bscroll|\b(top|end) of the lesson")
_NOT_FOR_THE_STEP_VIEW = {
    "pawlab/support/hosts.py",
    "pawlab/widgets/following.py",  # No chart is marked as out of date there.
    "pawlab/widgets/stills.py",  # Its style sheet hides the caption there.
    "pawlab/widgets/static/__init__.py",  # For shell.js, which looks where it is.
}


def learners_python():
    kit = (
        it for it in (ROOT / "pawlab").rglob("*.py") if ROOT / "pawlab/teacher" not in it.parents
    )
    found = {
        it.relative_to(ROOT).as_posix(): it for it in (*kit, *ROOT.glob("lessons/source/*/*.py"))
    }
    return {
        name: it.read_text("utf-8")
        for name, it in found.items()
        if name not in _NOT_FOR_THE_STEP_VIEW
    }


def words_in(node):
    """All that code could say in the step view, and its calls of `run_all`."""
    match node:
        case ast.Expr(value=ast.Constant()):  # A docstring.
            pass
        case ast.Call(func=ast.Name(id="to_catch_up"), args=[_, *in_steps]):
            yield from (words for one in in_steps for words in words_in(one))
        case ast.Call(func=ast.Name(id="run_all")):
            yield "run_all()"
        case ast.Constant(value=str(words)):
            yield words
        case _:
            yield from (words for one in ast.iter_child_nodes(node) for words in words_in(one))


def unfit(code):
    patterns = _ASKS_FOR_A_RUN, _ASSUMES_ONE_LONG_PAGE
    return [
        words for words in words_in(ast.parse(code)) if any(it.search(words) for it in patterns)
    ]


def test_all_advice_to_run_cells_again_goes_through_to_catch_up():
    assert {name: bad for name, code in learners_python().items() if (bad := unfit(code))} == {}


def test_such_advice_is_noticed():
    assert unfit('say(f"Choose {run_all()}.")') and unfit('say("Then run this cell again.")')
    assert unfit('to_catch_up("", "Run it again.")') and not unfit('to_catch_up("Run it again.")')


def test_of_the_widgets_scripts_only_the_shell_gives_such_advice():
    scripts = (ROOT / "pawlab/widgets/static").glob("*.js")
    code = {it.name: re.sub(r"//.*|/\*(?s:.*?)\*/", "", it.read_text("utf-8")) for it in scripts}
    advising = [name for name, it in code.items() if "RUN_ALL" in it or _ASKS_FOR_A_RUN.search(it)]
    assert advising == ["shell.js"]


@pytest.mark.parametrize("is_step_view", [False, True])
def test_the_advice_follows_the_view(is_step_view, monkeypatch):
    monkeypatch.setattr(step_view, "_is_shown", is_step_view)
    assert to_catch_up() == (
        "It will catch up in a moment." if is_step_view else "Choose Run All Cells in the Run menu."
    )
    assert ("Run All" in after_restart("table")) != is_step_view
    assert ("again" in pawlab.share(pawlab.Experiment("none", []))._repr_html_()) != is_step_view
