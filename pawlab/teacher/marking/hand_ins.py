"""What a file from `hand_in` says. A notebook's last output holds the same."""

from collections.abc import Collection

from pawlab.exercises.asked import UNMARKED_KINDS
from pawlab.exercises.kinds.unmarked import LONGEST_WRITING
from pawlab.exercises.question import KEPT, LONGEST_NAME, RESULTS
from pawlab.notebook.exercises import unmarked_values
from pawlab.support.arguments import MAX_NAME_LENGTH
from pawlab.support.words import counted
from pawlab.teacher.marking.work import (
    MAX_MISCONCEPTIONS,
    NO_NAME,
    Answer,
    Response,
    Typed,
    Work,
    fullest,
    one_line,
    printable_lines,
)
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.effort import standing_tries
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.history import History
from pawlab.workbook.learners import Learner
from pawlab.workbook.practice_tally import DOCUMENTS
from pawlab.workbook.progress import Attempt, Progress
from pawlab.workbook.tries import in_order


def work_in(hand_in: HandIn, file: str, ours: Collection[str]) -> Work:
    """Every try counts: a question has its best result, and all of its attempts."""
    stored, hand_in = hand_in.tries, hand_in._replace(tries=standing_tries(hand_in.tries))
    tries: dict[tuple[str, str], list[Fields]] = {}
    for documents in hand_in.tries:
        asked = [it for key, it in documents.items() if kind_of(key) in ("answer", "prediction")]
        for fields in sorted(asked, key=lambda fields: fields["place"]):
            question = one_line(fields["question"])[:LONGEST_NAME]
            tries.setdefault((question, fields["kind"]), []).append(fields)
    answers, typed, responses = {}, {}, {}
    order = {id(fields): place for place, (_, fields) in enumerate(in_order(hand_in.tries))}
    for (question, kind), begun in tries.items():
        asked = sorted(begun, key=lambda fields: order[id(fields)])
        progress = list(map(Progress.of, asked))
        if kind in UNMARKED_KINDS:
            texts = [text for one in progress for text in unmarked_values(one, kind == "written")]
            if kind == "prediction" and asked != begun:
                texts = _with_the_first_first(texts, begun)
            attempts = [Attempt(text, KEPT) for text in texts]
        else:
            attempts = [attempt for one in progress for attempt in one.attempts]
            texts = [attempt.answer for attempt in attempts]
            answers[question] = answer_of(progress)
        responses[question] = _response(asked[-1], attempts)
        if texts:
            typed[question] = Typed(texts[0][:LONGEST_WRITING], texts[-1][:LONGEST_WRITING])

    name, class_code = _short(hand_in.name), _short(hand_in.class_code)
    lesson = hand_in.lesson
    notes = [] if name else [NO_NAME]
    if len(hand_in.tries) > 1:
        notes.append(f"started {len(hand_in.tries):,} times")
    if hand_in.damaged_files:
        notes.append(f"{counted(hand_in.damaged_files, 'part')} of the workbook could not be read")
    lessons = frozenset([_short(lesson) if isinstance(lesson, str) else lesson])
    own = frozenset(answers) - frozenset(ours)
    practice = fullest(
        {key: fields for key, fields in documents.items() if kind_of(key) in DOCUMENTS}
        for documents in hand_in.tries
    )
    work = Work(file, name, class_code, lessons, answers, tuple(notes), typed, own, hand_in.id)
    work = work._replace(
        stored=stored, is_hand_in=True, learner=Learner(id=hand_in.learner).unique_id
    )
    return work._replace(practice=practice, responses=responses, tries=hand_in.tries)


def _with_the_first_first(texts: list[str], asked: list[Fields]) -> list[str]:
    """Where two tries went on side by side, the one that ends last may also have begun first."""
    made = [(History.of("prediction", it).attempts[0], it) for it in asked if it["attempts"]]
    first = min(made, key=lambda pair: pair[0])[1]["attempts"][0]["answer"] if made else None
    if first not in texts[:-1]:
        return texts
    rest = list(texts)
    rest.remove(first)
    return [first, *rest]


def _response(fields: Fields, attempts: list[Attempt]) -> Response:
    return Response(
        _short(fields["kind"]),
        tuple(map(safe_attempt, attempts)),
        one_line(fields["title"])[:LONGEST_NAME],
        printable_lines(fields["prompt"]),
        fields["stretch"],
        printable_lines(fields["draft"][:LONGEST_WRITING]),
    )


def safe_attempt(attempt: Attempt) -> Attempt:
    answer, result, misconception, _ = attempt
    named = one_line(misconception)[:LONGEST_NAME] if misconception else None
    return Attempt(printable_lines(answer[:LONGEST_WRITING]), result, named)


def _short(text: str) -> str:
    return one_line(text)[:MAX_NAME_LENGTH]


def answer_of(tries: list[Progress]) -> Answer:
    results = (one.best for one in tries if one.best in RESULTS)
    met = dict.fromkeys(
        one_line(text)[:LONGEST_NAME] for one in tries for text in one.misconceptions
    )
    return Answer(
        min(results, key=RESULTS.index, default="blank"),
        sum(one.count for one in tries),
        max(one.hints for one in tries),
        any(one.solution_seen for one in tries),
        tuple(filter(None, met))[:MAX_MISCONCEPTIONS],
    )
