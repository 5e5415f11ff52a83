"""Parsing a notebook or a file of pawlab's, within limits."""

import json
from typing import Any

from pawlab.support.errors import FileError
from pawlab.support.files import json_text

MAX_BYTES = 20_000_000
MAX_SITE_BYTES = 50_000_000
"""A site's download also holds the learner's own files."""
MAX_BRACKETS = 1_000_000
"""Parsed, a file of nothing but brackets would take thirty times its size."""


def most_bytes(name: str) -> int:
    return MAX_SITE_BYTES if ".pawlab" in name.lower() else MAX_BYTES


def parsed_work(data: bytes, name: str) -> dict[str, Any] | None:
    """None if it is neither."""
    if len(data) > MAX_BRACKETS and data.count(b"[") + data.count(b"{") > MAX_BRACKETS:
        raise FileError(f"{name} is too large: the limit is {MAX_BRACKETS:,} opening brackets.")
    try:
        whole = json.loads(json_text(data), strict=False)
    except (ValueError, RecursionError):
        return None
    if not isinstance(whole, dict):
        return None
    is_ours = isinstance(whole.get("format"), str) and whole["format"].startswith("pawlab-")
    return whole if is_ours or isinstance(whole.get("cells"), list) else None
