"""The class report, kept up to date: only work that has changed is marked and drawn again."""

import asyncio
import contextlib
import gc
import time
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from pawlab.support.errors import FileError
from pawlab.support.shapes import fits
from pawlab.teacher.live.past_names import PastNames
from pawlab.teacher.live.room import Room
from pawlab.teacher.live.steps import Offered, questions_in, standing
from pawlab.teacher.marking.class_list import Roster
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.names import one_line
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.work import LearnerWork, Work
from pawlab.teacher.report.lesson_work import lesson_id
from pawlab.teacher.report.names import Names
from pawlab.teacher.report.page import class_parts, lesson_parts, shown_html
from pawlab.workbook.documents import Fields
from pawlab.workbook.hand_in_format import HandIn
from pawlab.workbook.lesson_list import untitled
from pawlab.workbook.page import LessonName, lesson_folder

_LONGEST_TURN = 0.02
"""Seconds of marking, before learners' requests get their turn."""
_OVERVIEW_REST = 10
"""The table of every lesson takes no more than one part in this many of the time."""
_SHOWN = {"version": range(1, 2), "lesson": str, "items": [str], "with_answers": bool}


class Shown(NamedTuple):
    """What is on the projector."""

    lesson: str = ""
    items: tuple[str, ...] = ()
    with_answers: bool = False
    seen: frozenset[str] | None = None
    """The tags of the learners' texts that the teacher saw in the preview. No other is shown."""

    @classmethod
    def read(cls, kept: Fields) -> "Shown":
        if not fits(kept, _SHOWN | {"seen": [str]}):
            return cls()
        items, seen = tuple(kept["items"]), frozenset(kept["seen"])
        return cls(kept["lesson"], items, kept["with_answers"], seen)

    def fields(self) -> Fields:
        return self._asdict() | {"version": 1, "seen": sorted(self.seen or ())}


class Feed:
    def __init__(
        self, room: Room, roster: Roster | None = None, offered: Sequence[Offered] = ()
    ) -> None:
        self._room, self._roster, self.offered = room, roster, offered
        self.shown = Shown.read(room.database.setting("shown"))
        self.past_names = PastNames(room)
        self._works: dict[int, dict[str, Work | str]] = defaultdict(dict)
        """By learner and lesson's folder. Work that could not be marked has only its title."""
        self._stale: dict[tuple[int, str | None], None]
        self._stale = {(learner.number, None): None for learner in room.register.everyone()}
        self._working_in: dict[int, str] = {}
        self._marks, self._marking = Marks([], roster=roster), asyncio.Lock()
        self._drawn: dict[str, dict[str, str]] = {}
        """The parts that are up to date, by their lesson's folder."""
        self._questions: dict[str, Fields] = {}
        self._overview: dict[str, str] = {}
        self._overview_is_stale, self._overview_rests_until = True, 0.0
        self._projection = lru_cache(maxsize=4)(self._draw_for_projector)
        self._version = 0
        self._sent: dict[str, tuple[int, object]] = {}
        room.watchers.append(self._note_change)
        self._typed_in = set(room.desk.lessons)
        """The folders of lessons whose typed rows are not drawn yet."""
        room.desk.watchers.append(self._typed_in.add)

    async def marks(self) -> Marks:
        async with self._marking:
            if (stale := list(self._stale)) or self._typed_in:
                names = {one.number: one.name for one in self._room.register.everyone()}
                turn_ends, is_first = time.monotonic() + _LONGEST_TURN, not self._works
                for number, lesson in stale:
                    del self._stale[number, lesson]
                    self._mark(number, names.get(number, ""), lesson)
                    if is_first:
                        # Or Python would search all the work so far for cycles, again and again.
                        # It has none, so it is still freed when newer work replaces it.
                        gc.freeze()
                    if time.monotonic() > turn_ends:
                        await asyncio.sleep(0.001)
                        turn_ends = time.monotonic() + _LONGEST_TURN
                self._marks, self._overview_is_stale = self._gathered(), True
                lessons = {lesson for _, lesson in stale} | self._typed_in
                self._typed_in.clear()
                self._drawn = {at: it for at, it in self._drawn.items() if not {at, None} & lessons}
                self._questions = {}
                self._projection.cache_clear()
        return self._marks

    async def page(self, wanted: str, since: int) -> Fields:
        """The parts that have changed, of the lesson with this id or else of the class's."""
        marks, past = await self.marks(), self.past_names.known
        if self._overview_is_stale and (began := time.monotonic()) >= self._overview_rests_until:
            self._overview, self._overview_is_stale = class_parts(marks, past), False
            self._overview_rests_until = began + _OVERVIEW_REST * (time.monotonic() - began)
        lesson, questions = self._lesson_for(wanted), {}
        parts: dict[str, str] = {}
        if lesson is not None and lesson in marks.lessons:
            if (folder := lesson_folder(lesson)) not in self._questions:
                works = [it for one in marks.learners for it in one.works if it.lesson == lesson]
                self._questions[folder] = questions_in(works)
            questions = self._questions[folder]
            parts = self._drawn[folder] = self._drawn.get(folder) or lesson_parts(
                marks, lesson, past
            )
        commented = [] if lesson is None else self._room.comments.pieces_in(lesson_folder(lesson))
        return {
            "run": self._room.run,
            "lesson": "" if lesson is None else lesson_id(lesson),
            "class_parts": self._changed(self._overview, since),
            "lesson_parts": self._changed(parts, since),
            **self._changed({"class": self._of_the_class(), "questions": questions}, since),
            **self._changed({"commented": commented}, since),
            "version": self._version,  # Last, since the changes above advance it.
        }

    def show(self, shown: Shown) -> None:
        self.shown = shown
        with contextlib.suppress(FileError):  # Her page tells of a full disk.
            self._room.database.keep(shown=shown.fields())

    async def projected(self) -> str:
        if self.shown.items:
            await self.marks()
        return self._projection(self.shown)[0]

    async def preview(self, shown: Shown) -> tuple[str, set[str]]:
        """What the projector would show now, and the tags of its texts, whether seen or not."""
        await self.marks()
        return self._projection(shown)

    def lesson_with(self, id: str) -> LessonName | None:
        return next((one for one in self._marks.lessons if lesson_id(one) == id), None)

    def offered_as(self, id: str) -> LessonName | None:
        """Even one that nobody has opened."""
        offered = (one.lesson for one in self.offered if lesson_id(one.lesson) == id)
        return next(offered, self.lesson_with(id))

    def _lesson_for(self, wanted: str) -> LessonName | None:
        """The one that she asks for, or has set a limit in, or that most learners are in."""
        room, begun = self._room, self._marks.lessons
        known = [*begun, *(one.lesson for one in self.offered)]
        limit = room.pace.now["limit"] or {}
        chosen = [one for one in known if lesson_id(one) == wanted]
        chosen += [one for one in known if lesson_folder(one) == limit.get("lesson")]
        stays = filter(None, (room.whereabouts.of(one.number) for one in room.register.everyone()))
        votes = Counter(it.place["lesson"] for it in stays) or Counter(self._working_in.values())
        busiest = max(reversed(begun), key=lambda one: votes[lesson_folder(one)], default=None)
        return next(iter(chosen), busiest)

    def _standing_of(self, number: int) -> Fields | None:
        if (stay := self._room.whereabouts.of(number)) is None:
            return None
        work = self._works[number].get(stay.place["lesson"])
        return standing(stay, work if isinstance(work, Work) else None)

    def _draw_for_projector(self, shown: Shown) -> tuple[str, set[str]]:
        if (lesson := self.lesson_with(shown.lesson)) is None:
            return "", set()
        names = Names(self._marks, self.past_names.known, are_kept=False, seen=shown.seen)
        return shown_html(self._marks, lesson, shown.items, shown.with_answers, names), names.met

    def _note_change(self, number: int, lesson: str | None) -> None:
        self._stale[number, lesson] = None
        if lesson:
            self._working_in[number] = lesson

    def _mark(self, number: int, name: str, lesson: str | None) -> None:
        if lesson is None:
            self._works[number] = {}
        for folder in [lesson] if lesson else self._room.workbooks.lessons(number):
            tries = self._room.workbooks.counted_tries(number, folder)
            # Without its start, the work is still on its way.
            if start := next((one["start"] for one in tries if "start" in one), None):
                removed = self._room.workbooks.removed_from(number, folder)
                hand_in = HandIn(name, "", start["lesson"], start["id"], 0, tries)
                try:
                    work = handed_in(hand_in, "")._replace(removed=removed)
                    self._works[number][folder] = joined([work])
                except Exception:  # One learner's odd documents must not take the page away.
                    self._works[number][folder] = untitled(hand_in.lesson)

    def _gathered(self) -> Marks:
        learners, skipped = [], []
        for one in self._room.register.everyone():
            if not one.is_removed:
                name, every = one_line(one.name), self._works[one.number].values()
                works = tuple(work for work in every if isinstance(work, Work))
                learners.append(LearnerWork(str(one.number), name, "", works))
                skipped += [
                    f"{name}: {it} could not be marked." for it in every if isinstance(it, str)
                ]
        return Marks(learners, skipped, roster=self._roster, desk=self._room.desk.results())

    def _changed(self, parts: Mapping[str, object], since: int) -> Fields:
        for id, content in parts.items():
            if id not in self._sent or self._sent[id][1] != content:
                self._version += 1
                self._sent[id] = self._version, content
        return {id: content for id, content in parts.items() if self._sent[id][0] > since}

    def _of_the_class(self) -> Fields:
        room, shown = self._room, self.shown
        unseen = self._projection(shown)[1] - (shown.seen or set())
        everyone = room.register.everyone()
        names = {one.number: one.name for one in everyone}
        return {
            "is_open": room.register.is_open,
            "problem": room.database.problem,
            "lessons": [one.fields() for one in self.offered],
            "pace": room.pace.now | {"minutes_left": room.pace.minutes_left},
            "shown": {"lesson": shown.lesson, "items": shown.items}
            | {"with_answers": shown.with_answers, "unseen": len(unseen)},
            "learners": [
                {"number": one.number, "name": one.name}
                | {"is_removed": one.is_removed, "is_here": room.is_here(one)}
                | {"place": self._standing_of(one.number)}
                for one in everyone
            ],
            "removed": [
                {"number": number, "name": names[number], "folder": folder, "document": document}
                for number, folder, document in room.workbooks.removed_entries()
            ],
        }
