"""One learner's work on one lesson."""

import re
import secrets

from pawlab.course.workbook.documents import Fields, UnusableError, is_work, key_for, kind_of, tag
from pawlab.course.workbook.learners import SEEDS, Learner, remembered
from pawlab.course.workbook.merging import Documents, followed_by, merged_try
from pawlab.course.workbook.shelf import Shelf
from pawlab.support.words import tidy

LessonName = int | str
"""One of pawlab's numbers, or a teacher's own words."""

_KEY = re.compile(r"[a-z][a-z0-9_-]{0,199}")
_IN_A_TRY = re.compile(r"try-([1-9]\d{0,5})/([^/]+)")


class Page:
    """Starting a lesson again opens another try, and the earlier ones stay as they were."""

    def __init__(self, shelf: Shelf, learner: Learner, lesson: LessonName) -> None:
        self.shelf, self.learner, self.lesson = shelf, learner, lesson
        self._folder = _folder(shelf, learner, lesson)
        if learner.name:
            _take_over(shelf, _folder(shelf, Learner(), lesson), self._folder, learner)
        tries = _tries(shelf, self._folder)
        self._number = max(tries, default=1)
        documents = tries.get(self._number, {})
        # Nothing random gets into a notebook whose work is not saved, so that it can be stored.
        is_saved = shelf.is_lasting
        starts = [one["start"] for one in tries.values() if "start" in one]
        self.id: str = starts[0]["id"] if starts else secrets.token_hex(8) * is_saved
        # Every document holds the seed, so that one damaged file cannot change the deal.
        seeds = [fields["seed"] for fields in documents.values()]
        unnamed = is_saved and not learner.name
        fresh = secrets.randbelow(SEEDS) if unnamed else self._named_seed()
        self.seed: int = documents["start"]["seed"] if "start" in documents else [*seeds, fresh][0]
        if "start" not in documents:
            self._write_start()

    @property
    def stamp(self) -> str:
        """It changes when other work is opened, and not when the same work gets a name."""
        return tag((self.id, self._number, self.seed))

    def read(self, key: str) -> Fields | None:
        return self.shelf.read(f"{self._try}/{key}")

    def write(self, key: str, fields: Fields) -> None:
        self.shelf.write(f"{self._try}/{key}", fields | {"seed": self.seed})

    def documents(self, *kinds: str) -> dict[str, Fields]:
        found = self.shelf.read_all(self._try)
        return {key: fields for key, fields in found.items() if kind_of(key) in kinds}

    def tries(self) -> list[dict[str, Fields]]:
        return tries_of(self.shelf, self.learner, self.lesson)

    def successor(self) -> "Page | None":
        """Where this work goes on, if another kernel has renamed it or started it again."""
        shelf, stored = self.shelf, self.shelf.stored_keys(self._folder)
        if any(key.startswith(f"{self._folder}/try-{self._number + 1}/") for key in stored):
            return Page(shelf, self.learner, self.lesson)
        for learner in [] if stored else remembered(shelf):
            tries = [] if learner == self.learner else tries_of(shelf, learner, self.lesson)
            if any(one.get("start", {}).get("id") == self.id for one in tries):
                shelf.forget(self._folder)
                return Page(shelf, learner, self.lesson)
        return None

    def start_again(self) -> None:
        self._number = max(_tries(self.shelf, self._folder), default=0) + 1
        self.seed = self._named_seed()
        self._write_start()

    def reject(self, key: str) -> None:
        """Report a document whose fields are sound, but whose sense is not."""
        self.shelf.unusable[f"{self._try}/{key}.json"] = "is damaged"

    def damage(self, key: str = "") -> dict[str, str]:
        """What is wrong with each bad file of this page, or with those of one key."""
        start = f"{self._try}/{key}" if key else f"{self._folder}/"
        return {
            name: fault
            for name, fault in self.shelf.unusable.items()
            if name.startswith(tuple(start + after for after in ".~-") if key else start)
        }

    @property
    def _try(self) -> str:
        return f"{self._folder}/try-{self._number}"

    def _named_seed(self) -> int:
        return self.learner.seed(f"{self.lesson}{f' try {self._number}' * (self._number > 1)}")

    def _write_start(self) -> None:
        self.write("start", self.learner._asdict() | {"lesson": self.lesson, "id": self.id})


def tries_of(shelf: Shelf, learner: Learner, lesson: LessonName) -> list[dict[str, Fields]]:
    """A lesson's documents, without opening it."""
    return list(_tries(shelf, _folder(shelf, learner, lesson)).values())


def has_work(shelf: Shelf, learner: Learner) -> bool:
    return bool(shelf.read_all(learner.folder))


def rename(shelf: Shelf, old: Learner, new: Learner) -> None:
    """Put all of a learner's lessons under another name."""
    for lesson in {key.partition("/")[0] for key in shelf.read_all(old.folder)}:
        _take_over(shelf, f"{old.folder}/{lesson}", f"{new.folder}/{lesson}", new)


def lesson_folder(lesson: LessonName) -> str:
    return key_for("lesson", tidy(str(lesson)))


def take_in(shelf: Shelf, learner: Learner, lesson: LessonName, tries: list[Documents]) -> None:
    """Merge a lesson's tries from another workbook into this one, each with that of its number."""
    if not all(_KEY.fullmatch(key) and is_work(key) for one in tries for key in one):
        raise UnusableError("is damaged")
    folder = _folder(shelf, learner, lesson)
    stored = _tries(shelf, folder)
    for number, arriving in enumerate(tries, start=1):
        own = stored.get(number, {})
        for key, fields in merged_try(own, arriving).items():
            named = fields | learner._asdict() if key == "start" else fields
            if named != own.get(key):
                shelf.write(f"{folder}/try-{number}/{key}", named)


def _folder(shelf: Shelf, learner: Learner, lesson: LessonName) -> str:
    # Nameless work is kept by its owner, so that a copy of the folder does not open it.
    whose = learner.folder if learner.name else f"no_name_{shelf.store.owner()}"
    return f"{whose}/{lesson_folder(lesson)}"


def _tries(shelf: Shelf, folder: str) -> dict[int, dict[str, Fields]]:
    tries: dict[int, dict[str, Fields]] = {}
    for key, fields in shelf.read_all(folder).items():
        if match := _IN_A_TRY.fullmatch(key):
            tries.setdefault(int(match[1]), {})[match[2]] = fields
    return dict(sorted(tries.items()))


def _take_over(shelf: Shelf, source: str, target: str, learner: Learner) -> None:
    """Move a lesson's work to a learner, joining it to what they have."""
    if not (arriving := _tries(shelf, source)):
        return
    own = {} if source == target else _tries(shelf, target)
    shelf.move_unusable(source, target)
    for number, documents in arriving.items():
        place = max(own, default=number)
        for key, fields in _joined(own.get(place, {}), documents).items():
            named = fields | learner._asdict() if key == "start" else fields
            shelf.write(f"{target}/try-{place}/{key}", named)
    if source != target and not shelf.is_behind:
        for key in shelf.read_all(source):
            shelf.remove(f"{source}/{key}")


def _joined(own: Documents, arriving: Documents) -> Documents:
    """What to write, in the deal of the work that was there."""
    changed: Documents = {}
    for key, fields in arriving.items():
        changed |= followed_by(key, own[key], fields) if key in own else {key: fields}
    seed = {"seed": next(iter(own.values()))["seed"]} if own else {}
    return {key: fields | seed for key, fields in changed.items()}
