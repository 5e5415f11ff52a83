"""Python's files in a few downloads, which static/python_files.js unpacks.

A pack is one line of JSON that lists its files, and then their bytes. A file that no start needs
is in a later part, where it is compressed by itself, so that a tab unpacks only what it opens.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

Files = dict[str, bytes]
Later = dict[str, list[tuple[str, int, int, int]]]
"""For each part, its files: the name, the size, and where the packed bytes start and end."""

_PART = 1_000_000


def pack(files: Files, later: Later | None = None) -> bytes:
    listed = {"sizes": [(name, len(data)) for name, data in files.items()], "later": later or {}}
    return b"".join([json.dumps(listed, separators=(",", ":")).encode(), b"\n", *files.values()])


def write_part(site: Path, label: str, data: bytes) -> str:
    """Returns its path. Every host serves a .bin as it is, which is not so of .gz or .wasm."""
    path = f"python/{label}-{hashlib.sha256(data).hexdigest()[:12]}.bin"
    (site / path).write_bytes(data)
    return path


def compressed(data: bytes) -> bytes:
    """Here, since many hosts compress nothing but pages."""
    return gzip.compress(data, 7, mtime=0)


def write_later_parts(site: Path, files: Files) -> Later:
    later: Later = {}
    for part in _in_parts(files):
        start, listed = 0, []
        for name, packed in part.items():
            listed.append((name, len(files[name]), start, start := start + len(packed)))
        later[write_part(site, "later", b"".join(part.values()))] = listed
    return later


def _in_parts(files: Files) -> Iterator[Files]:
    part: Files = {}
    size = 0
    for name, data in files.items():
        part[name] = zlib.compress(data)
        if (size := size + len(part[name])) >= _PART:
            yield part
            part, size = {}, 0
    if part:
        yield part
