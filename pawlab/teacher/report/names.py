"""Everything on the page that names a learner goes through here, so that one switch hides it."""

import re
from collections.abc import Container, Iterable, Sequence
from pathlib import PurePath
from typing import TypeVar

from pawlab.sharing.codes.code_format import PREFIX
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.name_search import Known, NameSearch, folded
from pawlab.workbook.documents import tag

BLANKED, UNSEEN = "[name]", "…"
NOBODY = Known()
T = TypeVar("T")

_SHORTEST_ID = 5
"""A shorter one may be an answer."""
_WORD = re.compile(r"\w+(?:[.+@-]\w+)*")
_SIGNED = re.compile(rf"{PREFIX}\d|[^@]+@[^.]+\.", re.IGNORECASE)
"""A share code, which holds its sender's name, or an e-mail address."""


class Names:
    """With `are_kept` false, it is for a projector, and no learner's name gets into the HTML."""

    def __init__(
        self,
        marks: Marks,
        past: Known = NOBODY,
        are_kept: bool = True,
        seen: Container[str] | None = None,
    ) -> None:
        """`past` names are hidden too. With `seen`, so is every text whose tag is not in it."""
        self.labels, self.are_kept, self._seen = marks.labels, are_kept, seen
        self.is_projected = not are_kept
        self.met: set[str] = set()
        """Without names: the tag of each text that has been asked for."""
        # Work with no name goes by its file's path in brackets, whose words are the lesson's.
        known = [one.name for one in marks.learners if not re.fullmatch(r"\(.*\.\w+\)", one.name)]
        known += [one.full_name for one in marks.learners]
        known += [work.name for work in marks.works]
        known += [entry.name for typed in marks.desk for entry in typed.entries]
        for person in marks.roll.roster.people if marks.roll else ():
            known += [person.name, *map(" ".join, person.spellings)]
        self._pieces = NameSearch(set(known), past).pieces

    def in_order(self, learners: Iterable[str]) -> list[tuple[str, str]]:
        """Each with their label."""
        return sorted(((id, self.labels[id]) for id in learners), key=lambda pair: folded(pair[1]))

    def pieces(self, typed: str, is_the_lessons: bool) -> list[tuple[str, bool]]:
        """A text's pieces, and whether each is a name for the switch to hide.

        A lesson's own text is about its own characters, so no name in it is hidden.
        """
        if not self.are_kept:
            self.met.add(its := tag(typed))
            if self._seen is not None and its not in self._seen:
                return [(UNSEEN, False)]
        if is_the_lessons or not self.are_kept:
            return [(typed if is_the_lessons else self.blanked(typed), False)]
        pieces = list(self._pieces(typed))
        return pieces if any(is_name for _, is_name in pieces) else [(typed, False)]

    def as_shown(self, examples: Sequence[T]) -> T:
        """The first, unless the teacher put another on the projector."""
        one = next((it for it in examples if tag(it) in (self._seen or ())), examples[0])
        self.met.add(tag(one))
        return one

    def blanked(self, typed: str) -> str:
        """Plain text with no name in it, for a picture, which the switch cannot reach into."""
        return "".join(BLANKED if is_name else piece for piece, is_name in self._pieces(typed))


class NoNames(Names):
    """For a file to pass on. Not even a lesson's own text is trusted, since it may name a pupil."""

    def __init__(self, marks: Marks, past: Known = NOBODY) -> None:
        super().__init__(marks, past, are_kept=False)
        self.is_projected = False
        people = marks.roll.roster.people if marks.roll else ()
        ids = [id for person in people for id in person.ids.values()]
        ids += [id for one in marks.learners for id in (one.id, one.user)]
        ids += [
            id for it in marks.works for id in (it.learner, it.workbook, PurePath(it.file).name)
        ]
        ids += [id.partition("@")[0] for id in ids]
        self._ids = {id.casefold() for id in ids if len(id) >= _SHORTEST_ID}

    def pieces(self, typed: str, is_the_lessons: bool) -> list[tuple[str, bool]]:
        return [(self.blanked(typed), False)]

    def blanked(self, typed: str) -> str:
        return super().blanked(_WORD.sub(lambda word: self._unless_an_id(word[0]), typed))

    def _unless_an_id(self, word: str) -> str:
        return "[id]" if word.casefold() in self._ids or _SIGNED.match(word) else word
