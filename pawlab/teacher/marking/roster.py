"""The teacher's list of the class: reading it from text, CSV or xlsx, and calling the roll."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from itertools import groupby, pairwise
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from pawlab.support.collected import office
from pawlab.support.errors import FileError
from pawlab.support.files import decode, read_bytes
from pawlab.support.words import listed
from pawlab.teacher.marking.names import class_key, name_words, one_line, some_of
from pawlab.teacher.marking.work import LearnerWork, grouped

MAX_BYTES, MAX_PEOPLE = 5_000_000, 5_000

_LONGEST_CELL, _MOST_COLUMNS, _MOST_TITLE_ROWS = 120, 200, 20
_MOST_NAMED, _MOST_COMPARED = 5, 300
_SEPARATORS = "\t;|,"
_WHOSE = r"((student|pupil|learner|child|legal)s?)?"
# A heading is compared without its capitals, accents, spaces and punctuation.
_HEADINGS = {
    "given": rf"{_WHOSE}((first|given|fore)(names?)?|vorname|prenom|voornaam)",
    "family": rf"{_WHOSE}((last|family|sur)(names?)?|(nach|familien)name|nomdefamille"
    r"|apellidos?|cognome|achternaam)",
    "known as": r"(preferred|chosen|nick)(first|fore)?name|knownas",
    "whole": rf"{_WHOSE}((full|display)?names?)?(lastfirst)?|lastnamefirstname"
    r"|noms?|nombres?|nome|naam|eleve|alumno|schuler",
    "class": r"class(code)?|section|period|form|(reg)?group|klasse|classe|clase|grupo",
}
_TITLE = re.compile(
    r"^(class|period|year|grade|id|teacher)\b|\b(roster|register|class list)\b|:", re.I
)
_NOBODY = re.compile(r"total\b.*|points possible", re.I)
_NUMBERING = re.compile(r"^(\d+[.)]?|[-*•])\s+")

_Rows = list[list[str]]


class Person(NamedTuple):
    name: str
    """As the roster shows it."""
    spellings: tuple[tuple[str, ...], ...]
    """The words of the name, with the given name first, and again with any nickname."""
    class_code: str = ""
    cells: frozenset[str] = frozenset()
    """The rest of the row in small letters, which may hold a user name or number."""


def read_roster(path: Path) -> list[Person]:
    tables = list(_tables(read_bytes(path, MAX_BYTES), path))
    # Beside a sheet with headings, one that has none holds notes and not names.
    tables = [rows for rows in tables if _headings(rows)[1]] or tables
    people = [person for rows in tables for person in _people(rows)]
    if not people:
        raise FileError(
            f"{path} has no names: put one on each line, or head their column with Name."
        )
    if len(people) > MAX_PEOPLE:
        raise FileError(f"{path} has too many names: the limit is {MAX_PEOPLE:,}.")
    return people


def _tables(data: bytes, path: Path) -> Iterator[_Rows]:
    kind = office.unreadable_kind(data)
    parts = office.parts_of(data, path) if data.startswith(office.ZIP_START) else {}
    if kind or (parts and office.WORKBOOK_PART not in parts):
        raise FileError(f"{path} is {kind or 'of another kind'}: save the roster as CSV or xlsx.")
    if parts:
        for _, rows in groupby(office.sheet_rows(parts, path), itemgetter(0)):
            yield _cleaned(row for _, row in rows)
        return
    text = re.sub(r"^sep=.\s", "", decode(data))
    if text.count("\n") + text.count("\r") > 2 * office.MAX_LINES:
        raise FileError(f"{path} has too many lines: the limit is {office.MAX_LINES:,}.")
    try:
        yield _split(text)
    except csv.Error:
        raise FileError(f"{path} is not a list of names: save the roster as CSV or xlsx.") from None


def _split(text: str) -> _Rows:
    def rows(separator: str) -> _Rows:
        lines = io.StringIO(text, newline="")
        return _cleaned(csv.reader(lines, delimiter=separator, skipinitialspace=True))

    tables = [rows(separator) for separator in _SEPARATORS if separator in text] or [rows(",")]
    # The right separator finds the most headings, or else splits most of the lines.
    return max(
        tables, key=lambda it: (len(_headings(it)[1]), 2 * sum(len(r) > 1 for r in it) > len(it))
    )


def _cleaned(rows: Iterable[Sequence[object]]) -> _Rows:
    texts = (("" if cell is None else str(cell) for cell in row[:_MOST_COLUMNS]) for row in rows)
    return list(filter(any, ([one_line(text, _LONGEST_CELL) for text in row] for row in texts)))


def _headings(rows: _Rows) -> tuple[int, dict[str, int]]:
    """The row of headings, and the column of each kind. There may be none."""
    best: tuple[int, dict[str, int]] = 0, {}
    for number, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        columns: dict[str, int] = {}
        for column, heading in enumerate("".join(name_words(cell)) for cell in row):
            for kind, pattern in _HEADINGS.items():
                if heading and re.fullmatch(pattern, heading):
                    is_plainer = kind == "whole" and "name" in heading  # "Student" may be a number.
                    if kind not in columns or is_plainer:
                        columns[kind] = column
                    break
        has_names = not columns.keys().isdisjoint(("given", "family", "whole"))
        if has_names and len(columns) > len(best[1]):
            best = number, columns
    return best


def _people(rows: _Rows) -> Iterator[Person]:
    number, columns = _headings(rows)
    if not columns:
        is_one_line = len(rows) == 1 and len(rows[0]) > 2 and all(map(_is_a_name, rows[0]))
        for row in [[cell] for cell in rows[0]] if is_one_line else rows:
            yield from _unheaded(row)
        return
    headings = rows[number]
    for row in rows[number + 1 :]:
        at = {kind: row[column] for kind, column in columns.items() if column < len(row)}
        given, family, whole = (at.get(kind, "") for kind in ("given", "family", "whole"))
        if len(headings) == 1:  # Its commas are not between columns.
            whole, given, family = ", ".join(filter(None, row)), "", ""
        elif len(row) == len(headings) + 1 and whole and not (given or family):
            whole = ", ".join(row[columns["whole"] :][:2])
        if given and not family:  # As under Nom and Prénom, or Name and Vorname.
            holds_given = name_words(given)[:1] == name_words(whole)[:1] and " " in whole
            family = "" if holds_given else whole
            given = given if family or not whole else ""
        elif family and not given and family not in whole:
            given = whole
        name = f"{given} {family}".strip() if given or not whole else whole
        is_title = row == headings or _NOBODY.fullmatch(name)
        if any(map(str.isalpha, name)) and not is_title:
            yield _person(name, at.get("known as", ""), at.get("class", ""), row)


def _is_a_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.search(r"[\d@]", cell)


def _unheaded(row: list[str]) -> Iterator[Person]:
    cells = [re.sub(r"\s+\S*[\d@]\S*", "", _NUMBERING.sub("", cell)) for cell in row]
    names = list(filter(_is_a_name, cells))
    if not names or _NOBODY.fullmatch(names[0]) or (len(names) == 1 and _TITLE.search(names[0])):
        return
    # Which of two cells is the given name is not known, so both are tried.
    if len(names) > 1 and len(names[1]) > 1 and "," not in names[0]:
        person = _person(f"{names[0]}, {names[1]}", "", "", row)
        yield person._replace(spellings=(*person.spellings, name_words(person.name)))
    else:
        yield _person(names[0], "", "", row)


def _person(name: str, nickname: str, class_code: str, row: list[str]) -> Person:
    family, _, given = name.partition(",")
    words = name_words(f"{given} {family}")
    spellings = (words, (*name_words(nickname), *words[1:])) if nickname else (words,)
    cells = (part for cell in row for part in (cell.lower(), cell.lower().partition("@")[0]))
    return Person(name, spellings, class_code, frozenset(cells))


class Roll(NamedTuple):
    missing: tuple[str, ...] = ()
    """The roster's names for which there is no work."""
    unlisted: tuple[str, ...] = ()
    """The ids of the learners who are not on the roster."""
    doubts: tuple[str, ...] = ()
    """A sentence for each learner who could be more than one person. Nobody is guessed."""


def call_roll(
    learners: Sequence[LearnerWork], roster: Sequence[Person]
) -> tuple[list[LearnerWork], Roll]:
    """The learners with their full names, where those are certain, and how the lists differ."""
    with_word: dict[str, list[int]] = defaultdict(list)
    for number, person in enumerate(roster):
        for word in {word for words in person.spellings for word in words} | person.cells:
            with_word[word].append(number)
    claims: dict[int, list[LearnerWork]] = defaultdict(list)
    possible: set[int] = set()
    named, unlisted, doubts = [], [], []
    for learner in learners:
        words = (*name_words(learner.name), *name_words(learner.full_name), learner.user.lower())
        near = {n: roster[n] for word in filter(None, words) for n in with_word.get(word, ())}
        match _candidates(learner, near):
            case []:
                unlisted.append(learner)
            case [number]:
                claims[number].append(learner)
                learner = learner._replace(full_name=roster[number].name)
            case numbers:
                possible.update(numbers)
                names = _either(roster[number] for number in sorted(numbers))
                doubts.append(f"{_called(learner)} could be {names}.")
        named.append(learner)
    doubts += [
        f"{listed(map(_called, some))} each fit “{roster[number].name}”."
        for number, some in claims.items()
        if len(some) > 1
    ]
    missing = [one for n, one in enumerate(roster) if n not in claims and n not in possible]
    doubts += _near_misses(unlisted, missing)
    ids = tuple(learner.id for learner in unlisted)
    return named, Roll(tuple(person.name for person in missing), ids, tuple(doubts))


def _candidates(learner: LearnerWork, people: dict[int, Person]) -> list[int]:
    """The platform's word comes before a typed name."""
    typed = name_words(learner.works[0].name if learner.works else learner.name)
    account = name_words(learner.full_name)
    tests: list[Callable[[Person], bool]] = [
        lambda person: bool(learner.user) and learner.user.lower() in person.cells,
        lambda person: any(sorted(account) == sorted(words) for words in person.spellings),
        lambda person: any(_fits(account or typed, words) for words in person.spellings),
        lambda person: any(_fits(words, account or typed) for words in person.spellings),
        lambda person: any(
            set() < set(account or typed) <= set(words) for words in person.spellings
        ),
        lambda person: typed in person.spellings,
    ]
    found = next(filter(None, ([n for n in people if test(people[n])] for test in tests)), [])
    paths = ["".join(name_words(work.file)) for work in learner.works]
    code = class_key(learner.class_code)
    narrowings: list[Callable[[Person], bool]] = [
        lambda person: len(typed) > 1 and typed in person.spellings,
        lambda person: bool(code) and class_key(person.class_code) == code,
        lambda person: any(_is_in(path, words) for path in paths for words in person.spellings),
    ]
    for test in narrowings if len(found) > 1 else ():
        found = [number for number in found if test(people[number])] or found
    return found


def _fits(typed: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """The given name, and then any of the other names or their beginnings."""
    begun = (any(word.startswith(part) for word in words[1:]) for part in typed[1:])
    return bool(typed) and typed[:1] == words[:1] and all(begun)


def _is_in(path: str, words: tuple[str, ...]) -> bool:
    """As in Canvas's wumia, or a folder called Mia Wu."""
    orders = words, (*words[1:], *words[:1])
    return len(words) > 1 and any("".join(order) in path for order in orders)


def _near_misses(unlisted: list[LearnerWork], missing: list[Person]) -> Iterator[str]:
    """Sam for Samuel, or a slip of the finger. Both stay in their lists."""
    given = grouped(missing, lambda person: "".join(person.spellings[0][:1]))
    with_pair: dict[tuple[str, str], set[str]] = defaultdict(set)
    for name in given:
        for pair in pairwise(f" {name} "):
            with_pair[pair].add(name)
    for learner in unlisted[:_MOST_COMPARED]:
        first = "".join(name_words(learner.name)[:1])
        # Names that are this close share two pairs of letters, so no others need be compared.
        shared = Counter(name for pair in pairwise(f" {first} ") for name in with_pair[pair])
        near = [name for name, count in shared.items() if count > 1 or name == first]
        close = set(get_close_matches(first, near, cutoff=0.75))
        close |= {name for name in near if len(first) > 2 and name.startswith(first)}
        if close:
            names = _either(person for name in sorted(close) for person in given[name])
            yield f"{_called(learner)} is not on the roster, but is like {names}."


def _either(people: Iterable[Person]) -> str:
    return some_of([f"“{person.name}”" for person in people], _MOST_NAMED, "or")


def _called(learner: LearnerWork) -> str:
    file = learner.works[0].file if learner.works else ""
    return learner.name if file in learner.name else f"{learner.name} ({file})"
