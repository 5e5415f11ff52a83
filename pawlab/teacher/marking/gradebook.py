"""The gradebook: a row for each learner with their scores, to read or for a platform to import."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from pawlab.support.errors import FileError
from pawlab.support.files import write_atomically
from pawlab.support.spreadsheets import csv_bytes
from pawlab.support.words import counted
from pawlab.teacher.marking.class_list import Person
from pawlab.teacher.marking.marks import Marks, Score
from pawlab.teacher.marking.names import some_of
from pawlab.teacher.marking.work import LearnerWork, grouped, heading_start, lesson_key

_ALWAYS, _IF_USED = Score._fields[:6], Score._fields[6:]
_SIZES = {"core": "core_set", "stretch": "stretch_set", "practice": "practice_tried"}
_SIZES |= {"quiz": "quiz_set"}
# Canvas knows a file by these headings, in this order, and by the row under them.
_CANVAS_IDS, _POINTS = ("ID", "SIS User ID", "SIS Login ID"), "Points Possible"
_MOST_NAMED = 10

_Scores = Mapping[str, Score]
"""By a learner's id."""


def gradebook(
    marks: Marks, more: Mapping[str, Mapping[str, object]] = {}
) -> tuple[list[str], list[list[object]]]:
    """A row for each learner. A lesson that was not handed in has empty cells, and not zeros.

    `more` has further columns, by heading and then by a learner's id.
    """
    names = {lesson_key(work.lesson): work.lesson for work in marks.works}
    lessons = _by_lesson(marks)
    totals = {
        one.id: Score._make(map(sum, zip(*some, strict=True)))
        for one in marks.learners
        if (some := [scores[one.id] for scores in lessons.values() if one.id in scores])
    }
    groups: dict[str, _Scores] = {"": totals}
    for key, name in sorted(names.items()):
        groups[heading_start(name)] = lessons[key]
    wanted = [(title, field) for title in groups for field in _ALWAYS]
    wanted += [(title, it) for title in groups for it in _IF_USED if _is_used(it, groups[title])]
    columns = {
        title + field.replace("_", " "): {
            id: getattr(it, field)
            for id, it in groups[title].items()
            if it.quiz_set or not field.startswith("quiz")
        }
        for title, field in wanted
    } | dict(more)

    roll = marks.roll
    ids = _id_headings(roll.roster.people if roll else ())
    unlisted = set(roll.unlisted if roll else ())
    rows: list[list[object]] = []
    for one in marks.learners:
        theirs = (
            roll.roster.people[roll.places[one.id]].ids if roll and one.id in roll.places else {}
        )
        whose = marks.labels[one.id], one.class_code, one.full_name, len(one.works)
        scores = (column.get(one.id) for column in columns.values())
        rows.append([*whose, *scores, *map(theirs.get, ids), _note(one, one.id in unlisted)])
    for person in roll.absent if roll else ():
        blank = [None] * len(columns)
        rows.append([person.name, "", person.name, 0, *blank, *map(person.ids.get, ids)])
        rows[-1].append("no work marked")
    return ["learner", "class_code", "full name", "lessons handed in", *columns, *ids, "note"], rows


def for_import(marks: Marks) -> tuple[bytes, list[str]]:
    """A CSV file with a percentage for each lesson, and sentences on what it leaves out."""
    if not (roll := marks.roll) or not (ids := _id_headings(people := roll.roster.people)):
        raise FileError(
            "The roster has no ids or e-mail addresses, so no platform could import its "
            "gradebook: export one from Canvas or Moodle, and give that as --roster."
        )
    # Moodle would give a row with an empty id to the learner above it.
    key = max(ids, key=lambda heading: sum(bool(one.ids.get(heading)) for one in people))
    sure = [one for one in marks.learners if one.id in roll.places]
    sure = [one for one in sure if people[roll.places[one.id]].ids.get(key)]
    at = grouped(sure, lambda one: roll.places[one.id])
    ids = [it for it in ids if all(people[place].ids.get(it) for place in at)]
    kept, titles = {one.id for one in sure}, {lesson_key(k): v for k, v in marks.titles.items()}
    every, unsure = _by_lesson(marks), []
    lessons: dict[str, _Scores] = {}
    for lesson, title in titles.items():
        if any(map(_out_of, every.get(lesson, {}).values())):
            # A copy of a lesson may keep its title.
            lessons[f"{title}, {lesson.strip()}" if title in lessons else title] = every[lesson]

    def percent(place: int, title: str) -> int | None:
        scores = [lessons[title][one.id] for one in at[place] if one.id in lessons[title]]
        if len(scores) > 1:
            unsure.append(f"{people[place].name} has two scores for {title}, so neither is given.")
        if len(scores) != 1 or not _out_of(score := scores[0]):
            return None
        right = score.core_at_first + score.core_after_help + score.quiz_right
        return (200 * right + _out_of(score)) // (2 * _out_of(score))  # A half rounds up.

    is_canvas = key in _CANVAS_IDS and (_POINTS in roll.roster.left_out or "SIS Login ID" in ids)
    headings = ["Student", *_CANVAS_IDS, "Section"] if is_canvas else ["Name", *ids]
    rows: list[list[object]] = [[_POINTS, *[""] * 4, *[100] * len(lessons)]] * is_canvas
    for place in sorted(at):
        cells = {"Section": people[place].class_code, **people[place].ids}
        whose = people[place].name, *(cells.get(it, "") for it in headings[1:])
        rows.append([*whose, *(percent(place, title) for title in lessons)])
    if others := [marks.labels[one.id] for one in marks.learners if one.id not in kept]:
        unsure.append(f"Left out, with no certain {key}: {some_of(others, _MOST_NAMED)}.")
    platform = "Canvas" if is_canvas else "Moodle"
    summary = f"{counted(len(at), 'learner')} and {counted(len(lessons), 'lesson')}"
    return csv_bytes([*headings, *lessons], rows), [f"It has {summary}, for {platform}.", *unsure]


def write_for_import(path: Path, marks: Marks) -> str:
    """Returns what to tell the teacher."""
    data, sentences = for_import(marks)
    write_atomically(path, data)
    return f"Wrote {path}. " + "\n  ".join(sentences)


def _by_lesson(marks: Marks) -> dict[str, dict[str, Score]]:
    lessons: dict[str, dict[str, Score]] = {}
    for learner in marks.learners:
        for work in learner.works:
            lessons.setdefault(lesson_key(work.lesson), {})[learner.id] = marks.score(work)
    return lessons


def _is_used(field: str, scores: _Scores) -> bool:
    return any(getattr(score, _SIZES[field.partition("_")[0]]) for score in scores.values())


def _out_of(score: Score) -> int:
    return score.core_set + score.quiz_set


def _id_headings(people: Iterable[Person]) -> list[str]:
    return list(dict.fromkeys(it for one in people for it, id in one.ids.items() if id))


def _note(learner: LearnerWork, is_unlisted: bool) -> str:
    notes = [*learner.notes, *(note for work in learner.works for note in work.notes)]
    notes += ["a quiz is not handed in"] * any(work.has_open_quiz for work in learner.works)
    if removed := sum(len(work.removed) for work in learner.works):
        notes.append(f"{counted(removed, 'entry', 'entries')} removed by the teacher")
    return "; ".join(dict.fromkeys(notes + ["not on the roster"] * is_unlisted))
