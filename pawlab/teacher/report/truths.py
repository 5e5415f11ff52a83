"""What each of the course's predictions turns out to be.

A figure that takes seconds to find is written down here, so that a live page never waits for it.
The tests work each of those out again.
"""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from pawlab.capers import starter_wins
from pawlab.course.lessons.am_i_due import questions as lesson04
from pawlab.course.lessons.could_it_be_luck import questions as lesson17
from pawlab.course.lessons.dig_or_deliver import questions as lesson09
from pawlab.course.lessons.do_notes_help import questions as lesson11
from pawlab.course.lessons.does_going_first_matter import questions as lesson08
from pawlab.course.lessons.follow_the_scent import questions as lesson10
from pawlab.course.lessons.how_far_from_average import questions as lesson13
from pawlab.course.lessons.lucky_dog import questions as lesson03
from pawlab.course.lessons.take_the_card import questions as lesson07
from pawlab.course.lessons.why_not_add import questions as lesson02
from pawlab.course.lessons.will_i_find_a_one import questions as lesson01

PERFECT_MEMORY_TURNS, BEST_TURNS_WITH_SEVEN, BEST_REPLY_WINS = 9.334, 6.707, 0.5443


class Truth(NamedTuple):
    value: float | str | None
    """A number, the key of an option, or None where there is no single truth."""
    source: str
    """A sentence on where it comes from, or on why there is none."""
    label: str = "Exact"


UNKNOWN = Truth(None, "This prediction is your own, so pawlab does not know how it turns out.")


def _exact(value: Fraction | float | str, source: str) -> Truth:
    return Truth(value if isinstance(value, str) else float(value), source)


def _simulated(value: float | str, source: str) -> Truth:
    return Truth(value, source, "Simulated")


@cache
def truths() -> dict[str, Truth]:
    die, wait = (1, 2, 3), lesson04.BAD_DAY
    take, leave = map(lesson07.turns_after, (lesson07.KNOWN_TWO, lesson07.NEW_CARD))
    dig, deliver = lesson09.dig_again_pays(), lesson09.deliver_pays()
    club = lesson17.share_of_splits(lambda gap: gap >= lesson11.club_gap())
    return {
        "cards_i_know": Truth(None, "There is no one truth: it depends on each learner's game."),
        "better_memory_wins": _simulated(0.71, "From 100,000 games between two such bots."),
        "find_a_one": _exact(lesson01.find(), "Four of the 36 cards are 1s."),
        "learners_like_tom": _exact(
            30 * lesson01.miss() ** 10, "This is the average for a class of thirty."
        ),
        "nine_flips": _exact(lesson02.finds_a_one(9), "It is 1 minus the chance of nine misses."),
        "prime_suspect": _exact(
            str(max(die, key=lesson03.lucky)), "This roll is the likeliest, but it is not certain."
        ),
        "rolled_a_one": _exact(lesson03.one_given_lucky(die), "From Bayes' rule."),
        "goldie_needs": _exact(1 / lesson04.FIND, "Her misses change nothing."),
        "i_need": _exact(lesson04.careful_wait(wait), "The four 1s are among 24 cards."),
        "turns_with_8_slots": _simulated(12.5, "The mean of 100,000 games."),
        "turns_with_36_slots": _exact(PERFECT_MEMORY_TURNS, "That is a perfect memory."),
        "fifis_turns": _simulated(13.7, "The mean of 100,000 games."),
        "tom_or_rex": _simulated(
            "Rex", "In simulations, Rex averages about 19 turns, and Tom about 21."
        ),
        "take_or_leave": _exact(
            "take" if take < leave else "leave",
            f"It is {float(take):.2f} turns after taking, and {float(leave):.2f} after leaving.",
        ),
        "best_average": _exact(BEST_TURNS_WITH_SEVEN, "From the solver."),
        "best_reply_wins": _exact(BEST_REPLY_WINS, "From the solver."),
        "starter_wins_quick_game": _exact(
            starter_wins("greedy", ranks=3),
            "That is for two greedy players with perfect memories. People may differ.",
        ),
        "six_by_luck": _exact(lesson08.chance_of(range(6, 11)), "From the binomial distribution."),
        "dig_or_deliver": _exact(
            "dig" if dig > deliver else "deliver",
            f"Digging pays {float(dig):.2f} points on average, and delivering {deliver}.",
        ),
        "points_for_digging": _exact(dig, "This is the expected payoff."),
        "mystery_is_blue": _exact(lesson10.blue_after_sniffing(), "From Bayes' rule."),
        "turns_saved": Truth(None, "Nobody knows. The class's own experiment will estimate it."),
        "socks_seem_to_work": _simulated(0.30, "From 100,000 classes of forgetful bots."),
        "rosette_dog": _simulated(
            "Dash", "Dash wins one in 18% of simulated games, and Nell in 8%."
        ),
        "typical_distance": _exact(
            lesson13.standard_deviation(lesson13.DASHS_DIE),
            "This is the standard deviation. The mean distance, 1.5, is a fair answer too.",
        ),
        "bolts_turns": _simulated(28.7, "The mean of 10,000 games."),
        "games_to_settle": Truth(
            40_000,
            "There is no one truth: it depends on the margin that you want. The lesson's judge "
            "wants 0.5%.",
            "The judge",
        ),
        "peeking_convicts": _exact(0.1844, "Luck gets seven looks."),
        "top_bowl_at_the_end": _simulated(3.5, "The mean of 10,000 games between two bots."),
        "bowl_to_back": _simulated("1 point", "It averages 4.2 points in 10,000 games of bots."),
        "club_luck_guess": _exact(club, "Counted over the 20 ways to split the club."),
    }
