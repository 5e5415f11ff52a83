"""Release 0.1's work, which says nothing of when it was done, or on which computer.

Ledgers and protocol 1 compare digests, so these documents are not converted when they are read.
"""

import re
from collections.abc import Mapping
from itertools import accumulate

from pawlab.workbook.documents import Documents, Fields, content, digest, tag
from pawlab.workbook.effort import attempts_in, effort


def assumed_history(key: str, document: Fields) -> Fields:
    """Like beginnings are one change, and more work counts as later."""
    answers = (one["answer"] for one in attempts_in(key, document))
    writers = list(accumulate(answers, lambda *so_far: tag(so_far), initial=""))[1:]
    attempts = [f"{writer}.1.{place}" for place, writer in enumerate(writers, 1)]
    writer = digest(content(document))[:10]
    fields = dict.fromkeys(content(document), f"{writer}.1.{1 + effort(key, document)}")
    if attempts and not document["draft"]:
        fields["draft"] = attempts[-1]
    seen = dict.fromkeys([*writers, writer], 1)
    return {"seen": seen, "fields": fields, "attempts": attempts, "rivals": []}


def is_overtaken(own: Fields, own_revision: int, their_revision: int) -> bool:
    """For such a document, only the ledger knows that the server's copy is the later."""
    return "history" not in own and their_revision > own_revision


def spare_copies_first(one_try: Mapping[str, Fields]) -> Documents:
    """A copy that was kept beside a document has a longer key, and gives way to it."""
    return dict(sorted(one_try.items(), reverse=True))


def unique_id(id: str) -> str:
    """Empty for an id that was made from a name, which a namesake on another computer has too."""
    return id if re.fullmatch("[0-9a-f]{16}", id) else ""
