"""A lesson's pooled results: the learner's own, those that were pasted, and a live class's."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from pawlab.course.listing import installed_course
from pawlab.games.engine.game import Game
from pawlab.notebook.open_lesson import OpenLesson
from pawlab.sharing.codes.added import About, Added, added_in, entry_in, is_same_result, signed
from pawlab.sharing.codes.entries import Entry, Experiment, setting_of
from pawlab.sharing.pools.code_search import find_codes
from pawlab.sharing.pools.counting import Located, agreed_groups, class_of
from pawlab.sharing.pools.export_reading import Page
from pawlab.sharing.pools.pool import Pool, Problem, place_text
from pawlab.support.words import tidy
from pawlab.workbook import kinds
from pawlab.workbook.documents import Documents, key_for, of_kind
from pawlab.workbook.effort import added_codes
from pawlab.workbook.members import class_codes
from pawlab.workbook.page import LessonName, tries_of

LONGEST_PASTE = 100_000

_CODE = re.compile(r"paw1\w*", re.IGNORECASE)
_LONGEST_LABEL = 40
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
        name = like.name if isinstance(like, Experiment) else repr(setting_of(like))
        self._pool_key, self.own_key = key_for("codes", name), key_for("share", name)
        self.key = key_for("codes", f"lesson_{earlier_lesson}" if earlier_lesson else name)
        self.about = About()
        self._counted: tuple[object, Pool] = None, Pool([], [])

    @property
    def text(self) -> str:
        fields = self._lesson.page.read_as(kinds.Codes, self.key)
        return fields["text"][:LONGEST_PASTE] if fields else ""

    @property
    def earlier_place(self) -> str:
        return installed_course().place_of(self.earlier_lesson or "")

    @property
    def earlier_text(self) -> str:
        """What the earlier lesson's box holds now."""
        tries = self._tries() if self.earlier_lesson else []
        boxes = (of_kind(kinds.Codes, one).get(self._pool_key) for one in reversed(tries))
        texts = (box["text"] for box in boxes if box)
        return next(filter(str.strip, texts), "")[:LONGEST_PASTE]

    def paste(self, text: str) -> None:
        if text != self.text:
            self._lesson.page.write(self.key, kinds.Codes(text=text[:LONGEST_PASTE]))

    @property
    def added(self) -> Added | None:
        """In any try, since starting again withdraws nothing."""
        return added_in(self._tries()).get(self._pool_key)

    @property
    def own(self) -> Entry | None:
        """The result that counts as the learner's."""
        added = self.added
        return entry_in(signed(added.codes[-1], self._lesson.learner.name)) if added else None

    def add(self, code: str) -> None:
        """Only ever at the learner's own press. The result that it replaces stays on record."""
        page, groups = self._lesson.page, self._known_groups
        about = self.about._replace(groups=None if groups is None else tuple(groups))
        replaced = added_codes(earlier) if (earlier := page.read(self.own_key)) else []
        share = kinds.Share(pool=self.key, code=code, replaced=replaced, groups=[*(groups or ())])
        page.write(self.own_key, {**share, "about": about.fields()})
        self._lesson.changed()

    @property
    def live_codes(self) -> list[str] | None:
        """What a live class has gathered, with no names. None outside one."""
        page = self._lesson.page
        pools = class_codes(page.shelf, page.learner, self.earlier_lesson or page.lesson)
        return None if pools is None else pools.get(self._pool_key, [])

    @property
    def real(self) -> Pool:
        name = self._lesson.learner.name
        sources = self.text, self.earlier_text, self.live_codes, self.added, name
        if sources != self._counted[0]:
            self._counted = sources, self._count(*sources)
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

    def problems(self) -> list[str]:
        """Each with whose line it was, since a damaged code cannot say that itself."""
        text = self.text
        is_bare = text.strip() and not any(find_codes(text))
        bare = ["There is no code in the box. A code begins with PAW1."] * bool(is_bare)
        return bare + [f"{self._origin(one)}: {one.cause}" for one in self.real.problems]

    def _origin(self, problem: Problem) -> str:
        if not problem.line:
            return "Your result" if problem.sheet == _OWN.sheet else "From the class"
        lines = (self.earlier_text if problem.sheet else self.text).split("\n")
        place = place_text(problem.line, problem.sheet)
        return f"L{place[1:]}{_whose(lines, problem.line, problem.name)}"

    def _count(
        self, text: str, earlier_text: str, live: list[str] | None, added: Added | None, name: str
    ) -> Pool:
        found = [(Page(""), one) for one in find_codes(text)]
        here = {one.text.upper() for _, one in found}
        earlier = Page("", f"Lesson {self.earlier_place}'s box")
        brought = find_codes(earlier_text)
        found += [(earlier, one) for one in brought if one.text.upper() not in here]
        # A live class sends the learner's own back with the rest, unless the teacher removed it.
        if added and (live is None or found):
            found = _with_own(found, added, name)
        found += _not_pasted(live or [], found)
        groups: Sequence[str] | frozenset[str] | None = self._known_groups if found else ()
        if groups is None:
            entries = [one.entry for _, one in found if one.entry]
            groups = agreed_groups(entries, own=self._own_group)
        return class_of(found, self._like, groups)

    def _tries(self) -> list[Documents]:
        page = self._lesson.page
        return tries_of(page.shelf, page.learner, self.earlier_lesson or page.lesson)

    @property
    def _known_groups(self) -> Sequence[str] | None:
        if self._groups is None and self._pretend:
            return list(filter(None, self._pretend.groups)) or None
        return self._groups

    @cached_property
    def _pretend(self) -> Pool | None:
        return self._make_pretend() if self._make_pretend else None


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


def _whose(lines: list[str], number: int, name: str) -> str:
    """The name in the code, or the words before it on its line, or the line above as in a chat."""
    above = next((line for line in reversed(lines[: number - 1]) if line.strip()), "")
    own = "".join(lines[number - 1 : number])
    before = _CODE.split(own)[0] if _CODE.search(own) else " ".join(own.split()[:-1])
    words = name or before.strip(" \t:,;-–\"'") or ("" if _CODE.search(above) else above.strip())
    return f" ({words[-_LONGEST_LABEL:]})" if words else ""
