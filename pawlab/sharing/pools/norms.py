"""What a class's codes have in common beyond their rules, so that an odd one stands out."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from statistics import median_low
from typing import NamedTuple

from pawlab.sharing.codes.entries import Entry, ExperimentEntry
from pawlab.sharing.pools.pool import Pool
from pawlab.support.words import counted, tidy

OPEN_ENDED = ("starter_won", "dashs_rolls")
"""The lessons' experiments in which each learner has as many tries as their games gave."""

# Where sizes differ anyway, a code is odd only if it would outweigh several learners.
_TIMES_USUAL, _MORE_THAN_USUAL = 5, 25


class Norms(NamedTuple):
    needs_group: bool = False
    usual_tries: int = 0
    """0 if any number will do."""
    is_exact: bool = False
    groups: Collection[str] = ()
    """The only ones that count, if they are known."""

    def oddity(self, entry: Entry) -> tuple[str, str] | None:
        """A problem's kind and cause."""
        if self.needs_group and not entry.group:
            return "no group", f"{entry.name}'s code has no group: it may be another lesson's."
        if self.groups and entry.group not in self.groups:
            # The label is whatever one learner typed, so it is not repeated.
            return "other group", f"{entry.name}'s code has a group that the class does not."
        tries, usual = len(entry.values), self.usual_tries
        is_huge = tries > max(_TIMES_USUAL * usual, usual + _MORE_THAN_USUAL)
        if usual and (tries != usual if self.is_exact else is_huge):
            has = counted(tries, "try", "tries")
            return "odd size", f"{entry.name}'s code has {has}, where {usual} is usual."
        return None


def norms_of(entries: Sequence[Entry], model: Pool | None, any_size: bool) -> Norms:
    """From distinct entries with the same rules. A `model` class says whether there are groups."""
    groups = Counter(entry.group for entry in entries)
    ungrouped = groups.pop("", 0)
    if model:
        needs_group = all(entry.group for entry in model)
    else:
        needs_group = len(groups) > 1 or groups.total() > ungrouped
    if any_size or not entries or not isinstance(first := entries[0], ExperimentEntry):
        return Norms(needs_group)
    sizes = [len(entry.values) for entry in entries]
    usual = median_low(sizes)
    is_agreed = sizes.count(usual) >= max(3, len(sizes) * 3 / 4)
    return Norms(needs_group, usual, is_agreed and first._setting.experiment not in OPEN_ENDED)


def agreed_groups(
    entries: Sequence[Entry], listed: Iterable[Iterable[str]] = (), own: str = ""
) -> frozenset[str]:
    """For an experiment that does not say: those that two learners are in, or two cards `listed`.

    Anyone can type a label, so one learner's word is not enough.
    There are none unless most codes have a group, or the learner who is asking has their `own`.
    """
    members = {(tidy(entry.name), entry.group) for entry in entries}
    sizes = Counter(group for _, group in members if group)
    if not own and 2 * sizes.total() <= len(members):
        return frozenset()
    cards = Counter(group for groups in listed for group in set(groups))
    return frozenset(group for group, votes in (sizes | cards).items() if votes > 1) | {own} - {""}
