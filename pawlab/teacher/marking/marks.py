"""A folder's marks: a row for each learner and question, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pawlab.teacher.marking.folder import read_folder
from pawlab.teacher.marking.identity import learners_of
from pawlab.teacher.marking.learners import LearnerWork
from pawlab.teacher.marking.practice import homework, practiced
from pawlab.teacher.marking.roster import Roll, call_roll
from pawlab.teacher.marking.roster_reading import read_roster
from pawlab.teacher.marking.syllabus import Syllabuses, syllabuses
from pawlab.teacher.marking.work import (
    Answer,
    Work,
    combined,
    lesson_key,
    name_key,
    printable_lines,
)
from pawlab.workbook.page import LessonName
from pawlab.workbook.practice_tally import tallies

NOT_ATTEMPTED = "not attempted"

_MISCONCEPTIONS_SHOWN = 5


class Row(NamedTuple):
    learner: str
    class_code: str
    lesson: LessonName
    question: str
    result: str
    attempts: int
    hints: int
    misconception: str
    solution_seen: str
    file: str
    note: str


class TypedRow(NamedTuple):
    learner: str
    class_code: str
    lesson: LessonName
    question: str
    first: str
    latest: str


class Score(NamedTuple):
    """Of marked questions, how many are right and how many were set."""

    core_right: int = 0
    core_set: int = 0
    stretch_right: int = 0
    stretch_set: int = 0
    practice_right: int = 0
    """Not counting answers copied from the solution."""
    practice_tried: int = 0


@dataclass(frozen=True)
class Marks:
    learners: Sequence[LearnerWork]
    skipped: Sequence[str] = ()
    """A sentence for each file, or kind of file, that was not marked."""
    roll: Roll | None = None
    """How the learners compare with the roster, if there is one."""
    notebooks: int = 0
    """How many files were marked."""
    ours: Syllabuses = field(default_factory=syllabuses)

    @cached_property
    def works(self) -> list[Work]:
        return [work for learner in self.learners for work in learner.works]

    @cached_property
    def lessons(self) -> list[LessonName]:
        return sorted({work.lesson for work in self.works}, key=lesson_key)

    @cached_property
    def labels(self) -> dict[str, str]:
        """By a learner's id, a name that no other learner has: "Mia", "Mia (9B)" or "Mia (2)"."""
        names = Counter(name_key(learner.name) for learner in self.learners)
        taken: Counter[str] = Counter()
        labels = {}
        for learner in self.learners:
            detail = names[name_key(learner.name)] > 1 and (learner.full_name or learner.class_code)
            label = plain = f"{learner.name} ({detail})" if detail else learner.name
            while taken[name_key(label)]:
                taken[name_key(plain)] += 1
                label = f"{plain} ({taken[name_key(plain)]})"
            taken[name_key(label)] += 1
            labels[learner.id] = label
        return labels

    def questions(self, work: Work) -> Iterator[tuple[LessonName, str]]:
        """Each marked question that this work was set, answered or not, with its lesson."""
        syllabus = self.ours.of(work.has_workbook)
        lessons = syllabus.our_lessons(work)
        for question, lesson in syllabus.lesson_of.items() if lessons else ():
            is_set = lesson in lessons and question in syllabus.asked[lesson]
            if (is_set or question in work.answers) and question not in work.own:
                yield lesson, question
        for own in sorted(work.lessons, key=str):
            yield from ((own, name) for name in self._teachers.get(self._set_with(work, own), ()))

    @cached_property
    def _teachers(self) -> dict[object, dict[str, bool]]:
        """A teacher's lesson asks whatever anyone was asked. True marks a stretch question."""
        asked: dict[object, dict[str, bool]] = defaultdict(dict)
        for work in self.works:
            is_ours = bool(self._our_lessons(work))
            for question in work.answers:
                if question in work.own or not is_ours:
                    known = asked[self._set_with(work, work.lesson)]
                    response = work.responses.get(question)
                    known[question] = known.get(question) or bool(response and response.stretch)
        return asked

    def is_stretch(self, work: Work, question: str) -> bool:
        teachers = self._teachers.get(self._set_with(work, work.lesson), {})
        return teachers.get(question, question in self.ours.stretch)

    def score(self, work: Work) -> Score:
        right: dict[bool, list[bool]] = {False: [], True: []}
        for _, question in self.questions(work):
            answer = work.answers.get(question, Answer())
            right[self.is_stretch(work, question)].append(answer.result == "right")
        core, stretch, practice = right[False], right[True], tallies(work.practice).values()
        done, tried = sum(one.done for one in practice), sum(one.tried for one in practice)
        return Score(sum(core), len(core), sum(stretch), len(stretch), done, tried)

    def rows(self) -> Iterator[Row]:
        for work in self._noted_works():
            yield from (_row(work, lesson, question) for lesson, question in self.questions(work))
            yield from _practice_rows(work)

    def _noted_works(self) -> Iterator[Work]:
        for learner in self.learners:
            yield from (
                work._replace(notes=(*work.notes, *learner.notes)) for work in learner.works
            )

    def typed_rows(self) -> Iterator[TypedRow]:
        """Answers, predictions and sentences as the learners typed them."""
        for work in self.works:
            for question, texts in work.typed.items():
                yield _typed_row(work, self._lesson(work, question), question, *texts)
            for one in practiced(work.practice):
                if one.typed:
                    lesson = _done_in(work, one.lesson)
                    yield _typed_row(work, lesson, one.name, one.typed[0], one.typed[-1])

    def _our_lessons(self, work: Work) -> frozenset[LessonName]:
        return self.ours.of(work.has_workbook).our_lessons(work)

    def _set_with(self, work: Work, lesson: LessonName) -> object:
        """The same for work that was set the same questions of a teacher's."""
        is_ours = lesson in self._our_lessons(work)
        # A released lesson's rows do not depend on what else is in the folder.
        return lesson, is_ours, work.file if is_ours and not work.has_workbook else ""

    def _is_in_own_lesson(self, work: Work, question: str) -> bool:
        return question in work.own or not self._our_lessons(work)

    def _lesson(self, work: Work, question: str) -> LessonName:
        lesson_of = self.ours.of(work.has_workbook).lesson_of
        if question in lesson_of and not self._is_in_own_lesson(work, question):
            return lesson_of[question]
        return min(work.lessons, key=str, default="")

    def summary(self) -> str:
        paragraphs = [self._misconceptions()] if self.works else []
        if noted := [f"{w.file}: {'; '.join(w.notes)}." for w in self._noted_works() if w.notes]:
            paragraphs.append(["Marked, but worth a look:", *noted])
        if self.skipped:
            paragraphs.append(["Skipped:", *self.skipped])
        if self.roll is not None:
            paragraphs += self._roll_paragraphs(self.roll)
        return "\n\n".join("\n  ".join(lines) for lines in paragraphs)

    def _roll_paragraphs(self, roll: Roll) -> list[list[str]]:
        lists = {
            "On the roster, with no work marked": roll.missing,
            "Not on the roster": [self.labels[id] for id in roll.unlisted],
            "Check these against the roster": roll.doubts,
        }
        found = [[f"{title} ({len(lines):,}):", *lines] for title, lines in lists.items() if lines]
        return found or [["Everyone on the roster has handed in."]]

    def _answers(self, work: Work) -> Iterator[tuple[str, Answer]]:
        """A learner counts once for a kind of practice question, however many they were asked."""
        for name, answer in work.answers.items():
            yield f"lesson {self._lesson(work, name)}, {name}", answer
        kinds: dict[str, list[Answer]] = defaultdict(list)
        for one in practiced(work.practice):
            kinds[f"practice {one.lesson}, {one.kind}"].append(one.answer)
        yield from ((kind, combined(answers)) for kind, answers in kinds.items())

    def _misconceptions(self) -> list[str]:
        tried: Counter[str] = Counter()
        met: Counter[tuple[str, str]] = Counter()
        mended: Counter[tuple[str, str]] = Counter()
        for work in self.works:
            for question, answer in self._answers(work):
                tried[question] += bool(answer.attempts or answer.misconceptions)
                for misconception in answer.misconceptions:
                    met[misconception, question] += 1
                    mended[misconception, question] += answer.result == "right"
        if not met:
            return ["No answer showed a known misconception."]
        commonest = sorted(met, key=lambda key: (-met[key], mended[key], key))
        return ["Most common misconceptions:"] + [
            f"{text} ({question}): {met[text, question]:,} of "
            f"{tried[question]:,} who tried; {mended[text, question]:,} then got it right."
            for text, question in commonest[:_MISCONCEPTIONS_SHOWN]
        ]


def mark_folder(path: Path, roster: Path | None = None) -> Marks:
    """From a folder or a zip."""
    people, ours = None if roster is None else read_roster(roster), syllabuses()
    handed = read_folder(path, ours)
    learners, roll = learners_of(handed.submissions), None
    if people is not None:
        learners, roll = call_roll(learners, people)
    return Marks(learners, handed.skipped, roll, handed.files, ours)


def _learner(work: Work) -> str:
    return work.name or f"({work.file})"


def _row(work: Work, lesson: LessonName, question: str) -> Row:
    answer = work.answers.get(question, Answer())
    notes = work.notes if question in work.answers else (*work.notes, "no saved output")
    return _row_of(work, lesson, question, answer, notes)


def _practice_rows(work: Work) -> Iterator[Row]:
    for lesson, done in homework(work.practice):
        row = _row_of(work, _done_in(work, lesson), f"practice {lesson}", Answer(), work.notes)
        yield row._replace(result=done)
    for one in practiced(work.practice):
        notes = (*work.notes, one.note)
        yield _row_of(work, _done_in(work, one.lesson), one.name, one.answer, notes)


def _done_in(work: Work, practiced_lesson: LessonName) -> LessonName:
    return min(work.lessons, key=str, default=practiced_lesson)


def _typed_row(work: Work, lesson: LessonName, question: str, *texts: str) -> TypedRow:
    lines = map(printable_lines, texts)
    return TypedRow(_learner(work), work.class_code, lesson, question, *lines)


def _row_of(
    work: Work, lesson: LessonName, question: str, answer: Answer, notes: tuple[str, ...]
) -> Row:
    return Row(
        _learner(work),
        work.class_code,
        lesson,
        question,
        NOT_ATTEMPTED if answer.result == "blank" else answer.result,
        answer.attempts,
        answer.hints,
        "; ".join(answer.misconceptions),
        "yes" if answer.solution_seen else "no",
        work.file,
        "; ".join(notes),
    )
