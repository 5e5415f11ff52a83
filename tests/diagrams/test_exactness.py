"""Every diagram's numbers, against counting every case or playing every deal."""

import random
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

import pawlab
from pawlab import capers, diagrams, dig
from pawlab.diagrams.models.tries import Tally

DECK = [1, 1, 2, 2, 3, 3]
pytestmark = pytest.mark.usefixtures("as_a_new_notebook")
each_draw = pytest.mark.parametrize("flips, replace", list(product([1, 2, 3], [False, True])))


def draws(flips, replace):
    return list(product(DECK, repeat=flips) if replace else permutations(DECK, flips))


def shares(cases):
    counts = Counter(cases)
    return {case: Fraction(count, counts.total()) for case, count in counts.items()}


def ends(tree):
    work = tree._presenter.work
    return {tuple(step.label for step in work.steps(p)): work.chance(p) for p in work.leaves}


def views(seed):
    game, luck = pawlab.new_game("capers", 2, seed, ranks=4, copies=2), random.Random(seed)
    while not game.is_over:
        yield game.view()
        game.play(luck.choice(game.legal_moves))


@each_draw
def test_a_deck(flips, replace):
    cases = draws(flips, replace)
    found = shares(1 in cards for cards in cases)[True]
    events = {"A 1": lambda *cards: 1 in cards, "Ends in 2": lambda *cards: cards[-1] == 2}
    space = diagrams.sample_space(DECK, flips, replace=replace, events=events)
    assert space.chance == found
    assert len(space.events["both"]) == sum(1 in c and c[-1] == 2 for c in cases)
    assert len(space.events["either"]) == sum(1 in c or c[-1] == 2 for c in cases)
    assert ends(diagrams.tree(DECK, flips, replace=replace)) == shares(
        tuple(map(str, cards)) for cards in cases
    )
    paths = [tuple("Find 1" if card == 1 else "Miss" for card in cards) for cards in cases]
    assert ends(diagrams.tree(DECK, flips, find=1, replace=replace)) == shares(paths)
    stopped = (p[: p.index("Find 1") + 1] if "Find 1" in p else p for p in paths)
    assert ends(diagrams.tree(DECK, flips, find=1, replace=replace, stop=True)) == shares(stopped)
    sampler = diagrams.sampler(DECK, flips, find=1, replace=replace, tries=5000)
    assert sampler._presenter.trial.exact == found
    assert sampler.share == pytest.approx(found, abs=0.03)


@pytest.mark.parametrize("replace", [False, True])
def test_a_decks_area(replace):
    counts = diagrams.area(DECK, replace=replace).counts
    for (first, second), count in Counter(draws(2, replace)).items():
        assert counts[f"First: {first}"][f"Second: {second}"] == count


def test_the_first_roll_against_playing_every_deal():
    rolls = []
    for deal, roll in product(set(permutations(DECK)), (1, 2)):
        game = pawlab.new_game("capers", 1, deal=deal, die=[1, 2], rolls=[roll])
        start = game.view()
        steps = [game.play(move) for move in ["roll", "flip 0", "flip 1"][: roll + 1]]
        rolls.append((roll, steps[-1].lucky_dog, steps[-1].scores[0] > 0))
    for clue, column, n in (("lucky dog", "Lucky Dog", 1), ("collect", "Collects", 2)):
        wanted = shares(f"Roll {case[0]}" for case in rolls if case[n])
        chances = diagrams.area(start, clue, given=column).chances
        assert {name: chance for name, chance in chances.items() if chance} == wanted


@pytest.mark.parametrize("seed", range(3))
def test_views_agree_with_the_odds(seed):
    for view in list(views(seed))[:40]:
        paths = ends(diagrams.tree(view))
        assert sum(paths.values()) == 1
        found = sum(chance for path, chance in paths.items() if path[-1] != "Miss")
        assert diagrams.sampler(view, tries=5)._presenter.trial.exact == found
        assert view.collected_this_roll or found == capers.chance_to_collect(view)
        rows = diagrams.area(view).counts.values()
        lucky = Fraction(sum(r["Lucky Dog"] for r in rows), sum(sum(r.values()) for r in rows))
        assert lucky == capers.chance_of_lucky_dog(view)
        assert Counter(diagrams.sample_space(view).outcomes) == +Counter(view.unknown_counts)


def test_a_scent_agrees_with_the_odds():
    game = pawlab.new_game("dig", seed=3, scents=True)
    for _ in range(40):
        view = game.view()
        for space in view.bones[:2]:
            picture = diagrams.area(view, space=space)
            if picture.counts:
                picture._presenter.act("column:0")
                assert picture.chances == dig.bone_chances(view, space)
        game.play(dig.fetch(view)[0])


@pytest.mark.parametrize("name", ["sample_space", "tree", "area", "sampler"])
def test_the_hidden_cards_change_nothing(name):
    deals = [pawlab.new_game("capers", 1, seed).view() for seed in (1, 2)]
    first, second = (getattr(diagrams, name)(view)._still() for view in deals)
    assert first == second


def test_working_backward():
    bet = {"Win": (1 / 3, diagrams.decision({"Stay": 3, "Go": 9})), "Lose": ("2/3", -3)}
    assert diagrams.tree(bet, filled=True).value == 1
    assert diagrams.tree(bet, filled=True, best="lowest").value == -1


def test_a_tally_stays_small_and_loses_no_try():
    tally, luck = Tally(Fraction(1)), random.Random(1)
    for _ in range(100_000):
        tally.add(luck.gauss(0, 1))
    assert len(tally.heap) <= 1500
    assert len(tally.trail) < 300
    assert tally.heap.total() == 100_000
    assert tally.as_big == sum(result >= 1 for result in tally.results)
