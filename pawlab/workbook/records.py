"""The records of a learner's work that a notebook keeps in its outputs."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

KEY = "pawlab"
"""Where a record sits in an output's metadata."""
VERSION = 1

Record = dict[str, Any]

_ANSWERING = re.compile(r"""^[^#\n]*?\b(?:check|predict)\(\s*(["']?)(\w[\w ]{0,199})""", re.M)


def answered_in(source: str) -> list[tuple[str, bool]]:
    """What a cell gives to `check` or `predict`, and whether in quotes. It need not parse."""
    return [(name.strip(), bool(quote)) for quote, name in _ANSWERING.findall(source)]


def failed_in(notebook: object) -> Iterator[str]:
    """The questions whose cells stopped with an error before they were checked."""
    for cell in _listed_under(notebook, "cells"):
        errors = [o for o in _listed_under(cell, "outputs") if _under(o, "output_type") == "error"]
        # Without pawlab, Python was restarted, which says nothing of the answer.
        tried = any("'pawlab' is not defined" not in str(_under(e, "evalue")) for e in errors)
        if tried and not any(records_in({"cells": [cell]})):
            yield from (name for name, is_quoted in answered_in(source_of(cell)) if is_quoted)


def source_of(cell: object) -> str:
    lines = _listed_under(cell, "source") or [_under(cell, "source")]
    return "".join(line for line in lines if isinstance(line, str))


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
