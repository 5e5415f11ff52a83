"""The four diagrams, and what later cells can read from each."""

from fractions import Fraction
from typing import Any

from pawlab.diagrams.models.tree_work import ROOT
from pawlab.diagrams.models.tries import Result
from pawlab.diagrams.presenters.area import AreaPresenter
from pawlab.diagrams.presenters.sampler import SamplerPresenter
from pawlab.diagrams.presenters.space import SpacePresenter
from pawlab.diagrams.presenters.tree import TreePresenter
from pawlab.diagrams.widget import Diagram


class SampleSpace(Diagram):
    """Outcomes to mark. Make one with `diagrams.sample_space`."""

    _presenter: SpacePresenter

    @property
    def outcomes(self) -> list[Any]:
        """Every outcome: a card for one flip, and a tuple of cards for more."""
        space = self._presenter.space
        return [space.outcome(n) for n in range(space.total)]

    @property
    def events(self) -> dict[str, list[Any]]:
        """Each event's outcomes by its name, with "both" and "either" if there are two."""
        space = self._presenter.space
        return {name: [*map(space.outcome, sorted(it))] for name, it in space.events().items()}

    @property
    def chances(self) -> dict[str, Fraction]:
        """The chance of each of `events`."""
        space = self._presenter.space
        return {name: space.chance(marked) for name, marked in space.events().items()}

    @property
    def marked(self) -> list[Any]:
        """The outcomes of the first event."""
        return next(iter(self.events.values()))

    @property
    def chance(self) -> Fraction:
        """The chance of the first event."""
        return next(iter(self.chances.values()))


class Tree(Diagram):
    """Branches to fill in. Make one with `diagrams.tree`."""

    _presenter: TreePresenter

    @property
    def picked(self) -> list[tuple[str, ...]]:
        """The labels along each path whose end is picked."""
        work = self._presenter.work
        paths = (path for path in work.leaves if path in work.picked)
        return [tuple(step.label for step in work.steps(path)) for path in paths]

    @property
    def chance(self) -> Fraction:
        """The picked ends, added up."""
        return self._presenter.work.total()

    @property
    def value(self) -> Fraction | None:
        """The expected value at the start. None until it has been worked out."""
        work = self._presenter.work
        return work.value(ROOT) if work.has_payoffs and work.has_value(ROOT) else None

    @property
    def done(self) -> bool:
        """Whether every branch is open and every blank is filled in."""
        return self._presenter.work.is_done


class Area(Diagram):
    """A two-way picture. Make one with `diagrams.area`."""

    _presenter: AreaPresenter

    @property
    def counts(self) -> dict[str, dict[str, int | Fraction]]:
        """The table, as `[row][column]`. It holds chances if counts would be in the millions."""
        table = self._presenter.table
        number = int if table.has_counts else Fraction
        return {r: {c: number(table.weight(r, c)) for c in table.columns} for r in table.rows}

    @property
    def given(self) -> str | None:
        """The name of the row or column that is picked."""
        given = self._presenter.given
        return self._presenter.table.name(given) if given else None

    @property
    def chances(self) -> dict[str, Fraction]:
        """The conditional chances. Empty until a row or column is picked."""
        given = self._presenter.given
        return self._presenter.table.chances(given) if given else {}


class Sampler(Diagram):
    """Tries that pile up. Make one with `diagrams.sampler`."""

    _presenter: SamplerPresenter

    @property
    def results(self) -> list[Result]:
        """What each try gave, in order."""
        return list(self._presenter.tally.results)

    @property
    def tries(self) -> int:
        return len(self._presenter.tally.results)

    @property
    def mean(self) -> float | None:
        """The mean of the results. None before the first try."""
        mean = self._presenter.tally.mean
        return None if mean is None else float(mean)

    @property
    def share(self) -> float | None:
        """The share of tries that gave True, or that reached the mark if there is one."""
        tally = self._presenter.tally
        if tally.mark is not None and tally.results:
            return tally.as_big / len(tally.results)
        return self.mean if tally.is_yes_or_no else None
