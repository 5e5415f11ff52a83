"""The class's pooled results as learners get them: share codes with the names taken out."""

import hmac
from dataclasses import replace

from pawlab.sharing.codes.code_format import CodeError, decode, encode
from pawlab.teacher.live.workbooks import Workbooks
from pawlab.workbook.documents import Fields

_LONGEST_CODE = 2000
_LONGEST_POOL_NAME = 80
_MOST_POOLS_EACH = 10


class Pools:
    def __init__(self, workbooks: Workbooks, secret: str) -> None:
        self._workbooks, self._secret = workbooks, secret.encode()
        self._revisions = dict.fromkeys(workbooks.lessons(), 0)
        self._made: dict[str, Fields] = {}
        self._nameless: dict[str, dict[tuple[int, str, str], str]] = {}

    def note_change(self, lesson: str) -> None:
        self._revisions[lesson] = self._workbooks.next_revision()
        self._made.pop(lesson, None)

    def news(self, since: int) -> list[Fields]:
        changed = [lesson for lesson, revision in self._revisions.items() if revision > since]
        self._made |= {lesson: self._make(lesson) for lesson in changed if lesson not in self._made}
        return [self._made[lesson] for lesson in changed]

    def _make(self, lesson: str) -> Fields:
        latest: dict[int, dict[str, str]] = {}
        for learner, share in self._workbooks.counted_shares(lesson):
            if len(share["pool"]) <= _LONGEST_POOL_NAME and len(share["code"]) <= _LONGEST_CODE:
                latest.setdefault(learner, {})[share["pool"]] = share["code"]
        known, self._nameless[lesson] = self._nameless.get(lesson, {}), {}
        pools: dict[str, list[str]] = {}
        for learner, own in latest.items():
            for pool, signed in list(own.items())[:_MOST_POOLS_EACH]:
                share = learner, pool, signed
                code = self._nameless[lesson][share] = known.get(share) or self._unsigned(*share)
                pools.setdefault(pool, []).extend([code] * bool(code))
        # Sorted, or their order would tell who joined when.
        listed = [{"pool": pool, "codes": sorted(pools[pool])} for pool in sorted(pools)]
        return {"lesson": lesson, "pools": listed}

    def _unsigned(self, learner: int, pool: str, code: str) -> str:
        """Under a label of its own, since a pool counts one code for each name."""
        label = hmac.digest(self._secret, ascii((learner, pool, code)).encode(), "sha256")
        try:
            return encode(replace(decode(code), name=f"Classmate {label[:4].hex()}"))
        except CodeError:
            return ""
