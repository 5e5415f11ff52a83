"""What to teach again, by a rule that the page states."""

from pawlab.teacher.report.lesson_work import LessonWork
from pawlab.teacher.report.pieces import learners, note
from pawlab.teacher.report.questions import FIRST, NOT_YET, ClassQuestion

_FEWEST = 3
_RULE = (
    "The rule: a core question is listed when at least three learners tried it, and a quarter or "
    "more of them are still not right, or a third or more showed one misconception. "
    "The question with the largest share still not right comes first."
)


def to_teach_again(work: LessonWork) -> list[ClassQuestion]:
    found = [
        question
        for question in _judged(work)
        if 4 * question.counts[NOT_YET] >= question.tried
        or 3 * _commonest(question)[1] >= question.tried
    ]
    return sorted(found, key=lambda question: -question.counts[NOT_YET] / question.tried)


def teach_again(work: LessonWork) -> str:
    if not any(question.is_marked for question in work.questions):
        return ""
    if items := "".join(_item(work, question) for question in to_teach_again(work)):
        return f"<ul>{items}</ul>{note(_RULE)}"
    verdict = "Nothing meets the rule." if _judged(work) else "There are too few answers to say."
    return f"<p><b>{verdict}</b></p>{note(_RULE)}"


def _judged(work: LessonWork) -> list[ClassQuestion]:
    return [
        it for it in work.questions if it.is_marked and not it.is_stretch and it.tried >= _FEWEST
    ]


def _commonest(question: ClassQuestion) -> tuple[str, int]:
    return next(((text, len(who)) for text, who in question.misconceptions.items()), ("", 0))


def _item(work: LessonWork, question: ClassQuestion) -> str:
    title = f'<span class="number">{question.number}</span> {work.words(question.asked.title)}'
    stuck = [who for who, reply in question.replies.items() if reply.state == NOT_YET]
    lines = [
        f'<p><a href="#{question.id}">{title}</a></p>',
        f"<p>Of {question.tried:,} who tried, {question.counts[FIRST]:,} got it at first. "
        f"<b>Still not right: {len(stuck):,}.</b></p>",
        work.names.of(stuck, fold_id=f"{question.id}-stuck"),
    ]
    text, count = _commonest(question)
    if count:
        words = work.words(text)
        lines.append(f"<p>Commonest misconception: <b>{words}</b> ({learners(count)}).</p>")
        if told := question.cards_reply(text):
            lines.append(note(f"The card's reply to it: {work.inline(told)}"))
    return f"<li>{''.join(lines)}</li>"
