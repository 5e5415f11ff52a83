"""Each kind's answer by listing outcomes or playing the rules, with none of pawlab's code.

A function has its kind's name, and is given the kind's own variables of the names that it asks for.
"""

import statistics
from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product


def mean(values):
    values = list(values)
    return Fraction(sum(values), len(values))


def one_flip(cards, target):
    return mean(card == target for card in cards)


def share_of_tries(seen, target):
    return one_flip(seen, target)


def every_try_misses(cards, target, tries):
    return mean(target not in seen for seen in product(cards, repeat=tries))


def at_least_one(cards, target, flips):
    return mean(target in hand for hand in combinations(cards, flips))


def every_flip_misses(cards, target, flips):
    return mean(target not in hand for hand in combinations(cards, flips))


def roll_then_flip(cards, target, die):
    return mean(at_least_one(cards, target, roll) for roll in die)


def given_in_a_table(lucky, unlucky, roll, is_roll_known):
    rolls = [
        (side == roll, counts is lucky)
        for counts in (lucky, unlucky)
        for side, times in enumerate(counts, 1)
        for _ in range(times)
    ]
    return mean(all(one) for one in rolls if one[0 if is_roll_known else 1])


def given_a_clue(cards, limit, parity):
    return mean(("even", "odd")[card % 2] == parity for card in cards if card > limit)


def lucky_dog_on_a_two(cards):
    return mean(set(hand) == {1, 2} for hand in permutations(cards, 2))


def after_some_misses(total, ones, misses, forgets):
    cards = [0] * (total - ones) + [1] * ones
    return mean(cards if forgets else cards[misses:])


def wait(cards, hits):
    """The sum over every length of a hunt that forgets, as far as a float can tell."""
    chance = hits / cards
    return sum(flips * chance * (1 - chance) ** (flips - 1) for flips in range(1, 600))


@cache
def first_find(cards, hits):
    return mean(places[0] + 1 for places in combinations(range(cards), hits))


def forgetful_wait(cards, target):
    return wait(len(cards), cards.count(target))


def careful_wait_from_here(total, misses):
    return first_find(total - misses, 4)


def expected_roll(die):
    return statistics.fmean(die)


def expected_turns(turns):
    return statistics.fmean(turns)


def expected_biscuits(cards, target, prize, rest):
    return statistics.fmean([prize if card == target else rest for card in cards])


def useful_card_in_the_slot(total, copies):
    return wait(total - 1, copies) + wait(1, 1)


def useless_card_in_the_slot(total, copies):
    return wait(total - 1, copies) + wait(total - 2, copies)


def slot_that_starts_empty(total, ones):
    return statistics.fmean(1 if n < ones else 1 + wait(total - 1, ones) for n in range(total))


def one_step_back(cards, needed):
    return first_find(len(cards), cards.count(needed))


def best_later_choice(cards, choices):
    plans = (dict(zip(choices, plan, strict=True)) for plan in product(*choices.values()))
    return min(mean(plan[card] for card in cards) for plan in plans)


def tail_of_a_fair_game(games, wins, is_high):
    totals = map(sum, product((0, 1), repeat=games))
    return mean(total >= wins if is_high else total <= wins for total in totals)


def exactly_so_many(die, target, rolls, times):
    return mean(seen.count(target) == times for seen in product(die, repeat=rolls))


def suspicious_rolls(die, target, rolls):
    return mean(seen.count(target) >= rolls - 1 for seen in product(die, repeat=rolls))


def expected_payoff(unseen, pays):
    return statistics.fmean(map(pays.get, unseen))


def gain_from_digging(unseen, good, low, high, sure):
    return mean((high if color == good else low) - sure for color in unseen)


def break_even(low, sure, high):
    bags = ((good, size) for size in count(1) for good in range(size + 1))
    return next(Fraction(g, n) for g, n in bags if g * high + (n - g) * low == n * sure)


def color_after_a_sniff(left, color, other):
    """Over every set of backs that the two colors may have left."""
    backs = [combinations(set(left) - {one}, left[one]) for one in (color, other)]
    found = [(other in mine, color in theirs) for mine, theirs in product(*backs)]
    return Fraction(sum(mine for mine, _ in found), sum(map(sum, found)))


def rex_barks(unseen, color, true, false):
    sniffs = product(unseen, range(10))
    return mean(bone == color for bone, n in sniffs if n < (true if bone == color else false))


def which_die(first, second, roll):
    return mean(die is first for die in (first, second) for side in die if side == roll)


def gap_of_means(notes, without):
    return mean(theirs - mine for mine, theirs in product(notes, without))


def luck_of_the_hat(club, drawn, best):
    return mean(set(best) <= set(group) for group in combinations(club, drawn))


def standard_deviation(turns):
    return statistics.pstdev(turns)


def variance_of_games(turns):
    return statistics.pvariance(turns)


def deviations_from_the_mean(middle, deviation, turns):
    return statistics.NormalDist(middle, deviation).zscore(turns)


def margin_of_a_trial(figure):
    return sum(wins for _, wins in figure.rows) ** -0.5


def end_of_the_interval(figure, end):
    (_, wins), (_, losses) = figure.rows
    games = wins + losses
    ends = wins / games - games**-0.5, wins / games + games**-0.5
    return min(ends) if end == "low" else max(ends)


def games_for_a_margin(games, times):
    return next(more for more in count(games) if more**-0.5 <= games**-0.5 / times + 1e-12)


def worth_after_a_refill(deal, space, color):
    yard = list(deal)
    assert yard[space - 1].endswith("bone")
    yard[space - 1] = yard.pop()
    return 5 - [card for card in yard if card.endswith("bowl")].index(f"{color} bowl")


def expected_worth_of_a_bowl(ends):
    return statistics.fmean(ends)


def expected_worth_of_a_bone(order, colors):
    return mean(5 - order.index(color) for color in colors)


def p_value_from_shuffles(counts, seen):
    assert min(counts.values()) >= 0
    return mean(gap >= seen for gap, times in counts.items() for _ in range(times))


def exact_p_value(notes, without):
    everyone = {*notes, *without}
    gaps = (gap_of_means(pair, everyone - set(pair)) for pair in combinations(everyone, 2))
    return mean(gap >= gap_of_means(notes, without) for gap in gaps)


def somebody_is_fooled(tests, one_in):
    lists = (one for one in product((0, 1), repeat=tests) if any(one))
    return Fraction(sum((one_in - 1) ** one.count(0) for one in lists), one_in**tests)
