"""A folder's marks: a row for each learner and question, and what to teach again."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pawlab.classroom.marking.folder import find_notebooks, label, some_of
from pawlab.classroom.marking.notebook import (
    Answer,
    UntouchedError,
    Work,
    combined,
    name_key,
    read_work,
)
from pawlab.course.questions import by_lesson
from pawlab.support.errors import FileError
from pawlab.support.words import counted

NOT_ATTEMPTED = "not attempted"

_MISCONCEPTIONS_SHOWN = 5
# What Jupyter, browsers, file managers and `pawlab lessons --fresh` add to a copy's name.
_COPY_ENDING = re.compile(r"(-copy\d+| ?\(\d+\)|( -)? copy( \d+)?|_fresh(_\d+)?)*\.ipynb.*$")


class Row(NamedTuple):
    learner: str
    class_code: str
    lesson: int
    question: str
    result: str
    attempts: int
    hints: int
    misconception: str
    solution_seen: str
    file: str
    note: str


@dataclass(frozen=True)
class Marks:
    works: list[Work]
    """One for each learner and lesson, with copies combined."""
    notebooks: int
    skipped: list[str]
    lesson_of: Mapping[str, int]

    def rows(self) -> Iterator[Row]:
        for work in self.works:
            for question, lesson in self.lesson_of.items():
                if lesson in work.lessons or question in work.answers:
                    yield _row(work, lesson, question)

    def summary(self) -> str:
        paragraphs = [self._misconceptions()] if self.works else []
        if noted := [f"{w.file}: {'; '.join(w.notes)}." for w in self.works if w.notes]:
            paragraphs.append(["Marked, but worth a look:", *noted])
        if self.skipped:
            paragraphs.append(["Skipped:", *self.skipped])
        return "\n\n".join("\n  ".join(lines) for lines in paragraphs)

    def _misconceptions(self) -> list[str]:
        tried: Counter[str] = Counter()
        met: Counter[tuple[str, str]] = Counter()
        mended: Counter[tuple[str, str]] = Counter()
        for work in self.works:
            for question, answer in work.answers.items():
                tried[question] += bool(answer.attempts or answer.misconceptions)
                for misconception in answer.misconceptions:
                    met[misconception, question] += 1
                    mended[misconception, question] += answer.result == "right"
        if not met:
            return ["No answer showed a known misconception."]
        commonest = sorted(met, key=lambda key: (-met[key], mended[key], key))
        return ["Most common misconceptions:"] + [
            f"{text} (lesson {self.lesson_of[question]}, {question}): {met[text, question]:,} of "
            f"{tried[question]:,} who tried; {mended[text, question]:,} then got it right."
            for text, question in commonest[:_MISCONCEPTIONS_SHOWN]
        ]


def mark_folder(folder: Path) -> Marks:
    paths, passed_over = find_notebooks(folder)
    lesson_of = {
        question.name: lesson
        for lesson, questions in sorted(by_lesson().items())
        for question in questions
    }
    works, skipped, untouched = [], [], []
    for path in paths:
        try:
            works.append(read_work(path, label(path, folder), lesson_of))
        except UntouchedError:
            untouched.append(label(path, folder))
        except FileError as error:
            skipped.append(str(error))
    if untouched:
        skipped.append(f"Untouched, with no name and no answer: {some_of(untouched)}.")
    return Marks(_by_learner(works), len(works), skipped + passed_over, lesson_of)


def _row(work: Work, lesson: int, question: str) -> Row:
    answer = work.answers.get(question, Answer())
    notes = work.notes if question in work.answers else (*work.notes, "no saved output")
    return Row(
        work.name or f"({work.file})",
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


def _who(work: Work) -> tuple[bool, str, str, tuple[int, ...]]:
    lessons = tuple(sorted(work.lessons))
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
        if not work.name:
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
    first = copies[0]
    notes = list(dict.fromkeys(note for copy in copies for note in copy.notes))[:5]
    if namesakes and first.name:
        notes.append(f"same name and lesson as {counted(namesakes, 'other notebook')}")
    if len(copies) == 1:
        return first._replace(notes=tuple(notes))
    questions = {question for copy in copies for question in copy.answers}
    return first._replace(
        file=min((copy.file for copy in copies), key=len),
        answers={q: combined(c.answers[q] for c in copies if q in c.answers) for q in questions},
        notes=(*notes, f"best of {len(copies):,} copies"),
    )
