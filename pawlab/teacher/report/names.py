"""Everything on the page that names a learner goes through here, so that one switch hides it."""

import re
from collections.abc import Container, Iterable
from html import escape

from pawlab.support.words import counted
from pawlab.teacher.marking.marks import Marks
from pawlab.teacher.report.name_search import Known, NameSearch, folded
from pawlab.workbook.documents import tag

BLANKED, UNSEEN = "[name]", "…"
NOBODY = Known()

_MOST_UNFOLDED = 10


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

    def label(self, learner: str) -> str:
        return f"<bdi>{escape(self.labels[learner])}</bdi>"

    def in_order(self, learners: Iterable[str]) -> list[str]:
        return sorted(learners, key=lambda learner: folded(self.labels[learner]))

    def of(self, learners: Iterable[str], document: str = "", fold_id: str = "") -> str:
        """Some learners' names. With `fold_id`, a long list is folded away."""
        if not self.are_kept or not (ordered := self.in_order(learners)):
            return ""
        entry = f' data-document="{escape(document)}"' if document else ""
        chips = "".join(
            f'<bdi data-learner="{escape(one)}"{entry}>{escape(self.labels[one])}</bdi> '
            for one in ordered
        )
        if fold_id and len(ordered) > _MOST_UNFOLDED:
            summary = f"<summary>{counted(len(ordered), 'name')}</summary>"
            return f'<details class="named who" id="{fold_id}">{summary}{chips}</details>'
        return f'<span class="named who">{chips}</span>'

    def text(self, typed: str, is_the_lessons: bool = False) -> str:
        """Text from a learner's file as HTML, with the class's names ready to be hidden."""
        if not self.are_kept:
            self.met.add(its := tag(typed))
            if self._seen is not None and its not in self._seen:
                return UNSEEN
        if is_the_lessons or not self.are_kept:
            return escape(typed if is_the_lessons else self.blanked(typed))
        hidden = f'<span class="unnamed">{BLANKED}</span>'
        return "".join(
            f'<span class="named">{escape(piece)}</span>{hidden}' if is_name else escape(piece)
            for piece, is_name in self._pieces(typed)
        )

    def blanked(self, typed: str) -> str:
        """Plain text with no name in it, for a picture, which the switch cannot reach into."""
        return "".join(BLANKED if is_name else piece for piece, is_name in self._pieces(typed))
