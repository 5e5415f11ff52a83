"""A folder's marks: a row for each learner and question, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pawlab.teacher.marking.answers import Answer, added_up
from pawlab.teacher.marking.classmates import Wording, compared
from pawlab.teacher.marking.folder import read_folder
from pawlab.teacher.marking.identity import learners_of
from pawlab.teacher.marking.learners import LearnerWork
from pawlab.teacher.marking.names import name_key
from pawlab.teacher.marking.outputs import MAX_MISCONCEPTIONS
from pawlab.teacher.marking.practice import practiced, set_name
from pawlab.teacher.marking.roster import Roll, call_roll
from pawlab.teacher.marking.roster_reading import read_roster
from pawlab.teacher.marking.work import Work, lesson_key
from pawlab.workbook.lesson_list import place_in, untitled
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


class Marks:
    def __init__(
        self,
        learners: Sequence[LearnerWork],
        skipped: Sequence[str] = (),
        roll: Roll | None = None,
        notebooks: int = 0,
    ) -> None:
        self.learners = compared(learners)
        self.skipped = skipped
        """A sentence for each file, or kind of file, that was not marked."""
        self.roll = roll
        """How the learners compare with the roster, if there is one."""
        self.notebooks = notebooks
        """How many files were marked."""
        self.works = [work for learner in self.learners for work in learner.works]
        self.wording = Wording(self.works)

    @cached_property
    def titles(self) -> dict[LessonName, str]:
        """In teaching order, with the lessons that have no place last."""
        given: dict[LessonName, Counter[str]] = defaultdict(Counter)
        for work in sorted(self.works, key=lambda work: lesson_key(work.lesson)):
            given[work.lesson][work.asks.title or untitled(work.lesson)] += bool(work.asks.title)
        titles = {lesson: some.most_common(1)[0][0] for lesson, some in given.items()}
        return dict(sorted(titles.items(), key=lambda pair: place_in(pair[1]) or ("~", 0)))

    @property
    def lessons(self) -> list[LessonName]:
        return list(self.titles)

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

    def score(self, work: Work) -> Score:
        right: dict[bool, list[bool]] = {False: [], True: []}
        for answer, is_optional in work.questions().values():
            if answer.asked.is_marked:
                right[is_optional].append(answer.result == "right")
        core, stretch, practice = right[False], right[True], tallies(work.practice).values()
        done, tried = sum(one.done for one in practice), sum(one.tried for one in practice)
        return Score(sum(core), len(core), sum(stretch), len(stretch), done, tried)

    def rows(self) -> Iterator[Row]:
        for work in self._noted_works():
            for slot, (answer, _) in work.questions().items():
                if answer.asked.is_marked:
                    notes = ["no saved output"] * (slot not in work.answers)
                    yield self._row(work, work.lesson, answer.asked.question, answer, *notes)
            for lesson, tally in tallies(work.practice).items():
                if tally.wanted:
                    whose = _learner(work), work.class_code, _done_in(work, lesson)
                    source = work.file, "; ".join(work.notes)
                    yield Row(*whose, set_name(lesson), str(tally), 0, 0, "", "no", *source)
            for one in practiced(work.practice):
                yield self._row(work, _done_in(work, one.lesson), one.name, one.answer, one.note)

    def _row(self, work: Work, lesson: LessonName, name: str, answer: Answer, *notes: str) -> Row:
        return Row(
            _learner(work),
            work.class_code,
            lesson,
            name,
            NOT_ATTEMPTED if answer.result == "blank" else answer.result,
            answer.progress.count,
            answer.progress.hints,
            "; ".join(
                self.wording.applied(work, answer).progress.misconceptions[:MAX_MISCONCEPTIONS]
            ),
            "yes" if answer.progress.solution_seen else "no",
            work.file,
            "; ".join([*work.notes, *notes]),
        )

    def _noted_works(self) -> Iterator[Work]:
        for learner in self.learners:
            yield from (
                work._replace(notes=(*work.notes, *learner.notes)) for work in learner.works
            )

    def typed_rows(self) -> Iterator[TypedRow]:
        """Answers, predictions and sentences as the learners typed them."""
        for work in self.works:
            named = [(work.lesson, it.asked.question, it) for it in work.answers.values()]
            named += [
                (_done_in(work, it.lesson), it.name, it.answer) for it in practiced(work.practice)
            ]
            for lesson, name, answer in named:
                if typed := answer.typed:
                    yield TypedRow(
                        _learner(work), work.class_code, lesson, name, typed[0], typed[-1]
                    )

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
        for answer in work.answers.values():
            if answer.asked.is_marked:
                yield f"lesson {work.lesson}, {answer.asked.question}", answer
        kinds: dict[str, list[Answer]] = defaultdict(list)
        for one in practiced(work.practice):
            kinds[f"{set_name(one.lesson)}, {one.answer.asked.question}"].append(one.answer)
        yield from ((kind, added_up(answers)) for kind, answers in kinds.items())

    def _misconceptions(self) -> list[str]:
        tried: Counter[str] = Counter()
        met: Counter[tuple[str, str]] = Counter()
        mended: Counter[tuple[str, str]] = Counter()
        for work in self.works:
            for question, answer in self._answers(work):
                misconceptions = self.wording.applied(work, answer).progress.misconceptions
                tried[question] += bool(answer.progress.count or misconceptions)
                for misconception in misconceptions:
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
    people = None if roster is None else read_roster(roster)
    handed = read_folder(path)
    learners, roll = learners_of(handed.submissions), None
    if people is not None:
        learners, roll = call_roll(learners, people)
    return Marks(learners, handed.skipped, roll, handed.files)


def _learner(work: Work) -> str:
    return work.name or f"({work.file})"


def _done_in(work: Work, practiced_lesson: LessonName) -> LessonName:
    """A notebook that only practices has no lesson of its own."""
    return practiced_lesson if work.lesson == "" else work.lesson
