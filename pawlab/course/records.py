"""What a learner has done in this kernel, and the records of it that a notebook keeps."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

KEY = "pawlab"
"""Where a record sits in an output's metadata."""
VERSION = 1

Record = dict[str, Any]


@dataclass
class Attempts:
    """One question so far. Running a cell again replaces its output, so records carry totals."""

    result: str = "blank"
    misconception: str | None = None
    misconceptions: list[str] = field(default_factory=list)
    attempts: int = 0
    hints: int = 0
    solution_seen: bool = False
    last_answer: object = None


@dataclass
class Journal:
    name: str = ""
    class_code: str = ""
    lesson: int | None = None
    unnamed_seed: int | None = None
    progress: dict[str, Attempts] = field(default_factory=dict)
    predictions: dict[str, list[Any]] = field(default_factory=dict)
    records_made: int = 0

    def record(self, kind: str, **fields: Any) -> Record:
        self.records_made += 1
        return {
            "version": VERSION,
            "kind": kind,
            "order": self.records_made,
            "name": self.name,
            "class_code": self.class_code,
            "lesson": self.lesson,
            **fields,
        }

    def clear(self) -> None:
        vars(self).update(vars(Journal()))


JOURNAL = Journal()


def records_in(notebook: object) -> Iterator[Record]:
    """The records in a notebook's parsed JSON, top to bottom, whatever their version."""
    for cell in _listed_under(notebook, "cells"):
        for output in _listed_under(cell, "outputs"):
            record = _under(_under(output, "metadata"), KEY)
            if isinstance(record, dict):
                yield record


def _under(value: object, key: str) -> object:
    return value.get(key) if isinstance(value, Mapping) else None


def _listed_under(value: object, key: str) -> list[object]:
    items = _under(value, key)
    return items if isinstance(items, list) else []
