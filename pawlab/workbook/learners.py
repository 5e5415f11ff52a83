"""A learner is an id, which names their workbook's folder. Their name is only its label."""

import secrets
import unicodedata
from typing import NamedTuple

from pawlab.exercises.reading.number_parsing import is_blank
from pawlab.games.core.randomness import Stream
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, of_kind
from pawlab.workbook.importers.without_history import unique_id
from pawlab.workbook.shelf import Shelf

SEEDS = 10**9


class Learner(NamedTuple):
    name: str = ""
    class_code: str = ""
    id: str = ""
    """Empty for a name that has no workbook."""

    def __str__(self) -> str:
        return f"{self.name} ({self.class_code})" if self.class_code else self.name

    @property
    def folder(self) -> str:
        return self.id or "unsaved"

    @property
    def unique_id(self) -> str:
        """Empty unless it tells them from the learners of other computers."""
        return unique_id(self.id)

    @property
    def label(self) -> Fields:
        return {"name": self.name, "class_code": self.class_code}

    def is_called_like(self, other: "Learner") -> bool:
        is_same_class = unspaced(self.class_code) == unspaced(other.class_code)
        return is_same_class and plain(self.name) == plain(other.name)

    def seed(self, lesson: object) -> int:
        who = f"{lesson} {unspaced(self.class_code)} {unspaced(self.name)}"
        return Stream(who, "lesson").bits(0) % SEEDS

    def save(self, shelf: Shelf) -> "Learner":
        if with_id(shelf, self.id) != self:
            shelf.write(_key(self.id), self._asdict())
        return self


def learner_of(name: object, class_code: object, id: str = "") -> Learner:
    return Learner("" if is_blank(name) else person_name(name), _class_code(class_code), id)


def new_learner(shelf: Shelf, label: Learner) -> Learner:
    return label._replace(id=secrets.token_hex(8)).save(shelf)


def with_id(shelf: Shelf, id: str) -> Learner | None:
    return labelled(shelf.read_as(kinds.Learner, _key(id)), id) if id else None


def everyone(shelf: Shelf) -> list[Learner]:
    labels = of_kind(kinds.Learner, shelf.read_all("learners")).values()
    return [learner for fields in labels if (learner := labelled(fields, fields["id"]))]


def labelled(label: kinds.Label | None, id: str) -> Learner | None:
    try:
        return learner_of(label["name"], label["class_code"], id) if label else None
    except OptionError:
        return None


def label_the_rest(shelf: Shelf) -> None:
    """A workbook with no label takes the name that its lessons began under."""
    known = {learner.id for learner in everyone(shelf)}
    for key in shelf.stored_keys(""):
        id = key.partition("/")[0]
        is_new = key.endswith("/start") and id not in known and kinds.LEARNER_ID.fullmatch(id)
        if is_new and (learner := labelled(shelf.read_as(kinds.Start, key), id)):
            known.add(learner.save(shelf).id)


def erase(shelf: Shelf, id: str) -> None:
    for key in [*shelf.stored_keys(id), _key(id)]:
        shelf.remove(key)


def plain(name: str) -> str:
    """Without capitals and stray spaces. Dana and Dan A stay two names."""
    return tidy(unicodedata.normalize("NFKC", name))


def unspaced(text: str) -> str:
    return plain(text).replace(" ", "")


def _key(id: str) -> str:
    return f"learners/learner-{id}"


def _class_code(value: object) -> str:
    if is_blank(value):
        return ""
    try:
        return person_name(brief(value) if isinstance(value, int) else value)
    except OptionError:
        raise OptionError(
            f"A class code must be text of up to {MAX_NAME_LENGTH} characters, such as '9B', "
            f"not {brief(value)}."
        ) from None
