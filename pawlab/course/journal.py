"""Which lesson is open in this kernel, and for whom."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from pawlab.course.question_types import Question
from pawlab.course.records import VERSION, Record
from pawlab.course.workbook import members
from pawlab.course.workbook import page as pages
from pawlab.course.workbook.learners import Learner, remember
from pawlab.course.workbook.page import LessonName, Page
from pawlab.course.workbook.shelf import Shelf
from pawlab.course.workbook.stores import FolderStore, Store, usual_folder
from pawlab.support.errors import OptionError
from pawlab.support.words import counted


class OpenLesson:
    """A lesson's widgets hold on to this, while the page under it may change hands."""

    def __init__(self, page: Page, is_started: bool = True) -> None:
        self.page, self.is_started = page, is_started
        self.learner = page.learner
        self.lesson: LessonName | None = page.lesson if is_started else None
        self.questions: dict[str, Question] = {}
        """Those that this kernel has met, so that a teacher's own are found by name too."""
        self.on_cards: dict[str, str] = {}
        """The cell that shows each."""
        self.hinted: set[str] = set()
        """Those for which a cell has asked for a hint since the lesson's first cell ran."""
        self.watchers: list[Callable[[], None]] = []
        self.is_stale = False
        """Whether cells have been run for other work than is open now."""
        self.records_made = self.changes = 0

    def changed(self) -> None:
        self.changes += 1
        for watcher in tuple(self.watchers):
            watcher()

    def catch_up(self) -> None:
        """Called before anything is done here, since other notebooks share the workbook."""
        shelf = self.page.shelf
        if shelf.is_lasting and (page := self.page.successor()):
            self.turn_to(page)
        if members.is_locked(shelf, self.learner):
            self.turn_to(Page(shelf, Learner(), self.page.lesson))

    def sign_in(self, learner: Learner) -> None:
        learner = members.sign_in_by_name(self.page.shelf, learner)
        self.turn_to(Page(self.page.shelf, learner, self.page.lesson))

    def correct_name(self, learner: Learner) -> None:
        shelf, old = self.page.shelf, self.learner
        is_taken = pages.has_work(shelf, learner) or members.member_of(shelf, learner)
        if learner.folder != old.folder and is_taken:
            raise OptionError(f"{learner} has a workbook here already: choose another name.")
        pages.rename(shelf, old, learner)
        remember(shelf, learner, in_place_of=old)
        self.turn_to(Page(shelf, learner, self.page.lesson))

    def start_again(self) -> None:
        self.page.start_again()
        self.is_stale = True
        self.changed()

    def turn_to(self, page: Page) -> None:
        self.is_stale |= page.stamp != self.page.stamp
        self.page, self.learner = page, page.learner
        self.changed()

    def problems(self, key: str = "") -> list[str]:
        """What stands in the way of saving. With a key, only that document's damage is told."""
        if not self.is_started:
            return []
        shelf, found = self.page.shelf, []
        if shelf.is_behind:
            found.append(
                f"Your work is not being saved, because {shelf.store.title} cannot be written. "
                "Tell your teacher. You can go on, and the last cell can still give you a file."
            )
        damage = list(self.page.damage(key).items())
        for name, fault in damage[:3]:
            found.append(
                f"The file {name} in {shelf.store.title} {fault}, so the work in it cannot be "
                "shown. It is left as it is, and new work is saved beside it."
            )
        if damage[3:]:
            found.append(f"The same goes for {counted(len(damage) - 3, 'other file')}.")
        return found

    def record(self, kind: str, **fields: Any) -> Record:
        """What an output keeps of this moment, for `pawlab mark`."""
        self.records_made += 1
        whose: Record = self.learner._asdict() | {"lesson": self.lesson}
        if isinstance(self.lesson, str):
            whose |= {"lesson": None, "lesson_name": self.lesson}
        if self.is_started:
            whose["workbook"] = self.page.id
        return {"version": VERSION, "kind": kind, "order": self.records_made, **whose, **fields}


class Journal:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """As in a new kernel, where work is kept in memory until a lesson is started."""
        self.open = OpenLesson(Page(Shelf(), Learner(), 0), is_started=False)
        self.unnamed_seed: int | None = None
        self._chosen: Shelf | None = None
        self._shelves: dict[Path, Shelf] = {}
        self._lessons: dict[tuple[Shelf, LessonName], OpenLesson] = {}

    def use_store(self, store: Store) -> None:
        """Keep the lessons that are started from now on somewhere other than a folder."""
        self._chosen = Shelf(store)

    def start(self, lesson: LessonName, learner: Learner, save: bool) -> OpenLesson:
        shelf = self.shelf() if save else Shelf()
        if earlier := self._lessons.get((shelf, lesson)):
            earlier.catch_up()
        if learner.name:
            learner = members.sign_in_by_name(shelf, learner)
        elif earlier and earlier.learner.name:
            learner = earlier.learner  # Whoever has signed in to another notebook since.
        else:
            learner = next(iter(members.offered(shelf)), learner)
        page = Page(shelf, learner, lesson)
        self.open = earlier or OpenLesson(page)
        if save:
            self._lessons[shelf, lesson] = self.open
        self.open.turn_to(page)
        self.open.is_stale, self.open.on_cards, self.open.hinted = False, {}, set()
        return self.open

    def shelf(self) -> Shelf:
        folder = usual_folder()
        return self._chosen or self._shelves.setdefault(folder, Shelf(FolderStore(folder)))


JOURNAL = Journal()
