"""A start loads little, since a browser pays for each module, and what loads later still works."""

import ast
import inspect
import subprocess
import sys
import textwrap
from importlib import import_module

import pytest

from pawlab.course.listing import installed_course
from pawlab.exercises import markup
from pawlab.exercises.judging import guarded_calls

IN_A_KERNEL = """
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
import pawlab.teacher.site.kernel
import pawlab
"""
LIBRARIES = ("markdown_it", "latex2mathml", "matplotlib", "numpy.random")
NEVER_AT_FIRST = (*LIBRARIES, ".batch.", "review", "sharing.pools.counting")


@pytest.fixture
def run(tmp_path):
    def in_a_fresh_python(*code):
        source = "\n".join(map(textwrap.dedent, code))
        command = [sys.executable, "-c", source]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return in_a_fresh_python


@pytest.fixture
def check(run):
    def what_is_loaded(code, most, never):
        loaded = run(code, "import sys; print(*sys.modules)").splitlines()[-1].split()
        ours = [name for name in loaded if name.startswith(("pawlab", "numpy", *LIBRARIES))]
        assert [name for name in ours if any(part in name for part in never)] == []
        assert sum(name.startswith("pawlab") for name in loaded) <= most
        return loaded

    return what_is_loaded


def test_importing_pawlab_loads_a_handful_of_modules(check):
    assert "ipywidgets" not in check("import pawlab", 10, ["numpy", "games"])


def test_a_sites_kernel_loads_no_game(check):
    never = ["numpy", "definition", "games.dig", ".art", "solver.model", "simulation", "sharing"]
    check(IN_A_KERNEL, 155, [*NEVER_AT_FIRST, *never, "charts.chart", "diagrams"])


def test_a_name_card_loads_no_board(check):
    never = ["numpy", ".art", "solver.model", "simulation", "sharing", "widgets.board"]
    card = "pawlab.start('am_i_due')._ipython_display_()"
    assert "ipycanvas" not in check(IN_A_KERNEL + card, 220, [*NEVER_AT_FIRST, *never])


@pytest.mark.parametrize(
    ("game", "never"), [("capers", ["games.dig"]), ("dig", ["capers.rules", "solver.model"])]
)
def test_a_board_loads_only_its_own_game(check, game, never):
    never = [*NEVER_AT_FIRST, *never, "simulation", "sharing", "charts.chart", "diagrams"]
    check(IN_A_KERNEL + f"pawlab.play_{game}()._ipython_display_()", 230, never)


def test_lessons_begin_without_numpy_or_markdown(check):
    # One of Build a bot's prompts holds a figure that takes NumPy to work out.
    keys = [folder.key for folder in installed_course() if folder.name != "build_a_bot"]
    check(IN_A_KERNEL + f"for key in {keys}: pawlab.start(key)", 335, ["numpy", *LIBRARIES])


def test_what_a_learner_can_do_straight_after_the_import(run):
    run(
        IN_A_KERNEL,
        """
        import inspect, pickle, pydoc
        assert shell.find_cell_magic("live")
        assert set(pawlab.__all__) <= set(dir(pawlab))
        game = pawlab.new_game("dig")
        assert ":" not in str(inspect.signature(game.play))
        assert "<" in pickle.loads(pickle.dumps(game.view()))._repr_html_()
        assert pickle.loads(pickle.dumps(pawlab.dig.fetch)) is pawlab.dig.fetch
        assert "play_capers(people=None" in pydoc.plain(pydoc.render_doc(pawlab))
        from pawlab import *
        assert all(map(callable, [practice, share, pool, review, class_pool, diagrams.tree]))
        """,
    )


@pytest.mark.parametrize(
    "name", ["", ".capers", ".charts", ".diagrams", ".dig", ".envs", ".practicing", ".props"]
)
def test_a_type_checker_finds_the_same_names_as_python(name):
    module = import_module(f"pawlab{name}")
    [checked] = [it for it in ast.parse(inspect.getsource(module)).body if isinstance(it, ast.If)]
    for line in checked.body:
        for alias in line.names:
            assert getattr(module, alias.name) is getattr(import_module(line.module), alias.name)
    assert all(hasattr(module, public) for public in module.__all__)
    with pytest.raises(AttributeError, match="has no attribute 'nothing'"):
        module.nothing  # noqa: B018


@pytest.mark.parametrize(
    "text", ["", "It's 9B, so-so: yes; no? Go!", "a  b", "a ", "1. a", "- a", "a *b*", "a $5", "--"]
)
def test_plain_text_is_shown_as_markdown_would_show_it(text):
    assert markup.live_html(text) == markup._markdown(True).render(text)


def test_a_guarded_function_is_not_blamed_for_a_slow_library(tmp_path, monkeypatch):
    clock = [0]
    (tmp_path / "slow_library.py").write_text("import builtins\n(lambda: builtins.tick())()\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("builtins.tick", lambda: clock.append(1000), raising=False)
    guarded_calls.slowness()
    monkeypatch.setattr(guarded_calls, "monotonic", lambda: clock[-1])
    monkeypatch.setattr(guarded_calls, "is_learners_file", lambda file: file == "<cell>")
    names = {}
    exec(compile("def f():\n    import slow_library\n    return 7", "<cell>", "exec"), names)
    with guarded_calls.guarded(names["f"]) as function:
        assert [function(), function()] == [7, 7]
    assert clock == [0, 1000]
    del sys.modules["slow_library"]
