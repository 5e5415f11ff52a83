"""Two versions of one piece of work: a card keeps both, and lets the learner choose."""

from collections.abc import Mapping
from typing import Any

from pawlab.notebook.open_lesson import OpenLesson
from pawlab.support.words import ago
from pawlab.widgets.cards.screen import CardScreen, Note
from pawlab.widgets.controls import button
from pawlab.workbook.documents import Fields, kind_of
from pawlab.workbook.history import Rival, version_of
from pawlab.workbook.page import Page

CHOOSE = "choose version"
WITH_NO_CARD = {
    "bot": "your tournament entry",
    "cell": "a cell's code",
    "diagram": "a diagram",
    "experiment": "your tries",
    "start": "this lesson's deal",
}
"""The lesson's first card asks about these."""

_MOST_SHOWN = 4
_LONGEST_SHOWN = 4000


def caught_up(
    screen: CardScreen, typed: Mapping[str, str], seen: Mapping[str, str]
) -> tuple[dict[str, str], bool]:
    """What to act on, and whether that is typed over text that this page has not seen."""
    result, is_over_unseen = dict(typed), False
    for box in screen.fields if screen.documents else ():
        if box.name in typed and seen.get(box.name, box.value).split() != box.value.split():
            if typed[box.name] == seen[box.name]:
                result[box.name] = box.value
            else:
                is_over_unseen = True
    return result, is_over_unseen


def add_choices(screen: CardScreen, page: Page) -> None:
    """It asks about one document at a time."""
    for key in screen.documents:
        if (fields := page.read(key)) and (rivals := page.rivals(key)[:_MOST_SHOWN]):
            ids = [one.id for one in rivals]
            screen.notes += _notes(screen, key, fields, rivals, page)
            screen.actions.append(button(CHOOSE, "Keep version 1", [key, "", ids]))
            for number, id in enumerate(ids, 2):
                screen.actions.append(button(CHOOSE, f"Use version {number}", [key, id, ids]))
            return


def choose(lesson: OpenLesson, screen: CardScreen, choice: list[Any]) -> None:
    key, id, among = choice
    page = lesson.page
    if key in screen.documents and (earlier := page.read(key)):
        # One that cannot be shown in words is looked at first, and so can be swapped back.
        is_trial = bool(id) and not isinstance(version_of(key, earlier), str)
        page.choose(key, id or None, [id] if is_trial else among)
        if is_trial:
            page.keep_as_rival(key, earlier)
        lesson.is_stale |= is_trial
        lesson.open_for(lesson.learner)


def _notes(
    screen: CardScreen, key: str, fields: Fields, rivals: list[Rival], page: Page
) -> list[Note]:
    what = (WITH_NO_CARD | {"share": "your result"}).get(kind_of(key), "this")
    is_in_box = key == screen.documents[0] and screen.fields and kind_of(key) not in WITH_NO_CARD
    said = "You changed it in two windows, or on two computers. Version 1, the latest, is "
    said += "the one above." if is_in_box else "the one in use."
    shown = "" if is_in_box else _words(screen, key, version_of(key, fields))
    notes = [Note("near", f"There is more than one version of {what}.", said, code=shown)]
    for number, (change, value) in enumerate(rivals, 2):
        when = f", {ago(page.shelf.clock.now() - change.time)}" if change.is_dated else ""
        text = _words(screen, key, value)
        advice = () if text else ("Use it to have a look. You can change back.",)
        notes.append(Note("plain", f"Version {number}{when}", *advice, code=text))
    return notes


def _words(screen: CardScreen, key: str, value: object) -> str:
    from pawlab.sharing.codes.added import entry_in
    from pawlab.sharing.codes.entries import result_text

    if not isinstance(value, str):
        return ""
    if kind_of(key) == "share" and (entry := entry_in(value)):
        return result_text(entry)
    options = screen.fields[0].options if screen.fields else {}
    return options.get(value, value)[:_LONGEST_SHOWN]
