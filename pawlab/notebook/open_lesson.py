"""Which lesson is open in this kernel, and for whom."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pawlab.course.table_rules import TableRules
from pawlab.exercises.question import Question
from pawlab.games.engine.game import Game
from pawlab.notebook.question_list import QuestionList
from pawlab.support.errors import OptionError
from pawlab.support.notebooks import named_cell, running_code
from pawlab.support.words import counted
from pawlab.workbook import claims, learners, members, names, seat
from pawlab.workbook.importers.named_learners import import_learners
from pawlab.workbook.learners import Learner
from pawlab.workbook.page import LessonName, Page
from pawlab.workbook.records import VERSION, Record
from pawlab.workbook.shelf import Shelf
from pawlab.workbook.stores import FolderStore, Store, usual_folder

_OF_THE_COMPUTER = ("learners/", "names/", "members/", "claims/")


class OpenLesson:
    """A lesson's widgets hold on to this, while the page under it may change hands."""

    def __init__(self, page: Page, is_started: bool = True) -> None:
        self.page, self.is_started = page, is_started
        self.learner = page.learner
        self.lesson: LessonName | None = page.lesson if is_started else None
        self.questions = QuestionList()
        self.called = ""
        """In the hand-in's name, if not by what stored work calls it."""
        self.on_cards: dict[str, str] = {}
        """The cell that shows each."""
        self.hinted: set[str] = set()
        """Those for which a cell has asked for a hint since the lesson's first cell ran."""
        self.watchers: list[Callable[[], None]] = []
        self.is_stale = False
        """Whether cells have been run for other work than is open now."""
        self.is_named_in_code = False
        """If so it stays with its learner, whoever gives their name in another notebook."""
        self.records_made = self.changes = 0
        self._begun_under = self.learner.id, page.stamp

    @property
    def own_seed(self) -> int:
        """Without `start`, a name given to `lesson_seed` still makes numbers the learner's own."""
        return self.page.seed if self.is_started else self.learner.seed("practice")

    def changed(self) -> None:
        self.changes += 1
        for watcher in tuple(self.watchers):
            watcher()

    def follow(self, questions: QuestionList, code: tuple[str, ...] | None) -> None:
        """From the lesson's first cell, each time that it runs."""
        earlier, self.questions = self.questions, questions
        questions.known = earlier.known
        questions.is_from_the_page = earlier.is_from_the_page
        questions.code = earlier.code if earlier.is_from_the_page else code
        questions.keep_table_of(earlier)
        self._relist()

    def table_rules(self) -> TableRules | None:
        """At the lesson's table, or as the notebook's code has them until that is made."""
        return self.questions.table_rules()

    def note_table(self, game: Game) -> None:
        """Every table tells of its game, since questions may be about its rules."""
        if self.is_started and (source := running_code()):  # A plain program has no such table.
            before = self.table_rules()
            self.questions.note_table(TableRules.of(game), source, named_cell())
            if self.table_rules() != before:
                self._relist()

    def take_code(self, code: tuple[str, ...] | None, is_from_the_page: bool = False) -> None:
        """The notebook's cells, which say what it asks."""
        questions = self.questions
        if code and code != questions.code and (is_from_the_page or not questions.is_from_the_page):
            questions.code, questions.is_from_the_page = code, is_from_the_page
            self.list_questions()

    def note_asked(self, question: Question) -> None:
        if self.questions.met.get(question.name) is not question:
            self.questions.met[question.name] = question
            self.list_questions()

    def list_questions(self) -> None:
        """In the workbook, so that the marks know of a question that nobody has run."""
        if self.is_started:
            self.questions.listed(self.page).save(self.page)

    def _relist(self) -> None:
        self.list_questions()
        self.changed()

    def catch_up(self) -> None:
        """Called before anything is done here, since other notebooks share the workbook."""
        shelf = self.page.shelf
        if not shelf.is_lasting:
            return
        learner = claims.owner_of(shelf, self.learner) if self.is_named_in_code else None
        if learner is None or members.is_locked(shelf, learner):
            learner, self.is_named_in_code = seat.current(shelf), False
        learner = learners.with_id(shelf, learner.id) or learner
        if learner != self.learner or self.page.is_overtaken():
            self.open_for(learner)

    def begin(self, learner: Learner, is_named_in_code: bool) -> None:
        self._turn_to(learner)
        self.is_stale, self.on_cards, self.hinted = False, {}, set()
        self.is_named_in_code, self._begun_under = is_named_in_code, (learner.id, self.page.stamp)

    def sign_in(self, learner: Learner) -> None:
        self.is_named_in_code = False
        self.open_for(seat.sit(self.page.shelf, learner))

    def sign_out(self) -> None:
        self.sign_in(seat.stand_up(self.page.shelf))

    def correct_name(self, label: Learner) -> None:
        shelf, own = self.page.shelf, self.learner.id
        if any(one.id != own for one in names.called(shelf, label)):
            raise OptionError(f"{label} has a workbook here already: choose another name.")
        self.open_for(label._replace(id=own).save(shelf))

    def claim(self, source: Learner) -> None:
        claims.take(self.page.shelf, self.learner, source)
        page = Page(self.page.shelf, self.learner, self.page.lesson)
        # Boards and charts that were made for this very work go on as they are.
        self.page, self.is_stale = page, (source.id, page.stamp) != self._begun_under
        self._relist()

    def disclaim(self, source: Learner) -> None:
        self.is_stale |= source.id in claims.sources_of(self.page.shelf, self.learner)
        claims.decline(self.page.shelf, self.learner, source)
        self.open_for(self.learner)

    def choose_try(self, is_the_other: bool) -> None:
        self.page.choose_try(is_the_other)
        self.open_for(self.learner)

    def start_again(self) -> None:
        self.page.start_again()
        self.is_stale = True
        self._relist()

    def open_for(self, learner: Learner) -> None:
        self._turn_to(learner)
        self._relist()

    def _turn_to(self, learner: Learner) -> None:
        page = Page(self.page.shelf, learner, self.page.lesson)
        self.is_stale |= page.stamp != self.page.stamp
        self.page, self.learner = page, learner

    def problems(self, key: str = "") -> list[str]:
        """What stands in the way of saving. With a key, only that document's damage is told."""
        if not self.is_started:
            return []
        shelf, found = self.page.shelf, []
        if shelf.is_behind:
            found.append(
                f"Your work is not being saved, because {shelf.store.title} cannot be written. "
                "Tell your teacher. You can go on, and Hand in can still give you a file."
            )
        whose = (pair for pair in shelf.unusable.items() if pair[0].startswith(_OF_THE_COMPUTER))
        damage = [*self.page.damage(key).items(), *(() if key else whose)]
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
        whose: Record = self.learner.label | {"lesson": self.lesson}
        if isinstance(self.lesson, str):
            whose |= {"lesson": None, "lesson_name": self.lesson}
        if self.is_started:
            whose["workbook"] = self.page.id
        if self.page.shelf.is_lasting:
            whose["learner"] = self.learner.unique_id
        return {"version": VERSION, "kind": kind, "order": self.records_made, **whose, **fields}


class Notebook:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        """As in a new kernel, where work is kept in memory until a lesson is started."""
        self.lesson = OpenLesson(Page(Shelf(), Learner(), 0), is_started=False)
        self.unnamed_seed: int | None = None
        self._chosen: Shelf | None = None
        self._shelves: dict[Path, Shelf] = {}
        self._lessons: dict[tuple[Shelf, LessonName], OpenLesson] = {}

    def use_store(self, store: Store) -> None:
        """Keep the lessons that are started from now on somewhere other than a folder."""
        self._chosen = _opened(store)

    def start(self, lesson: LessonName, label: Learner, save: bool) -> OpenLesson:
        shelf = self.shelf() if save else Shelf()
        if label.name:
            learner = seat.sit(shelf, names.named_in_code(shelf, label))
        else:
            learner = seat.current(shelf)
        self.lesson = self._lessons.get((shelf, lesson)) or OpenLesson(Page(shelf, learner, lesson))
        if save:
            self._lessons[shelf, lesson] = self.lesson
        self.lesson.begin(learner, is_named_in_code=bool(label.name))
        return self.lesson

    def shelf(self) -> Shelf:
        if self._chosen is None and (folder := usual_folder()) not in self._shelves:
            self._shelves[folder] = _opened(FolderStore(folder))
        return self._chosen or self._shelves[usual_folder()]

    def shelf_if_any(self) -> Shelf | None:
        """Playing outside a lesson makes no workbook."""
        return self.shelf() if self._chosen or os.path.isdir(usual_folder()) else None  # noqa: PTH112


def _opened(store: Store) -> Shelf:
    shelf = Shelf(store)
    import_learners(shelf)
    shelf.load_clock()
    return shelf


NOTEBOOK = Notebook()
