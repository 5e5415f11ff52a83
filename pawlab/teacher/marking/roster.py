"""Comparing those who handed in with the teacher's list of the class."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from pawlab.support.words import listed
from pawlab.teacher.marking.names import class_key, name_words, some_of
from pawlab.teacher.marking.roster_reading import Person
from pawlab.teacher.marking.work import LearnerWork, grouped

_MOST_NAMED, _MOST_COMPARED = 5, 300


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
    for learner in unlisted[:_MOST_COMPARED]:
        first = "".join(name_words(learner.name)[:1])
        close = set(get_close_matches(first, given, cutoff=0.75))
        close |= {name for name in given if len(first) > 2 and name.startswith(first)}
        if close:
            names = _either(person for name in sorted(close) for person in given[name])
            yield f"{_called(learner)} is not on the roster, but is like {names}."


def _either(people: Iterable[Person]) -> str:
    return some_of([f"“{person.name}”" for person in people], _MOST_NAMED, "or")


def _called(learner: LearnerWork) -> str:
    file = learner.works[0].file if learner.works else ""
    return learner.name if file in learner.name else f"{learner.name} ({file})"
