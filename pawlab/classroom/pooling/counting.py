"""Deciding which of a class's codes count."""

from collections import Counter
from itertools import islice
from typing import Any

from pawlab.classroom.pooling.code_search import Found, find_codes
from pawlab.classroom.pooling.export_reading import Page, pages_of
from pawlab.classroom.pooling.pool import Pool, Problem, place_text
from pawlab.classroom.sharing.code_letters import PREFIX, CodeError
from pawlab.classroom.sharing.entries import Entry, GameEntry, Setting, Trial, setting_of
from pawlab.course.experiments import Experiment
from pawlab.engine.game_arguments import game_of
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, tidy

MAX_CODES = 20_000

_Located = list[tuple[str, Found]]


def pool(
    codes: Any = "", *, like: Any = None, one_each: bool = False, if_blank: Pool | None = None
) -> Pool:
    """A class's codes, counted together. Every code that does not count is in `.problems`.

    Args:
        codes: Pasted text, a list of codes, or the name of a text, CSV, TSV, xlsx or zip
            file.
        like: A game, a table, an `Experiment` or its name. Only codes with its rules count.
            By default those are the commonest rules.
        one_each: True counts only the first code of each name.
        if_blank: The pool to give while the text is blank, which is usually a
            `simulated_class`.

    Example:
        >>> tries = pawlab.Experiment("three_tries", [True, False, False])
        >>> pawlab.pool([pawlab.share(tries, "Mia"), pawlab.share(tries, "Tom")])
        Your class: 6 results for “three tries”, from 2 learners
        Group     Tries  Yes  Share
        Everyone      6    2  33.3%
    """
    one_each = true_or_false("one_each", one_each)
    if if_blank is not None and not isinstance(if_blank, Pool):
        raise OptionError(f"if_blank must be a simulated_class(...), not {brief(if_blank)}.")
    wanted = _wanted(like)
    pages = pages_of(codes)
    if not pages:
        return Pool([], []) if if_blank is None else if_blank
    found = _located(pages)
    if not found:
        cause = (
            f"There is no code here. Paste codes that begin with {PREFIX}, "
            "or give the whole name of a file, such as 'answers.csv'."
        )
        return Pool([], [Problem(1, "no code", cause)])
    return _sorted_out(found, _setting(found, wanted), one_each)


def _wanted(like: Any) -> Setting | str | None:
    if like is None or isinstance(like, str):
        return like
    if isinstance(like, Experiment):
        return like.name
    return setting_of(game_of(like, "like must be a game, a table, an Experiment or its name"))


def _located(pages: list[Page]) -> _Located:
    every = ((page.sheet, found) for page in pages for found in find_codes(page.text))
    located = list(islice(every, MAX_CODES + 1))
    if len(located) > MAX_CODES:
        raise OptionError(f"There are too many codes: a pool holds at most {MAX_CODES:,}.")
    return located


def _setting(located: _Located, wanted: Setting | str | None) -> Setting | Trial:
    if isinstance(wanted, Setting):
        return wanted
    entries = [found.entry for _, found in located if found.entry and not found.entry.simulated]
    # A code pasted ten times has one vote.
    distinct = dict.fromkeys((entry._setting, entry._identity) for entry in entries)
    for setting, _ in Counter(setting for setting, _ in distinct).most_common():
        if wanted is None or (isinstance(setting, Trial) and setting.experiment == wanted):
            return setting
    return Trial(wanted or "", True)


def _sorted_out(located: _Located, setting: Setting | Trial, one_each: bool) -> Pool:
    entries: dict[int, Entry] = {}
    problems: dict[int, Problem] = {}
    results: dict[object, tuple[str, str]] = {}
    names: dict[str, str] = {}
    # A table's own code has no group, so of two codes for one game the labelled one counts.
    is_labelled = [bool(found.entry and found.entry.group) for _, found in located]
    for index in sorted(range(len(located)), key=lambda index: not is_labelled[index]):
        sheet, (line, text, entry) = located[index]
        if isinstance(entry, CodeError):
            problems[index] = Problem(
                line, entry.kind, f"The code {text[:12]}… {entry}.", "", sheet
            )
            continue
        if entry.simulated:
            kind, cause = "sample", f"{entry.name} shared a sample, which a bot played."
        elif entry._setting != setting:
            kind = "other rules"
            cause = f"{entry.name}'s code has other rules: {entry._setting}, not {setting}."
        elif entry._identity in results:
            kind, cause = "duplicate", _duplicate(entry, *results[entry._identity])
        elif one_each and tidy(entry.name) in names:
            kind = "second code"
            cause = f"{entry.name} has a code at {names[tidy(entry.name)]}, and only one counts."
        else:
            results[entry._identity] = entry.name, place_text(line, sheet)
            names[tidy(entry.name)] = place_text(line, sheet)
            entries[index] = entry
            continue
        problems[index] = Problem(line, kind, cause, entry.name, sheet)
    return Pool([entries[i] for i in sorted(entries)], [problems[i] for i in sorted(problems)])


def _duplicate(entry: Entry, name: str, place: str) -> str:
    if isinstance(entry, GameEntry):
        return f"{entry.name}'s game is a duplicate of the one that {name} shared at {place}."
    return (
        f"{entry.name}'s code is a duplicate of the one at {place}. "
        "If two learners have this name, one must add an initial and share again."
    )
