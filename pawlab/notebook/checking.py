"""Answering from a cell: check, hint, solution, predict and prediction."""

import contextlib
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from pawlab.charts.marks import refuse_mark, value_to_mark
from pawlab.exercises.kinds.coding import Coding
from pawlab.exercises.kinds.unmarked import ANY_GUESS, Prediction, as_typed
from pawlab.exercises.question import KEPT, Marked, Question, Verdict, name_key
from pawlab.exercises.reading.number_parsing import adds_to, is_blank
from pawlab.notebook.cells.borrowed_code import NOW
from pawlab.notebook.exercises import UNCHECKED, Exercise, exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import OptionError
from pawlab.support.hosts import run_all, to_catch_up
from pawlab.support.live_code import not_in_live_code
from pawlab.support.step_view import runs_by_itself

_HEADINGS = {
    "right": ("good", "Right!"),
    "almost": ("near", "One more step."),
    "wrong": ("bad", "Not right yet."),
    "error": ("bad", "Your function did not finish."),
    "unreadable": ("near", "I cannot read that answer."),
    "blank": ("plain", "Not tried yet."),
    KEPT: ("good", "Kept."),
}


@dataclass(repr=False, eq=False, kw_only=True)
class Feedback(MessageBox):
    """What `check` found."""

    result: str
    """'right', 'almost', 'wrong', 'error', 'unreadable', 'blank' or 'kept'."""
    misconception: str | None

    @property
    def correct(self) -> bool:
        return self.result == "right"

    @property
    def attempted(self) -> bool:
        return self.result != "blank"

    def __bool__(self) -> bool:
        return self.correct


def heading(verdict: Verdict) -> tuple[str, str]:
    """A verdict's tone and title."""
    tone, title = _HEADINGS[verdict.result]
    trap = f" A common trap: “{verdict.misconception}”." if verdict.misconception else ""
    return tone, title + trap


def borrowed(exercise: Exercise, kind: str) -> Feedback:
    """Show what to do about code that another learner of this computer left in a cell."""
    is_function = kind == "check" and isinstance(exercise.question, Coding)
    where = "at the end of its `def` line" if is_function else "to this cell"
    paragraphs: tuple[str, ...] = (
        "Someone else on this computer has the same code, so it does not count for you. "
        "Type your own in its place.",
        f"If you did write it yourself, add a comment such as `# mine` {where}, and run the cell.",
    )
    if exercise.lesson.is_stale:
        first = to_catch_up(f"First choose {run_all()}, so that the cells catch up.")
        paragraphs = (first, *paragraphs)
    return _not_counted(exercise, kind, "This looks like someone else's code.", *paragraphs)


def unchecked(exercise: Exercise) -> Feedback:
    """Show that an answer is waiting, in a cell that has only run by itself."""
    return _not_counted(exercise, "check", "This has not been checked yet.", UNCHECKED.message)


def _not_counted(exercise: Exercise, kind: str, title: str, *paragraphs: str) -> Feedback:
    record = exercise.record(kind)
    box = Feedback("plain", title, paragraphs, "", record, result="blank", misconception=None)
    return box._show()


def check(question: str | Question, answer: Any = ...) -> Feedback:
    """Say whether an answer is right and, if it is not, what may have gone wrong.

    The right answer is never shown.

    Args:
        question: The question's name, in quotes, as the lesson gives it, or a question of
            your own.
        answer: A number, a text such as "37.5%" or "1 - 32/36", or the letter of a choice.
            For a coding exercise, give the function itself.

    Example:
        >>> feedback = pawlab.check("first_card_is_one", 0.5)
        >>> feedback.correct
        False
    """
    not_in_live_code("answer a question or ask for help")
    exercise = exercise_for(question)
    asked, verdict = exercise.question, exercise.answer_from_code(answer)
    if verdict is None:
        return borrowed(exercise, "check")
    if verdict is UNCHECKED:
        return unchecked(exercise)
    paragraphs = [verdict.message]
    if verdict.reading and adds_to(answer, verdict.reading):
        paragraphs.insert(0, f"{' '.join(str(answer).split())} {verdict.reading}")
    if verdict.result in ("wrong", "blank") and asked.hints:
        has_a_card = asked.name in exercise.lesson.on_cards
        how = "press Hint on its card" if has_a_card else f'run `pawlab.hint("{asked.name}")`'
        paragraphs.append(f"For a nudge, {how}.")
    return Feedback(
        *heading(verdict),
        tuple(filter(None, [*paragraphs, *exercise.lesson.problems(exercise.key)])),
        verdict.code,
        exercise.record("check", verdict),
        verdict.picture,
        result=verdict.result,
        misconception=verdict.misconception,
    )._show()


def hint(question: str | Question) -> MessageBox:
    """Show a nudge. Each further call shows one more hint.

    Args:
        question: The question's name, in quotes, as the lesson gives it.

    Example:
        >>> nudge = pawlab.hint("first_card_is_one")
    """
    not_in_live_code("answer a question or ask for help")
    exercise = exercise_for(question)
    if NOW.cell.asks_for_another():
        return borrowed(exercise, "hint")
    asked, lesson = exercise.question, exercise.lesson
    if runs_by_itself() and not exercise.progress.hints:
        return _not_counted(exercise, "hint", "Press Run for a hint.")
    # After Run All, this call shows what it showed before.
    is_replay = runs_by_itself() or (lesson.is_started and asked.name not in lesson.hinted)
    shown = (is_replay and exercise.progress.hints) or exercise.take_hint()
    lesson.hinted.add(asked.name)
    more = (
        "Each run of this cell shows one more hint."
        if shown < len(asked.hints)
        else f'Still stuck? `pawlab.solution("{asked.name}")` shows the working. '
        "It gives the answer too, and your teacher will see that you opened it."
    )
    hints = [f"{number}. {text}" for number, text in enumerate(asked.hints[:shown], 1)]
    title = f"Hint {shown} of {len(asked.hints)}" if shown else "This question has no hints."
    return MessageBox("plain", title, (*hints, more), "", exercise.record("hint"))._show()


def solution(question: str | Question) -> MessageBox:
    """Show the working and the answer.

    Args:
        question: The question's name, in quotes, as the lesson gives it.

    Example:
        >>> working = pawlab.solution("first_card_is_one")
    """
    not_in_live_code("answer a question or ask for help")
    exercise = exercise_for(question)
    if NOW.cell.asks_for_another():
        return borrowed(exercise, "solution")
    if runs_by_itself() and not exercise.progress.solution_seen:
        return _not_counted(exercise, "solution", "Press Run to see the solution.")
    exercise.see_solution()
    paragraphs, code = worked(exercise.question)
    paragraphs = paragraphs or ("This question has no right answer.",)
    return MessageBox("plain", "Solution", paragraphs, code, exercise.record("solution"))._show()


def worked(question: Question) -> tuple[tuple[str, ...], str]:
    """A solution's paragraphs, and its code."""
    paragraphs = tuple(filter(None, question.solution.split("\n\n")))
    if isinstance(question, Coding):
        return paragraphs, question.answer_text()
    if isinstance(question, Marked):
        return (*paragraphs, f"The answer is {question.answer_text()}."), ""
    return paragraphs, ""


def predict(name: str | Prediction, value: object = ...) -> MessageBox:
    """Keep a guess, to set beside the truth later. It is never marked.

    Args:
        name: A short name for the guess, in quotes, or a `Prediction` of your own.
        value: A number, a text such as "30%", or a few words.

    Example:
        >>> pawlab.predict("my_guess", "30%")
        Your prediction: 30%
        It is not marked. We will come back to it.
    """
    not_in_live_code("make a prediction")
    guess = guess_for(name)
    text = None if is_blank(value) else as_typed(value)
    title = "I cannot read that prediction."
    if text is not None:
        if (verdict := guess.answer_from_code(text)) is None:
            return borrowed(guess, "prediction")
        if verdict is UNCHECKED:
            advice = "Press Run to keep it."
            return _not_counted(guess, "prediction", "This guess has not been kept yet.", advice)
        said = [verdict.message]
        if verdict.result == KEPT:
            title = f"Your prediction: {guess.values[-1]}"
            said = [verdict.reading, *said] if adds_to(text, verdict.reading) else said
    elif is_blank(value):
        title = "No new prediction." if guess.values else "No prediction yet."
        said = ["Put your guess in place of the `...`, and run the cell. Any guess will do."]
    else:
        said = ['Words need quotes around them, like `"yes"`. A number, like `0.5`, needs none.']
    said += guess.lesson.problems(guess.key)
    return MessageBox("plain", title, tuple(said), "", guess.record("prediction"))._show()


def prediction(name: str | Prediction) -> str | None:
    """The latest guess that was kept under a name, as text. It is None if there is none.

    Args:
        name: The name that was given to `predict` or `ask`.

    Example:
        >>> kept = pawlab.predict("my_guess", 0.3)
        >>> pawlab.prediction("my_guess")
        '0.3'
    """
    return guess_for(name).latest_answer


def guess_for(name: object) -> Exercise:
    """The prediction of that name in the open lesson. Any other name makes one that takes all."""
    if isinstance(name, Prediction):
        return exercise_for(name)
    key = name_key(name, "A prediction")
    with contextlib.suppress(OptionError):
        if isinstance((known := exercise_for(key)).question, Prediction):
            return known
    return Exercise(NOTEBOOK.lesson, Prediction(key, ANY_GUESS))


@value_to_mark.register
def _(name: str) -> Fraction | None:
    """Nothing is marked for a prediction that is not made, or is no number."""
    with contextlib.suppress(OptionError):
        guess = guess_for(name)
        is_known = guess.values or guess.question.name in guess.lesson.questions.met
        if is_known or isinstance(exercise_for(name).question, Prediction):
            return guess.latest_number
    return refuse_mark(name)
