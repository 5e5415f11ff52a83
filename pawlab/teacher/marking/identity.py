"""Deciding whose each piece of work is. A class can have two Mias, so every doubt gets a note."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from pawlab.support.words import counted, listed
from pawlab.teacher.marking.accounts import Account
from pawlab.teacher.marking.names import class_key, name_key, name_words
from pawlab.teacher.marking.reading import age, joined
from pawlab.teacher.marking.work import NO_NAME, LearnerWork, Work, grouped, lesson_key
from pawlab.workbook.documents import tag

# What Jupyter, file managers and `pawlab lessons --fresh` add to the name of a learner's copy.
# A browser's "(1)" is not here, since it numbers files of one name whoever they are from.
_COPY_ENDING = re.compile(r"(-copy\d+|( -)? copy( \d+)?|_fresh(_\d+)?)*\.ipynb.*$")
_MOST_OTHERS, _MOST_COMPARED = 3, 20


class Submission(NamedTuple):
    work: Work
    account: Account
    doubts: tuple[str, ...] = ()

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
    def stem(self) -> str:
        return _COPY_ENDING.sub("", self.work.file.lower())


def learners_of(submissions: list[Submission]) -> list[LearnerWork]:
    named = _with_names(_with_names(submissions, "learner"), "workbook")
    submissions = list(_with_class_codes(named))
    lessons_in = Counter(one.work.file for one in submissions)
    families = grouped((one for one in submissions if one.work.name), lambda one: one.stem)
    shared = {stem for stem, some in families.items() if len({one.who[1] for one in some}) > 1}

    def signature(one: Submission) -> tuple[bool, str, str, str]:
        """Nameless work goes by its workbook, or by a file that holds several lessons."""
        work = one.work
        source = work.workbook if work.workbook and lessons_in[work.file] == 1 else work.file
        return not work.name, *one.who, "" if work.name else source

    def origin(one: Submission) -> str:
        """The same for copies. Only a notebook with no workbook goes by its path."""
        by_name = one.stem if one.work.name and one.stem not in shared else one.work.file
        return one.work.learner or one.work.workbook or one.account.upload or by_name

    learners = []
    for key, some in sorted(grouped(submissions, signature).items()):
        people = list(_people(list(_without_copies(some, origin))))
        learners += [_learner(one, key, len(people) - 1) for one in people]
    return list(_with_lookalikes(learners))


def _with_names(submissions: Iterable[Submission], source: str) -> Iterator[Submission]:
    """One learner's id, or one workbook, takes its latest name.

    Unless one lesson comes under two names, or two people sent it: that may be a copy.
    """
    for id, some in grouped(submissions, lambda one: getattr(one.work, source)).items():
        named = [one for one in some if one.work.name]
        if not (id and named) or len({one.who for one in some}) == 1:
            yield from some
            continue
        senders = {one.account.person for one in some} - {""}
        parts = [named] if len(senders) > 1 else [*grouped(named, lambda one: one.lesson).values()]
        if not all(_are_alike(one.work.name for one in part) for part in parts):
            signed = listed(sorted({one.work.name for one in named})[:_MOST_OTHERS])
            yield from (one.doubted(f"the same {source} has work signed {signed}") for one in some)
            continue
        latest = max(named, key=lambda one: (age(one.work)[0], len(one.work.name)))
        for one in some:
            how = f"signed {one.work.name}, but named" if one.work.name else "named"
            note = f"{how} from other work of the same {source}"
            code = latest.work.class_code or max(it.work.class_code for it in some)
            is_so = one.who == (class_key(code), latest.who[1])
            yield one if is_so else one.renamed(latest.work.name, code, note)


def _are_alike(names: Iterable[str]) -> bool:
    """As "Zoe", "Zoë M" and "Zoë Meyer" are."""
    every = {name_words(name) or (name,) for name in names}
    many = max(every, key=lambda words: len("".join(words)))
    return all(
        few[0] == many[0] and len(few) <= len(many) and all(map(str.startswith, many, few))
        for few in every
    )


def _are_distinct(some: list[Submission]) -> bool:
    return len({one.lesson for one in some}) == len(some)


def _with_class_codes(submissions: Iterable[Submission]) -> Iterator[Submission]:
    """A class code that was left out of one lesson is the one that the name has in the others."""
    for name, some in grouped(submissions, lambda one: one.who[1]).items():
        coded = [one for one in some if one.work.class_code]
        codes = list({one.who[0]: one.work.class_code for one in coded}.values())
        taken = {one.lesson for one in coded}
        for one in some:
            if not name or not codes or one.work.class_code:
                yield one
            elif len(codes) == 1 and one.lesson not in taken:
                yield one.renamed(one.work.name, codes[0], "no class code typed")
            else:
                yield one.doubted(f"no class code typed, and the name is also in {listed(codes)}")


def _without_copies(
    some: list[Submission], origin: Callable[[Submission], str]
) -> Iterator[Submission]:
    # Named work comes first, since the first of some copies speaks for them.
    ordered = sorted(some, key=lambda one: (NO_NAME in one.work.notes, one.work.file))
    for same_lesson in grouped(ordered, lambda one: one.lesson).values():
        twins = grouped(same_lesson, lambda it: it.work.workbook or it.work.digest or it.work.file)
        sets = grouped(twins.values(), lambda same: origin(same[0]))
        for copies in ([*chain(*one)] for one in sets.values()):
            works, notes = [copy.work for copy in copies], []
            work = joined(works) if len(works) > 1 else works[0]
            if len(sets) > 1 and work.name:
                notes.append(f"same name and lesson as {counted(len(sets) - 1, 'other learner')}")
            if len(copies) > 1:
                notes.append(f"best of {len(copies):,} copies")
            work = work.noted(*notes)._replace(file=min((one.file for one in works), key=len))
            doubts = tuple(doubt for copy in copies for doubt in copy.doubts)
            yield Submission(work, max(copy.account for copy in copies), doubts)


def _people(some: list[Submission]) -> Iterator[list[Submission]]:
    """Work under one name is one learner's, unless accounts differ or a lesson comes twice."""
    sure = grouped(some, lambda one: one.work.learner or one.work.file).values()
    accounts = grouped(sure, lambda part: max(one.account.person for one in part))
    is_one = len(accounts.keys() - {""}) < 2 and _are_distinct(some)
    for parts in [list(sure)] if is_one else accounts.values():
        # Nothing says which Mia of lesson 1 is which Mia of lesson 2, so none is guessed.
        yield from [every] if _are_distinct(every := [*chain(*parts)]) else parts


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


def _with_lookalikes(learners: list[LearnerWork]) -> Iterator[LearnerWork]:
    """Ava in one lesson and Ava B in the next stay apart, but not in silence."""

    def given(one: LearnerWork) -> tuple[str, ...]:
        return class_key(one.class_code), *name_words(one.works[0].name)[:1]

    called = grouped((one for one in learners if one.works[0].name), given)
    for one in learners:
        alike = {
            other.name
            for other in called.get(given(one), [])[:_MOST_COMPARED]
            if name_key(one.name) != name_key(other.name)
            and not one.lessons.keys() & other.lessons
            and _are_alike([one.name, other.name])
        }
        note = f"may be the same learner as {listed(sorted(alike)[:_MOST_OTHERS], 'or')}"
        yield one._replace(notes=(*one.notes, note)) if alike else one
