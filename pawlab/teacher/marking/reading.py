"""From documents to work: a file from `hand_in`, or several copies of one learner's lesson."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap, zip_longest

from pawlab.exercises.question import LONGEST_NAME
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.words import counted
from pawlab.teacher.marking.answers import Answer, Slot, added_up, asked_in, overlaid, slot_of
from pawlab.teacher.marking.importers.earlier_lessons import as_of_today
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.work import NO_NAME, Practiced, Work, grouped, lesson_key
from pawlab.workbook import kinds, lesson_list
from pawlab.workbook.documents import Documents, Fields, as_kind, kind_of, of_kind
from pawlab.workbook.effort import standing_tries
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.merging import merged
from pawlab.workbook.progress import tallies
from pawlab.workbook.tries import in_order

LONGEST_NOTE = 1000

_MOST_NOTES = 5
_RETAKEN = "handed in a quiz more than once, and only the first counts"
_SIZES = {"homework": ("wanted",), "practice": ("count", "hints", "solution_seen")}


def handed_in(hand_in: HandIn, file: str) -> Work:
    """It is not read until it is given to `joined`."""
    name, code, lesson = (one_line(str(it), MAX_NAME_LENGTH) for it in hand_in[:3])
    notes = [] if name else [NO_NAME]
    if (tries := len(standing_tries(hand_in.tries))) > 1:
        notes.append(f"started {tries:,} times")
    if hand_in.damaged_files:
        notes.append(f"{counted(hand_in.damaged_files, 'part')} of the workbook could not be read")
    learner = Learner(id=hand_in.learner).unique_id
    whose = name, code, lesson if isinstance(hand_in.lesson, str) else hand_in.lesson
    stored = {learner or hand_in.id: hand_in.tries}
    return Work(file, *whose, tuple(notes), hand_in.id, learner, stored=stored)


def each_lesson(hand_ins: Iterable[HandIn], file: str = "") -> dict[str, Work]:
    """One learner's hand-ins, with the copies of each lesson joined."""
    copies = grouped((handed_in(one, file) for one in hand_ins), lambda it: lesson_key(it.lesson))
    return {lesson: joined(works) for lesson, works in copies.items()}


def joined(works: Sequence[Work]) -> Work:
    """Copies of one learner's work as one, under the first one's name."""
    stored: dict[str, Sequence[Documents]] = {}
    for id, tries in (pair for work in works for pair in work.stored.items()):
        # Copies of one workbook know how they follow each other, and are merged as it would be.
        stored[id] = list(starmap(_merged, zip_longest(stored.get(id, ()), tries, fillvalue={})))
    outputs = sorted((one for work in works for one in work.outputs), key=_size)
    notes = tuple(dict.fromkeys(note for work in works for note in work.notes))[:_MOST_NOTES]
    return _read(works[0]._replace(stored=stored, outputs=outputs, notes=notes))


def age(work: Work) -> tuple[int, int, int]:
    """The time of its last change. Work with no times has more in it if it is later."""
    attempts = sum(answer.total for answer in work.answers.values())
    typed = sum(len(text) for answer in work.answers.values() for text in answer.typed[-1:])
    return _last_change(work.tries), attempts, typed


def _read(work: Work) -> Work:
    standing = [standing_tries(tries) for tries in work.stored.values()]
    if len(standing) > 1:
        standing.sort(key=_last_change)
    outputs, workbooks = as_of_today(work.lesson, work.outputs, standing)
    copies = [*([one] for one in outputs), *workbooks]
    found: dict[Slot, tuple[list[Answer], list[Answer]]] = {}
    asks = kinds.Asks(title="", questions=[], left_out=[], outline="")
    for place, tries in enumerate(copies):
        ordered = in_order(tries)
        asks = as_kind(kinds.Asks, dict(ordered).get(lesson_list.KEY, asks))
        for slot, answer in _answers(tries, ordered):
            found.setdefault(slot, ([], []))[place >= len(outputs)].append(answer)
    answers = {slot: overlaid(*some) for slot, some in found.items()}
    if _RETAKEN not in work.notes and any(
        it.asked.quiz and it.total > 1 for it in answers.values()
    ):
        work = work.noted(_RETAKEN)
    title, questions = one_line(asks["title"], LONGEST_NAME), map(asked_in, asks["questions"])
    practice = fullest_practice(one for tries in copies for one in tries)
    return work._replace(
        tries=[one for tries in workbooks for one in tries],
        asks=lesson_list.LessonList(title, list(questions), asks["left_out"], asks["outline"]),
        answers=answers,
        practiced=_practiced(practice),
        tallies=tallies(practice),
    )


def _answers(
    tries: Sequence[Documents], ordered: list[tuple[str, Fields]]
) -> Iterator[tuple[Slot, Answer]]:
    """Every try counts: a question has all of its attempts, but one in a quiz only its first."""
    when = {id(fields): place for place, (_, fields) in enumerate(ordered)}
    read = []
    for documents in tries:
        answers = sorted(of_kind(kinds.Answer, documents).items(), key=lambda it: it[1]["place"])
        read += [(documents[key], Answer.read(fields)) for key, fields in answers]
    for slot, begun in grouped(read, lambda pair: slot_of(pair[1].asked)).items():
        ended = sorted(begun, key=lambda it: when[id(it[0])]) if len(tries) > 1 else begun
        if len(tries) == 1 and begun[0][1].asked.quiz:  # A notebook's outputs may be of any try.
            ended = sorted(begun, key=lambda it: [one.time for one in it[1].attempts])
        answer = added_up([one for _, one in ended])
        if answer.asked.kind == "prediction" and ended != begun and answer.attempts:
            # Where two tries went on side by side, the one that ends last may have begun first.
            made = (pair for pair in begun if pair[1].attempts)
            _, earliest = min(made, key=lambda it: History.of("prediction", it[0]).attempts[0])
            if (first := earliest.attempts[0]) in (attempts := list(answer.attempts))[:-1]:
                attempts.remove(first)
                answer = answer._replace(attempts=(first, *attempts))
        yield slot, answer


def _practiced(documents: Documents) -> list[Practiced]:
    """In order, without the question that is merely on show."""
    found = []
    for fields in of_kind(kinds.Practice, documents).values():
        asked = one_line(f"{fields['prompt']} {fields['picture']}".replace("**", ""), LONGEST_NOTE)
        note = f"{'Not counted: the solution was opened first. ' * fields['was_shown']}{asked}"
        lesson, answer = fields["lesson"], Answer.read(fields)
        about = fields.get("drawn_from", lesson), one_line(fields["picture"], LONGEST_NOTE)
        found.append(Practiced(lesson, fields["place"], answer, note, *about))
    found.sort(key=lambda one: (lesson_key(one.lesson), one.number))
    last = {one.lesson: one.number for one in found}
    return [one for one in found if one.answer.is_begun or one.number < last[one.lesson]]


def fullest_practice(copies: Iterable[Documents]) -> Documents:
    """Of each document, the copy with the most work in it."""
    pairs = (pair for copy in copies for pair in copy.items() if kind_of(pair[0]) in _SIZES)
    return dict(sorted(pairs, key=lambda pair: [pair[1][it] for it in _SIZES[kind_of(pair[0])]]))


def _merged(old: Documents, new: Documents) -> Documents:
    return old | {key: merged(key, old[key], it) if key in old else it for key, it in new.items()}


def _last_change(tries: Sequence[Documents]) -> int:
    documents = (pair for one in tries for pair in one.items() if "history" in pair[1])
    changes = (History.of(*pair).latest for pair in documents)
    return max((change.time for change in changes if change.is_dated), default=0)


def _size(outputs: Documents) -> tuple[int, int]:
    """Outputs have no times, but a later copy has more in it."""
    answers = of_kind(kinds.Answer, outputs).values()
    typed = sum(len(one["answer"]) for it in answers for one in it["attempts"][-1:])
    return sum(it["count"] for it in answers), typed
