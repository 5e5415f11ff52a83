"""Calling the roll: which person on the roster each learner is, and who is missing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from pawlab.support.words import listed
from pawlab.teacher.marking.class_list import Person, Roster
from pawlab.teacher.marking.names import class_key, name_words, some_of
from pawlab.teacher.marking.work import LearnerWork, grouped

_MOST_NAMED, _MOST_COMPARISONS = 5, 20_000


class Roll(NamedTuple):
    missing: tuple[str, ...]
    """The roster's names for which there is no work."""
    unlisted: tuple[str, ...]
    """The ids of the learners who are not on the roster."""
    doubts: tuple[str, ...]
    """A sentence for each learner who could be more than one person. Nobody is guessed."""
    roster: Roster
    places: Mapping[str, int]
    """By a learner's id, their place on the roster, if that is certain."""
    absent: tuple[Person, ...]
    """The people whose names are `missing`."""

    @property
    def read(self) -> str:
        return self.roster.read


def call_roll(learners: Sequence[LearnerWork], roster: Roster) -> tuple[list[LearnerWork], Roll]:
    """The learners with their full names, where those are certain, and how the lists differ."""
    people = roster.people
    with_word: dict[str, list[int]] = defaultdict(list)
    with_account: dict[tuple[str, ...], set[int]] = defaultdict(set)
    for number, person in enumerate(people):
        for word in {word for words in person.spellings for word in (*words, "".join(words))}:
            with_word[word].append(number)
        ids = (part for id in person.ids.values() for part in (id, id.partition("@")[0]))
        for account in filter(None, map(_account_key, (person.name, *ids))):
            with_account[account].add(number)
    sent = Counter((one.user, lesson) for one in learners for lesson in one.lessons)
    groups = {user for (user, _), count in sent.items() if count > 1}
    places: dict[str, int] = {}
    possible: set[int] = set()
    named, unlisted, doubts = [], [], []
    for learner in learners:
        typed = name_words(learner.works[0].name if learner.works else learner.name)
        near = {n: people[n] for word in typed for n in with_word.get(word, ())}
        owners = set() if learner.user in groups else with_account[_account_key(learner.user)]
        by_name = _candidates(learner, typed, near, owners)
        possible.update(found := by_name or sorted(owners))
        if len(found) == 1:
            places[learner.id], name = found[0], people[found[0]].name
            learner = learner._replace(full_name=name)
            if not by_name:
                doubts.append(f"{_called(learner)} is taken for “{name}”, whose account sent it.")
        elif found:
            doubts.append(f"{_called(learner)} could be {_either(people[n] for n in found)}.")
        else:
            unlisted.append(learner)
        named.append(learner)
    doubts += [
        f"{listed(map(_called, some))} each fit “{people[number].name}”."
        for number, some in grouped(learners, lambda one: places.get(one.id)).items()
        if number is not None and len(some) > 1
    ]
    absent = tuple(one for number, one in enumerate(people) if number not in possible)
    doubts += _near_misses(unlisted, absent)
    missing, unknown = tuple(one.name for one in absent), tuple(one.id for one in unlisted)
    return named, Roll(missing, unknown, tuple(doubts), roster, places, absent)


def _account_key(name_or_id: str) -> tuple[str, ...]:
    return tuple(sorted(name_words(name_or_id)))


def _candidates(
    learner: LearnerWork, typed: tuple[str, ...], people: dict[int, Person], owners: set[int]
) -> list[int]:
    """The name in the work comes first. An account only chooses among namesakes."""
    tests: list[Callable[[tuple[str, ...]], bool]] = [
        lambda words: _fits(typed, words),
        lambda words: _fits(words, typed) or "".join(typed) == "".join(words),
        lambda words: set(typed) <= set(words),
    ]
    fitting = ([n for n in sorted(people) if any(map(it, people[n].spellings))] for it in tests)
    found = next(filter(None, fitting), [])
    code = class_key(learner.class_code)
    narrowings: list[Callable[[int], bool]] = [
        lambda n: len(typed) > 1 and typed in people[n].spellings,
        lambda n: bool(code) and class_key(people[n].class_code) == code,
        lambda n: n in owners,
    ]
    for test in narrowings:
        found = list(filter(test, found)) or found
    return found


def _fits(typed: tuple[str, ...], words: tuple[str, ...]) -> bool:
    """The given name, and then any of the other names or their beginnings."""
    begun = (any(word.startswith(part) for word in words[1:]) for part in typed[1:])
    return bool(typed) and typed[:1] == words[:1] and all(begun)


def _near_misses(unlisted: list[LearnerWork], missing: Sequence[Person]) -> Iterator[str]:
    """Sam for Samuel, or a slip of the finger. Both stay in their lists."""
    given = grouped(missing, lambda person: "".join(person.spellings[0][:1]))
    for learner in unlisted[: _MOST_COMPARISONS // (len(given) or 1)]:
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
