"""Results that the teacher types in: for which pools, how they are read, and keeping them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from pawlab.course.folders import LessonFolder
from pawlab.course.listing import Course, installed_course
from pawlab.sharing.codes.added import About, entry_in
from pawlab.sharing.codes.entries import Entry, Experiment, Trial, TypedEntry, result_text
from pawlab.sharing.pools import lesson_pools
from pawlab.sharing.pools.class_results import LONGEST_PASTE
from pawlab.sharing.pools.code_search import Found, find_codes, lines_of
from pawlab.sharing.pools.counting import class_of
from pawlab.sharing.pools.desk_results import DeskResults
from pawlab.sharing.pools.export_reading import Page
from pawlab.sharing.pools.pool import Pool, repeated_names
from pawlab.sharing.pools.typed_results import form_from, with_rows
from pawlab.sharing.rows.forms import RowForm
from pawlab.sharing.rows.reading import read_rows
from pawlab.sharing.same_rules import under
from pawlab.support.errors import PawlabError
from pawlab.support.shapes import fits
from pawlab.teacher.live.database import Database
from pawlab.workbook import kinds
from pawlab.workbook.documents import Fields, shape_of
from pawlab.workbook.page import LessonName, lesson_folder
from pawlab.workbook.syncing.protocol import RefusalError

MOST_RESULTS = 2000
"""In one pool, since every learner is sent them all."""

_SETTING, _VERSION = "desk", 1
_SHEET = {
    **dict.fromkeys(("lesson_title", "pool", "text"), str),
    "lesson": (int, str),
    "is_unknown": bool,
    "about": shape_of(kinds.About),
    "form": {"setting": dict},
}
_CHANGED = (
    "These rows were changed in another tab, so yours are not saved yet. "
    "Save again to put yours in their place."
)

Added = Callable[[str], Iterable[tuple[tuple[int, str], Fields]]]
"""For a lesson's folder, each learner's number and name, with a result that they added."""


class Sheet(NamedTuple):
    """One pool's rows. It keeps what they meant, whatever becomes of the lesson."""

    lesson: LessonName
    lesson_title: str
    pool: str
    about: About
    form: RowForm
    text: str = ""
    is_unknown: bool = False
    """Whether the lesson leaves it to the results to show if they are numbers, or yes and no."""

    @property
    def place(self) -> tuple[str, str]:
        return lesson_folder(self.lesson), self.pool

    def fields(self) -> Fields:
        return self._asdict() | {"about": self.about.fields(), "form": self.form.fields()}

    @classmethod
    def read(cls, stored: Fields) -> "Sheet":
        place = stored["lesson"], stored["lesson_title"], stored["pool"]
        about, form = About.read(stored["about"]), RowForm.read(stored["form"])
        return cls(*place, about, form, stored["text"], stored["is_unknown"])


class Desk:
    def __init__(self, database: Database, added: Added) -> None:
        self._database, self._added = database, added
        self.course: Course = installed_course()
        """With the teacher's own lessons, once the class's site has been read."""
        self.watchers: list[Callable[[str], None]] = []
        """Each is told the folder of a lesson whose rows have changed."""
        stored = database.setting(_SETTING)
        is_sound = fits(stored, {"version": range(1, _VERSION + 1), "sheets": [_SHEET]})
        self._is_newer = stored is not None and not is_sound
        self._kept = {it.place: it for it in map(Sheet.read, stored["sheets"] if is_sound else ())}
        self._blank: dict[LessonName, list[Sheet]] = {}
        self._results: dict[tuple[str, str], tuple[object, DeskResults]] = {}

    @property
    def lessons(self) -> list[str]:
        """The folders of those that have rows."""
        return [lesson for lesson, _ in self._kept]

    def results(self, lesson: str | None = None) -> list[DeskResults]:
        """In one lesson's folder, or in all."""
        return [self._counted(it) for at, it in self._kept.items() if lesson in (None, at[0])]

    def for_learners(self, lesson: str) -> dict[str, list[Fields]]:
        """By pool, with no names. They are sorted, or their order would tell whose each is."""
        return {
            it.pool: sorted(map(_nameless, it.entries), key=repr) for it in self.results(lesson)
        }

    def sheets(self, lesson: LessonName) -> list[Sheet]:
        if lesson not in self._blank:
            folder = self.course.get(lesson)
            try:
                self._blank[lesson] = list(_blank_sheets(folder)) if folder else []
            except PawlabError as error:
                raise RefusalError(409, "lesson", str(error)) from None
        folder_name = lesson_folder(lesson)
        kept = {at: it for at, it in self._kept.items() if at[0] == folder_name}
        return [*({it.place: it for it in self._blank[lesson]} | kept).values()]

    def answer(self, lesson: LessonName, asked: Fields) -> Fields:
        """For her page: a lesson's sheets, or how a text reads. With `before`, it is kept."""
        sheets = self.sheets(lesson)
        if not fits(asked, {"pool": str, "text": str}):
            return {"sheets": [_for_page(one) for one in sheets]}
        if (sheet := next((it for it in sheets if it.pool == asked["pool"]), None)) is None:
            raise RefusalError(409, "lesson", "This lesson has changed: open this box again.")
        if len(text := asked["text"]) > LONGEST_PASTE:
            raise RefusalError(413, "size", f"The limit is {LONGEST_PASTE:,} characters.")
        typed, pool = self._read(new := sheet._replace(text=text), self._own(sheet))
        if len(typed) > MOST_RESULTS:
            raise RefusalError(413, "size", f"The limit is {MOST_RESULTS:,} results.")
        if "before" in asked:
            if sheet.text not in (asked["before"], text):
                return {"changed": _CHANGED, "text": sheet.text}
            self._keep(new)
        return {
            "read": [[entry.name, result_text(entry)] for entry in typed],
            "remarks": repeated_names(pool),
            "left_out": [[repr(one), *one.around] for one in pool.problems],
            "other_words": list(map(repr, pool.other_words)),
        }

    def _keep(self, sheet: Sheet) -> None:
        if self._is_newer:
            raise RefusalError(409, "newer", "A newer pawlab kept this class's rows: update it.")
        kept = {at: it for at, it in (self._kept | {sheet.place: sheet}).items() if it.text.strip()}
        sheets = [one.fields() for one in kept.values()]
        self._database.keep(**{_SETTING: {"version": _VERSION, "sheets": sheets}})
        self._database.wipe_deleted()
        self._kept = kept
        for watcher in self.watchers:
            watcher(sheet.place[0])

    def _own(self, sheet: Sheet) -> list[Entry]:
        """What learners added to its pool themselves, under their names in the class."""
        lesson, pool = sheet.place
        latest = {who: it["code"] for who, it in self._added(lesson) if it["pool"] == pool}
        entries = ((name, entry_in(code)) for (_, name), code in latest.items())
        return [replace(it, name=name) for name, it in entries if it and not it.simulated]

    def _counted(self, sheet: Sheet) -> DeskResults:
        sources = sheet, self._own(sheet)
        if self._results.get(sheet.place, (None,))[0] != sources:
            typed, pool = self._read(*sources)
            results = DeskResults(*sheet[:4], tuple(typed), len(pool.problems))
            self._results[sheet.place] = sources, results
        return self._results[sheet.place][1]

    def _read(self, sheet: Sheet, own: list[Entry]) -> tuple[list[TypedEntry], Pool]:
        """The results that her text adds, and the pool of those and the learners' own."""
        form, text = sheet.form, sheet.text.replace("\r\n", "\n")
        found = list(find_codes(text))
        if sheet.is_unknown and isinstance(form.setting, Trial):
            known = class_of([(Page(""), Found(0, "", it)) for it in own], form.setting, ())
            shown = form_from(known, form.setting.experiment, text, lines_of(found))
            form = replace(form, setting=shown.setting, tries=form.tries or shown.tries)
        reading = read_rows(text, form, lines_of(found))
        # A code counts here as its row would, for a learner who could not join.
        codes = class_of([(Page(text), one) for one in found], form.setting, form.groups or ())
        lines = {one.entry.name: one.line for one in reversed(found) if one.entry}
        for entry in codes:
            as_row = TypedEntry(entry.name, entry.group, entry._setting, entry.values)
            reading.entries.append((lines[entry.name], as_row))
        alike = [entry for entry in own if entry._setting == form.setting]
        pool = with_rows(Pool(alike, codes.problems), [("", reading)])
        return [entry for entry in pool if isinstance(entry, TypedEntry)], pool


def _blank_sheets(folder: LessonFolder) -> Iterable[Sheet]:
    for about in folder.pools():
        like = lesson_pools.blank_for(folder, about.name)
        like = under(folder.rules, like) if isinstance(like, Experiment) else like
        model = lesson_pools.pretend_class(about, like, folder.rules)
        form = lesson_pools.row_form(about, like, model, folder.rules)
        told = lesson_pools.about_of(about)._replace(groups=form.groups)
        key, is_unknown = lesson_pools.pool_key(like), not lesson_pools.is_shown(like, model)
        yield Sheet(folder.key, folder.heading, key, told, form, "", is_unknown)


def _for_page(sheet: Sheet) -> Fields:
    title = sheet.about.title or str(sheet.form.setting)
    return {"pool": sheet.pool, "title": title, "meaning": sheet.form.meaning, "text": sheet.text}


def _nameless(entry: TypedEntry) -> Fields:
    values = sorted(entry.values)
    return {"group": entry.group, "values": values, "winner": entry.winner}
