"""Deciding which of a class's codes count."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import game_of
from pawlab.games.engine.players import PERSON
from pawlab.sharing.codes.code_format import HEAD, PREFIX, CodeError
from pawlab.sharing.codes.entries import Entry, GameEntry, Setting, Trial, setting_of
from pawlab.sharing.experiments import Experiment
from pawlab.sharing.pools.code_search import Found, find_codes
from pawlab.sharing.pools.export_reading import Page, pages_of
from pawlab.sharing.pools.norms import Norms, norms_of
from pawlab.sharing.pools.pool import Pool, Problem, place_text
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

MAX_CODES = 20_000

Located = list[tuple[Page, Found]]
_Rules = Setting | Trial | str


class _Counted(NamedTuple):
    name: str
    place: str
    is_vouched: bool


def pool(
    codes: Any = "",
    *,
    like: Any = None,
    one_each: bool = False,
    if_blank: Pool | None = None,
    any_size: bool = False,
) -> Pool:
    """A class's codes, counted together. Every code that does not count is in `.problems`.

    Args:
        codes: Pasted text, a list of codes, or the name of a text, CSV, TSV, xlsx or docx
            file, a notebook, or a folder or zip of those.
        like: A game, a table or an `Experiment`, or the name of a game or an experiment. Only
            codes with its rules count. By default those are the commonest rules.
        one_each: True counts only the first code of each name.
        if_blank: The pool to give while the text is blank, which is usually a
            `simulated_class`.
        any_size: True also counts a code whose number of tries is unlike the others'.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> pawlab.pool([pawlab.share(tries, "Mia"), pawlab.share(tries, "Tom")])
        Your class: 6 results for “three tries”, from 2 learners
        Group     Tries  Yes  Share
        Everyone      6    2  33.3%
    """
    one_each = true_or_false("one_each", one_each)
    any_size = true_or_false("any_size", any_size)
    if if_blank is not None and not isinstance(if_blank, Pool):
        raise OptionError(f"if_blank must be a simulated_class(...), not {brief(if_blank)}.")
    wanted = _wanted(like)
    pages = pages_of(codes)
    if not pages:
        return Pool([], []) if if_blank is None else if_blank
    found = _located(pages)
    unread = _files_without_codes(pages, found)
    if not found:
        cause = (
            f"There is no code here. Paste codes that begin with {PREFIX}, "
            "or give the whole name of a file, such as 'answers.csv'."
        )
        return Pool([], unread or [Problem(1, "no code", cause)])
    setting, entries = _setting(found := _without_echoes(found), wanted)
    counted = _sorted_out(found, setting, norms_of(entries, if_blank, any_size), one_each)
    counted.problems += unread
    return counted


def class_of(found: Located, like: object, groups: Collection[str]) -> Pool:
    """One code for each learner, in an experiment that has just these groups, or none."""
    if not groups:
        found = [
            (page, one._replace(content=replace(one.entry, group="")) if one.entry else one)
            for page, one in found
        ]
    setting, entries = _setting(found, _wanted(like))
    norms = norms_of(entries, None, False)._replace(needs_group=bool(groups), groups=groups)
    return _sorted_out(found, setting, norms, one_each=True)


def _wanted(like: Any) -> Setting | str | None:
    if like is None or isinstance(like, str):
        return None if like is None else tidy(like) or None
    if isinstance(like, Experiment):
        return like.name
    return setting_of(game_of(like, "like must be a game, a table, an Experiment or its name"))


def _located(pages: list[Page]) -> Located:
    every = ((page, found) for page in pages for found in find_codes(page.text))
    located = list(islice(every, MAX_CODES + 1))
    if len(located) > MAX_CODES:
        raise OptionError(f"There are too many codes: a pool holds at most {MAX_CODES:,}.")
    return located


def _files_without_codes(pages: list[Page], located: Located) -> list[Problem]:
    fruitful = {page.file for page, _ in located}
    problems = []
    for page in pages:
        if page.fault:
            problems.append(Problem(0, "unreadable file", page.fault, "", page.file))
        elif page.file and page.file not in fruitful and not page.added:
            lack = "has no code in it" if page.added is None else "has no result that was added"
            problems.append(Problem(0, "no code", f"{page.file} {lack}.", "", page.file))
    return list(dict.fromkeys(problems))


def _without_echoes(located: Located) -> Located:
    """Saved work shows its own code several times, and holds any that were pasted into it."""
    if all(page.signed is None for page, _ in located):
        return located

    def is_quoted(page: Page, found: Found) -> bool:
        is_own = found.entry and page.signed in ("", found.entry.name)
        return page.signed is not None and not is_own

    known = {found.text.upper() for page, found in located if not is_quoted(page, found)}
    own, kept = set(), []
    for page, found in located:
        code = found.text.upper()
        if is_quoted(page, found):
            # A lesson's own words say how a code begins.
            is_new = code not in known and len(code) > HEAD
            known.add(code)
        else:
            is_new = page.signed is None or (page.file, code) not in own
            own.add((page.file, code))
        if is_new:
            kept.append((page, found))
    return kept


def _is_called(setting: Setting | Trial, name: str) -> bool:
    if isinstance(setting, Trial):
        return name in (setting.experiment, setting.title)
    return name in (setting.game, tidy(GAMES[setting.game].title))


def _setting(located: Located, wanted: Setting | str | None) -> tuple[_Rules, list[Entry]]:
    """The rules that count, and the distinct entries that have them."""
    entries = [found.entry for _, found in located if found.entry and not found.entry.simulated]
    setting: _Rules = wanted if isinstance(wanted, Setting) else f"“{wanted}”"
    if not isinstance(wanted, Setting):
        # A code pasted ten times has one vote.
        votes = Counter(it for it, _ in dict.fromkeys((e._setting, e._identity) for e in entries))
        fitting = (it for it, _ in votes.most_common() if wanted is None or _is_called(it, wanted))
        setting = next(fitting, setting)
    distinct = {(it._identity, it.group): it for it in entries if it._setting == setting}
    return setting, list(distinct.values())


def _sorted_out(located: Located, setting: _Rules, norms: Norms, one_each: bool) -> Pool:
    entries: dict[int, Entry] = {}
    problems: dict[int, Problem] = {}
    results: dict[object, list[_Counted]] = {}
    names: dict[str, str] = {}
    # A table's own code has no group, so of two codes for one game the labelled one counts.
    is_labelled = [bool(found.entry and found.entry.group) for _, found in located]
    for index in sorted(range(len(located)), key=lambda index: not is_labelled[index]):
        page, (line, text, entry) = located[index]
        if isinstance(entry, CodeError):
            cause = f"The code {text[:12]}… {entry}."
            problems[index] = Problem(line, entry.kind, cause, "", page.sheet)
            continue
        if entry.simulated:
            kind, cause = "sample", f"{entry.name} shared a sample, which a bot played."
        elif entry._setting != setting:
            kind = "other rules"
            cause = f"{entry.name}'s code has other rules: {entry._setting}, not {setting}."
        elif twin := _twin(entry, page, results.get(entry._identity, [])):
            kind, cause = "duplicate", _duplicate(entry, twin.name, twin.place)
        elif oddity := norms.oddity(entry):
            kind, cause = oddity
        elif one_each and tidy(entry.name) in names:
            kind = "second code"
            cause = f"{entry.name} has a code at {names[tidy(entry.name)]}, and only one counts."
        else:
            place = names[tidy(entry.name)] = place_text(line, page.sheet)
            counted = _Counted(entry.name, place, page.is_vouched)
            results.setdefault(entry._identity, []).append(counted)
            entries[index] = entry
            continue
        problems[index] = Problem(line, kind, cause, entry.name, page.sheet)
    return Pool([entries[i] for i in sorted(entries)], [problems[i] for i in sorted(problems)])


def _twin(entry: Entry, page: Page, alike: list[_Counted]) -> _Counted | None:
    """The code that this one repeats. Two learners with one deal may well make the same moves."""
    is_alone = isinstance(entry, GameEntry) and entry.players.count(PERSON) == 1
    for other in alike:
        one, two = tidy(entry.name), tidy(other.name)
        # A seed ignores spaces, so Dana and Dan A are dealt the same cards.
        share_a_seed = one != two and one.replace(" ", "") == two.replace(" ", "")
        if not (is_alone and (share_a_seed or page.is_vouched or other.is_vouched)):
            return other
    return None


def _duplicate(entry: Entry, name: str, place: str) -> str:
    if isinstance(entry, GameEntry):
        return f"{entry.name}'s game is a duplicate of the one that {name} shared at {place}."
    return (
        f"{entry.name}'s code is a duplicate of the one at {place}. "
        "If two learners have this name, one must add an initial and share again."
    )
