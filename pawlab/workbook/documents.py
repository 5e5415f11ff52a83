"""The workbook's documents as versioned JSON. Anyone can edit a file, so every field is checked."""

import hashlib
import json
import re
import typing
from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal, TypeVar, cast

from pawlab.support.files import json_text
from pawlab.support.shapes import fits
from pawlab.workbook import kinds

FORMAT = "pawlab-workbook"
VERSION = 1

Fields = dict[str, Any]
"""A document of any kind, for the code that stores, merges and sends them all alike."""
Documents = dict[str, Fields]
Kind = TypeVar("Kind", bound=Mapping[str, object])


class UnusableError(ValueError):
    """What is wrong with a document, as the end of a sentence."""


def key_for(kind: str, name: str) -> str:
    return f"{kind}-{file_name(name)}"


def kind_of(key: str) -> str:
    return key.rpartition("/")[2].partition("-")[0]


def is_known(key: str) -> bool:
    return kind_of(key) in kinds.ALL


def is_work(key: str) -> bool:
    return kind_of(key) in kinds.WORK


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
        whole = json.loads(json_text(data))
    except (ValueError, RecursionError):
        raise UnusableError("is damaged") from None
    if not is_sound(key, fields := without_format(whole, FORMAT)):
        raise UnusableError("is damaged")
    return fields


def without_format(fields: Any, format_name: str) -> Fields:
    if not fits(fields, {"format": {format_name}, "version": range(1, 10**9)}):
        raise UnusableError("is damaged")
    if fields["version"] > VERSION:
        raise UnusableError("was made by a newer pawlab")
    return {key: value for key, value in fields.items() if key not in ("format", "version")}


@cache
def shape_of(hint: Any) -> Any:
    """A type as a shape for `fits`, without its optional fields."""
    origin, parts = typing.get_origin(hint), typing.get_args(hint)
    if typing.is_typeddict(hint):
        fields = hint.__annotations__.items()
        return {name: shape_of(it) for name, it in fields if name in hint.__required_keys__}
    if origin in (None, dict):
        return origin or hint
    if origin in (Annotated, Literal):
        return parts[1] if origin is Annotated else frozenset(parts)
    # What is left is a list, or a choice of one type or more.
    return list(map(shape_of, parts)) if origin is list else tuple(map(shape_of, parts))


def is_sound(key: str, fields: Any) -> bool:
    seed = {"seed": shape_of(kinds.Count)} if is_work(key) else {}
    return is_known(key) and fits(fields, shape_of(kinds.ALL[kind_of(key)]) | seed)


def content(document: Fields) -> Fields:
    return {name: value for name, value in document.items() if name != "history"}


def as_kind(kind: type[Kind], fields: Mapping[str, Any]) -> Kind:
    """A checked document under its type, and so without any optional field that is unsound."""
    for name in fields.keys() & cast(Any, kind).__optional_keys__:
        if not fits(fields[name], shape_of(kind.__annotations__[name])):
            fields = {other: value for other, value in fields.items() if other != name}
    return cast(Kind, fields)


def of_kind(kind: type[Kind], documents: Mapping[str, Fields]) -> dict[str, Kind]:
    found = (key for key in documents if kinds.ALL.get(kind_of(key)) is kind)
    return {key: as_kind(kind, documents[key]) for key in found}
