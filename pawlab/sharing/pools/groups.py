"""Which groups an experiment has. Anyone can type a label, so one learner's word is not enough."""

from collections import Counter
from collections.abc import Iterable, Sequence

from pawlab.sharing.codes.entries import Entry
from pawlab.support.words import tidy


def agreed_groups(
    entries: Sequence[Entry], listed: Iterable[Iterable[str]] = (), own: str = ""
) -> frozenset[str]:
    """For an experiment that does not say: those that two learners are in, or two cards `listed`.

    There are none unless most codes have a group, or the learner who is asking has their `own`.
    """
    members = {(tidy(entry.name), entry.group) for entry in entries}
    sizes = Counter(group for _, group in members if group)
    if not own and 2 * sizes.total() <= len(members):
        return frozenset()
    cards = Counter(group for groups in listed for group in set(groups))
    return frozenset(group for group, votes in (sizes | cards).items() if votes > 1) | {own} - {""}
