"""A teacher's notebooks pass `pytest --nbval` with no configuration, until something changes."""

import subprocess
import sys

import nbformat
from nbclient import NotebookClient

from pawlab.cli import main
from pawlab.teacher.marking.marks import mark_folder

CELLS = [
    "import pawlab\nfrom pawlab import charts",
    "table = pawlab.play_capers(seed=1, ranks=3)\ntable",
    "pawlab.play_dig(seed=1)",
    "table.game.play('roll')\ntable.game.view()",
    "results = pawlab.simulate('capers', 'random', 50, seed=1, ranks=3)\nresults.plot()",
    "pawlab.replay(results.game(0))",
    "pawlab.review(results.game(0))",
    "pawlab.explore(games=100, seed=1)",
    "charts.lines([9, 9.5], from_zero=False)",
    "charts.Chart('Mine', 'x', 'y', lambda axes: axes.plot([1, 2]), ['x'], [[1]])",
]


def nbval(folder, *paths):
    command = [sys.executable, "-m", "pytest", "--nbval", "-rf", *paths]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    failed = [line.split("::")[1][:6] for line in run.stdout.splitlines() if line[:6] == "FAILED"]
    return run.returncode, failed


def test_a_teachers_own_notebook_passes_until_a_picture_changes(tmp_path):
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    NotebookClient(notebook, kernel_name="python3").execute(cwd=str(tmp_path))
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    assert nbval(tmp_path) == (0, [])

    # Another deal changes a board. The chart's numbers and words stay, and only its axis moves.
    notebook.cells[2].source = CELLS[2].replace("seed=1", "seed=2")
    notebook.cells[8].source = CELLS[8].replace("False", "True")
    nbformat.write(notebook, tmp_path / "mine.ipynb")
    assert nbval(tmp_path) == (1, ["Cell 2", "Cell 8"])


def test_a_teachers_work_does_not_change_what_nbval_sees(tmp_path):
    main(["edit", "new", str(folder := tmp_path / "flips")])
    notebook = nbformat.read(folder / "worked.ipynb", as_version=4)
    NotebookClient(notebook, kernel_name="python3").execute(cwd=str(folder))
    nbformat.write(notebook, folder / "worked.ipynb")

    (handed_in := tmp_path / "handed_in").mkdir()
    answers = 'pawlab.start("flips", "Ms Vega"); pawlab.check("two_flips", "67/315")'
    save = "pawlab.hand_in().save('../handed_in')"
    notebook.cells += map(nbformat.v4.new_code_cell, [answers, save])
    NotebookClient(notebook, kernel_name="python3").execute(cwd=str(folder))
    work = {path: path.read_bytes() for path in folder.glob("pawlab-work/**/*.json")}
    assert nbval(folder) == (0, [])
    assert work == {path: path.read_bytes() for path in folder.glob("pawlab-work/**/*.json")}
    rows = [row for row in mark_folder(handed_in).rows() if row.learner == "Ms Vega"]
    assert ("two_flips", "right") in [(row.question, row.result) for row in rows]


def test_a_handed_out_solution_passes(tmp_path):
    main(["lessons", str(tmp_path), "--solutions"])
    assert nbval(tmp_path, "solutions/A1_start_here.ipynb") == (0, [])
