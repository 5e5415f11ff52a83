"""A teacher may cut any card. The props must then neither fail nor wait for it."""

import ast
import re
import shutil

import nbformat
import pytest

import pawlab
from pawlab.course.listing import installed_course
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.notebook.question_list import QuestionList
from tests.lessons.catalog import TAUGHT
from tests.notebook.cells.cells import run_cell

WAITING = "appears after|bar waits for “|Finish Exercise|Get Exercise|not ready|not made"


def asked_by(statement):
    call = re.match(r"(?:\w+ = )?(?:pawlab\.)?(?:ask|check|predict)\('(\w+)'", statement)
    return call and call[1]


def shown(statement, names):
    """As a cell's last line would be."""
    [node] = ast.parse(statement).body
    if isinstance(node, ast.Expr):
        return repr(eval(statement, names))
    run_cell(statement, names)
    return repr(names["everyone"]) if statement.startswith("everyone =") else ""


@pytest.mark.parametrize("folder", TAUGHT, ids=lambda folder: folder.name)
def test_the_props_work_with_each_question_cut(folder, as_a_new_notebook, monkeypatch):
    cells = [cell.removeprefix("%%live\n") for cell in folder.code]
    statements = [ast.unparse(node) for cell in cells for node in ast.parse(cell).body]
    statements = [one for one in statements if "hand_in(" not in one]
    # One whole run finds which cards each prop looks at, so that only those are run again.
    names, looks_at, find = {"display": repr}, {}, QuestionList.find

    def watched(questions, name, seed):
        looks_at.setdefault(statement, set()).add(name)
        return find(questions, name, seed)

    with monkeypatch.context() as patch:
        patch.setattr(QuestionList, "find", watched)
        for statement in statements:
            shown(statement, names)
    props = {one: cards for one, cards in looks_at.items() if not asked_by(one)}
    assert props or folder.name == "python_warm_up"

    for cut in sorted(set().union(*props.values())):
        left = [one for one in statements if asked_by(one) != cut]
        assert len(left) < len(statements), cut
        again = [one for one, cards in props.items() if cut in cards]
        needed = set().union(*map(props.get, again))
        NOTEBOOK.clear()
        memory = vars(names["lesson"])
        names["lesson"] = lesson = pawlab.start(folder.name, "Mia", save=False)
        vars(lesson).update(memory | vars(lesson))
        NOTEBOOK.lesson.take_code(tuple(left), is_from_the_page=True)
        for statement in left:
            if asked_by(statement) in needed:
                shown(statement, names)
        for statement in again:
            assert not re.search(WAITING, shown(statement, names)), (cut, statement)


def test_a_question_may_go_from_a_copys_questions_too(as_a_new_notebook, tmp_path):
    shutil.copytree(installed_course().choose("am_i_due").path, tmp_path, dirs_exist_ok=True)
    with (tmp_path / "questions.py").open("a", encoding="utf-8") as file:
        file.write("QUESTIONS.remove(bad_day_wait)\n")
    notebook = nbformat.read(tmp_path / "worked.ipynb", 4)
    notebook.cells = [cell for cell in notebook.cells if 'ask("bad_day_wait"' not in cell.source]
    nbformat.write(notebook, tmp_path / "worked.ipynb")
    lesson = pawlab.start("am_i_due", "Mia")
    pawlab.ask("goldies_wait", answer="9")
    chart = lesson.both_waits(lesson.bad_day(1))
    revealed = pawlab.reveal(chart, after=["goldies_wait", "bad_day_wait"])
    assert repr(revealed).startswith("Chart: Who is due?")
