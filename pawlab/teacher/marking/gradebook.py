"""The gradebook: a row for each learner, with their scores."""

from collections.abc import Iterable, Sequence

from pawlab.teacher.marking.marks import Marks, Score
from pawlab.teacher.marking.work import lesson_key

_PARTS = [field.replace("_", " ") for field in Score._fields]


def gradebook(marks: Marks) -> tuple[list[str], list[list[object]]]:
    """A row for each learner. A lesson that was not handed in has empty cells, and not zeros."""
    lessons = {lesson_key(lesson): lesson for lesson in sorted(marks.lessons, key=lesson_key)}
    titles = [f"lesson {it}" if isinstance(it, int) else it for it in lessons.values()]
    headings = ["learner", "class_code", "full name", "lessons handed in", *_PARTS]
    headings += [f"{title}: {part}" for title in titles for part in _PARTS]
    unlisted = set(marks.roll.unlisted if marks.roll else ())
    rows: list[list[object]] = []
    for learner in marks.learners:
        scores = [(lesson_key(work.lesson), marks.score(work)) for work in learner.works]
        row: list[object] = [marks.labels[learner.id], learner.class_code, learner.full_name]
        row += [len(scores), *_total(score for _, score in scores)]
        for lesson in lessons:
            row += _total(score for key, score in scores if key == lesson)
        notes = [*learner.notes, *(note for work in learner.works for note in work.notes)]
        notes += ["not on the roster"] * (learner.id in unlisted)
        rows.append([*row, "; ".join(dict.fromkeys(notes))])
    for name in marks.roll.missing if marks.roll else ():
        rows.append([name, "", name, 0, *[None] * (len(headings) - 4), "no work marked"])
    return [*headings, "note"], rows


def _total(scores: Iterable[Score]) -> Sequence[int | None]:
    return [sum(column) for column in zip(*scores, strict=True)] or [None] * len(_PARTS)
