"""Codes: an entry as a short text, and back. They are stored: see docs/formats/codes.md."""

import hashlib
import math
from functools import lru_cache
from typing import Any

from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import Game, new_game
from pawlab.games.engine.players import seat_number
from pawlab.sharing.codes import entries
from pawlab.sharing.codes.entries import Entry, ExperimentEntry, GameEntry, Setting, Trial
from pawlab.support.arguments import person_name
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

MAX_GROUP_LENGTH = 30
_LARGEST_OPTION = 10**8  # A number is read from at most four bytes.

_EXPERIMENT, _YES_OR_NO, _SIMULATED, _GROUPED = 1, 2, 4, 8
# A word here costs one byte, and any other is spelled out. Version 1 fixes this list.
_WORDS = (
    *("capers", "dig", "ranks", "copies", "die", "deal", "rolls", "scents", "person", "own bot"),
    *("easy", "medium", "hard", "random", "greedy", "optimal", "dawdle", "fetch", "planner"),
    *("notes", "no notes"),
)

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


def game_code(game: Game, name: str, seat: int | str = 0, *, group: str = "") -> str:
    """The code of a finished game, shared by the player in `seat`."""
    if not game.is_over:
        raise OptionError("This game is not over yet: play it to the end, then share it.")
    seat = seat_number("seat", seat, game.names)
    return encode(entries.game_entry(game, person_name(name), seat, group_label(group)))


def group_label(value: object) -> str:
    """A group's label, without case and stray spaces, so that typing makes no new group."""
    label = tidy(value) if isinstance(value, str) else None
    if label is None or len(label) > MAX_GROUP_LENGTH or not label.isprintable():
        raise OptionError(
            f"A group must be text of up to {MAX_GROUP_LENGTH} characters, such as 'notes', "
            f"not {brief(value)}."
        )
    return label


def encode(entry: Entry) -> str:
    flags = _SIMULATED * entry.simulated + _GROUPED * bool(entry.group)
    if isinstance(entry, GameEntry):
        rest = _game_bytes(entry)
    else:
        flags += _EXPERIMENT + _YES_OR_NO * entry._setting.yes_or_no
        rest = _experiment_bytes(entry)
    group = _word(entry.group) if entry.group else b""
    return wrap(_numbers(flags) + _word(entry.name) + group + rest)


def _game_bytes(entry: GameEntry) -> bytes:
    game, players, unusual = entry._setting
    options = b"".join(_word(key) + _option(key, value) for key, value in unusual)
    seats = players - 1 + 4 * entry.first + 16 * entry.seat
    outcome = _numbers(seats, sum(1 << seat for seat in entry.winners), entry.turns, *entry.scores)
    who = b"".join(map(_word, entry.players))
    return _word(game) + _numbers(len(unusual)) + options + outcome + who + entry._fingerprint


def _experiment_bytes(entry: ExperimentEntry) -> bytes:
    values, bits = entry.values, max(*entry.values, 1).bit_length()
    packed = sum(value << bits * place for place, value in enumerate(values))
    data = packed.to_bytes((bits * len(values) + 7) // 8)
    return _word(entry._setting.experiment) + _numbers(len(values), bits) + data


def _numbers(*numbers: int) -> bytes:
    data = bytearray()
    for number in numbers:
        while number > 127:
            data.append(number & 127 | 128)
            number >>= 7
        data.append(number)
    return bytes(data)


def _word(text: str) -> bytes:
    if text in _WORDS:
        return _numbers(2 * _WORDS.index(text))
    return _numbers(2 * len(text.encode()) + 1) + text.encode()


def _option(name: str, value: Any) -> bytes:
    numbers = value if isinstance(value, tuple) else [value]
    if not all(isinstance(number, int) and 0 <= number <= _LARGEST_OPTION for number in numbers):
        raise OptionError(f"A code cannot hold {name}={brief(value)}: save the game instead.")
    if isinstance(value, tuple):
        return _numbers(3 + 2 * len(value), *value)
    return _numbers(value if isinstance(value, bool) else 2 + 2 * value)


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.left = data

    def take(self, count: int) -> bytes:
        if count > len(self.left):
            raise DamagedCodeError
        taken, self.left = self.left[:count], self.left[count:]
        return taken

    def number(self) -> int:
        number = 0
        for shift in range(0, 28, 7):
            (byte,) = self.take(1)
            number |= (byte & 127) << shift
            if byte < 128:
                return number
        raise DamagedCodeError

    def word(self) -> str:
        number, is_spelled = divmod(self.number(), 2)
        return self.take(number).decode() if is_spelled else _WORDS[number]

    def option(self) -> Any:
        tag = self.number()
        if tag < 2:
            return bool(tag)
        return tuple(self.number() for _ in range(tag // 2 - 1)) if tag % 2 else tag // 2 - 1


def decode(code: str) -> Entry:
    """The entry in one whole code, or a CodeError. A checksum is easy to forge: check all."""
    version, body = unwrap(code)
    if version != VERSION:
        raise NewerCodeError
    reader = _Reader(body)
    try:
        flags, name = reader.number(), person_name(reader.word())
        about = name, group_label(reader.word()) if flags & _GROUPED else "", flags & _SIMULATED > 0
        if flags & _EXPERIMENT:
            entry: Entry = _read_experiment(reader, about, flags & _YES_OR_NO > 0)
        else:
            entry = _read_game(reader, about)
    except (ValueError, IndexError):
        raise DamagedCodeError from None
    if reader.left or flags >= 2 * _GROUPED:
        raise DamagedCodeError
    return entry


def _read_game(reader: _Reader, about: tuple[str, str, bool]) -> GameEntry:
    game = reader.word()
    unusual = tuple((reader.word(), reader.option()) for _ in range(reader.number()))
    seats, won, turns = reader.number(), reader.number(), reader.number()
    count, first, seat = seats % 4 + 1, seats // 4 % 4, seats // 16
    scores = tuple(reader.number() for _ in range(count))
    players = tuple(person_name(reader.word()) for _ in range(count))
    if max(first, seat) >= count or not 0 < won < 1 << count or not turns:
        raise DamagedCodeError
    winners = tuple(seat for seat in range(count) if won >> seat & 1)
    setting = _playable(Setting(game, count, unusual))
    fingerprint = reader.take(entries.FINGERPRINT_BYTES)
    return GameEntry(*about, setting, players, seat, first, turns, scores, winners, fingerprint)


@lru_cache(maxsize=64)
def _playable(setting: Setting) -> Setting:
    rules = GAMES.get(setting.game)
    if rules is None or any(key not in rules.options for key, _ in setting.unusual):
        raise NewerCodeError
    new_game(setting.game, setting.players, 0, **setting.options)
    return setting


def _read_experiment(reader: _Reader, about: tuple[str, str, bool], yes: bool) -> ExperimentEntry:
    name, count, bits = person_name(reader.word()), reader.number(), reader.number()
    if not 0 < count <= entries.MAX_TRIES or not 0 < bits <= (1 if yes else 8):
        raise DamagedCodeError
    packed = int.from_bytes(reader.take((bits * count + 7) // 8))
    values = (packed >> bits * place & (1 << bits) - 1 for place in range(count))
    return ExperimentEntry(*about, Trial(name, yes), tuple(map(bool, values) if yes else values))


def wrap(body: bytes, version: int = VERSION) -> str:
    """Every version keeps this outside, so that an old pawlab tells a newer code from a bad one."""
    data = body + _checksum(version, body)
    digits = _spelled(int.from_bytes(data), _characters(len(data)))
    return f"{PREFIX}{version}{_spelled(len(data), 2)}{digits}"


def full_length(code: str) -> int:
    """How many characters a code should have, from its first few."""
    return HEAD + _characters(_unspelled(code[HEAD - 2 : HEAD]))


def unwrap(code: str) -> tuple[int, bytes]:
    """The version and the body of one whole code, in either letter case."""
    version, size = _unspelled(code[len(PREFIX) : HEAD - 2]), _unspelled(code[HEAD - 2 : HEAD])
    number = _unspelled(code[HEAD:])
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


def _unspelled(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        if letter not in _DIGITS:
            raise DamagedCodeError
        number = number * _BASE + _DIGITS[letter]
    return number
