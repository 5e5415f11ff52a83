"""A folder's marks: a row for each learner and question, and what to teach again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pawlab.classroom.marking.folder import find_notebooks, label, some_of
from pawlab.classroom.marking.learners import LearnerWork
from pawlab.classroom.marking.practice import homework, practiced
from pawlab.classroom.marking.roster import Roll
from pawlab.classroom.marking.submissions import read_work
from pawlab.classroom.marking.syllabus import Syllabuses, syllabuses
from pawlab.classroom.marking.work import (
    Answer,
    UntouchedError,
    Work,
    combined,
    joined,
    lesson_key,
    name_key,
    printable_lines,
)
from pawlab.course.practice.tally import tallies
from pawlab.course.workbook.documents import tag
from pawlab.course.workbook.page import LessonName
from pawlab.support.errors import FileError
from pawlab.support.words import counted

NOT_ATTEMPTED = "not attempted"

_MISCONCEPTIONS_SHOWN = 5
# What Jupyter, browsers, file managers and `pawlab lessons --fresh` add to a copy's name.
_COPY_ENDING = re.compile(r"(-copy\d+| ?\(\d+\)|( -)? copy( \d+)?|_fresh(_\d+)?)*\.ipynb.*$")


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
        for work in self.works:
            yield from (_row(work, lesson, question) for lesson, question in self.questions(work))
            yield from _practice_rows(work)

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
        if noted := [f"{w.file}: {'; '.join(w.notes)}." for w in self.works if w.notes]:
            paragraphs.append(["Marked, but worth a look:", *noted])
        if self.skipped:
            paragraphs.append(["Skipped:", *self.skipped])
        return "\n\n".join("\n  ".join(lines) for lines in paragraphs)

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


def mark_folder(folder: Path) -> Marks:
    paths, passed_over = find_notebooks(folder)
    ours = syllabuses()
    works, skipped, untouched = [], [], []
    for path in paths:
        try:
            works.append(read_work(path, label(path, folder), ours))
        except UntouchedError:
            untouched.append(label(path, folder))
        except FileError as error:
            skipped.append(str(error))
    if untouched:
        skipped.append(f"Untouched, with no name and no answer: {some_of(untouched)}.")
    people: dict[str, list[Work]] = defaultdict(list)
    for work in _by_learner(works):
        key = tag(_who(work)[:3])
        is_other = not work.name or any(one.lessons == work.lessons for one in people[key])
        people[tag(work.file) if is_other else key].append(work)
    learners = [
        LearnerWork(key, _learner(some[0]), some[0].class_code, tuple(some))
        for key, some in people.items()
        if some
    ]
    return Marks(learners, skipped + passed_over, None, len(works), ours)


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


def _done_in(work: Work, practiced_lesson: int) -> LessonName:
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


def _who(work: Work) -> tuple[bool, str, str, tuple[str, ...]]:
    lessons = tuple(sorted(f"{lesson:>3}" for lesson in work.lessons))
    return not work.name, name_key(work.class_code), name_key(work.name), lessons


def _by_learner(works: list[Work]) -> list[Work]:
    """A class can have two Mias, so a shared name alone does not make notebooks copies."""
    names_in: dict[PurePosixPath, set[str]] = defaultdict(set)
    for work in works:
        if work.name:
            names_in[PurePosixPath(work.file).parent].add(name_key(work.name))
    copies: dict[tuple[object, str], list[Work]] = defaultdict(list)
    for work in works:
        file = PurePosixPath(work.file)
        if work.workbook:
            origin = work.workbook
        elif not work.name:
            origin = work.file
        elif file.parent.name and len(names_in[file.parent]) == 1:
            origin = f"{file.parent}/"
        else:
            origin = f"{file.parent}/{_COPY_ENDING.sub('', file.name.lower())}"
        copies[_who(work), origin].append(work)
    namesakes = Counter(who for who, _ in copies)
    merged = [_merged(some, namesakes[who] - 1) for (who, _), some in copies.items()]
    return sorted(merged, key=lambda work: (_who(work), work.file))


def _merged(copies: list[Work], namesakes: int) -> Work:
    work = joined(copies)
    notes = list(work.notes)
    if namesakes and work.name:
        notes.append(f"same name and lesson as {counted(namesakes, 'other notebook')}")
    if len(copies) > 1:
        notes.append(f"best of {len(copies):,} copies")
    return work._replace(file=min((copy.file for copy in copies), key=len), notes=tuple(notes))
