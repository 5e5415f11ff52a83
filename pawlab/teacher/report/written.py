"""Every written answer, as it stands now."""

from typing import NamedTuple

from pawlab.teacher.report.lesson_work import Asked, LessonWork
from pawlab.teacher.report.pieces import card, note
from pawlab.workbook.documents import tag


class Writing(NamedTuple):
    id: str
    """It changes with the text, so that what a teacher has chosen to show cannot be edited."""
    learner: str
    text: str


def writings(asked: Asked) -> list[Writing]:
    """Shuffled afresh for each question, so that a place on the page names nobody."""
    latest = {who: one.attempts[-1].answer for who, one in asked.replies.items() if one.attempts}
    shuffled = sorted(latest, key=lambda who: tag((asked.id, who)))
    return [Writing(f"{asked.id}-a{tag((who, latest[who]))}", who, latest[who]) for who in shuffled]


def writing_html(work: LessonWork, asked: Asked, one: Writing) -> str:
    return (
        f'<li data-item="{one.id}"><p dir="auto">{work.names.text(one.text.strip())}</p>'
        f"{work.names.of([one.learner], asked.document)}</li>"
    )


def written_card(work: LessonWork, asked: Asked) -> str:
    answers = "".join(writing_html(work, asked, one) for one in writings(asked))
    count = note(f"{asked.tried:,} of {len(asked.replies):,} wrote an answer.")
    body = work.prompt(asked) + count + f'<ul class="writings">{answers}</ul>' * bool(answers)
    return card(asked.id, work.heading(asked), body)
