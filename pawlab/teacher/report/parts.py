"""The report as parts with lasting ids, and its items one by one for a projector."""

import json
from collections.abc import Iterable, Iterator
from html import escape

from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report import whole_class
from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.marked import marked_card, typed_html, wrong_answers
from pawlab.teacher.report.name_search import Known
from pawlab.teacher.report.names import NOBODY, Names
from pawlab.teacher.report.pieces import Part, card, cards, learners, lesson_id, section
from pawlab.teacher.report.pools import pool_cards, why_no_pool
from pawlab.teacher.report.predictions import prediction_card
from pawlab.teacher.report.progress import core_done, progress
from pawlab.teacher.report.questions import ClassQuestion
from pawlab.teacher.report.teach_again import teach_again
from pawlab.teacher.report.written import writing_html, writings, written_card
from pawlab.workbook.page import LessonName


def class_parts(marks: Marks, past: Known = NOBODY) -> list[Part]:
    names = Names(marks, past)
    return [
        whole_class.lesson_links(marks, names),
        section("overview", "The class", whole_class.overview(marks, names), 2),
        section("missing", "The roster", whole_class.missing(marks, names), 2),
        section("problems", "Problems met in reading", whole_class.problems(marks), 2),
    ]


def lesson_parts(marks: Marks, lesson: LessonName, past: Known = NOBODY) -> list[Part]:
    work = LessonWork(marks, lesson, Names(marks, past))
    marked = [question for question in work.questions if question.is_marked]
    guesses, written = (
        [question for question in work.questions if question.kind == kind]
        for kind in ("prediction", "written")
    )
    pools = cards(html for _, html in pool_cards(work)) or why_no_pool(work)
    sections = (
        ("again", "To teach again", teach_again(work)),
        ("progress", "Who is how far", progress(work)),
        ("questions", "Questions", cards(marked_card(work, question) for question in marked)),
        (
            "predictions",
            "Predictions",
            cards(prediction_card(work, question) for question in guesses),
        ),
        ("pools", "The class's results", pools),
        (
            "written",
            "Written answers",
            "".join(written_card(work, question) for question in written),
        ),
    )
    return [
        _head(work),
        *(section(f"{work.id}-{key}", title, body) for key, title, body in sections),
    ]


def lesson_html(marks: Marks, lesson: LessonName, past: Known = NOBODY) -> str:
    parts = "".join(part.html for part in lesson_parts(marks, lesson, past))
    name = escape(json.dumps(lesson))
    return (
        f'<article class="lesson" id="{lesson_id(lesson)}" data-lesson="{name}">{parts}</article>'
    )


def shown_html(
    marks: Marks,
    lesson: LessonName,
    ids: Iterable[str],
    with_answers: bool = True,
    names: Names | None = None,
) -> str:
    """Just these items, with no name even in the source. It is empty if none of them is there.

    With `with_answers` false it leaves out right answers and truths, for a class still thinking.
    """
    work, wanted = LessonWork(marks, lesson, names or Names(marks, are_kept=False)), set(ids)
    found = [
        html for question in work.questions for html in _shown(work, question, wanted, with_answers)
    ]
    if any(item.startswith(f"{work.id}-p") for item in wanted):
        found += [html for item, html in pool_cards(work, with_answers) if item in wanted]
    # The teacher's page may hold these items too, and an id can be used only once.
    html = "".join(found).replace(f' id="{work.id}-', f' id="shown-{work.id}-')
    return f'<div class="shown">{html}</div>' if html else ""


def _shown(
    work: LessonWork, question: ClassQuestion, wanted: set[str], with_answers: bool
) -> Iterator[str]:
    if not any(item.startswith(question.id) for item in wanted):
        return
    if question.id in wanted:
        if question.kind == "written":
            yield written_card(work, question)
        else:
            yield (marked_card if question.is_marked else prediction_card)(
                work, question, with_answers
            )
    for version in question.versions:
        if question.is_marked:
            wrongs = (wrong for wrong in wrong_answers(version) if wrong.id in wanted)
            texts = {wrong.id: typed_html(work, version, wrong.typed) for wrong in wrongs}
            chosen = [f'<li data-item="{id}">{html}</li>' for id, html in texts.items()]
        else:
            chosen = [
                writing_html(work, question, it) for it in writings(version) if it.id in wanted
            ]
        if chosen:
            body = f'{work.prompt(version)}<ul class="writings">{"".join(chosen)}</ul>'
            yield card(f"{version.id}-chosen", work.heading(question), body)


def _head(work: LessonWork) -> Part:
    title = work.words(work.title)
    figures = f"{learners(len(work.works))} began"
    done = core_done(work)
    if any(core for _, core in done.values()):
        figures += f", {sum(0 < core == n for n, core in done.values()):,} finished the core"
    button = '<button type="button" data-print>Print this lesson</button>'
    part_id = f"{work.id}-head"
    return Part(
        part_id, f'<header id="{part_id}"><h2>{title}</h2><p>{figures}</p>{button}</header>'
    )
