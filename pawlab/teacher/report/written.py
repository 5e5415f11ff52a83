"""Every written answer, as it stands now."""

from typing import NamedTuple

from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.pieces import card, note
from pawlab.teacher.report.questions import ClassQuestion, Version
from pawlab.workbook.documents import tag


class Writing(NamedTuple):
    id: str
    """It changes with the text, so that what a teacher has chosen to show cannot be edited."""
    learner: str
    text: str


def writings(version: Version) -> list[Writing]:
    """Shuffled afresh for each question, so that a place on the page names nobody."""
    latest = {who: some[-1].answer for who, some in version.attempts.items() if some}
    shuffled = sorted(latest, key=lambda who: tag((version.id, who)))
    return [
        Writing(f"{version.id}-a{tag((who, latest[who]))}", who, latest[who]) for who in shuffled
    ]


def writing_html(work: LessonWork, question: ClassQuestion, one: Writing) -> str:
    return (
        f'<li data-item="{one.id}"><p dir="auto">{work.names.text(one.text.strip())}</p>'
        f"{work.names.of([one.learner], question.document)}</li>"
    )


def written_card(work: LessonWork, question: ClassQuestion) -> str:
    def answers(version: Version) -> str:
        items = "".join(writing_html(work, question, one) for one in writings(version))
        count = note(f"{len(writings(version)):,} of {len(version.attempts):,} wrote an answer.")
        return count + f'<ul class="writings">{items}</ul>' * bool(items)

    return card(question.id, work.heading(question), work.each_version(question, answers))
