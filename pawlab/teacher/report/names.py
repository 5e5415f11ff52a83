"""Everything on the page that names a learner goes through here, so that one switch hides it."""

import re
from collections.abc import Container, Iterable

from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.name_search import Known, NameSearch, folded
from pawlab.workbook.documents import tag

BLANKED, UNSEEN = "[name]", "…"
NOBODY = Known()


class Names:
    """With `are_kept` false, no name gets into the HTML at all."""

    def __init__(
        self,
        marks: Marks,
        past: Known = NOBODY,
        are_kept: bool = True,
        seen: Container[str] | None = None,
    ) -> None:
        """`past` names are hidden too. With `seen`, so is every text whose tag is not in it."""
        self.labels, self.are_kept, self._seen = marks.labels, are_kept, seen
        self.met: set[str] = set()
        """Without names: the tag of each text that has been asked for."""
        # Work with no name goes by its file's path in brackets, whose words are the lesson's.
        known = [one.name for one in marks.learners if not re.fullmatch(r"\(.*\.\w+\)", one.name)]
        known += [one.full_name for one in marks.learners]
        known += marks.roll.missing if marks.roll else ()
        self._pieces = NameSearch(known, past).pieces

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

    def blanked(self, typed: str) -> str:
        """Plain text with no name in it, for a picture, which the switch cannot reach into."""
        return "".join(BLANKED if is_name else piece for piece, is_name in self._pieces(typed))
