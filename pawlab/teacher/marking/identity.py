"""Deciding whose each piece of work is. A class can have two Mias, so every doubt gets a note."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from itertools import chain, product
from typing import NamedTuple

from pawlab.support.words import counted, listed
from pawlab.teacher.marking.accounts import Account, account_of, folder_of
from pawlab.teacher.marking.names import class_key, name_key, name_words
from pawlab.teacher.marking.reading import age, joined
from pawlab.teacher.marking.work import NO_NAME, LearnerWork, Work, grouped, lesson_key
from pawlab.workbook.documents import tag

# What Jupyter, file managers and `pawlab lessons --fresh` add to the name of a learner's copy.
_COPIED = r"-copy\d+|( -)? copy( \d+)?|_fresh(_\d+)?"
# A browser or Drive numbers files of one name, whoever they are from.
_NUMBERED = r" ?\(\d+\)"
_COPY_ENDING = re.compile(rf"({_COPIED})*\.ipynb.*$")
_ANY_ENDING = re.compile(rf"({_COPIED}|{_NUMBERED})*\.ipynb.*$")
_MOST_OTHERS = 3


class Submission(NamedTuple):
    work: Work
    account: Account
    doubts: tuple[str, ...] = ()

    @classmethod
    def of(cls, work: Work, on_receipts: Mapping[str, str]) -> "Submission":
        account = account_of(work.file, work.name)
        return cls(work, account._replace(name=on_receipts.get(account.person) or account.name))

    def renamed(self, name: str, class_code: str, note: str) -> "Submission":
        return self._replace(work=self.work.noted(note)._replace(name=name, class_code=class_code))

    def doubted(self, doubt: str) -> "Submission":
        return self._replace(doubts=(*self.doubts, doubt))

    @property
    def who(self) -> tuple[str, str]:
        return class_key(self.work.class_code), name_key(self.work.name)

    @property
    def lesson(self) -> str:
        return lesson_key(self.work.lesson)

    @property
    def folder(self) -> str:
        return folder_of(self.work.file)


def learners_of(submissions: list[Submission]) -> list[LearnerWork]:
    submissions = list(_with_class_codes(_with_names(_with_latest_labels(submissions))))
    places = _Places(submissions)
    lessons_in = Counter(one.work.file for one in submissions)

    def signature(one: Submission) -> tuple[bool, str, str, str]:
        """Nameless work goes by its workbook, or by a file that holds several lessons."""
        work = one.work
        source = work.workbook if work.workbook and lessons_in[work.file] == 1 else work.file
        return not work.name, *one.who, "" if work.name else source

    learners = []
    for key, some in sorted(grouped(submissions, signature).items()):
        people = list(_people(list(_without_copies(some, places)), places))
        learners += [_learner(one, key, len(people) - 1) for one in people]
    return _with_lookalikes(learners)


def _with_latest_labels(submissions: list[Submission]) -> Iterator[Submission]:
    """One id is one learner, who may have corrected their name.

    Unless it comes from two accounts, or one lesson comes under two names: that may be a copy.
    """
    for id, some in grouped(submissions, lambda one: one.work.learner).items():
        named = [one for one in some if one.work.name]
        accounts = {one.account.person for one in some} - {""}
        signed = {(one.lesson, one.who[1]) for one in named}
        is_one = len(accounts) < 2 and len(signed) == len({one.lesson for one in named})
        if not (id and is_one and named) or len({one.who for one in some}) == 1:
            yield from some
            continue
        latest = max(named, key=lambda one: age(one.work))
        for one in some:
            how = f"signed {one.work.name}, but named" if one.work.name else "named"
            note = f"{how} from later work of the same learner"
            name, code = latest.work.name, latest.work.class_code
            yield one if one.who == latest.who else one.renamed(name, code, note)


def _with_names(some: Iterable[Submission]) -> Iterator[Submission]:
    """One workbook or one account is one learner, unless the names on its work disagree."""
    keys: dict[str, Callable[[Submission], str]] = {
        "workbook": lambda one: one.work.workbook,
        "account": lambda one: one.account.upload and (one.account.person or one.account.upload),
    }
    for source, key in keys.items():
        groups = grouped(some, key)
        some = chain(groups.pop("", []), *[_agreed(group, source) for group in groups.values()])
    for one in some:
        if one.account.name and not one.work.name:
            one = one.renamed(one.account.name, one.work.class_code, "named from the file's path")
        yield one


def _agreed(group: list[Submission], source: str) -> Iterator[Submission]:
    named = {one.who[1]: one.work for one in group if one.work.name}
    fullest = max(named.values(), key=lambda work: len(work.name), default=None)
    are_alike = fullest and all(_is_short_for(it.name, fullest.name) for it in named.values())
    for one in group:
        name, code = one.work.name, one.work.class_code
        if fullest and are_alike and one.who[1] != name_key(fullest.name):
            how = f"signed {name}, but named" if name else "named"
            note = f"{how} from other work of the same {source}"
            yield one.renamed(fullest.name, code or fullest.class_code, note)
        elif named and not are_alike:
            others = [work.name for key, work in named.items() if key != one.who[1]]
            doubt = f"from the same {source} as work signed {listed(others[:_MOST_OTHERS])}"
            yield one.doubted(doubt)
        else:
            yield one


def _is_short_for(short: str, long: str) -> bool:
    """As "Zoe" and "Zoë M" are for "Zoë Meyer"."""
    few, many = name_words(short), name_words(long)
    if not 0 < len(few) <= len(many):
        return short == long
    return few[0] == many[0] and all(map(str.startswith, many, few))


def _with_class_codes(submissions: Iterable[Submission]) -> Iterator[Submission]:
    """A class code that was left out of one lesson is the one that the name has in the others."""
    for name, some in grouped(submissions, lambda one: one.who[1]).items():
        coded = [one for one in some if one.work.class_code]
        codes = list({one.who[0]: one.work.class_code for one in coded}.values())
        taken, proofs = {one.lesson for one in coded}, {it for one in coded for it in _proofs(one)}
        for one in some:
            if not name or not codes or one.work.class_code:
                yield one
            elif len(codes) == 1 and (one.lesson not in taken or proofs & set(_proofs(one))):
                yield one.renamed(one.work.name, codes[0], "no class code typed")
            else:
                yield one.doubted(f"no class code typed, and the name is also in {listed(codes)}")


def _proofs(one: Submission) -> Iterator[tuple[str, ...]]:
    """What two files under one name have in common only if they are one learner's."""
    account, work = one.account, one.work
    if account.upload:
        yield "upload", account.upload
        return
    if work.learner:
        yield "learner", account.person, work.learner
    if work.workbook:
        yield "workbook", account.person, work.workbook
    elif work.digest:
        yield "bytes", account.person, work.digest


class _Places:
    """Which folders, and which families of file names, hold work under one name only."""

    def __init__(self, submissions: list[Submission]) -> None:
        self._names: dict[str, set[str]] = defaultdict(set)
        for one in submissions:
            if one.work.name:
                self._names[f"{one.folder}/"].add(one.who[1])
                self._names[_ANY_ENDING.sub("", one.work.file.lower())].add(one.who[1])

    def sign_of(self, one: Submission) -> str:
        """What tells namesakes apart: an id, a folder of their own, or else a file."""
        folder = one.folder if len(self._names[f"{one.folder}/"]) == 1 else ""
        return one.work.learner or folder.rpartition("/")[2] or one.work.file

    def origin(self, one: Submission) -> str:
        """The same for notebooks that seem to be copies, when no workbook can say."""
        file = one.work.file.lower()
        family = _ANY_ENDING.sub("", file)
        if len(self._names[f"{one.folder}/"]) == 1:
            return f"{one.folder}/" if one.folder else family
        return _COPY_ENDING.sub("", file) if len(self._names[family]) == 1 else file


def _without_copies(some: list[Submission], places: _Places) -> Iterator[Submission]:
    for same_lesson in grouped(some, lambda one: one.lesson).values():
        sets = _copies(same_lesson, places)
        for copies in sets:
            works, notes = [copy.work for copy in copies], []
            work = joined(works) if len(works) > 1 else works[0]
            if len(sets) > 1 and work.name:
                notes.append(f"same name and lesson as {counted(len(sets) - 1, 'other notebook')}")
            if len(copies) > 1:
                notes.append(f"best of {len(copies):,} copies")
            work = work.noted(*notes)._replace(file=min((one.file for one in works), key=len))
            doubts = tuple(doubt for copy in copies for doubt in copy.doubts)
            yield Submission(work, max(copy.account for copy in copies), doubts)


def _copies(same_lesson: list[Submission], places: _Places) -> list[list[Submission]]:
    # Named work comes first, since the first of some copies speaks for them.
    ordered = sorted(same_lesson, key=lambda one: (NO_NAME in one.work.notes, one.work.file))
    proved = grouped(ordered, lambda one: next(_proofs(one), (one.work.file,)))
    sets: dict[Hashable, list[Submission]] = {}
    for proof, copies in proved.items():
        first = copies[0]
        is_proved = first.account.upload or first.work.workbook or not first.work.name
        origin = proof if is_proved else (first.account.person, places.origin(first))
        if any(_contradict(first.work, other.work) for other in sets.get(origin, [])):
            origin = proof
        sets.setdefault(origin, []).extend(copies)
    return list(sets.values())


def _contradict(one: Work, other: Work) -> bool:
    """Whether two numbered downloads cannot be the earlier and later of one notebook."""
    stems = {_COPY_ENDING.sub("", work.file.lower()) for work in (one, other)}
    if len(stems) == 1 or _ANY_ENDING.sub("", one.file) != _ANY_ENDING.sub("", other.file):
        return False
    facts = _lasting_facts(other)
    return any(facts.get(key, fact) != fact for key, fact in _lasting_facts(one).items())


def _lasting_facts(work: Work) -> dict[object, object]:
    """A first prediction never changes, and a result changes only with another attempt."""
    facts: dict[object, object] = {}
    for slot, answer in work.answers.items():
        if answer.asked.is_marked and answer.total:
            facts[slot, answer.total] = answer.result
        elif answer.asked.kind == "prediction" and answer.typed:
            facts[slot] = answer.typed[0]
    return facts


def _people(some: list[Submission], places: _Places) -> Iterator[list[Submission]]:
    """Work under one name is one learner's, unless accounts differ or a lesson comes twice."""
    accounts = grouped(some, lambda one: one.account.person)
    is_one = len(accounts.keys() - {""}) < 2 and _are_distinct(some)
    for group in [some] if is_one else accounts.values():
        if _are_distinct(group):
            yield group
            continue
        rest = []
        for place, near in grouped(group, places.sign_of).items():
            if len(near) > 1 and place and _are_distinct(near):
                yield near
            else:
                rest += near
        # Nothing says which Mia of lesson 1 is which Mia of lesson 2, so none is guessed.
        yield from ([one] for one in rest)


def _are_distinct(some: list[Submission]) -> bool:
    return len({one.lesson for one in some}) == len(some)


def _learner(some: list[Submission], signature: object, namesakes: int) -> LearnerWork:
    some = sorted(some, key=lambda one: one.lesson)
    first, account = some[0].work, max(one.account for one in some)
    spellings = Counter(one.work.name for one in some)
    name = max(spellings, key=lambda name: (name != name.lower(), spellings[name]))
    works = tuple(one.work._replace(name=name, class_code=first.class_code) for one in some)
    notes = list(dict.fromkeys(doubt for one in some for doubt in one.doubts))
    if namesakes and not any("same name" in note for work in works for note in work.notes):
        notes.append("same name as other work, which is kept apart")
    apart = (account.upload, first.file, some[0].lesson) if namesakes else ()
    whose = tag((signature, apart)), name or f"({first.file})", first.class_code
    return LearnerWork(*whose, works, tuple(notes), account.name, account.user)


def _with_lookalikes(learners: list[LearnerWork]) -> list[LearnerWork]:
    """Ava in one lesson and Ava B in the next stay apart, but not in silence."""
    called = grouped(
        learners, lambda one: (class_key(one.class_code), name_words(one.works[0].name))
    )
    alike: dict[str, set[str]] = defaultdict(set)
    for (code, words), some in called.items():
        shorter = {words[:count] for count in range(1, len(words) + 1)}
        if len(words) > 1 and words[-1].isalpha():
            shorter.add((*words[:-1], words[-1][0]))
        others = [it for short in shorter for it in called.get((code, short), [])[:_MOST_OTHERS]]
        for one, other in product(some, others):
            if (
                name_key(one.name) != name_key(other.name)
                and not one.lessons.keys() & other.lessons
            ):
                alike[one.id].add(other.name)
                alike[other.id].add(one.name)
    for place, one in enumerate(learners):
        if names := listed(sorted(alike[one.id])[:_MOST_OTHERS], "or"):
            learners[place] = one._replace(
                notes=(*one.notes, f"may be the same learner as {names}")
            )
    return learners
