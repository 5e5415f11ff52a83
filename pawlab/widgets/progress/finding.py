"""The games of whoever is at the computer, from their lessons and from free play."""

from collections.abc import Iterator
from typing import NamedTuple

from pawlab.games.engine.players import PERSON
from pawlab.games.engine.save_format import Save, from_fields
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.support.errors import PawlabError
from pawlab.widgets.table.store.in_folder import autosave_folders, files_in
from pawlab.workbook import claims, kinds, seat
from pawlab.workbook.documents import as_kind, digest, kind_of, of_kind
from pawlab.workbook.learners import Learner
from pawlab.workbook.shelf import Shelf


class Kept(NamedTuple):
    """A game as a store has it."""

    save: Save
    is_over: bool
    time: int | None
    by_code: bool
    slots: int | None
    lesson: str | None
    """The folder of the lesson's try, or None in free play."""


class Found(NamedTuple):
    learner: Learner
    games: list[Kept]
    """Finished or not, the oldest first."""
    nameless: int
    """Finished games of free play that may be anyone's."""
    unreadable: int
    is_lasting: bool


def key_of(save: Save) -> str:
    """The same for every copy of one game."""
    parts = save.game, save.players, save.first, save.seed, save.options, save.luck["deal"]
    return digest({"game": parts, "moves": save.moves})


def at_the_computer() -> tuple[Shelf | None, Learner]:
    if (lesson := NOTEBOOK.lesson).is_started:
        lesson.catch_up()
        return lesson.page.shelf, lesson.learner
    shelf = NOTEBOOK.shelf_if_any()
    return shelf, (shelf and seat.occupant(shelf)) or Learner()


def find_games() -> Found:
    shelf, learner = at_the_computer()
    # A worked copy, which saves nothing, knows nothing of this computer's games either.
    is_lasting = shelf is None or shelf.is_lasting
    files = [file for folder in autosave_folders() if is_lasting for file in files_in(folder)]
    claimed = claims.sources_of(shelf, learner) if shelf and learner.id else ()
    games: list[Kept | None] = [*_in_lessons(shelf, learner)] if shelf else []
    nameless = set()
    for _, save, note in filter(None, files):
        if note.is_of(learner, claimed):
            games.append(Kept(save, note.is_over, note.time, note.by_code, note.slots, None))
        elif note.is_over and not note.is_named and PERSON in (save.played_by or ()):
            nameless.add(key_of(save))
    played = [it for it in games if it and PERSON in (it.save.played_by or [PERSON])]
    played.sort(key=lambda game: game.time or 0)
    nameless -= {key_of(game.save) for game in played if nameless}
    unreadable = games.count(None) + files.count(None)
    return Found(learner, played, len(nameless), unreadable, is_lasting)


def _in_lessons(shelf: Shelf, learner: Learner) -> Iterator[Kept | None]:
    """None for one that cannot be read."""
    for key, table in of_kind(kinds.Table, shelf.read_all(learner.folder, "table")).items():
        for stored in (*table["games"], *table["set_aside"]):
            game = as_kind(kinds.Game, stored)
            try:
                save = from_fields(game["save"])
            except PawlabError:
                yield None
                continue
            notes = game.get("time"), game.get("by_code", False), game.get("slots")
            yield Kept(save, game["is_over"], *notes, key.rpartition("/")[0])
    for name in shelf.unusable:
        if name.startswith(f"{learner.folder}/") and kind_of(name) == "table":
            yield None
