"""A code's outside: bytes as letters and digits, with a version, a length and a checksum.

Every version keeps this wrapping, so that an old pawlab can tell a newer code from a damaged one.
docs/formats/codes.md describes it.
"""

import hashlib
import math

PREFIX = "PAW"
VERSION = 1
# No vowels, so a code spells no word and never holds the prefix. No L, which looks like 1.
ALPHABET = "0123456789BCDFGHJKMNPQRSTVWXYZ"
HEAD = len(PREFIX) + 3
"""The characters that tell a code's version and length."""

_BASE = len(ALPHABET)
_CHECKSUM_BYTES = 3
_DIGITS = {letter: value for value, letter in enumerate(ALPHABET)} | {"O": 0, "I": 1, "L": 1}


class CodeError(Exception):
    """Why a code cannot be used, as the rest of a sentence that starts with 'This code'."""

    kind: str
    """As a pool's problem names it."""


class DamagedCodeError(CodeError):
    kind = "damaged"

    def __init__(self, fault: str = "is damaged: a character is wrong, missing or extra") -> None:
        super().__init__(fault)


class NewerCodeError(CodeError):
    kind = "newer version"

    def __init__(self) -> None:
        super().__init__("was made by a newer pawlab: update pawlab to read it")


def wrap(body: bytes, version: int = VERSION) -> str:
    data = body + _checksum(version, body)
    digits = _spelled(int.from_bytes(data), _characters(len(data)))
    return f"{PREFIX}{version}{_spelled(len(data), 2)}{digits}"


def full_length(code: str) -> int:
    """How many characters a code should have, from its first few."""
    return HEAD + _characters(_number(code[HEAD - 2 : HEAD]))


def unwrap(code: str) -> tuple[int, bytes]:
    """The version and the body of one whole code, in either letter case."""
    version, size = _number(code[len(PREFIX) : HEAD - 2]), _number(code[HEAD - 2 : HEAD])
    number = _number(code[HEAD:])
    if len(code) != full_length(code) or number.bit_length() > 8 * size:
        raise DamagedCodeError
    data = number.to_bytes(size)
    body = data[:-_CHECKSUM_BYTES]
    if data[-_CHECKSUM_BYTES:] != _checksum(version, body):
        raise DamagedCodeError
    return version, body


def _checksum(version: int, body: bytes) -> bytes:
    return hashlib.sha256(bytes([version]) + body).digest()[:_CHECKSUM_BYTES]


def _characters(size: int) -> int:
    return math.ceil(8 * size / math.log2(_BASE))


def _spelled(number: int, width: int) -> str:
    letters = []
    for _ in range(width):
        number, digit = divmod(number, _BASE)
        letters.append(ALPHABET[digit])
    return "".join(reversed(letters))


def _number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        if letter not in _DIGITS:
            raise DamagedCodeError
        number = number * _BASE + _DIGITS[letter]
    return number
