"""What to teach again, by a rule that the page states."""

from pawlab.exercises.question import Marked
from pawlab.teacher.report.lesson_work import FIRST, NOT_YET, Asked, LessonWork
from pawlab.teacher.report.pieces import learners, note
from pawlab.teacher.report.prose import inline

_FEWEST = 3
_RULE = (
    "The rule: a core question is listed when at least three learners tried it, and a quarter or "
    "more of them are still not right, or a third or more showed one misconception. "
    "The question with the largest share still not right comes first."
)


def to_teach_again(work: LessonWork) -> list[Asked]:
    found = [
        asked
        for asked in _judged(work)
        if 4 * asked.counts[NOT_YET] >= asked.tried or 3 * _commonest(asked)[1] >= asked.tried
    ]
    return sorted(found, key=lambda asked: -asked.counts[NOT_YET] / asked.tried)


def teach_again(work: LessonWork) -> str:
    if not any(asked.is_marked for asked in work.questions):
        return ""
    if items := "".join(_item(work, asked) for asked in to_teach_again(work)):
        return f"<ul>{items}</ul>{note(_RULE)}"
    verdict = "Nothing meets the rule." if _judged(work) else "There are too few answers to say."
    return f"<p><b>{verdict}</b></p>{note(_RULE)}"


def _judged(work: LessonWork) -> list[Asked]:
    return [
        it for it in work.questions if it.is_marked and not it.is_stretch and it.tried >= _FEWEST
    ]


def _commonest(asked: Asked) -> tuple[str, int]:
    return next(((text, len(who)) for text, who in asked.misconceptions.items()), ("", 0))


def _item(work: LessonWork, asked: Asked) -> str:
    title = f'<span class="number">{asked.number}</span> {work.words(asked, asked.title)}'
    stuck = [who for who, reply in asked.replies.items() if reply.state == NOT_YET]
    lines = [
        f'<p><a href="#{asked.id}">{title}</a></p>',
        f"<p>Of {asked.tried:,} who tried, {asked.counts[FIRST]:,} got it at first. "
        f"<b>Still not right: {len(stuck):,}.</b></p>",
        work.names.of(stuck, fold_id=f"{asked.id}-stuck"),
    ]
    text, count = _commonest(asked)
    if count:
        words = inline(text) if asked.ours else work.names.text(text)
        lines.append(f"<p>Commonest misconception: <b>{words}</b> ({learners(count)}).</p>")
        mistakes = asked.ours.mistakes if isinstance(asked.ours, Marked) else ()
        if told := next((one.message for one in mistakes if one.misconception == text), ""):
            lines.append(note(f"The card's reply to it: {inline(told)}"))
    return f"<li>{''.join(lines)}</li>"
