"""The workbook's documents as versioned JSON. Anyone can edit a file, so every field is checked."""

import hashlib
import json
import re
from typing import Any

from pawlab.exercises.question import KEPT, RESULTS
from pawlab.support.files import decode
from pawlab.support.shapes import fits

FORMAT = "pawlab-workbook"
VERSION = 1

Fields = dict[str, Any]
Documents = dict[str, Fields]

LEARNER_ID = re.compile(r"[a-z0-9_-]{1,80}")

_COUNT = range(10**15)
ASKED = {"question": str, "kind": str, "title": str, "prompt": str, "stretch": bool}
_LESSON = (_COUNT, str)
_ANSWER = ASKED | {
    "place": _COUNT,
    "attempts": [{"answer": str, "result": {*RESULTS, KEPT}, "misconception": (str, type(None))}],
    "count": _COUNT,
    "hints": _COUNT,
    "solution_seen": bool,
    "draft": str,
}
_GAME = {"save": dict, "is_over": bool}
_LEARNER = {"name": str, "class_code": str}
SHAPES: dict[str, Fields] = {
    "start": {"name": str, "class_code": str, "lesson": _LESSON, "id": str},
    "asks": {"title": str, "questions": [ASKED], "left_out": [str], "outline": str},
    "answer": _ANSWER,
    "prediction": _ANSWER,
    "practice": _ANSWER | {"lesson": _LESSON, "picture": str, "was_shown": bool},
    "homework": {"lesson": _LESSON, "wanted": _COUNT},
    "experiment": {"experiment": str, "first": [(bool, int)], "latest": [(bool, int)]},
    "table": {"setup": str, "cell": str, "games": [_GAME], "set_aside": [_GAME], "state": dict},
    "codes": {"text": str},
    "share": {"pool": str, "code": str},
    "diagram": {"setup": str, "cell": str, "state": dict},
    "cell": {"cell": str, "source": str},
    "ran": {"cells": dict},
    "summary": {"done": _COUNT, "needed": _COUNT},
    "luck": {"cells": [{"cell": str, "run": _COUNT}]},
}
# These belong to no try, and so have no seed.
_OUTSIDE_TRIES: dict[str, Fields] = {
    "learner": _LEARNER | {"id": LEARNER_ID},
    "seat": {"learners": [LEARNER_ID]},
    "claim": {
        "owner": LEARNER_ID,
        "source": LEARNER_ID,
        "state": {"offered", "theirs", "declined"},
    },
    "clock": {"error": int},
    "learners": {"learners": [_LEARNER]},
    "member": dict.fromkeys(("link", "class_id", "joining_code", "personal_code", "key"), str)
    | {"is_settled": bool},
    "invitation": {"class_id": str, "code": str},
    "ledger": {"documents": [{"key": str, "digest": str, "revision": _COUNT}]},
    "pooled": {"pools": [{"pool": str, "codes": [str]}]},
}


class UnusableError(ValueError):
    """What is wrong with a document, as the end of a sentence."""


def key_for(kind: str, name: str) -> str:
    return f"{kind}-{file_name(name)}"


def kind_of(key: str) -> str:
    return key.rpartition("/")[2].partition("-")[0]


def is_known(key: str) -> bool:
    return kind_of(key) in SHAPES or kind_of(key) in _OUTSIDE_TRIES


def is_work(key: str) -> bool:
    return kind_of(key) in SHAPES


def file_name(text: str) -> str:
    """A name that every file system takes, and that no other text shares."""
    if re.fullmatch(r"[a-z0-9_]{1,40}", text):
        return text
    return f"{re.sub(r'[^a-z0-9]+', '_', text.lower())[:24].strip('_')}-{tag(text)}"


def tag(value: object) -> str:
    return hashlib.blake2b(ascii(value).encode(), digest_size=5).hexdigest()


def digest(fields: Fields) -> str:
    return hashlib.blake2b(json.dumps(fields, sort_keys=True).encode(), digest_size=10).hexdigest()


def encode(fields: Fields, format_name: str = FORMAT) -> bytes:
    """A field to a line, in ASCII, so that no editor's encoding can change a name."""
    whole = {"format": format_name, "version": VERSION} | fields
    lines = (f" {json.dumps(key)}: {json.dumps(value)}" for key, value in whole.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def parse(key: str, data: bytes) -> Fields:
    try:
        fields = json.loads(decode(data))
    except (ValueError, RecursionError):
        raise UnusableError("is damaged") from None
    return checked(key, without_format(fields, FORMAT))


def without_format(fields: Any, format_name: str) -> Fields:
    if not fits(fields, {"format": {format_name}, "version": range(1, 10**9)}):
        raise UnusableError("is damaged")
    if fields["version"] > VERSION:
        raise UnusableError("was made by a newer pawlab")
    return {key: value for key, value in fields.items() if key not in ("format", "version")}


def is_sound(key: str, fields: Any) -> bool:
    kind = kind_of(key)
    return fits(fields, _OUTSIDE_TRIES.get(kind) or SHAPES[kind] | {"seed": _COUNT})


def checked(key: str, fields: Any) -> Fields:
    if not is_sound(key, fields):
        raise UnusableError("is damaged")
    return dict(fields)
