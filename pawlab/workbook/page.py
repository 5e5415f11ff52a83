"""One learner's work on one lesson."""

import re
import secrets
from collections.abc import Collection, Mapping
from typing import Any

from pawlab.support.arguments import MAX_NAME_LENGTH, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy
from pawlab.workbook import documents
from pawlab.workbook.documents import Documents, Fields, Kind, is_work, key_for, kind_of, tag
from pawlab.workbook.effort import effort, is_withdrawn, standing, standing_tries
from pawlab.workbook.history import History, Rival, as_rival, with_version
from pawlab.workbook.learners import SEEDS, Learner
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.tries import latest_try, marks_after, rival_try

LessonName = int | str
"""A lesson's number if it has one, or else its name."""

_KEY = re.compile(r"[a-z][a-z0-9_-]{0,199}")
_IN_A_TRY = re.compile(r"try-([1-9]\d{0,5})/([^/]+)")


class Page:
    """Starting a lesson again opens another try, and the earlier ones stay as they were."""

    def __init__(self, shelf: Shelf, learner: Learner, lesson: LessonName) -> None:
        self.shelf, self.learner, self.lesson = shelf, learner, lesson
        self._folder = _folder(learner, lesson)
        tries = self._tries
        self._number = latest_try(tries)
        latest = tries.get(self._number, {})
        # Nothing random gets into a notebook whose work is not saved, so that it can be stored.
        is_saved = shelf.is_lasting
        starts = [one["start"] for one in tries.values() if "start" in one]
        new_id = tag(self._folder) if learner.unique_id else secrets.token_hex(8)
        self.id: str = starts[0]["id"] if starts else new_id * is_saved
        # Every document holds the seed, so that one damaged file cannot change the deal.
        seeds = [fields["seed"] for fields in latest.values()]
        unnamed = is_saved and not learner.name
        fresh = secrets.randbelow(SEEDS) if unnamed else self._named_seed()
        self.seed: int = latest["start"]["seed"] if "start" in latest else [*seeds, fresh][0]
        self._is_dealt = False
        if "start" not in standing(latest):
            self._write_start({})

    @property
    def stamp(self) -> str:
        """It changes when other work is opened, and not when the same work gets a name."""
        return tag((self.id, self._number, self.seed))

    def read(self, key: str) -> Fields | None:
        fields = self.shelf.read(f"{self._try}/{key}")
        return None if fields is None or is_withdrawn(key, fields) else fields

    def read_as(self, kind: type[Kind], key: str) -> Kind | None:
        return None if (fields := self.read(key)) is None else documents.as_kind(kind, fields)

    def all_of(self, kind: type[Kind]) -> dict[str, Kind]:
        return documents.of_kind(kind, standing(self.shelf.read_all(self._try)))

    def write(self, key: str, fields: Mapping[str, Any], unseen: bool = False) -> None:
        """With `unseen`, the writer has not seen what is stored, so that is kept as a rival."""
        earlier = self.read(key) if unseen else None
        self.shelf.change(f"{self._try}/{key}", seeded := {**fields, "seed": self.seed})
        if earlier:
            self.keep_as_rival(key, earlier)
        if not self._is_dealt and effort(key, seeded):
            # A deal that has been played outlasts one that another computer has only opened.
            self._is_dealt, start = True, self.read("start")
            if start and not as_rival("start", start).change.time:
                self.shelf.change(f"{self._try}/start", start, is_act=True)

    def documents(self, *kinds: str) -> Documents:
        return standing(self.stored(*kinds))

    def stored(self, *kinds: str) -> Documents:
        """With what has been withdrawn."""
        found = self.shelf.read_all(self._try)
        return {key: fields for key, fields in found.items() if kind_of(key) in kinds}

    def tries(self) -> list[Documents]:
        """With what has been withdrawn, which another copy of the workbook must learn of."""
        return list(self._tries.values())

    def rivals(self, key: str) -> list[Rival]:
        """A document's other versions, the latest first."""
        return History.of(key, self.read(key)).rivals

    def keep_as_rival(self, key: str, earlier: Fields) -> None:
        """`earlier` is a document that has just been written over unseen."""
        self.shelf.set_rivals(f"{self._try}/{key}", [as_rival(key, earlier).value], ())

    def choose(self, key: str, rival_id: str | None, among: Collection[str] | None = None) -> None:
        """Take up a rival, or with None keep what is on show. The others `among` them go."""
        fields, rivals = self.read(key), {rival.id: rival for rival in self.rivals(key)}
        if fields is None or rival_id not in (None, *rivals):
            return
        if rival_id is not None:
            chosen = with_version(key, fields, rivals[rival_id].value)
            if documents.is_sound(key, chosen):
                self.shelf.change(f"{self._try}/{key}", chosen, is_act=True)
        self.shelf.set_rivals(f"{self._try}/{key}", [], rivals if among is None else among)

    def is_overtaken(self) -> bool:
        """Whether another kernel has started this lesson again, or changed its deal."""
        start = self.read("start")
        if start is None or start["seed"] != self.seed:
            return True
        return self._has_other_tries and latest_try(self._tries) != self._number

    @property
    def has_rival_try(self) -> bool:
        return self._has_other_tries and rival_try(self._tries) is not None

    def choose_try(self, is_the_other: bool) -> None:
        """The other stays on offer until one is kept, so that both can be looked at."""
        if (other := rival_try(tries := self._tries)) is not None:
            number = other if is_the_other else self._number
            go_on_with(self.shelf, self._folder, tries, number, is_settled=not is_the_other)

    def start_again(self) -> None:
        cells, tries = self.documents("cell"), self._tries
        self._number = max(tries, default=0) + 1
        self.seed, self._is_dealt = self._named_seed(), False
        begun, settled = marks_after(tries, self.shelf.clock.now())
        self._write_start({"begun": begun, "settled": settled} if self.shelf.is_lasting else {})
        for key, fields in cells.items():
            self.shelf.write(f"{self._try}/{key}", fields | {"seed": self.seed})

    def reject(self, key: str) -> None:
        """Report a document whose fields are sound, but whose sense is not."""
        self.shelf.unusable[f"{self._try}/{key}.json"] = "is damaged"

    def damage(self, key: str = "") -> dict[str, str]:
        """What is wrong with each bad file of this page, or with those of one key."""
        start = f"{self._try}/{key}" if key else f"{self._folder}/"
        starts = tuple(start + after for after in ".~-") if key else start
        return {name: it for name, it in self.shelf.unusable.items() if name.startswith(starts)}

    @property
    def try_folder(self) -> str:
        """From the learner's own."""
        return self._try.partition("/")[2]

    @property
    def _try(self) -> str:
        return f"{self._folder}/try-{self._number}"

    @property
    def _tries(self) -> dict[int, Documents]:
        return tries_in(self.shelf, self._folder)

    @property
    def _has_other_tries(self) -> bool:
        return self._number > 1 or bool(self.shelf.stored_keys(f"{self._folder}/try-2"))

    def _named_seed(self) -> int:
        return self.learner.seed(f"{self.lesson}{f' try {self._number}' * (self._number > 1)}")

    def _write_start(self, times: Fields) -> None:
        self.write("start", self.learner.label | {"lesson": self.lesson, "id": self.id} | times)


def tries_of(shelf: Shelf, learner: Learner, lesson: LessonName, *only: str) -> list[Documents]:
    """A lesson's documents, or `only` some kinds of them, without opening it."""
    return standing_tries(tries_in(shelf, _folder(learner, lesson), *only).values())


def go_on_with(
    shelf: Shelf, folder: str, tries: dict[int, Documents], number: int, is_settled: bool
) -> None:
    """Make one of a lesson's tries the latest."""
    chosen, settled = marks_after(tries, shelf.clock.now())
    if start := shelf.read(key := f"{folder}/try-{number}/start"):
        shelf.change(key, start | {"chosen": chosen, "settled": settled * is_settled})


def number_or_name(words: str) -> LessonName:
    return int(words) if words.isdecimal() and len(words) < 4 else words


def lesson_name(lesson: object) -> LessonName:
    """As it was given to `start`, or an OptionError."""
    try:
        if not isinstance(lesson, str):
            return whole_number("lesson", lesson, 0, 999)
        words = person_name(lesson)
        return number_or_name(words)
    except OptionError:
        raise OptionError(
            f"lesson must be a number from 0 to 999, or a name of up to {MAX_NAME_LENGTH} "
            f"characters such as 'two_dice', not {brief(lesson)}."
        ) from None


def lesson_folder(lesson: LessonName) -> str:
    return key_for("lesson", tidy(str(lesson)))


def take_in(shelf: Shelf, learner: Learner, lesson: LessonName, tries: list[Documents]) -> None:
    """Merge a lesson's tries from another copy of this learner's workbook."""
    if not all(_KEY.fullmatch(key) and is_work(key) for one in tries for key in one):
        raise documents.UnusableError("is damaged")
    for number, arriving in enumerate(tries, start=1):
        for key, fields in arriving.items():
            shelf.merge(f"{_folder(learner, lesson)}/try-{number}/{key}", fields)


def tries_in(shelf: Shelf, folder: str, *only: str) -> dict[int, Documents]:
    """By their numbers, in a lesson's folder."""
    tries: dict[int, Documents] = {}
    for key, fields in shelf.read_all(folder, *only).items():
        if (match := _IN_A_TRY.fullmatch(key)) and is_work(key):
            tries.setdefault(int(match[1]), {})[match[2]] = fields
    return dict(sorted(tries.items()))


def _folder(learner: Learner, lesson: LessonName) -> str:
    return f"{learner.folder}/{lesson_folder(lesson)}"
