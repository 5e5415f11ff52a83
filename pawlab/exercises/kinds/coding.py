"""Questions that are answered with a function, which is run."""

import copy
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from types import FunctionType
from typing import Any

from pawlab.exercises.judging import case_comparison as comparison
from pawlab.exercises.judging import function_source as source
from pawlab.exercises.judging.case_comparison import Case, Fault, Raised, shown
from pawlab.exercises.judging.guarded_calls import TOO_DEEP, Stopped, guarded
from pawlab.exercises.judging.painters import PaintJudge
from pawlab.exercises.judging.slips import Witness
from pawlab.exercises.question import Marked, Verdict
from pawlab.support.arguments import items_of
from pawlab.support.error_sentences import plain_sentence
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.signatures import args_from
from pawlab.support.tracebacks import describe_frame, is_in_a_function, learner_frames
from pawlab.support.words import brief, counted

_MOST_CASES = 1000
_FILL_IN = "Replace the `...` in your function with your own code, then run the cell."
_DELETE = "If it is written, delete the three dots."
_STILL_A_GAP = "There is still a `...` in your function."


@args_from(Marked)
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Coding(Marked):
    """A question whose answer is a function. A wrong one is shown the smallest case that it fails.

    Args:
        solution: The working, shown after two real tries. The code of `answer` is added to it.
        answer: A right function.
        mistakes: A list of `Mistake`s, each with a wrong function. One is named only when the
            learner's function agrees with it in every case.
        cases: A list of what to call the function with, or a function that makes the list.
            A tuple holds several arguments, and anything else is one argument.
        within: How far off a number that the function gives back may be.
        describe: A function that puts a case's arguments into words, such as "With 3 flips".
        judge: In place of `cases`, for a simulation or a bot: a function that is given the
            learner's. It returns None if that is right, else a sentence or a misconception.
        starter: The function as you hand it out, as text. Only this counts as not tried.

    Example:
        >>> area = pawlab.questions.Coding(
        ...     "area", "Write `area(a, b)`.", answer=lambda a, b: a * b, cases=[(2, 3), (0, 5)]
        ... )
        >>> pawlab.check(area, lambda a, b: a + b).correct
        False
    """

    cases: Iterable[Any] | Callable[[], Iterable[Any]] | None = None
    within: float = 0
    describe: Callable[..., str] | None = None
    judge: Callable[[Callable[..., Any]], Fault | str | None] | None = None
    starter: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if (self.cases is None) == (self.judge is None):
            raise OptionError(
                f"{self.name} needs either cases to try a function on, such as "
                "cases=[(2, 3), (0, 5)], or a judge, but not both."
            )
        for what, value in (("judge", self.judge), ("describe", self.describe)):
            if value is not None and not callable(value):
                raise OptionError(f"{what} must be a function, not {brief(value)}.")
        if not comparison.is_number(self.within) or not self.within >= 0:
            raise OptionError(f"within must be a number of 0 or more, not {brief(self.within)}.")
        starter: object = self.starter
        if not isinstance(starter, str) or (starter and not source.starter_definition(starter)):
            raise OptionError(f"starter must be the text of a `def`, not {brief(starter)}.")
        if self.cases is not None and not callable(self.cases):
            self._set(cases=_as_cases(self.cases))
        if isinstance(self.judge, PaintJudge):
            self._set(judge=replace(self.judge, mistakes=self.mistakes))

    def _worked_out(self, answer: Any) -> Any:
        if not callable(answer):
            raise OptionError(
                f"An answer of {self.name} must be a function, not {brief(answer)}: "
                "give its name, with no brackets after it."
            )
        return answer

    @cached_property
    def _cases(self) -> list[Case]:
        if self.cases is None:
            return []
        cases = _as_cases(self.cases() if callable(self.cases) else self.cases)
        return sorted(cases, key=comparison.size)

    @cached_property
    def _results(self) -> list[Any]:
        """Worked out under a learner's limits, so that an author hears of a case too slow."""
        try:
            with guarded(self.answer) as answer:
                results = [comparison.outcome(answer, case) for case in self._cases]
        except Stopped as stop:
            raise OptionError(f"The answer of {self.name} did not finish. {stop.reason}") from None
        for case, result in zip(self._cases, results, strict=True):
            if isinstance(result, Raised):
                raise OptionError(
                    f"The answer of {self.name} fails its own case {self._call(case)}: "
                    f"{_error_line(result.error)}"
                ) from result.error
        if results and all(result is None for result in results):
            raise OptionError(f"The answer of {self.name} gives back nothing: it needs a `return`.")
        return results

    def mark(self, given: Any) -> Verdict:
        if not isinstance(given, FunctionType):
            what = "a built-in" if callable(given) else brief(given)
            return Verdict(
                "unreadable",
                f"I need the function itself, not {what}: "
                "give its name, with no quotes and no brackets after it.",
            )
        if source.is_unwritten(given, self.starter):
            if not source.has_a_line_of_dots(given):
                return Verdict("blank", _FILL_IN)
            # With no starter to compare with, the dots may be left over below working code.
            trial = None if self.starter else self._run(given)
            if trial is None or trial.result == "wrong":
                so_far = f" As it stands: {trial.message}" if trial else ""
                return Verdict("blank", f"{_FILL_IN} {_DELETE}{so_far}")
        verdict = self._run(given)
        if verdict.result != "right" and source.has_a_gap(given):
            return verdict._replace(message=f"{_STILL_A_GAP} {verdict.message}")
        return verdict

    def _run(self, function: FunctionType) -> Verdict:
        if verdict := self._wrong_arguments(function):
            return verdict
        judge = self.judge or self._judge_by_cases(function.__name__)
        witness = Witness(function)
        try:
            with guarded(function) as safe:
                fault = judge(witness.watching(safe))
        except Stopped as stop:
            return Verdict("error", stop.reason, code=stop.where)
        except (Exception, SystemExit) as error:
            fault = Fault("", error=error)
        if fault is None:
            return Verdict("right", self.praise)
        if isinstance(fault, str):
            known = (m.verdict() for m in self.mistakes if fault in (m.id, m.misconception))
            return next(known, Verdict("wrong", fault))
        if not isinstance(fault, Fault):
            raise OptionError(
                f"The judge of {self.name} must return None for a right function, and else a "
                f"sentence, not {brief(fault)}."
            )
        return _verdict(witness.explain(fault))._replace(picture=fault.picture)

    def _judge_by_cases(self, name: str) -> Callable[[Callable[..., Any]], Fault | None]:
        right = dict(zip(map(id, self._cases), self._results, strict=True))
        return lambda function: comparison.first_fault(
            function,
            self._cases,
            self.mistakes,
            describe=self.describe or (lambda *case: f"For `{self._call(case, name)}`"),
            complain=lambda case, result: comparison.mismatch(result, right[id(case)], self.within),
            alike=lambda result, model: comparison.same(result, model, self.within),
        )

    def _wrong_arguments(self, function: FunctionType) -> Verdict | None:
        try:
            parameters = inspect.signature(self.answer).parameters.values()
        except ValueError:  # Some built-ins have no signature.
            return None
        named = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
        counts = set(map(len, self._cases)) or {sum(p.default is p.empty for p in named)}
        if max(counts) > len(named):
            return None
        try:
            for count in counts:
                inspect.signature(function).bind(*range(count))
        except TypeError:
            names = [str(p.replace(annotation=p.empty)) for p in named[: max(counts)]]
            return Verdict(
                "error",
                f"Your function must take {counted(len(names), 'argument')}: start it with "
                f"`def {self.function_name}({', '.join(names)}):`.",
            )
        return None

    @property
    def function_name(self) -> str:
        """What the learner's function is called."""
        if handed_out := source.starter_definition(self.starter):
            return handed_out.name
        names = (getattr(self.answer, "__name__", ""), self.name)
        return next(filter(str.isidentifier, names), "my_function")

    def _call(self, case: Case, name: str = "") -> str:
        name = name if name.isidentifier() else self.function_name
        return f"{name}({', '.join(map(shown, case))})"

    def answer_text(self) -> str:
        if text := source.plain_source(self.answer, self.function_name):
            return text
        examples = zip(self._cases[:5], self._results, strict=False)
        lines = [f"# {self._call(case)} gives back {shown(result)}" for case, result in examples]
        return "\n".join(["# The code of this solution cannot be shown here.", *lines])


def _as_cases(given: object) -> list[Case]:
    example = "[(2, 3), (0, 5)]"
    items = items_of("cases", given, _MOST_CASES, example)
    if not items:
        raise OptionError(f"cases needs at least one case, as in {example}.")
    try:
        # A named tuple, such as a Card, is one thing.
        return [copy.deepcopy(item if type(item) is tuple else (item,)) for item in items]
    except TypeError as error:
        raise OptionError(f"Each call gets a copy of its case, but Python says: {error}.") from None


def _verdict(fault: Fault) -> Verdict:
    mistake = fault.mistake
    message = f"{fault.case} {mistake.message}" if mistake else fault.case
    verdict = (mistake.verdict() if mistake else Verdict("wrong", ""))._replace(message=message)
    if fault.error is None:
        return verdict
    frames = list(filter(is_in_a_function, learner_frames(fault.error)))
    # Generated code, such as a dataclass's, has no lines to show.
    inside = list(map(describe_frame, ([f for f in frames if f.line] or frames)[-1:]))
    if isinstance(fault.error, RecursionError):
        return Verdict("error", TOO_DEEP, code="\n".join(inside))
    opening = "That happens to every programmer." if inside else "Look at what it returns."
    code = "\n".join([*inside, _error_line(fault.error)])
    said = filter(None, [message or opening, "" if mistake else plain_sentence(fault.error)])
    return verdict._replace(result="error", message=f"{' '.join(said)} Python says:", code=code)


def _error_line(error: BaseException) -> str:
    line = str(error).partition("\n")[0][:400]
    return line if isinstance(error, PawlabError) else f"{type(error).__name__}: {line}"
