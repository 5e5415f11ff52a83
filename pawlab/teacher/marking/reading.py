"""From documents to work: a file from `hand_in`, or several copies of one learner's lesson."""

from collections.abc import Iterator, Sequence
from itertools import starmap, zip_longest

from pawlab.exercises.question import LONGEST_NAME
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.words import counted
from pawlab.teacher.marking.answers import (
    Answer,
    Slot,
    added_up,
    asked_in,
    one_line,
    overlaid,
    slot_of,
)
from pawlab.teacher.marking.importers.earlier_lessons import as_of_today
from pawlab.teacher.marking.practice import fullest_practice
from pawlab.teacher.marking.work import NO_NAME, Work
from pawlab.workbook import lesson_list
from pawlab.workbook.documents import Documents, Fields, kind_of
from pawlab.workbook.effort import standing_tries
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.merging import merged
from pawlab.workbook.tries import in_order

_MOST_NOTES = 5


def handed_in(hand_in: HandIn, file: str) -> Work:
    """It is not read until it is given to `joined`."""
    name, lesson = _short(hand_in.name), hand_in.lesson
    notes = [] if name else [NO_NAME]
    if (tries := len(standing_tries(hand_in.tries))) > 1:
        notes.append(f"started {tries:,} times")
    if hand_in.damaged_files:
        notes.append(f"{counted(hand_in.damaged_files, 'part')} of the workbook could not be read")
    lesson = _short(lesson) if isinstance(lesson, str) else lesson
    learner = Learner(id=hand_in.learner).unique_id
    whose = name, _short(hand_in.class_code), lesson, tuple(notes), hand_in.id, learner
    return Work(file, *whose, stored={learner or hand_in.id: hand_in.tries})


def joined(works: Sequence[Work]) -> Work:
    """Copies of one learner's work as one, under the first one's name."""
    stored: dict[str, Sequence[Documents]] = {}
    for id, tries in (pair for work in works for pair in work.stored.items()):
        # Copies of one workbook know how they follow each other, and are merged as it would be.
        stored[id] = list(
            starmap(_merged_try, zip_longest(stored.get(id, ()), tries, fillvalue={}))
        )
    outputs = sorted((one for work in works for one in work.outputs), key=_size)
    notes = tuple(dict.fromkeys(note for work in works for note in work.notes))[:_MOST_NOTES]
    return _read(works[0]._replace(stored=stored, outputs=outputs, notes=notes))


def age(work: Work) -> tuple[int, int, int]:
    """The time of its last change. Work with no times has more in it if it is later."""
    attempts = sum(answer.progress.count for answer in work.answers.values())
    typed = sum(len(text) for answer in work.answers.values() for text in answer.typed[-1:])
    return _last_change(work.tries), attempts, typed


def _read(work: Work) -> Work:
    standing = [standing_tries(tries) for tries in work.stored.values()]
    if len(standing) > 1:
        standing.sort(key=_last_change)
    outputs, workbooks = as_of_today(work.lesson, work.outputs, standing)
    copies = [*([one] for one in outputs), *workbooks]
    answers: dict[Slot, list[Answer]] = {}
    asks: Fields = {}
    for tries in copies:
        ordered = in_order(tries)
        asks = dict(ordered).get(lesson_list.KEY, asks)
        for slot, answer in _answers(tries, ordered):
            answers.setdefault(slot, []).append(answer)
    title, questions = one_line(asks["title"])[:LONGEST_NAME], map(asked_in, asks["questions"])
    return work._replace(
        tries=[one for tries in workbooks for one in tries],
        asks=lesson_list.LessonList(title, list(questions), asks["left_out"], asks["outline"]),
        answers={slot: overlaid(some) for slot, some in answers.items()},
        practice=fullest_practice(one for tries in copies for one in tries),
    )


def _answers(
    tries: Sequence[Documents], ordered: list[tuple[str, Fields]]
) -> Iterator[tuple[Slot, Answer]]:
    """Every try counts: a question has its best result, and all of its attempts."""
    when = {id(fields): place for place, (_, fields) in enumerate(ordered)}
    found: dict[Slot, list[tuple[Fields, Answer]]] = {}
    for documents in tries:
        asked = [it for key, it in documents.items() if kind_of(key) in ("answer", "prediction")]
        for fields in sorted(asked, key=lambda fields: fields["place"]):
            answer = Answer.read(fields)
            found.setdefault(slot_of(answer.asked), []).append((fields, answer))
    for slot, begun in found.items():
        ended = sorted(begun, key=lambda it: when[id(it[0])]) if len(tries) > 1 else begun
        answer = added_up([one for _, one in ended])
        is_crossed = answer.asked.kind == "prediction" and ended != begun
        yield slot, _with_the_first_first(answer, begun) if is_crossed else answer


def _with_the_first_first(answer: Answer, begun: list[tuple[Fields, Answer]]) -> Answer:
    """Where two tries went on side by side, the one that ends last may also have begun first."""
    made = [
        (History.of("prediction", it).attempts[0], one.pairs[0]) for it, one in begun if one.pairs
    ]
    pairs = answer.pairs
    if made and (first := min(made, key=lambda it: it[0])[1]) in pairs[:-1]:
        pairs.insert(0, pairs.pop(pairs.index(first)))
    return answer.with_attempts(pairs)


def _merged_try(ours: Documents, theirs: Documents) -> Documents:
    return ours | {
        key: merged(key, ours[key], it) if key in ours else it for key, it in theirs.items()
    }


def _last_change(tries: Sequence[Documents]) -> int:
    documents = (pair for one in tries for pair in one.items() if "history" in pair[1])
    changes = (History.of(*pair).latest for pair in documents)
    return max((change.time for change in changes if change.is_dated), default=0)


def _size(outputs: Documents) -> tuple[int, int]:
    """Outputs have no times, but a later copy has more in it."""
    answers = [it for key, it in outputs.items() if kind_of(key) in ("answer", "prediction")]
    typed = sum(len(one["answer"]) for it in answers for one in it["attempts"][-1:])
    return sum(it["count"] for it in answers), typed


def _short(text: str) -> str:
    return one_line(text)[:MAX_NAME_LENGTH]
