"""Who a workbook belongs to, and who last used this computer."""

import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from pawlab.core.randomness import Stream
from pawlab.course.number_parsing import is_blank
from pawlab.course.workbook.documents import file_name, tag
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.arguments import MAX_NAME_LENGTH, person_name
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

SEEDS = 10**9

_MOST_REMEMBERED = 40


class Learner(NamedTuple):
    name: str = ""
    class_code: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.class_code})" if self.class_code else self.name

    @property
    def folder(self) -> str:
        """The same whatever capitals and spaces were typed."""
        who = _plain(self.name), _plain(self.class_code)
        return f"{file_name(who[0]).partition('-')[0] or 'learner'}-{tag(who)}"

    def seed(self, lesson: object) -> int:
        who = f"{lesson} {_plain(self.class_code)} {_plain(self.name)}"
        return Stream(who, "lesson").bits(0) % SEEDS


def learner_of(name: object, class_code: object) -> Learner:
    return Learner("" if is_blank(name) else person_name(name), _class_code(class_code))


def remembered(shelf: Shelf) -> list[Learner]:
    """Those who have typed their names here, the latest first. A copy of the folder has none."""
    fields = shelf.read(_key(shelf)) or {"learners": []}
    try:
        learners = [learner_of(one["name"], one["class_code"]) for one in fields["learners"]]
    except OptionError:
        return []
    return [learner for learner in learners if learner.name]


def remember(shelf: Shelf, learner: Learner, in_place_of: Learner | None = None) -> None:
    before = remembered(shelf)
    others = [one for one in before if one.folder != learner.folder and one != in_place_of]
    if (latest := [learner, *others][:_MOST_REMEMBERED]) != before:
        shelf.write(_key(shelf), {"learners": [one._asdict() for one in latest]})


def forget(shelf: Shelf, folders: Collection[str]) -> None:
    """Stop offering these learners' names. Their work stays."""
    before = remembered(shelf)
    if (others := [one for one in before if one.folder not in folders]) != before:
        shelf.write(_key(shelf), {"learners": [one._asdict() for one in others]})


def _key(shelf: Shelf) -> str:
    return f"names/learners-{shelf.store.owner()}"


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


def _plain(text: str) -> str:
    return "".join(unicodedata.normalize("NFKC", text).casefold().split())
