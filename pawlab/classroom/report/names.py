"""Everything on the page that names a learner goes through here, so that one switch hides it."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from pawlab.classroom.marking.marks import Marks
from pawlab.support.words import counted

BLANKED = "[name]"

_WORD = re.compile(r"([^\W\d_]+)")
_MOST_UNFOLDED = 10
# In small letters these are words, though each is also a name or a part of one.
_ORDINARY = """
    am an and are art be bill card chance day de del do dog for he hope hunter if in is it
    joy long lucky mark max may me min miles my no not of on one or pat ray red rose so sum
    ten the to up van we will win
""".split()  # noqa: SIM905


class Names:
    """With `are_kept` false, no name gets into the HTML at all."""

    def __init__(self, marks: Marks, are_kept: bool = True) -> None:
        self.labels, self.are_kept = marks.labels, are_kept
        # Work with no name goes by its file's path in brackets, whose words are the lesson's.
        known = [one.name for one in marks.learners if not re.fullmatch(r"\(.*\.\w+\)", one.name)]
        known += [one.full_name for one in marks.learners]
        known += marks.roll.missing if marks.roll else ()
        self._words = {_folded(w) for name in known for w in _WORD.findall(name) if len(w) > 1}
        # A script with no capitals may have no spaces either, so its names are found anywhere.
        parts = {part for name in known for part in name.split() if _has_no_capitals(part)}
        longest_first = sorted(parts, key=len, reverse=True)
        self._anywhere = re.compile(f"({'|'.join(map(re.escape, longest_first)) or '(?!)'})")

    def label(self, learner: str) -> str:
        return f"<bdi>{escape(self.labels[learner])}</bdi>"

    def in_order(self, learners: Iterable[str]) -> list[str]:
        return sorted(learners, key=lambda learner: _folded(self.labels[learner]))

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

    def text(self, typed: str) -> str:
        """Text from a learner's file as HTML, with the class's names ready to be hidden."""
        hidden = f'<span class="unnamed">{BLANKED}</span>'
        return "".join(
            escape(piece)
            if not is_name
            else f'<span class="named">{escape(piece)}</span>{hidden}'
            if self.are_kept
            else BLANKED
            for piece, is_name in self._pieces(typed)
        )

    def blanked(self, typed: str) -> str:
        """Plain text with no name in it, for a picture, which the switch cannot reach into."""
        return "".join(BLANKED if is_name else piece for piece, is_name in self._pieces(typed))

    def _pieces(self, typed: str) -> Iterable[tuple[str, bool]]:
        for place, part in enumerate(self._anywhere.split(unicodedata.normalize("NFC", typed))):
            if place % 2:
                yield part, True
                continue
            for piece in _WORD.split(part):
                yield piece, _folded(piece) in self._words and piece not in _ORDINARY


@lru_cache(maxsize=8192)
def _folded(word: str) -> str:
    """Zoë, ZOE and zoe are one name."""
    letters = unicodedata.normalize("NFKD", word.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _has_no_capitals(part: str) -> bool:
    return part[0].isalpha() and part.lower() == part.upper()
