"""What a cell can ask of the learner's workbook: their games, and their group."""

import random
from collections.abc import Sequence
from typing import Any

from pawlab.course.listing import installed_course
from pawlab.games.engine.game import Game, game_from, game_of
from pawlab.games.engine.save_format import from_fields
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.entries import setting_of
from pawlab.support.arguments import items_of
from pawlab.support.errors import OptionError, PawlabError
from pawlab.support.words import brief, did_you_mean
from pawlab.workbook import kinds
from pawlab.workbook.documents import of_kind
from pawlab.workbook.page import Page, lesson_name, tries_of


def my_games(lesson: int | str, like: Any = None) -> list[Game]:
    """A list of the games that this learner has finished in a lesson. It may be empty.

    Args:
        lesson: The lesson's name, as it is given to `start`. It may be the open one.
        like: A table or a game. Only games with its rules and its number of players count.

    Example:
        >>> lesson = pawlab.start("how_many_games", "Mia")
        >>> table = pawlab.play_capers(people=2, ranks=3)
        >>> pawlab.my_games("does_going_first_matter", like=table)
        []
    """
    wanted = None if like is None else setting_of(game_of(like, "like needs a table or a game"))
    page, course, name = _open_page(), installed_course(), lesson_name(lesson)
    tries = tries_of(page.shelf, page.learner, course.key_of(name))
    tables = [table for one in tries for table in of_kind(kinds.Table, one).values()]
    # A teacher's own lesson may have any name, so only one that is nearly ours is refused.
    near = did_you_mean(name, [one.name for one in course], closeness=0.8)
    if near and not tables and not course.get(name):
        raise OptionError(f"There is no lesson {brief(lesson)}{near}.")
    saves = [game["save"] for table in tables for game in table["games"] if game["is_over"]]
    try:
        games = [game_from(from_fields(save)) for save in saves]
    except PawlabError:  # That lesson's own board tells of the damage.
        return []
    return [game for game in games if wanted is None or setting_of(game) == wanted]


def my_group(groups: Sequence[str]) -> str:
    """This learner's group in the lesson's experiment. Even starting again does not change it.

    Args:
        groups: The groups' names. Each is as likely as any other.

    Example:
        >>> lesson = pawlab.start("do_notes_help", "Mia")
        >>> pawlab.my_group(["notes", "no notes"]) in ["notes", "no notes"]
        True
    """
    if not (names := items_of("groups", groups, 100, '["notes", "no notes"]')):
        raise OptionError('groups must name some groups, such as ["notes", "no notes"].')
    page = _open_page()
    tries = tries_of(page.shelf, page.learner, page.lesson)
    first_seed = next((fields["seed"] for one in tries for fields in one.values()), page.seed)
    return str(random.Random(f"group {int(first_seed)}").choice(names))


def _open_page() -> Page:
    if not NOTEBOOK.lesson.is_started:
        raise OptionError("Run the lesson's first cell, which opens your workbook and its games.")
    return NOTEBOOK.lesson.page
