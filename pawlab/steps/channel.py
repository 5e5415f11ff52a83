"""Answers the step view's questions. The extension's steps/question.js writes them."""

from typing import Any

from pawlab.notebook.cells.kept_code import has_run_well
from pawlab.notebook.cells.makers import MAKERS
from pawlab.notebook.checklist import checklist
from pawlab.notebook.open_lesson import NOTEBOOK, OpenLesson
from pawlab.notebook.page_channel import PageChannel
from pawlab.steps import pace
from pawlab.steps.plan import Cell, Plan
from pawlab.steps.runs import RUNS, note_run, note_start
from pawlab.support.notebooks import shell
from pawlab.support.step_view import note_view
from pawlab.widgets.cards.welcome import wants_attention
from pawlab.widgets.shell import LOCK
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, shape_of

_QUESTION: Fields = dict.fromkeys(("is_on", "is_glance", "is_first"), bool) | {
    "by_hand": str,
    "order": [str],
    "cells": [dict(Cell.__annotations__)],
    "step": {"step": str, "number": int, "name": str, "cells": [str]},
    "place": shape_of(kinds.Place),
    "moved_in": str,
}


def answer_step_view() -> None:
    """From now on, in this kernel, for the lesson that is being started."""
    note_start()
    if (ipython := shell()) and not hasattr(ipython, "pawlab_steps"):
        ipython.pawlab_steps = PageChannel(ipython, "pawlab.steps", _QUESTION, _answer)
        ipython.events.register("post_run_cell", lambda result: note_run(result, ipython.user_ns))
        pace.watchers.append(ipython.pawlab_steps.tell_news)


def _answer(question: Fields) -> Fields:
    with LOCK:
        return answer(NOTEBOOK.lesson, question, shell().user_ns)


def answer(lesson: OpenLesson, question: Fields, names: dict[str, Any]) -> Fields:
    """The cell to run next. With the first answer and the last, also how things stand."""
    lesson.catch_up()
    note_view(question["is_on"])
    # In the whole notebook a learner may add a cell below, so as to change what is above.
    MAKERS.hear_order(question["order"] if question["is_on"] else [])
    cells = [Cell._make(one[name] for name in Cell._fields) for one in question["cells"]]
    plan = Plan(cells, names, question["is_glance"])
    cell = plan.next_to_run(question["by_hand"])
    # Opening a notebook must not run what a stranger has put in it.
    is_unknown = bool(cell and not (cell.is_trusted or _is_known(lesson, cell.source)))
    reply: Fields = {"run": cell.id if cell and not is_unknown else ""}
    if reply["run"] and not question["is_first"]:
        return reply
    runs = {} if lesson.is_stale else RUNS  # Those were for other work.
    failed = [id for id, run in runs.items() if run.has_failed and id not in plan.blocked]
    step = question["step"]
    has_error = not {*failed, *plan.blocked}.isdisjoint(step.pop("cells"))
    pace.note_place(lesson, step | {"has_error": has_error})
    if question["moved_in"] == lesson.page.stamp and question["place"] != _place_in(lesson):
        lesson.page.write("place", question["place"])
    errors = {"failed": failed, "blocked": plan.blocked, "is_unknown": is_unknown}
    return reply | {"standing": errors | _work_in(lesson), "pace": pace.for_page(lesson)}


def _is_known(lesson: OpenLesson, source: str) -> bool:
    """Whether it is the lesson's own code, or this learner has run it by hand."""
    folder = lesson.questions.folder
    own = (*(folder.learners_code if folder else ()), lesson.questions.first_cell)
    return source.strip() in map(str.strip, own) or has_run_well(lesson.page, source)


def _place_in(lesson: OpenLesson) -> kinds.Place | None:
    kept = lesson.page.read_as(kinds.Place, "place")
    return kept and kinds.Place(step=kept["step"], seen=kept["seen"], time=kept["time"])


def _work_in(lesson: OpenLesson) -> Fields:
    lines = [(line.question, line) for line in checklist(lesson) if line.question]
    return {
        "work": lesson.page.stamp,
        "learner": lesson.learner.name,
        "place": _place_in(lesson),
        "attention": wants_attention(lesson),
        "questions": [
            {
                "name": asked.question,
                "title": asked.title,
                "cell": lesson.on_cards.get(asked.question, ""),
                "is_prediction": asked.kind == "prediction",
                "is_open_quiz": line.is_open_quiz,
                "is_optional": asked.stretch,
                "is_settled": line.is_settled,
            }
            for asked, line in lines
        ],
    }
