"""The class report, kept up to date: only work that has changed is marked and drawn again."""

import asyncio
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from pawlab.teacher.live.past_names import PastNames
from pawlab.teacher.live.room import Room
from pawlab.teacher.marking.answers import one_line
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.marking.reading import handed_in, joined
from pawlab.teacher.marking.roster import call_roll
from pawlab.teacher.marking.roster_reading import Person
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


class Shown(NamedTuple):
    """What is on the projector."""

    lesson: str = ""
    items: tuple[str, ...] = ()
    with_answers: bool = False
    seen: frozenset[str] | None = None
    """The tags of the learners' texts that the teacher saw in the preview. No other is shown."""

    def without(self, item: str) -> "Shown":
        others = tuple(one for one in self.items if one != item)
        return self._replace(items=others) if others else Shown()


class Projection(NamedTuple):
    html: str = ""
    texts: frozenset[str] = frozenset()
    """The tags of the learners' texts in these items, whether or not they are shown."""


class Feed:
    def __init__(self, room: Room, roster: Sequence[Person] | None = None) -> None:
        self._room, self._roster = room, roster
        self.shown = Shown()
        self.past_names = PastNames(room)
        self._works: dict[int, dict[str, tuple[Work, ...]]] = {}
        self._faults: dict[tuple[int, str], str] = {}
        self._stale: dict[tuple[int, str | None], None] = {}
        self._working_in: dict[int, str] = {}
        self._marks, self._marking = Marks([]), asyncio.Lock()
        self._drawn: dict[str, list[str]] = {}
        """The ids of the parts that are up to date, by their lesson's folder."""
        self._overview: list[str] = []
        self._overview_is_stale, self._overview_rests_until = True, 0.0
        self._projected: tuple[Shown, Projection] | None = None
        self._version = 0
        self._parts: dict[str, tuple[int, Any]] = {}
        for learner in room.register.everyone():
            self._stale[learner.number, None] = None
        room.watchers.append(self._note_change)

    async def marks(self) -> Marks:
        async with self._marking:
            if stale := list(self._stale):
                turn_ends = time.monotonic() + _LONGEST_TURN
                for number, lesson in stale:
                    del self._stale[number, lesson]
                    self._mark(number, lesson)
                    if time.monotonic() > turn_ends:
                        await asyncio.sleep(0.001)
                        turn_ends = time.monotonic() + _LONGEST_TURN
                self._marks = self._gathered()
                lessons = {lesson for _, lesson in stale}
                for folder in list(self._drawn) if None in lessons else filter(None, lessons):
                    self._drawn.pop(folder, None)
                self._overview_is_stale, self._projected = True, None
        return self._marks

    async def page(self, wanted: str, since: int) -> Fields:
        """The parts that have changed, of the lesson with this id or else of the busiest."""
        marks = await self.marks()
        lesson = self.lesson_with(wanted)
        lesson = self._busiest() if lesson is None else lesson
        ids = self._class_ids(marks), [] if lesson is None else self._lesson_ids(marks, lesson)
        self._publish("class", self._of_the_class())
        changed = [
            {id: self._parts[id][1] for id in some if self._parts[id][0] > since} for some in ids
        ]
        return {
            "run": self._room.run,
            "version": self._version,
            "lesson": "" if lesson is None else lesson_id(lesson),
            "class_parts": changed[0],
            "lesson_parts": changed[1],
            "class": self._parts["class"][1] if self._parts["class"][0] > since else None,
        }

    async def projected(self) -> str:
        if self.shown.items:
            await self.marks()
        return self._projection().html

    async def preview(self, shown: Shown) -> Projection:
        """What the projector would show now."""
        await self.marks()
        return self._drawn_for_projector(shown)

    def lesson_with(self, id: str) -> LessonName | None:
        return next((one for one in self._marks.lessons if lesson_id(one) == id), None)

    def _projection(self) -> Projection:
        if self._projected is None or self._projected[0] != self.shown:
            self._projected = self.shown, self._drawn_for_projector(self.shown)
        return self._projected[1]

    def _drawn_for_projector(self, shown: Shown) -> Projection:
        if (lesson := self.lesson_with(shown.lesson)) is None:
            return Projection()
        names = Names(self._marks, self.past_names.known, are_kept=False, seen=shown.seen)
        html = shown_html(self._marks, lesson, shown.items, shown.with_answers, names)
        return Projection(html, frozenset(names.met))

    def _note_change(self, number: int, lesson: str | None) -> None:
        self._stale[number, lesson] = None
        if lesson:
            self._working_in[number] = lesson

    def _mark(self, number: int, lesson: str | None) -> None:
        if lesson is None:
            self._works[number] = {}
        name = self._room.register.name_of(number)
        for folder in [lesson] if lesson else self._room.workbooks.lessons(number):
            tries = self._room.workbooks.counted_tries(number, folder)
            start = next((one["start"] for one in tries if "start" in one), None)
            if start is None:  # It is on its way.
                continue
            hand_in = HandIn(name, "", start["lesson"], start["id"], 0, tries)
            self._faults.pop((number, folder), None)
            try:
                works = (joined([handed_in(hand_in, "")]),)
            except Exception:  # One learner's odd documents must not take the class's page away.
                self._faults[number, folder], works = untitled(hand_in.lesson), ()
            self._works.setdefault(number, {})[folder] = works

    def _gathered(self) -> Marks:
        learners, skipped, roll = [], [], None
        for one in self._room.register.everyone():
            if not one.is_removed:
                name, lessons = one_line(one.name), self._works.get(one.number, {})
                works = (work for some in lessons.values() for work in some)
                learners.append(LearnerWork(str(one.number), name, "", tuple(works)))
                faults = (self._faults.get((one.number, folder)) for folder in lessons)
                skipped += [f"{name}: {what} could not be marked." for what in faults if what]
        if self._roster is not None:
            learners, roll = call_roll(learners, self._roster)
        return Marks(learners, skipped, roll)

    def _busiest(self) -> LessonName | None:
        votes = Counter(self._working_in.values())
        latest_first = reversed(self._marks.lessons)
        return max(latest_first, key=lambda one: votes[lesson_folder(one)], default=None)

    def _class_ids(self, marks: Marks) -> list[str]:
        if self._overview_is_stale and (began := time.monotonic()) >= self._overview_rests_until:
            past = self.past_names.known
            self._overview = [self._publish(*part) for part in class_parts(marks, past).items()]
            self._overview_is_stale = False
            self._overview_rests_until = began + _OVERVIEW_REST * (time.monotonic() - began)
        return self._overview

    def _lesson_ids(self, marks: Marks, lesson: LessonName) -> list[str]:
        if (folder := lesson_folder(lesson)) not in self._drawn:
            parts = lesson_parts(marks, lesson, self.past_names.known)
            self._drawn[folder] = [self._publish(*part) for part in parts.items()]
        return self._drawn[folder]

    def _publish(self, id: str, content: Any) -> str:
        if id not in self._parts or self._parts[id][1] != content:
            self._version += 1
            self._parts[id] = self._version, content
        return id

    def _of_the_class(self) -> Fields:
        room, shown = self._room, self.shown
        unseen = self._projection().texts - (shown.seen or set())
        everyone = room.register.everyone()
        names = {one.number: one.name for one in everyone}
        return {
            "is_open": room.register.is_open,
            "problem": room.database.problem,
            "shown": {"lesson": shown.lesson, "items": shown.items}
            | {"with_answers": shown.with_answers, "unseen": len(unseen)},
            "learners": [
                {"number": one.number, "name": one.name}
                | {"is_removed": one.is_removed, "is_here": room.is_here(one)}
                for one in everyone
            ],
            "removed": [
                {"number": number, "name": names[number], "folder": folder, "document": document}
                for number, folder, document in room.workbooks.removed_entries()
            ],
        }
