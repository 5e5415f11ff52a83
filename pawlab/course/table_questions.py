"""Questions that a function of questions.py makes from the opening view of the lesson's table."""

import contextlib
import random
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from pawlab.course.table_rules import TableRules, in_words
from pawlab.exercises.asked import Key
from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Chance, Number
from pawlab.exercises.question import Question
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.hosts import to_catch_up
from pawlab.support.luck import luck_put_back
from pawlab.support.words import brief

FROM_A_TABLE: "WeakSet[Question]" = WeakSet()


@dataclass
class Made:
    questions: list[Question]
    refusals: dict[str, str] = field(default_factory=dict)
    """By name, why each of the rest cannot be asked under these rules."""


class TableQuestions:
    """One function of QUESTIONS. The same rules always get the very same questions."""

    def __init__(self, function: Callable[[Any], object]) -> None:
        self._function, self._draws = function, False
        self._made: dict[object, Made] = {}

    def under(self, rules: TableRules, seed: int) -> Made:
        if (rules, seed * self._draws) not in self._made:
            is_usual = rules == rules.usual
            made = Made(self._call(rules, seed)) if is_usual else self._changed(rules, seed)
            FROM_A_TABLE.update(made.questions)
            self._made[rules, seed * self._draws] = made
        return self._made[rules, seed * self._draws]

    def _changed(self, rules: TableRules, seed: int) -> Made:
        try:
            questions = list(map(_worked_out, self._call(rules, seed)))
        except Exception as error:
            why = str(error) if isinstance(error, PawlabError) else "Its figures do not work out."
            usual = self.under(rules.as_usual(), seed).questions
            return Made([], {one.name: _refusal(one, rules, why) for one in usual})
        unsaid = {option: self._under_other(rules, option[0], seed) for option in rules.changed}
        for question in questions:
            # An answer is kept with its prompt, which must therefore tell one table from another.
            asked, answer = (question.name, question.prompt), _answer(question)
            if told := tuple(it for it in unsaid if unsaid[it].get(asked, answer) != answer):
                question._set(prompt=f"{question.prompt}\n\nThe table has `{in_words(told)}`.")
        return Made(questions)

    def _under_other(self, rules: TableRules, option: str, seed: int) -> dict[object, object]:
        """The answers by name and prompt, had this one option been left as usual."""
        with contextlib.suppress(Exception):
            others = self._call(rules.as_usual(option), seed)
            return {(one.name, one.prompt): _answer(one) for one in others}
        return {}

    def _call(self, rules: TableRules, seed: int) -> list[Question]:
        view = rules.opening_view()
        with luck_put_back(f"{seed} {self._function.__name__}") as before:
            given = self._function(view)
            self._draws |= random.getstate() != before
        questions: list[Any] = list(given) if isinstance(given, list | tuple) else [given]
        if not all(isinstance(one, Question) for one in questions):
            raise OptionError(
                f"{self._function.__name__} must return a question or a list of them, "
                f"not {brief(given)}."
            )
        return questions


def _worked_out(question: Question) -> Question:
    """It raises if there is no sound answer. A mistake that is right under these rules goes."""
    Key.of(question)
    if isinstance(question, Chance) and not 0 <= question.right_answer <= 1:
        raise OptionError("Its chance would not lie between 0 and 1.")
    if isinstance(question, Number):
        question.more_wrong_answers  # noqa: B018 - Or one that fails would wait for a click.
    if isinstance(question, Number | Choice):
        wrong = [it for it in question.wrong_answers if question.mark(it[1]).result != "right"]
        question._set(mistakes=tuple(mistake for mistake, _ in wrong), wrong_answers=wrong)
    return question


def _answer(question: Question) -> object:
    key = Key.of(question)
    return key.answer, key.truth and key.truth.value


def _refusal(question: Question, rules: TableRules, why: str) -> str:
    then = to_catch_up(" Then run this one again.", "")
    return (
        f"“{question.title}” cannot be asked at a table with {rules}. {why} "
        f"Change that in the table's cell, and run it.{then}"
    )
