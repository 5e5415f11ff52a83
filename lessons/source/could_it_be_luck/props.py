"""The pictures of shuffled gaps."""

from collections import Counter
from numbers import Real
from typing import Any

from pawlab import OptionError, Pool, reveal
from pawlab.charts import Chart, histogram
from pawlab.feedback import shown
from pawlab.props import Lesson, number_lines, numbers_in

from .questions import FALSE_ALARM, club_gap, gaps_of_splits, share_as_big


class Props(Lesson):
    def show_p_value(
        self, p_value: float, gaps: list[float], real_gap: float, everyone: Any
    ) -> Chart | str:
        """Chart the shuffled gaps beside the real one, and say what the p-value means.

        Args:
            p_value: The share of the gaps that are at least as big as the real one.
            gaps: A list of the gap after each shuffle.
            real_gap: The gap between the real groups.
            everyone: The pool that the groups came from, so that the chart says whose they are.
        """
        gaps = numbers_in("gaps", gaps)
        if not isinstance(real_gap, Real):
            raise OptionError(f"real_gap must be a number, not {shown(real_gap)}.")
        if not isinstance(pool := getattr(everyone, "pool", everyone), Pool):
            raise OptionError(f"everyone must come from pawlab.class_pool, not {shown(everyone)}.")
        share = share_as_big(gaps, real_gap)
        if not (isinstance(p_value, Real) and abs(p_value - share) < 0.005):
            return "The verdict needs a share_as_big that counts correctly. Mend it in Exercise 1."
        is_significant = share <= float(FALSE_ALARM)
        verdict = "significant" if is_significant else "not significant"
        title = f"{pool.label}: p-value {_percent(share, len(gaps))}, {verdict}"
        labels = "Gap after a shuffle (turns)", "Share of shuffles"
        chart = histogram(gaps, title, *labels, marks={"Real gap": real_gap})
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

    def show_splits(self) -> object:
        """Draw the club's gap for every draw from the hat, after your prediction."""
        return reveal(_splits_chart, after="club_luck_guess")


def _percent(share: float, shuffles: int) -> str:
    least = max(0.001, 3 / shuffles)
    return f"below {least:.1%}" if share < 0.001 and least < 1 else f"about {share:.1%}"


def _splits_chart() -> Chart:
    piles = sorted(Counter(map(float, gaps_of_splits())).items())
    dots = [(gap, 0.18 * n) for gap, count in piles for n in range(count)]
    return number_lines(
        "A dot for every draw from the hat",
        "Gap (turns)",
        {"Draws": {"dots": dots, "flag": (0, "no gap")}},
        [("Gap", "Draws"), *((f"{gap:.2f}", count) for gap, count in piles)],
        marks={"The club's real gap": float(club_gap())},
        height=140,
    )
