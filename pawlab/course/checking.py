"""check, hint and solution."""

from dataclasses import dataclass
from types import FunctionType
from typing import Any

from pawlab.course.coding_questions import Coding
from pawlab.course.message_box import MessageBox
from pawlab.course.number_parsing import is_blank
from pawlab.course.question_types import Question, Verdict
from pawlab.course.questions import find
from pawlab.course.records import JOURNAL, Attempts, Record
from pawlab.support.words import brief

_HEADINGS = {
    "right": ("good", "Right!"),
    "almost": ("near", "One more step."),
    "wrong": ("bad", "Not right yet."),
    "error": ("bad", "Your function did not finish."),
    "unreadable": ("near", "I cannot read that answer."),
    "blank": ("plain", "Not tried yet."),
}
_BLANK = Verdict("blank", "Put your answer in place of the `...` and run the cell again.")


@dataclass(repr=False, eq=False, kw_only=True)
class Feedback(MessageBox):
    """What `check` found."""

    result: str
    """'right', 'almost', 'wrong', 'error', 'unreadable' or 'blank'."""
    misconception: str | None

    @property
    def correct(self) -> bool:
        return self.result == "right"

    @property
    def attempted(self) -> bool:
        return self.result != "blank"

    def __bool__(self) -> bool:
        return self.correct


def check(question: str, answer: Any = ...) -> Feedback:
    """Say whether an answer is right and, if it is not, what may have gone wrong.

    The right answer is never shown.

    Args:
        question: The question's name, in quotes, as the lesson gives it.
        answer: A number, a text such as "37.5%", or the letter of a choice. For a coding
            exercise, give the function itself.

    Example:
        >>> feedback = pawlab.check("first_card_is_one", 0.5)
        >>> feedback.correct
        False
    """
    asked = find(question, JOURNAL.lesson)
    verdict = _BLANK if is_blank(answer) else asked._mark(answer)
    progress = _progress(asked)
    _count(progress, verdict, answer)
    tone, title = _HEADINGS[verdict.result]
    paragraphs = [verdict.message]
    if verdict.misconception:
        title = f"{title} A common trap: “{verdict.misconception}”."
    if verdict.result in ("wrong", "blank"):
        paragraphs.append(f'For a nudge, run `pawlab.hint("{asked.name}")`.')
    return Feedback(
        tone,
        title,
        tuple(filter(None, paragraphs)),
        verdict.code,
        _record("check", asked),
        result=verdict.result,
        misconception=verdict.misconception,
    )._show()


def hint(question: str) -> MessageBox:
    """Show a nudge. Each further call shows one more hint.

    Args:
        question: The question's name, in quotes, as the lesson gives it.

    Example:
        >>> nudge = pawlab.hint("first_card_is_one")
    """
    asked = find(question, JOURNAL.lesson)
    progress = _progress(asked)
    progress.hints = shown = min(progress.hints + 1, len(asked.hints))
    more = (
        "Run this again for another hint."
        if shown < len(asked.hints)
        else f'Still stuck? `pawlab.solution("{asked.name}")` shows the working.'
    )
    hints = [f"{number}. {text}" for number, text in enumerate(asked.hints[:shown], 1)]
    title = f"Hint {shown} of {len(asked.hints)}"
    return MessageBox("plain", title, (*hints, more), "", _record("hint", asked))._show()


def solution(question: str) -> MessageBox:
    """Show the working and the answer.

    Args:
        question: The question's name, in quotes, as the lesson gives it.

    Example:
        >>> working = pawlab.solution("first_card_is_one")
    """
    asked = find(question, JOURNAL.lesson)
    _progress(asked).solution_seen = True
    paragraphs, code = asked.solution.split("\n\n"), ""
    if isinstance(asked, Coding):
        code = asked._reveal()
    else:
        paragraphs.append(f"The answer is {asked._reveal()}.")
    return MessageBox(
        "plain", "Solution", tuple(paragraphs), code, _record("solution", asked)
    )._show()


def _progress(question: Question) -> Attempts:
    return JOURNAL.progress.setdefault(question.name, Attempts())


def _count(progress: Attempts, verdict: Verdict, answer: object) -> None:
    """Running the same answer again, as Run All does, is not another attempt."""
    progress.result, progress.misconception = verdict.result, verdict.misconception
    if verdict.result == "blank":
        return
    fingerprint = (verdict.result, _fingerprint(answer))
    progress.attempts += fingerprint != progress.last_answer
    progress.last_answer = fingerprint
    if verdict.misconception and verdict.misconception not in progress.misconceptions:
        progress.misconceptions.append(verdict.misconception)


def _fingerprint(answer: object) -> object:
    # Code objects compare by what they do, not by the run of the cell that made them.
    return answer.__code__ if isinstance(answer, FunctionType) else brief(answer)


def _record(kind: str, question: Question) -> Record:
    progress = _progress(question)
    return JOURNAL.record(
        kind,
        question=question.name,
        result=progress.result,
        attempts=progress.attempts,
        hints=progress.hints,
        solution_seen=progress.solution_seen,
        misconception=progress.misconception,
        misconceptions=list(progress.misconceptions),
    )
