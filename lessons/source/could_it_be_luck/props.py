"""Could it be luck?"""

from collections import Counter
from numbers import Real
from statistics import fmean
from typing import TYPE_CHECKING

from pawlab.charts.basic import histogram
from pawlab.charts.chart import Chart, chart_of
from pawlab.charts.plot import DOTS_BASE, Axis, Dots, Levels, Plot
from pawlab.lesson.props import Lesson
from pawlab.notebook.exercises import exercise_for
from pawlab.notebook.message_box import MessageBox
from pawlab.notebook.reveals import Reveal
from pawlab.sharing.compare import compare
from pawlab.sharing.pools.class_results import ClassResults
from pawlab.sharing.pools.pool import Pool
from pawlab.support.errors import OptionError
from pawlab.support.words import brief

from ..do_notes_help import props as lesson11
from ..do_notes_help.props import NO_NOTES, NOTES
from ..do_notes_help.questions import club_gap
from ..does_going_first_matter.props import numbers_in
from .questions import (
    FALSE_ALARM,
    gaps_of_splits,
    share_as_big,
    share_of_splits,
)

if TYPE_CHECKING:
    from pawlab.widgets.cards.pooling import PoolCard

_BORROWED_TURNS = 12


class Props(Lesson):
    _class: "PoolCard | None" = None

    def pool(self) -> "PoolCard":
        """Your class's games from lesson 11, with your own and the codes that you pasted there."""
        like, pretend, chart = lesson11.solo(), lesson11.pretend_class, lesson11.groups_chart
        self._class = self._earlier_codes_pool(11, like, pretend, chart, (NOTES, NO_NOTES))
        return self._class

    def my_turns(self) -> int:
        """The turns of the game that you added in lesson 11, or else of your first, or a sample."""
        if added := ClassResults(self._opened, lesson11.solo(), earlier_lesson=11).own:
            return added.values[0]
        if game := lesson11.first_solo(self._earlier_games(11)):
            advice = "Open Lesson 11, and press “Add my result to the class”."
            MessageBox("near", "You have not added your game to the class.", (advice,))._show()
            return game.turns
        advice = f"That is fine: borrow a sample game of {_BORROWED_TURNS} turns."
        MessageBox("plain", "Your workbook has no game from lesson 11.", (advice,))._show()
        return _BORROWED_TURNS

    def verdict(self, p_value: float, gaps: list[float], real_gap: float) -> Chart | MessageBox:
        """Chart the shuffled gaps beside the real one, and say what the p-value means."""
        gaps = numbers_in("gaps", gaps)
        if not isinstance(real_gap, Real):
            raise OptionError(f"real_gap must be a number, not {brief(real_gap)}.")
        share = share_as_big(gaps, real_gap)
        is_right = isinstance(p_value, Real) and abs(p_value - share) < 0.005
        # An untouched function gives 0, which may happen to be the p-value.
        if not is_right or exercise_for("share_as_big").progress.best != "right":
            advice = "Finish Exercise 1, then run this cell again."
            return MessageBox("plain", "The verdict needs your function.", (advice,))
        pool = self._class.pool if self._class else None
        if pool is None or abs(_gap(pool) - real_gap) > 1e-9:
            advice = "Run the cells again, from the one that works out real_gap down to this one."
            return MessageBox("near", "That is not the gap of the class above.", (advice,))
        is_significant = share <= float(FALSE_ALARM)
        verdict = "significant" if is_significant else "not significant"
        title = f"{pool.label}: p-value {_percent(share, len(gaps))}, {verdict}"
        marks = {"Real gap": real_gap}
        chart = histogram(
            gaps, title, "Gap after a shuffle (turns)", "Share of shuffles", marks=marks
        )
        matched = round(share * len(gaps))
        chart.caveats.append(f"Luck did as well in {matched:,} of {len(gaps):,} shuffles.")
        if not matched:
            chart.caveats.append("It is not impossible, only too rare to show up in these.")
        if real_gap <= 0:
            chart.caveats.append("The players with notes were no quicker in these games.")
        elif is_significant:
            chart.caveats.append("Luck alone is a poor explanation of this gap.")
        else:
            chart.caveats.append("Luck alone could well have made this gap.")
        if pool.simulated:
            chart.caveats.append("These players are bots, so this tells us nothing about people.")
        return chart

    def show_splits(self) -> Reveal:
        """Draw the club's gap for every draw from the hat, after your prediction."""
        return self._after("club_luck_guess", show=_splits_chart)

    def compare_club(self, gaps: list[float]) -> Reveal:
        """Chart how often these gaps were as big as the club's, after Exercise 2."""
        as_big = [gap >= club_gap() for gap in numbers_in("gaps", gaps)]

        def chart() -> Chart:
            return compare(
                "How often does the hat alone match the club's gap?",
                prediction="club_luck_guess",
                simulated=as_big,
                exact=share_of_splits(lambda gap: gap >= club_gap()),
            )

        return self._after("club_luck_guess", "club_by_luck", show=chart)

    def bot_class(self, players: int) -> tuple[list[int], list[int]]:
        """The turns of this many bots with notes, and of as many forgetful ones without."""
        return lesson11.bot_turns(NOTES, players), lesson11.bot_turns(NO_NOTES, players)


def _gap(pool: Pool) -> float:
    return fmean(pool.groups[NO_NOTES]) - fmean(pool.groups[NOTES])


def _percent(share: float, shuffles: int) -> str:
    least = max(0.001, 3 / shuffles)
    return f"below {least:.1%}" if share < 0.001 and least < 1 else f"about {share:.1%}"


def _splits_chart() -> Chart:
    piles = sorted(Counter(map(float, gaps_of_splits())).items())
    dots = tuple((gap, DOTS_BASE + 0.18 * n) for gap, count in piles for n in range(count))
    real = Levels("The club's real gap", (float(club_gap()),), 0, upright=True)
    layers = real, Dots(0, dots, 0, 0, "no gap")
    x, y = Axis("Gap (turns)"), Axis("", ("Draws",))
    plot = Plot("A dot for every draw from the hat", x, y, layers, height=140)
    return chart_of(plot, ["Gap", "Draws"], [(f"{gap:.2f}", count) for gap, count in piles])
