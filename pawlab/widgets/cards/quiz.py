"""The quiz card: one question at a time, and a list of them all, from which it is handed in."""

from collections.abc import Mapping
from typing import Any

from pawlab.course.practice import heading_of, short_name
from pawlab.course.quiz import NOT_AN_EXAM, how_to_answer
from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Chance
from pawlab.exercises.practice.figures import drawn
from pawlab.exercises.reading.number_parsing import LONGEST
from pawlab.notebook.checking import worked
from pawlab.notebook.quiz import QuizExercise, QuizSession
from pawlab.support.words import counted, listed
from pawlab.widgets.cards.comments import all_notes
from pawlab.widgets.cards.screen import CardScreen, Field, Item, Note, problem_notes
from pawlab.widgets.cards.widget import Card
from pawlab.widgets.controls import Control, button, lines
from pawlab.workbook.records import Record

_LIST = 0
"""The number of the screen that has every question."""

_RULES = Note(
    "plain",
    "Nothing is marked until you hand the quiz in.",
    f"Until then you can change any answer. {NOT_AN_EXAM}",
)
_ONE_TRY = "You can hand it in only once. Then you will see what was right, and the working."
_NO_SIGN = "Is that a percentage? Then give it its sign, like `37.5%`."
_NOT_SAVED = Note("plain", "This quiz is not saved, because no lesson has been started.")
_AGAIN = Note("plain", "You handed this quiz in before you started again, and that mark stands.")
_CHANGED = Note("plain", "This question has changed since. It is shown as you were asked it.")
_HEADINGS = {
    "right": ("good", "Right!"),
    "wrong": ("bad", "Not right."),
    "almost": ("near", "Nearly, but it does not count as right."),
    "unreadable": ("near", "That answer could not be read."),
    "blank": ("plain", "You gave no answer."),
}
_STATUSES = {"right": "right", "almost": "nearly", "unreadable": "not read", "blank": "no answer"}


class QuizPresenter:
    def __init__(self, session: QuizSession) -> None:
        self._session, self.key = session, f"quiz {session.quiz.name}"
        self._opened_for, self._number = "", _LIST

    def act(self, action: str, value: Any, typed: Mapping[str, str]) -> None:
        session = self._session
        session.enter()  # The workbook may have changed hands since the cell was run.
        exercises = session.exercises()
        if (number := self._on_show(exercises)) and "answer" in typed:
            exercises[number - 1].draft(typed["answer"])
        if action == "next":
            self._number = (number + 1) % (len(exercises) + 1)
        elif action == "back":
            self._number = max(_LIST, number - 1)
        elif action == "go" and value in range(len(exercises) + 1):
            self._number = int(value)
        elif action == "hand in" and number == _LIST:
            session.hand_in()

    def record(self) -> Record:
        return self._session.record()

    def screen(self) -> CardScreen:
        session, lesson = self._session, self._session.lesson
        exercises = session.exercises()
        number, is_marked = self._on_show(exercises), all(it.is_handed_in for it in exercises)
        if number == _LIST:
            screen = _marks(exercises) if is_marked else _answers(exercises)
            screen.title = f"Quiz on {short_name(session.quiz.sources)}"
        else:
            one = exercises[number - 1]
            screen = _gone_through(one) if is_marked else _asking(one)
            screen.title = f"Quiz: question {number} of {len(exercises)}"
            screen.actions = _steps(number, len(exercises), is_marked)
            screen.documents = (one.key,)
        given = [it.given for it in exercises]
        done = sum(it.result == "right" if is_marked else bool(it.answer.strip()) for it in given)
        screen.badge = f"{done} of {len(given)} {'right' if is_marked else 'answered'}"
        screen.notes[:0] = problem_notes(lesson.problems()) if lesson.is_started else [_NOT_SAVED]
        screen.notes += [_AGAIN] * session.was_handed_in_before
        # A new stamp empties the box, and drops a click that was meant for another screen.
        screen.stamp = f"{lesson.page.stamp} {number} {is_marked} {screen.documents}"
        return screen

    def _on_show(self, exercises: list[QuizExercise]) -> int:
        """Each learner begins where they have work to do."""
        if (work := self._session.lesson.page.stamp) != self._opened_for:
            waiting = (
                number
                for number, one in enumerate(exercises, 1)
                if not (one.is_handed_in or one.given.answer.strip())
            )
            self._opened_for, self._number = work, next(waiting, _LIST)
        return self._number


def _steps(number: int, count: int, is_marked: bool) -> list[Control]:
    whole = "All my marks" if is_marked else "See all, and hand in"
    steps = [button("back", "Previous question", enabled=number > 1)]
    steps.append(button("next", "Next question" if number < count else whole, primary=True))
    return steps + [button("go", whole, _LIST)] * (number < count)


def _asking(one: QuizExercise) -> CardScreen:
    problem, text = one.drawn.problem, one.given.answer
    question = problem.question
    screen = CardScreen("", prompt=question.prompt, figure=drawn(problem.figure), notes=[_RULES])
    if one.is_handed_in:
        screen.notes = [Note("plain", "You have handed this one in.", _in_words(one))]
    elif isinstance(question, Choice):
        options = question.option_texts
        screen.fields = [Field("options", "answer", "Your answer", text, options=options)]
    else:
        how = how_to_answer(question)
        screen.fields = [Field("box", "answer", "Your answer", text, LONGEST, unit=how)]
        screen.reading = question.reading_of(text)
        if why := _why_unread(one):
            screen.notes.insert(0, Note("near", "I cannot read that yet.", markdown=why))
    return screen


def _why_unread(one: QuizExercise) -> str:
    """That says nothing of whether it is right."""
    if one.is_handed_in or not (text := one.given.answer).strip():
        return ""
    question = one.question
    if (verdict := question.mark(text)).result == "unreadable":
        return verdict.message
    typed = question.number_in(text) if isinstance(question, Chance) else None
    return _NO_SIGN if typed and typed.step and typed.value >= 2 and not typed.percent else ""


def _answers(exercises: list[QuizExercise]) -> CardScreen:
    items, waiting = [], []
    for number, one in enumerate(exercises, 1):
        answer, has_rivals = _in_words(one), bool(one.lesson.page.rivals(one.key))
        doubt = "cannot be read" if _why_unread(one) else "has two versions" if has_rivals else ""
        status = f"{answer} ({doubt})" if doubt else answer or "no answer"
        items.append(Item("near" if answer else "plain", f"Question {number}", status))
        waiting += [number] * bool(doubt or not answer)
    note = Note("plain", "Every question has an answer.", _ONE_TRY, NOT_AN_EXAM)
    if waiting:
        which = f"question{'s' * (len(waiting) > 1)} {listed(waiting)}"
        note = Note("near", f"Look again at {which}.", _ONE_TRY, NOT_AN_EXAM)
    actions = [button("hand in", "Hand in the quiz", primary=True)]
    return CardScreen("", about=[note], items=items, offered=_numbers(exercises), actions=actions)


def _marks(exercises: list[QuizExercise]) -> CardScreen:
    items, to_practice = [], []
    for number, one in enumerate(exercises, 1):
        given, place = one.given, one.as_handed_in.quiz or one.drawn.place
        status = given.misconception or _STATUSES.get(given.result, "not right")
        tone = {"right": "good", "blank": "plain"}.get(given.result, "bad")
        items.append(Item(tone, f"Question {number}", status))
        to_practice += [place.lesson] * (given.result != "right")
    note = Note("good", "Handed in, and every answer is right.", NOT_AN_EXAM)
    if to_practice:
        lessons = listed(f"“{heading_of(it)}”" for it in dict.fromkeys(to_practice))
        title = f"Handed in. There {'are' if to_practice[1:] else 'is'} "
        title += f"{counted(len(to_practice), 'question')} to learn from."
        note = Note("plain", title, NOT_AN_EXAM, f"The practice in {lessons} will help you.")
    actions = [button("next", "Go through the questions", primary=True)]
    return CardScreen("", about=[note], items=items, offered=_numbers(exercises), actions=actions)


def _numbers(exercises: list[QuizExercise]) -> list[Control]:
    return [*lines("Go to"), *(button("go", str(it), it) for it in range(1, len(exercises) + 1))]


def _gone_through(one: QuizExercise) -> CardScreen:
    given, asked, question = one.given, one.as_handed_in, one.question
    tone, title = _HEADINGS.get(given.result, _HEADINGS["wrong"])
    title += f" A common trap: “{given.misconception}”." * bool(given.misconception)
    yours = [f"Your answer: {_in_words(one)}"] * bool(given.answer)
    if one.has_changed:
        replies, answer = (asked.key.replies, asked.key.answer) if asked.key else ({}, "")
        said = Note(tone, title, *yours, markdown=replies.get(given.misconception_id or "", ""))
        notes = [_CHANGED, said, Note("plain", "The answer", markdown=asked.in_words(answer))]
        prompt = f"{asked.prompt}\n\n{asked.quiz.picture if asked.quiz else ''}"
        return CardScreen("", prompt=prompt, about=notes)
    is_explained = given.misconception or given.result in ("right", "almost")
    message = question.mark(given.answer).message if is_explained else ""
    notes = [Note(tone, title, *yours, markdown=message)]
    notes.append(Note("plain", "The working", markdown="\n\n".join(worked(question)[0])))
    notes += [Note("plain", "Why", markdown=question.explanation)] * bool(question.explanation)
    return CardScreen(
        "", prompt=question.prompt, figure=drawn(one.drawn.problem.figure), about=notes
    )


def _in_words(one: QuizExercise) -> str:
    return one.as_handed_in.in_words(one.given.answer.strip())


class QuizCard(Card):
    """Questions with one try each. Make one with `quiz`."""

    def __init__(self, session: QuizSession) -> None:
        self._session = session
        super().__init__(session.lesson, QuizPresenter(session))

    def _comments(self, screen: CardScreen) -> list[Note]:
        """They go above the buttons, since the card is tall. Its list has them all."""
        keys = screen.documents or [one.key for one in self._session.exercises()]
        screen.about[:0] = all_notes(self._lesson.page, lambda key, _: key in keys)
        return []

    @property
    def handed_in(self) -> bool:
        """Whether the learner has handed the quiz in."""
        return self._session.is_handed_in

    @property
    def right(self) -> int | None:
        """How many answers were right. It is None until the quiz is handed in."""
        results = [one.given.result for one in self._session.exercises()]
        return results.count("right") if self.handed_in else None
