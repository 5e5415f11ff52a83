"""Whether a stored answer belongs to a question as it is now, which may have been changed."""

from pawlab.exercises.asked import Asked, Key
from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.coding import Coding
from pawlab.exercises.kinds.number import Number
from pawlab.exercises.kinds.unmarked import ANY_GUESS
from pawlab.exercises.question import Question, Verdict
from pawlab.support.notebooks import shell
from pawlab.workbook import kinds
from pawlab.workbook.progress import Attempt, Progress

_ALIKE = 0.5
"""The share of its words that a reworded prompt keeps."""


def is_another(stored: kinds.Answer, question: Question, is_from_a_folder: bool) -> bool:
    """In doubt it is: the card then opens empty, and the earlier mark stays."""
    from difflib import SequenceMatcher

    then, progress = Asked.read(stored), Progress.of(stored)
    if not progress.attempts or ANY_GUESS in (then.prompt, question.prompt):
        return False
    if then.kind != question.kind and {then.kind, question.kind} != {"chance", "number"}:
        return True
    has_same_key = _has_same_key(stored, question)
    is_same_code = bool(then.origin) and then.origin == question.made_at.origin
    if then.prompt != question.prompt:
        words = SequenceMatcher(None, then.prompt.split(), question.prompt.split(), autojunk=False)
        is_reworded = has_same_key and not is_same_code and words.ratio() >= _ALIKE
        return isinstance(question, Coding) or not is_reworded
    # A new answer is a teacher's correction, unless the learner's data or code may have made it.
    if has_same_key or is_from_a_folder or not (is_same_code or shell()):
        return False
    return progress.best == "right" != marked_again(stored, question).best


def marked_again(stored: kinds.Answer, question: Question) -> Progress:
    """What can no longer be read keeps its mark."""
    progress, attempts = Progress.of(stored), []
    if not isinstance(question, Number | Choice):
        return progress
    for attempt in progress.attempts:
        answer = _as_now(attempt.answer, stored, question)
        verdict = question.mark(answer)
        has_changed = (verdict.result == "right") != (attempt.result == "right")
        is_new = has_changed and verdict.result != "unreadable"
        marked = attempt_of(answer, verdict) if is_new else attempt
        attempts.append(marked._replace(answer=answer, helped_by=attempt.helped_by))
    return progress._replace(attempts=tuple(attempts))


def attempt_of(text: str, verdict: Verdict) -> Attempt:
    return Attempt(text, verdict.result, verdict.misconception, verdict.misconception_id)


def _has_same_key(stored: kinds.Answer, question: Question) -> bool:
    then, now = Asked.read(stored).key, Key.of(question)
    if then is None:
        return marked_again(stored, question) == Progress.of(stored)
    if then.truth and now.truth:
        return bool(then.truth.value == now.truth.value)
    return _as_now(then.answer, stored, question) == now.answer


def _as_now(answer: str, stored: kinds.Answer, question: Question) -> str:
    """An option is known by its words, since its letter may have moved."""
    form = Asked.read(stored).form
    if not (form and isinstance(question, Choice)):
        return answer
    keys = {words: key for key, words in question.option_texts.items()}
    return keys.get(form.options.get(answer, ""), answer)
