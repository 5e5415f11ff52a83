"""Who is in the class, and the codes and keys that they are known by."""

import hashlib
import hmac
import secrets
import unicodedata
from typing import NamedTuple

from pawlab.support.arguments import MAX_NAME_LENGTH, person_name
from pawlab.support.errors import OptionError
from pawlab.teacher.live.database import Database
from pawlab.workbook.learners import Learner, plain
from pawlab.workbook.syncing import protocol
from pawlab.workbook.syncing.protocol import RefusalError

MOST_LEARNERS = 1000

_MOST_KEYS = 100
_REMOVED = "Your teacher has removed you from this class, so your work is no longer sent."
_UNKNOWN = (
    "The class does not know this sign-in, so your work is not being sent. Tell your teacher."
)
_CLOSED = "Your teacher has closed joining. If you joined before, use your personal code."
_TAKEN = (
    "Someone called {} has joined already. If that was you, use your personal code. "
    "If not, add the first letter of your last name."
)


class Enrolled(NamedTuple):
    number: int
    name: str
    personal_code: str
    is_removed: bool

    @property
    def spaced_code(self) -> str:
        return f"{self.personal_code[:4]}-{self.personal_code[4:]}"


class Register:
    def __init__(self, database: Database) -> None:
        self._database = database
        if database.setting("token") is None:
            code = _new_code(protocol.CLASS_CODE_LENGTH)
            token, class_id = secrets.token_hex(24), secrets.token_hex(6)
            database.keep(token=token, class_id=class_id, class_code=code, is_open=True)
        self.token: str = database.setting("token")
        self.class_id: str = database.setting("class_id")
        """No secret: it tells apart classes that take turns at one address."""
        self.class_code: str = database.setting("class_code")

    @property
    def is_open(self) -> bool:
        return bool(self._database.setting("is_open"))

    def everyone(self) -> list[Enrolled]:
        return self._select("ORDER BY number")

    def numbered(self, number: int) -> Enrolled:
        if not (found := self._select("WHERE number = ?", number)):
            raise RefusalError(404, "nobody", "That learner has been deleted.")
        return found[0]

    def holder_of(self, key: str, can_return: bool = False) -> Enrolled:
        """Whose work a key opens. A computer that `can_return` asks to be enrolled again."""
        if (learner := self._with_key(key)) is None and can_return:
            raise RefusalError(403, "unknown", _UNKNOWN)
        if learner is None or learner.is_removed:
            raise RefusalError(403, "removed", _REMOVED)
        return learner

    def join(self, name: str, key: str) -> Enrolled:
        """The same key and name again, as after a lost reply, are the same learner."""
        known = self._with_key(key)
        if known and not known.is_removed and _look_of(known.name) == _look_of(name):
            return known
        self._require_open(_CLOSED)
        name = self._free(name, _TAKEN)
        while self._select("WHERE personal_code = ?", code := _new_code()):
            pass
        return self._enrol(name, code, key)

    def take_back(self, label: Learner, personal_code: str, key: str) -> Enrolled:
        """Someone who joined after the backup that the class has been restored from."""
        marks = self._id_for(personal_code), label.class_code.removeprefix(f"{self.class_code} ")
        if self._database.one("SELECT 1 FROM erased WHERE mark IN (?, ?)", *marks):
            raise RefusalError(403, "removed", _REMOVED)
        self._require_open(
            "The class has lost its record of you. Ask your teacher to open joining, and your "
            "work is sent again by itself."
        )
        stem, taken = label.name[: MAX_NAME_LENGTH - 7], self._taken()
        spares = (label.name, *(f"{stem} ({n})" for n in range(2, MOST_LEARNERS + 3)))
        name = next(name for name in spares if _look_of(name) not in taken)
        return self._enrol(self._free(name, ""), personal_code, key)

    def resume(self, personal_code: str, key: str) -> Enrolled | None:
        """None if nobody has that code."""
        if not (found := self._select("WHERE personal_code = ?", personal_code)):
            return None
        with self._database.changing():
            self._give_key(found[0].number, key)
        return self.holder_of(key)

    def rename(self, number: int, name: str) -> None:
        name = self._free(name, "Another learner is called {}.", but=number)
        self._database.change("UPDATE learners SET name = ? WHERE number = ?", name, number)

    def set_removed(self, number: int, is_removed: bool) -> None:
        if not is_removed:
            clash = "Another {} has joined since: rename one of them first."
            self._free(self.numbered(number).name, clash, but=number)
        self._database.change(
            "UPDATE learners SET is_removed = ? WHERE number = ?", is_removed, number
        )

    def delete(self, number: int) -> None:
        """With all their work."""
        with self._database.changing():
            for learner in self._select("WHERE number = ?", number):
                mark = self._id_for(learner.personal_code)
                self._database.run("REPLACE INTO erased VALUES (?)", mark)
            self._database.run("DELETE FROM learners WHERE number = ?", number)
        self._database.wipe_deleted()

    def _require_open(self, otherwise: str) -> None:
        if not self.is_open:
            raise RefusalError(403, "closed", otherwise)

    def _enrol(self, name: str, personal_code: str, key: str) -> Enrolled:
        if self._database.one("SELECT count(*) FROM learners") >= MOST_LEARNERS:
            raise RefusalError(403, "full", "This class is full. Tell your teacher.")
        with self._database.changing():
            insert = "INSERT INTO learners (name, personal_code) VALUES (?, ?)"
            self._give_key(self._database.run(insert, name, personal_code).lastrowid or 0, key)
        return self.holder_of(key)

    def _taken(self, but: int = 0) -> set[str]:
        present = (one for one in self.everyone() if one.number != but and not one.is_removed)
        return {_look_of(one.name) for one in present}

    def _free(self, typed: str, if_taken: str, but: int = 0) -> str:
        try:
            name = person_name(typed)
        except OptionError:
            name = ""
        if not (look := _look_of(name)):
            advice = f"Type a first name of up to {MAX_NAME_LENGTH} letters."
            raise RefusalError(400, "name", advice)
        if look in self._taken(but):
            raise RefusalError(409, "taken", if_taken.format(name))
        return name

    def _give_key(self, number: int, key: str) -> None:
        self._database.run("REPLACE INTO keys VALUES (?, ?)", _hashed(key), number)
        newest = "SELECT rowid FROM keys WHERE learner = ?1 ORDER BY rowid DESC LIMIT ?2"
        surplus = f"DELETE FROM keys WHERE learner = ?1 AND rowid NOT IN ({newest})"
        self._database.run(surplus, number, _MOST_KEYS)

    def _with_key(self, key: str) -> Enrolled | None:
        found = self._select("JOIN keys ON learner = number WHERE hash = ?", _hashed(key))
        return found[0] if found else None

    def _select(self, rest: str, *values: object) -> list[Enrolled]:
        columns = "SELECT number, name, personal_code, is_removed FROM learners"
        rows = self._database.run(f"{columns} {rest}", *values)
        return [Enrolled(number, name, code, bool(gone)) for number, name, code, gone in rows]

    def identity(self, learner: Enrolled) -> Learner:
        """Who they are in their own workbook."""
        class_code = f"{self.class_code} no. {learner.number}"
        return Learner(learner.name, class_code, self._id_for(learner.personal_code))

    def _id_for(self, personal_code: str) -> str:
        """A number is given out again after a backup is restored. A personal code never is."""
        return hmac.digest(self.token.encode(), personal_code.encode(), "sha256")[:8].hex()


def _new_code(length: int = protocol.PERSONAL_CODE_LENGTH) -> str:
    return "".join(secrets.choice(protocol.ALPHABET) for _ in range(length))


def _hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def _look_of(name: str) -> str:
    """Without what a teacher could not tell two names apart by: case, dots and unseen signs."""
    letters = plain(name).replace(".", " ")
    return plain("".join(c for c in letters if unicodedata.category(c)[0] != "C"))
