"""A lesson's pooled results: the learner's own, those that were pasted, and a live class's."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial

from pawlab.course.listing import installed_course
from pawlab.exercises.class_result import ClassResult
from pawlab.games.engine.game import Game
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.sharing.codes.added import Added, added_in, entry_in, is_same_result, signed
from pawlab.sharing.codes.entries import AnyEntry, Entry, Experiment, Setting, Trial, TypedEntry
from pawlab.sharing.pools.code_search import Found, find_codes, lines_of
from pawlab.sharing.pools.counting import Located, agreed_groups, class_of
from pawlab.sharing.pools.export_reading import Page
from pawlab.sharing.pools.lesson_pools import about_of, is_shown, pool_key, row_form
from pawlab.sharing.pools.pool import Pool, Problem
from pawlab.sharing.pools.typed_results import form_from, with_rows
from pawlab.sharing.rows.cells import quoted
from pawlab.sharing.rows.forms import RowForm
from pawlab.sharing.rows.reading import Reading, Unread, read_rows
from pawlab.support.words import tidy
from pawlab.workbook import kinds
from pawlab.workbook.documents import Documents, key_for, of_kind
from pawlab.workbook.effort import added_codes
from pawlab.workbook.members import class_pools
from pawlab.workbook.page import LessonName, tries_of

LONGEST_PASTE = 100_000

_EMPTY = kinds.Codes(text="")
_OLD = "was pasted when only codes counted. To count it, make any change in its box."
_OWN = Page("", "the top of this card")
_LIVE = Page("", "the live class", is_vouched=True)


class ClassResults:
    """Until there are enough real codes, a simulated class stands in."""

    def __init__(
        self,
        lesson: OpenLesson,
        like: Experiment | Game,
        pretend: Callable[[], Pool | None] | None = None,
        groups: Sequence[str] | None = None,
        own_group: str = "",
        earlier_lesson: LessonName | None = None,
    ) -> None:
        """With `earlier_lesson`, it has that lesson's results, and a box for more."""
        self._lesson, self._like, self._make_pretend = lesson, like, pretend
        self._groups, self._own_group, self.earlier_lesson = groups, own_group, earlier_lesson
        self._pool_key, self.own_key = pool_key(like), pool_key(like, "share")
        self.key = (
            key_for("codes", f"lesson_{earlier_lesson}") if earlier_lesson else self._pool_key
        )
        self.described = ClassResult("results", groups=None)
        self._from_teacher: list[TypedEntry] = []
        self._counted: tuple[object, Pool] = None, Pool([], [])

    @property
    def text(self) -> str:
        return self._box["text"]

    @property
    def _box(self) -> kinds.Codes:
        return _within_limit(self._lesson.page.read_as(kinds.Codes, self.key) or _EMPTY)

    @property
    def earlier_place(self) -> str:
        return installed_course().place_of(self.earlier_lesson or "")

    @property
    def earlier_text(self) -> str:
        """What the earlier lesson's box holds now."""
        return self._earlier_box["text"]

    @property
    def _earlier_box(self) -> kinds.Codes:
        tries = self._tries("codes") if self.earlier_lesson else []
        boxes = (of_kind(kinds.Codes, one).get(self._pool_key) for one in reversed(tries))
        return _within_limit(next((box for box in boxes if box and box["text"].strip()), _EMPTY))

    def paste(self, text: str) -> None:
        if text != self.text:
            self._lesson.page.write(self.key, kinds.Codes(text=text[:LONGEST_PASTE], rows=True))

    @property
    def added(self) -> Added | None:
        """In any try, since starting again withdraws nothing."""
        shares = self._tries("share")
        # Only the order of several tries depends on their other documents.
        return added_in(self._tries() if shares[1:] else shares).get(self._pool_key)

    @property
    def own(self) -> Entry | None:
        """The result that counts as the learner's."""
        added = self.added
        return entry_in(signed(added.codes[-1], self._lesson.learner.name)) if added else None

    def add(self, code: str) -> None:
        """Only ever at the learner's own press. The result that it replaces stays on record."""
        page, groups = self._lesson.page, self._known_groups
        about = about_of(self.described)._replace(groups=None if groups is None else tuple(groups))
        replaced = added_codes(earlier) if (earlier := page.read(self.own_key)) else []
        share = kinds.Share(pool=self.key, code=code, replaced=replaced, groups=[*(groups or ())])
        page.write(self.own_key, {**share, "about": about.fields()})
        self._lesson.changed()

    @property
    def live(self) -> kinds.Pool | None:
        """What a live class has gathered, with no names. None outside one."""
        page = self._lesson.page
        pools = class_pools(page.shelf, page.learner, self.earlier_lesson or page.lesson)
        return None if pools is None else pools.get(self._pool_key, kinds.Pool(pool="", codes=[]))

    @property
    def real(self) -> Pool:
        sources = self._box, self._earlier_box, self.live, self.added
        if (now := (sources, self._lesson.learner.name)) != self._counted[0]:
            self._counted = now, self._count(*sources)
        return self._counted[1]

    @property
    def has_own(self) -> bool:
        """Whether the learner's result is among the real ones."""
        bare = partial(replace, name="", group="")
        return (own := self.own) is not None and bare(own) in map(bare, self.real)

    @property
    def is_alone(self) -> bool:
        """Whether there is only the learner's result or a live class's first, which is no class."""
        if len(self.real) != 1 or self._pretend is None:
            return False
        return self.has_own or not (self.text.strip() or self.earlier_text)

    @property
    def missing_groups(self) -> list[str]:
        """Those of the simulated class for which no code has come."""
        wanted = self._pretend.groups if self._pretend else ()
        return [group for group in wanted if group and group not in self.real.groups]

    @property
    def pool(self) -> Pool:
        is_enough = self.real and not self.missing_groups and not self.is_alone
        return self.real if is_enough or self._pretend is None else self._pretend

    @property
    def form(self) -> RowForm:
        """What a typed row means."""
        folder = self._lesson.questions.folder
        rules = self._lesson.table_rules() or (folder.rules if folder else None)
        return row_form(self.described, self._like, self._pretend, rules)

    @property
    def rows(self) -> list[AnyEntry]:
        """What was read from the rows in the boxes."""
        typed = [entry for entry in self.real if entry.typed]
        return typed[: len(typed) - len(self.from_teacher)]

    @property
    def from_teacher(self) -> list[TypedEntry]:
        return self._from_teacher if self.real else []

    def problems(self) -> list[Problem]:
        is_bare = self.text.strip() and not (self.rows or any(find_codes(self.text)))
        bare = Problem(
            0, "no code", "There is no code or result in the box. A code begins with PAW1."
        )
        return self.real.problems or [bare] * bool(is_bare)

    def _count(
        self, box: kinds.Codes, before: kinds.Codes, live: kinds.Pool | None, added: Added | None
    ) -> Pool:
        own, earlier = Page(box["text"]), Page(before["text"], f"Lesson {self.earlier_place}'s box")
        pasted, brought = list(find_codes(own.text)), list(find_codes(earlier.text))
        here = {one.text.upper() for one in pasted}
        found = [(own, one) for one in pasted]
        found += [(earlier, one) for one in brought if one.text.upper() not in here]
        # A live class sends the learner's own back with the rest, unless the teacher removed it.
        if added and (live is None or found or own.text.strip() or earlier.text.strip()):
            found = _with_own(found, added, self._lesson.learner.name)
        found += _not_pasted(live["codes"] if live else [], found)
        typed, self._from_teacher = live.get("typed", []) if live else [], []
        has_text = bool(own.text.strip() or earlier.text.strip())
        groups: Collection[str] | None = self._known_groups if found or has_text or typed else ()
        if groups is None:
            entries = [one.entry for _, one in found if one.entry]
            groups = agreed_groups(entries, own=self._own_group)
        codes = class_of(found, self._like, groups)
        if not (has_text or typed):
            return codes
        form = replace(self.form, groups=tuple(groups))
        if isinstance(self._like, Experiment) and not is_shown(self._like, self._pretend):
            theirs = [_typed(one, form.setting) for one in typed[:1]]
            known = codes or Pool(theirs, [])
            shown = form_from(known, self._like.name, own.text or earlier.text, lines_of(pasted))
            form = replace(form, setting=shown.setting, tries=form.tries or shown.tries)
        rows, earlier_rows = _rows_in(box, pasted, form), _rows_in(before, brought, form)
        pool = with_rows(codes, [("", rows), (earlier.sheet, _not_in(rows, earlier_rows))])
        setting = pool[0]._setting if pool else form.setting
        self._from_teacher = [
            entry
            for entry in (_typed(one, setting) for one in typed if one["values"])
            if entry._setting == setting and entry.group in (groups or [""])
        ]
        return Pool([*pool, *self._from_teacher], pool.problems, pool.other_words)

    def _tries(self, *only: str) -> list[Documents]:
        page = self._lesson.page
        return tries_of(page.shelf, page.learner, self.earlier_lesson or page.lesson, *only)

    @property
    def _known_groups(self) -> Sequence[str] | None:
        if self._groups is None and self._pretend:
            return list(filter(None, self._pretend.groups)) or None
        return self._groups

    @cached_property
    def _pretend(self) -> Pool | None:
        return self._make_pretend() if self._make_pretend else None


def _within_limit(box: kinds.Codes) -> kinds.Codes:
    return kinds.Codes(text=box["text"][:LONGEST_PASTE], rows=box.get("rows", False))


def _with_own(pasted: Located, added: Added, name: str) -> Located:
    """The learner's result takes the place of its pasted copies, and of those that it replaced."""
    own = list(filter(None, map(entry_in, added.codes)))
    names = {tidy(name), *(tidy(entry.name) for entry in own)}

    def is_own(entry: Entry | None) -> bool:
        is_theirs = entry is not None and tidy(entry.name) in names
        return is_theirs and any(is_same_result(entry, one) for one in own)

    first = [(_OWN, one._replace(line=0)) for one in find_codes(signed(added.codes[-1], name))]
    return first + [(page, one) for page, one in pasted if not is_own(one.entry)]


def _not_pasted(live: list[str], pasted: Located) -> Located:
    """A result that was also pasted counts once, though only one of its codes has its name."""
    spare = Counter(replace(entry, name="") for entry in {one.entry for _, one in pasted} if entry)
    others: Located = []
    for found in find_codes("\n".join(live)):
        if found.entry and spare[nameless := replace(found.entry, name="")]:
            spare[nameless] -= 1
        else:
            others.append((_LIVE, found._replace(line=0)))
    return others


def _typed(sent: kinds.Typed, setting: Setting | Trial) -> TypedEntry:
    if isinstance(setting, Trial):
        setting = setting._replace(yes_or_no=set(map(type, sent["values"])) == {bool})
    return TypedEntry("", sent["group"], setting, tuple(sent["values"]), sent["winner"])


def _rows_in(box: kinds.Codes, codes: list[Found], form: RowForm) -> Reading:
    """A text from before rows were read may hold chat that looks like them."""
    reading = read_rows(box["text"], form, lines_of(codes))
    if not box.get("rows"):
        lines = box["text"].split("\n")
        for line in dict.fromkeys(line for line, _ in reading.entries):
            reading.unread.append(Unread(line, "not read", f"{quoted(lines[line - 1])} {_OLD}"))
        reading.entries = []
    return reading


def _not_in(rows: Reading, earlier: Reading) -> Reading:
    """A list that was pasted in both lessons counts once."""
    spare, others = Counter(entry for _, entry in rows.entries), []
    for line, entry in earlier.entries:
        spare[entry] -= 1
        others += [(line, entry)] * (spare[entry] < 0)
    return replace(earlier, entries=others)
