"""Deciding which of a class's codes count."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice
from statistics import median_low
from typing import Any, NamedTuple

from pawlab.course.listing import installed_course
from pawlab.games.engine.catalog import GAMES
from pawlab.games.engine.game import game_of, new_game
from pawlab.games.engine.players import PERSON
from pawlab.notebook.open_lesson import NOTEBOOK
from pawlab.sharing.codes.code_format import HEAD, PREFIX, CodeError
from pawlab.sharing.codes.entries import (
    Entry,
    Experiment,
    GameEntry,
    Setting,
    Trial,
    experiment_entry,
    setting_of,
)
from pawlab.sharing.pools.code_search import Found, find_codes, lines_around, lines_of
from pawlab.sharing.pools.export_reading import Page, pages_of
from pawlab.sharing.pools.pool import Pool, Problem, place_text
from pawlab.sharing.pools.typed_results import form_from, with_rows
from pawlab.sharing.rows.reading import Reading, read_rows
from pawlab.sharing.same_rules import under
from pawlab.support.arguments import true_or_false
from pawlab.support.errors import OptionError
from pawlab.support.words import brief, counted, tidy

MAX_CODES = 20_000

# Where sizes differ anyway, a code is odd only if it would outweigh several learners.
_TIMES_USUAL, _MORE_THAN_USUAL = 5, 25

Located = list[tuple[Page, Found]]
_Rules = Setting | Trial | str


class _Counted(NamedTuple):
    name: str
    place: str
    is_vouched: bool


class Norms(NamedTuple):
    """What a class's codes have in common beyond their rules, so that an odd one stands out."""

    needs_group: bool = False
    usual_tries: int = 0
    """0 if any number will do."""
    is_exact: bool = False
    groups: Collection[str] = ()
    """The only ones that count, if they are known."""

    def oddity(self, entry: Entry) -> tuple[str, str] | None:
        """A problem's kind and cause."""
        if self.needs_group and not entry.group:
            return "no group", f"{entry.name}'s code has no group: it may be another lesson's."
        if self.groups and entry.group not in self.groups:
            # The label is whatever one learner typed, so it is not repeated.
            return "other group", f"{entry.name}'s code has a group that the class does not."
        tries, usual = len(entry.values), self.usual_tries
        is_huge = tries > max(_TIMES_USUAL * usual, usual + _MORE_THAN_USUAL)
        if usual and (tries != usual if self.is_exact else is_huge):
            has = counted(tries, "try", "tries")
            return "odd size", f"{entry.name}'s code has {has}, where {usual} is usual."
        return None


def pool(
    codes: Any = "",
    *,
    like: Any = None,
    one_each: bool = False,
    if_blank: Pool | None = None,
    any_size: bool = False,
) -> Pool:
    """A class's codes and typed rows, such as "Mia, 14". What does not count is in `.problems`.

    Args:
        codes: Pasted text, a list of codes or rows, or the name of a text, CSV, TSV, xlsx or docx
            file, a notebook, or a folder or zip of those.
        like: A game, a table or an `Experiment`, or the name of a game or an experiment. Only
            codes with its rules count. By default those are the commonest rules. It also says
            what typed rows mean.
        one_each: True counts only the first code or row of each name.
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
    is_an_experiment = isinstance(like, Experiment)
    wanted = _wanted(under(NOTEBOOK.lesson.table_rules(), like) if is_an_experiment else like)
    pages = pages_of(codes)
    if not pages:
        return Pool([], []) if if_blank is None else if_blank
    every = ((page, one) for page in pages for one in find_codes(page.text))
    if len(found := list(islice(every, MAX_CODES + 1))) > MAX_CODES:
        raise OptionError(f"There are too many codes: a pool holds at most {MAX_CODES:,}.")
    setting, entries = _setting(distinct := _without_echoes(found), wanted)
    coded = _sorted_out(
        distinct, setting, norms := _norms_of(entries, if_blank, any_size), one_each
    )
    readings = _readings(pages, found, coded or if_blank or _own(like), wanted, norms.is_exact)
    result = with_rows(coded, [(page.sheet, reading) for page, reading in readings], one_each)
    fruitful = {page.file for page, _ in found} | {at.file for at, it in readings if it.entries}
    result.problems += _files_without_codes(pages, fruitful)
    if not (result or result.problems):
        cause = (
            f"There is no code or result here. Paste codes that begin with {PREFIX}, type rows "
            "such as 'Mia, 14', or give the whole name of a file, such as 'answers.csv'."
        )
        result.problems.append(Problem(1, "no code", cause))
    return result


def _own(like: object) -> Pool:
    """An experiment with tries shows what a row is like."""
    tries = under(NOTEBOOK.lesson.table_rules(), like) if isinstance(like, Experiment) else None
    return Pool([experiment_entry(tries, "", "", False)] if tries else [], [])


def _readings(
    pages: list[Page], found: Located, model: Pool, wanted: Setting | str | None, is_exact: bool
) -> list[tuple[Page, Reading]]:
    """Beside files or sheets with codes, one with none is more likely a class list or marks."""
    codes: dict[int, list[Found]] = {}
    for page, one in found:
        codes.setdefault(id(page), []).append(one)
    pages = [it for it in pages if it.signed is None and it.added is None and it.text.strip()]
    if not (pages := [page for page in pages if id(page) in codes or not found]):
        return []
    for name, game in GAMES.items():
        if wanted in (name, tidy(game.title)):
            wanted = setting_of(new_game(name, game.seats[0], 0))
    coded = [lines_of(codes.get(id(page), ())) for page in pages]
    form = form_from(model, wanted or "results", pages[0].text, coded[0])
    form = replace(form, is_fixed=is_exact and form.tries > 0)
    readings = [(it, read_rows(it.text, form, at)) for it, at in zip(pages, coded, strict=True)]
    if sum(len(reading.entries) for _, reading in readings) > MAX_CODES:
        raise OptionError(f"There are too many rows: a pool holds at most {MAX_CODES:,}.")
    return readings


def class_of(found: Located, like: object, groups: Collection[str]) -> Pool:
    """One code for each learner, in an experiment that has just these groups, or none."""
    if not groups:
        found = [
            (page, one._replace(content=replace(one.entry, group="")) if one.entry else one)
            for page, one in found
        ]
    setting, entries = _setting(found, _wanted(like))
    norms = _norms_of(entries, None, False)._replace(needs_group=bool(groups), groups=groups)
    return _sorted_out(found, setting, norms, one_each=True)


def _wanted(like: Any) -> Setting | str | None:
    if isinstance(like, Setting | Trial):
        return like if isinstance(like, Setting) else like.experiment
    if like is None or isinstance(like, str):
        return None if like is None else tidy(like) or None
    if isinstance(like, Experiment):
        return like.name
    return setting_of(game_of(like, "like must be a game, a table, an Experiment or its name"))


def _files_without_codes(pages: list[Page], fruitful: set[str]) -> list[Problem]:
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
    split = cache(lambda text: text.split("\n"))
    # A table's own code has no group, so of two codes for one game the labelled one counts.
    is_labelled = [bool(found.entry and found.entry.group) for _, found in located]
    for index in sorted(range(len(located)), key=lambda index: not is_labelled[index]):
        page, (line, text, entry, _) = located[index]
        if isinstance(entry, CodeError):
            cause = f"The code {text[:12]}… {entry}."
            around = lines_around(split(page.text), line) if line and page.text else ()
            problems[index] = Problem(line, entry.kind, cause, "", page.sheet, around)
            continue
        if entry.simulated:
            kind, cause = "sample", f"{entry.name} shared a sample, which a bot played."
        elif entry._setting != setting:
            kind = "other rules"
            cause = f"{entry.name}'s code has other rules: {entry._setting}, not {setting}."
        elif cause := _duplicate(entry, page, results.get(entry._identity, [])):
            kind = "duplicate"
        elif oddity := norms.oddity(entry):
            kind, cause = oddity
        elif one_each and tidy(entry.name) in names:
            kind = "second code"
            cause = f"{entry.name} has a code at {names[tidy(entry.name)]}, and only one counts."
        else:
            place = names[tidy(entry.name)] = place_text(line, page.sheet)
            taken = _Counted(entry.name, place, page.is_vouched)
            results.setdefault(entry._identity, []).append(taken)
            entries[index] = entry
            continue
        problems[index] = Problem(line, kind, cause, entry.name, page.sheet)
    return Pool([entries[i] for i in sorted(entries)], [problems[i] for i in sorted(problems)])


def _duplicate(entry: Entry, page: Page, alike: list[_Counted]) -> str:
    """Which code this one repeats, if any. Two learners with one deal may make the same moves."""
    is_alone = isinstance(entry, GameEntry) and entry.players.count(PERSON) == 1
    for name, place, is_vouched in alike:
        one, two = tidy(entry.name), tidy(name)
        # A seed ignores spaces, so Dana and Dan A are dealt the same cards.
        share_a_seed = one != two and one.replace(" ", "") == two.replace(" ", "")
        if is_alone and (share_a_seed or page.is_vouched or is_vouched):
            continue
        if isinstance(entry, GameEntry):
            return f"{entry.name}'s game is a duplicate of the one that {name} shared at {place}."
        return (
            f"{entry.name}'s code is a duplicate of the one at {place}. "
            "If two learners have this name, one must add an initial and share again."
        )
    return ""


def _norms_of(entries: Sequence[Entry], model: Pool | None, any_size: bool) -> Norms:
    """From distinct entries with the same rules. A `model` class says whether there are groups."""
    groups = Counter(entry.group for entry in entries)
    ungrouped = groups.pop("", 0)
    if model:
        needs_group = all(entry.group for entry in model)
    else:
        needs_group = len(groups) > 1 or groups.total() > ungrouped
    if any_size or not entries or not isinstance(trial := entries[0]._setting, Trial):
        return Norms(needs_group)
    sizes = [len(entry.values) for entry in entries]
    usual = median_low(sizes)
    is_agreed = sizes.count(usual) >= max(3, len(sizes) * 3 / 4)
    return Norms(needs_group, usual, is_agreed and not is_open_ended(trial.experiment))


def is_open_ended(experiment: str) -> bool:
    name = experiment.partition(" ")[0]  # Changed rules follow it.
    return any(name == it.open_ended for it in installed_course())


def agreed_groups(
    entries: Sequence[Entry], listed: Iterable[Iterable[str]] = (), own: str = ""
) -> frozenset[str]:
    """For an experiment that does not say: those that two learners are in, or two cards `listed`.

    Anyone can type a label, so one learner's word is not enough.
    There are none unless most codes have a group, or the learner who is asking has their `own`.
    """
    members = {(tidy(entry.name), entry.group) for entry in entries}
    sizes = Counter(group for _, group in members if group)
    if not own and 2 * sizes.total() <= len(members):
        return frozenset()
    cards = Counter(group for groups in listed for group in set(groups))
    return frozenset(group for group, votes in (sizes | cards).items() if votes > 1) | {own} - {""}
