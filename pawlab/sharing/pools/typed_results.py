"""Putting typed rows together with a class's codes, and saying what was read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pawlab.sharing.codes.entries import AnyEntry, Setting, Trial, TypedEntry
from pawlab.sharing.pools.pool import Pool, Problem
from pawlab.sharing.rows.forms import RowForm
from pawlab.sharing.rows.reading import Reading, read_rows
from pawlab.support.words import tidy

_LINES_LOOKED_AT = 500


def outcome(entry: AnyEntry) -> object:
    """What a row and a code for one result have in common. "2 of 10" does not say which two."""
    return tidy(entry.name), entry.group, tuple(sorted(entry.values))


def with_rows(codes: Pool, readings: Iterable[tuple[str, Reading]], one_each: bool = False) -> Pool:
    """Each reading comes with its sheet. Every row counts, unless it repeats a learner's code."""
    entries, problems, other_words = list(codes), [], []
    unmatched, names = Counter(map(outcome, codes)), set(map(tidy, codes.names))
    for sheet, reading in readings:
        problems += [Problem(*one, sheet=sheet) for one in reading.unread]
        other_words += [Problem(n, "other words", it, sheet=sheet) for n, it in reading.other_words]
        for line, entry in reading.entries:
            if codes and entry._setting != codes[0]._setting:
                kind, cause = "other rules", f"This row is not for {codes[0]._setting}."
            elif unmatched and unmatched[its := outcome(entry)]:
                unmatched[its] -= 1
                kind = "duplicate"
                cause = (
                    f"{entry.name} has added this result already. "
                    "If two learners have this name, add an initial."
                )
            elif one_each and entry.name and tidy(entry.name) in names:
                kind, cause = "second code", f"{entry.name} has a result, and only one counts."
            else:
                names.add(tidy(entry.name))
                entries.append(entry)
                continue
            problems.append(Problem(line, kind, cause, entry.name, sheet))
    every = [*codes.problems, *problems]
    in_order = sorted(every, key=lambda one: (one.sheet, one.line)) if problems else every
    return Pool(entries, in_order, other_words)


def form_from(
    codes: Pool, wanted: Setting | str, sample: str, coded: Iterable[int] = ()
) -> RowForm:
    """Where no lesson says what a row means, the codes do, or else a sample of the rows."""
    if codes:
        sizes = Counter(len(entry.values) for entry in codes)
        usual = next(iter(sizes)) if len(sizes) == 1 else 0
        return RowForm(codes[0]._setting, tuple(filter(None, codes.groups)), usual)
    sample, lines = "\n".join(sample.split("\n", _LINES_LOOKED_AT)[:_LINES_LOOKED_AT]), set(coded)

    def read(form: RowForm) -> Sequence[TypedEntry]:
        return [entry for _, entry in read_rows(sample, form, lines).entries]

    settings = (
        [wanted] if isinstance(wanted, Setting) else [Trial(wanted, it) for it in (False, True)]
    )
    forms = (RowForm(setting, None) for setting in settings)
    form, entries = max(((it, read(it)) for it in forms), key=lambda pair: len(pair[1]))
    # A word after the result is a group only if most rows have one.
    has_groups = 2 * sum(bool(entry.group) for entry in entries) > len(entries) > 1
    labels = tuple(sorted({entry.group for entry in entries} - {""}))
    return replace(form, groups=labels if has_groups else ())
