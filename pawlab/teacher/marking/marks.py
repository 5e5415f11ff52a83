"""A folder's marks: a row for each learner and question, and what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pawlab.sharing.pools.desk_results import DeskResults
from pawlab.teacher.marking.answers import FIRST, HELPED, RIGHT, Answer
from pawlab.teacher.marking.class_list import Roster, read_roster
from pawlab.teacher.marking.folder import read_folder
from pawlab.teacher.marking.identity import learners_of
from pawlab.teacher.marking.importers.earlier_lessons import with_classmates_questions
from pawlab.teacher.marking.names import class_key, name_key, one_line, some_of
from pawlab.teacher.marking.outputs import MAX_MISCONCEPTIONS
from pawlab.teacher.marking.reading import LONGEST_NOTE, age
from pawlab.teacher.marking.roster import Roll, call_roll
from pawlab.teacher.marking.work import LearnerWork, Practiced, Work, lesson_key
from pawlab.workbook.lesson_list import place_in, untitled
from pawlab.workbook.page import LessonName

_MISCONCEPTIONS_SHOWN = 5
_REMOVED = "removed by the teacher"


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
    standing: str = ""


class TypedRow(NamedTuple):
    learner: str
    class_code: str
    lesson: LessonName
    question: str
    first: str
    latest: str


class Score(NamedTuple):
    """Of marked questions, how many are right and how many were set.

    Help is hints or tries. `practice_right` alone leaves out those that came after the solution.
    A quiz counts once it is handed in.
    """

    core_right: int = 0
    core_set: int = 0
    stretch_right: int = 0
    stretch_set: int = 0
    practice_right: int = 0
    practice_tried: int = 0
    core_at_first: int = 0
    core_after_help: int = 0
    core_after_solution: int = 0
    stretch_at_first: int = 0
    stretch_after_help: int = 0
    stretch_after_solution: int = 0
    practice_at_first: int = 0
    practice_after_help: int = 0
    practice_after_solution: int = 0
    quiz_right: int = 0
    quiz_set: int = 0


class Marks:
    def __init__(
        self,
        learners: Sequence[LearnerWork],
        skipped: Sequence[str] = (),
        roster: Roster | None = None,
        notebooks: int = 0,
        desk: Sequence[DeskResults] = (),
    ) -> None:
        """`skipped` tells of the files that were not marked, and `notebooks` counts the others."""
        self.roll: Roll | None = None
        if roster is not None:
            learners, self.roll = call_roll(learners, roster)
        self.learners, self.skipped, self.notebooks = _compared(learners), skipped, notebooks
        self.desk = desk
        self.works = [work for learner in self.learners for work in learner.works]
        self._reworded = cache(partial(_reworded, self.works))

    @cached_property
    def titles(self) -> dict[LessonName, str]:
        """In teaching order, with the lessons that have no place last."""
        given: dict[LessonName, Counter[str]] = defaultdict(Counter)
        for work in sorted(self.works, key=lambda work: lesson_key(work.lesson)):
            given[work.lesson][work.asks.title or untitled(work.lesson)] += bool(work.asks.title)
        for typed in self.desk:
            given.setdefault(typed.lesson, Counter([typed.lesson_title]))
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

    def worded(self, work: Work, answer: Answer) -> Answer:
        """A misconception counts by its id, and has the words of the latest work that showed it."""
        if not (latest := self._reworded(work.lesson)):
            return answer
        attempts = list(answer.attempts)
        for place, one in enumerate(attempts):
            if words := latest.get((one.asked.question, one.misconception_id)):
                attempts[place] = one._replace(misconception=words)
        return answer._replace(attempts=tuple(attempts))

    def score(self, work: Work) -> Score:
        core, stretch, quiz = Counter[str](), Counter[str](), Counter[str]()
        for answer, is_optional in work.questions().values():
            if answer.asked.is_marked and (answer.attempts or not answer.asked.quiz):
                part = quiz if answer.asked.quiz else stretch if is_optional else core
                part[answer.standing] += 1
        practice = work.practice_standings
        apart = [[part[standing] for standing in RIGHT] for part in (core, stretch, practice)]
        totals = sum(apart[0]), core.total(), sum(apart[1]), stretch.total()
        practiced = practice[FIRST] + practice[HELPED], practice.total()
        return Score._make([*totals, *practiced, *chain(*apart), quiz[FIRST], quiz.total()])

    def rows(self) -> Iterator[Row]:
        for work in self._noted_works():
            for slot, (answer, _) in work.questions().items():
                if not (asked := answer.asked).is_marked:
                    continue
                if work.is_removed(asked):
                    row = self._row(work.noted(_REMOVED), work.lesson, asked.question, answer)
                    yield row._replace(result="removed", standing="removed")
                elif asked.quiz:
                    own = one_line(f"{asked.prompt} {asked.quiz.picture}", LONGEST_NOTE)
                    noted = work.noted(own.replace("**", "")) if own else work
                    yield self._row(noted, work.lesson, asked.question, answer)
                else:
                    noted = work if slot in work.answers else work.noted("no saved output")
                    yield self._row(noted, work.lesson, asked.question, answer)
            for lesson, tally in work.tallies.items():
                if tally.wanted:
                    whose = *_whose(work, lesson), _set_name(lesson)
                    yield Row(*whose, str(tally), 0, 0, "", "no", work.file, "; ".join(work.notes))
            for one in work.practiced:
                yield self._row(work.noted(one.note), one.lesson, _name(one), one.answer)

    def _row(self, work: Work, lesson: LessonName, name: str, answer: Answer) -> Row:
        result = "not attempted" if answer.result == "blank" else answer.result
        met = "; ".join(self.worded(work, answer).misconceptions[:MAX_MISCONCEPTIONS])
        done = result, answer.total, answer.hints, met, "yes" if answer.solution_seen else "no"
        noted = work.file, "; ".join(work.notes)
        return Row._make([*_whose(work, lesson), name, *done, *noted, answer.standing_in_words])

    def _noted_works(self) -> Iterator[Work]:
        return (work.noted(*one.notes) for one in self.learners for work in one.works)

    def typed_rows(self) -> Iterator[TypedRow]:
        """Answers, predictions and sentences as the learners typed them."""
        for work in self.works:
            named = [(work.lesson, it.asked.question, it) for it in work.answers.values()]
            named += [(it.lesson, _name(it), it.answer) for it in work.practiced]
            for lesson, name, answer in named:
                if typed := [one.in_words for one in answer.attempts if one.answer]:
                    yield TypedRow(*_whose(work, lesson), name, typed[0], typed[-1])
            for answer, _ in work.questions().values() if work.removed else ():
                if work.is_removed(answer.asked) and not answer.typed:
                    whose = *_whose(work, work.lesson), answer.asked.question
                    yield TypedRow(*whose, f"({_REMOVED})", f"({_REMOVED})")

    def summary(self) -> str:
        paragraphs = [[self.roll.read]] if self.roll and self.roll.read else []
        paragraphs += [self._misconceptions()] if self.works else []
        if noted := [f"{w.file}: {'; '.join(w.notes)}." for w in self._noted_works() if w.notes]:
            paragraphs.append(["Marked, but worth a look:", *dict.fromkeys(noted)])
        if waiting := list(self.open_quizzes()):
            paragraphs.append(["No mark, since the quiz is not handed in:", *waiting])
        if self.skipped:
            paragraphs.append(["Skipped:", *self.skipped])
        if roll := self.roll:
            lists = {
                "On the roster, with no work marked": roll.missing,
                "Not on the roster": [self.labels[id] for id in roll.unlisted],
                "Check these against the roster": roll.doubts,
            }
            found = [[f"{title} ({len(some):,}):", *some] for title, some in lists.items() if some]
            paragraphs += found or [["There is work from everyone on the roster."]]
        return "\n\n".join("\n  ".join(lines) for lines in paragraphs)

    def open_quizzes(self) -> Iterator[str]:
        for learner in self.learners:
            for work in (it for it in learner.works if it.has_open_quiz):
                yield f"{self.labels[learner.id]} ({self.titles[work.lesson]})"

    def _place(self, lesson: LessonName) -> LessonName:
        """As the teacher knows it, such as A6."""
        place = place_in(self.titles.get(lesson, ""))
        return f"{place[0]}{place[1]}" if place else lesson

    def _answers(self, work: Work) -> Iterator[tuple[str, Answer]]:
        lesson = f"lesson {self._place(work.lesson)}"
        for answer in work.answers.values():
            if quiz := answer.asked.quiz:
                yield f"{lesson}, quiz question {quiz.number}: {quiz.of}", answer
            elif answer.asked.is_marked:
                yield f"{lesson}, {answer.asked.question}", answer
        for one in work.practiced:
            kind = _set_name(self._place(one.drawn_from)), one.answer.asked.question
            yield ", ".join(kind), one.answer

    def _misconceptions(self) -> list[str]:
        tried: Counter[str] = Counter()
        met: Counter[tuple[str, str]] = Counter()
        mended: Counter[tuple[str, str]] = Counter()
        in_quizzes: set[str] = set()
        for learner in self.learners:
            # A learner counts once for a kind of practice question, however many they were asked.
            answers: dict[str, list[Answer]] = defaultdict(list)
            for work in learner.works:
                for question, answer in self._answers(work):
                    answers[question].append(self.worded(work, answer))
            for question, some in answers.items():
                shown = {words for answer in some for words in answer.misconceptions}
                tried[question] += bool(shown) or any(answer.total for answer in some)
                in_quizzes.update([question] * bool(some[0].asked.quiz))
                for words in shown:
                    met[words, question] += 1
                    mended[words, question] += any(answer.has_ended_right for answer in some)
        if not met:
            return ["No answer showed a known misconception."]
        lines = ["Most common misconceptions:"]
        commonest = sorted(met, key=lambda key: (-met[key], mended[key], key))
        for words, question in commonest[:_MISCONCEPTIONS_SHOWN]:
            count = f"{met[words, question]:,} of {tried[question]:,} who tried"
            then = f"; {mended[words, question]:,} then got it right" * (question not in in_quizzes)
            lines.append(f"{words} ({question}): {count}{then}.")
        return lines


def mark_folder(path: Path, roster: Path | None = None, names_in: str = "") -> Marks:
    """From a folder or a zip."""
    people = None if roster is None else read_roster(roster, names_in)
    submissions, files, skipped = read_folder(path)
    return Marks(learners_of(submissions), skipped, people, files)


def _compared(learners: Sequence[LearnerWork]) -> list[LearnerWork]:
    works = with_classmates_questions([work for one in learners for work in one.works])
    noted = _with_what_they_lack(_spelled_alike(list(works)))
    return [one._replace(works=tuple(next(noted) for _ in one.works)) for one in learners]


def _spelled_alike(works: list[Work]) -> list[Work]:
    """A lesson's name may be typed in several ways."""
    spellings = sorted({work.lesson for work in works}, key=repr)
    chosen = {lesson_key(lesson): lesson for lesson in spellings}
    others = {it: one for it in spellings if (one := chosen[lesson_key(it)]) != it}
    return [it._replace(lesson=others[it.lesson]) if it.lesson in others else it for it in works]


def _with_what_they_lack(works: list[Work]) -> Iterator[Work]:
    """A question that was cut from one copy alone may have been deleted by its learner."""
    were_set: dict[tuple[str, str], set[str]] = defaultdict(set)
    classes = [were_set[class_key(work.class_code), lesson_key(work.lesson)] for work in works]
    for work, names in zip(works, classes, strict=True):
        names.update(asked.question for asked in work.asks.questions)
    for work, names in zip(works, classes, strict=True):
        title, asked, left_out, outline, _ = work.asks
        others = sorted(names - {one.question for one in asked}) if outline else []
        if lacking := [name for name in (left_out if title else others) if name in names]:
            note = f"this copy lacks {some_of(lacking, 3)}, which classmates were set"
            work = work if note in work.notes else work.noted(note)
        yield work


def _reworded(works: Sequence[Work], lesson: LessonName) -> dict[tuple[str, str | None], str]:
    """By question and id, the latest words of each misconception that has had several."""
    met: dict[tuple[str, str | None], list[tuple[Work, str]]] = defaultdict(list)
    for work in (work for work in works if work.lesson == lesson):
        for one in (one for answer in work.every_answer for one in answer.attempts):
            if words := one.misconception:
                met[one.asked.question, one.misconception_id].append((work, words))
    several = {key: some for key, some in met.items() if len({words for _, words in some}) > 1}
    return {key: max(some[::-1], key=lambda it: age(it[0]))[1] for key, some in several.items()}


def _whose(work: Work, lesson: LessonName) -> tuple[str, str, LessonName]:
    """A notebook that only practices has no lesson of its own, and goes by the one practiced."""
    own = lesson if work.lesson == "" else work.lesson
    return work.name or f"({work.file})", work.class_code, own


def _set_name(lesson: LessonName) -> str:
    return one_line(f"practice {lesson}", LONGEST_NOTE)


def _name(one: Practiced) -> str:
    return f"{_set_name(one.lesson)}, question {one.number}: {one.answer.asked.question}"
