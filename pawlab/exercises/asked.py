"""A question as a learner was asked it. It is stored with their answer, for whoever marks that."""

import base64
import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from pawlab.exercises.kinds.choice import Choice
from pawlab.exercises.kinds.number import Number
from pawlab.exercises.kinds.unmarked import ANY_GUESS, Prediction, Truth
from pawlab.exercises.question import Marked, Question, title_for
from pawlab.support.shapes import fits

UNMARKED_KINDS = ("prediction", "written")

_NUMBER = (int, float)
_FORM = {"options": [[str]], "unit": str, "chance": bool, "between": [_NUMBER], "log_scale": bool}
_TRUTH = {"value": (*_NUMBER, str, type(None)), "source": str, "label": str}
_KEY = {"answer": str, "truth": (_TRUTH, type(None)), "replies": dict}
_IN_QUIZ = {"name": str, "number": range(1, 1000), "lesson": (int, str), "of": str, "picture": str}


class Form(NamedTuple):
    """What the card takes."""

    options: Mapping[str, str] = {}
    unit: str = ""
    chance: bool = False
    between: tuple[float, ...] = ()
    log_scale: bool = False


class Key(NamedTuple):
    answer: str = ""
    """A number in words, or an option's key. A function has none."""
    truth: Truth | None = None
    replies: Mapping[str, str] = {}
    """What the card says to each misconception, by its id."""

    @classmethod
    def of(cls, question: Question) -> "Key":
        if isinstance(question, Prediction):
            return cls(truth=question.outcome)
        if not isinstance(question, Marked):
            return cls()
        answer = question.answer_text() if isinstance(question, Number) else ""
        replies = {one.id: one.message for one in reversed(question.every_mistake)}
        return cls(question.right_answer if isinstance(question, Choice) else answer, None, replies)

    def sealed(self) -> str:
        """Not secret, but a learner who opens their own file does not read the answer in it."""
        fields = self._asdict() | {"truth": self.truth and vars(self.truth)}
        return base64.b64encode(json.dumps(fields).encode()).decode()

    @classmethod
    def opened(cls, sealed: Any) -> "Key | None":
        try:
            fields = json.loads(base64.b64decode(sealed))
        except (TypeError, ValueError, RecursionError):
            return None
        if not fits(fields, _KEY) or not fits(list(fields["replies"].values()), [str]):
            return None
        truth = fields["truth"] and Truth(*(fields["truth"][name] for name in _TRUTH))
        return cls(fields["answer"], truth, fields["replies"])


class InQuiz(NamedTuple):
    """Where a question stands in a quiz. Handing that in makes its one attempt, even if blank."""

    name: str
    """The quiz's. It is the same for every learner."""
    number: int
    lesson: int | str
    """The one whose practice it is drawn from."""
    of: str
    """The name that the question has in that practice."""
    picture: str
    """In words."""


class Asked(NamedTuple):
    question: str
    """Its name."""
    kind: str
    """Its class, in small letters."""
    title: str
    prompt: str
    stretch: bool
    form: Form | None = None
    key: Key | None = None
    """There once the learner has answered, since it can be slow to work out."""
    origin: str = ""
    """The same for as long as the code that makes the question is."""
    quiz: InQuiz | None = None

    @classmethod
    def of(cls, question: Question, with_key: bool = False) -> "Asked":
        about = question.title, question.prompt, question.stretch
        form = Form(**{it: value for it in _FORM if (value := getattr(question, it, None))})
        # A browser would write 5.0 back as 5.
        form = form._replace(between=tuple(float(it) if it % 1 else int(it) for it in form.between))
        key = Key.of(question) if with_key else None
        return cls(question.name, question.kind, *about, form, key, question.made_at.origin)

    @classmethod
    def any_guess(cls, name: str) -> "Asked":
        return cls(name, "prediction", title_for(name), ANY_GUESS, False)

    @classmethod
    def read(cls, fields: Mapping[str, Any]) -> "Asked":
        """From a checked document. Anyone can edit one, so a part that is unsound is left out."""
        form = None
        if fits(stored := fields.get("form"), _FORM) and stored is not None:
            options = {pair[0]: pair[1] for pair in stored["options"] if len(pair) == 2}
            between = tuple(stored["between"]) if len(stored["between"]) == 2 else ()
            form = Form(options, stored["unit"], stored["chance"], between, stored["log_scale"])
        known = (fields[name] for name in cls._fields[:5])
        key, origin = Key.opened(fields.get("key")), str(fields.get("origin", ""))
        is_in_quiz = fits(fields, {"quiz": _IN_QUIZ})
        quiz = InQuiz._make(fields["quiz"][name] for name in _IN_QUIZ) if is_in_quiz else None
        return cls._make([*known, form, key, origin, quiz])

    @property
    def is_marked(self) -> bool:
        return self.kind not in UNMARKED_KINDS

    def in_words(self, answer: str) -> str:
        """An option's words for its key. Any other answer stays as it is."""
        return self.form.options.get(answer, answer) if self.form else answer

    def fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = dict(zip(self._fields[:5], self, strict=False))
        if form := self.form:
            # As pairs, since a store may sort a dictionary.
            lists = {"options": list(map(list, form.options.items())), "between": [*form.between]}
            fields |= {"form": form._asdict() | lists, "origin": self.origin}
        fields |= {"quiz": self.quiz._asdict()} if self.quiz else {}
        return fields | ({"key": self.key.sealed()} if self.key else {})
