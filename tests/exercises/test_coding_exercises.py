"""The lessons' coding exercises, filled in as beginners do: nearly right, and right."""

import ast
import random
import re
import textwrap

import pytest
from pawlab.course.lessons.take_the_card.questions import earns_lucky_dog, lonely_fours

import pawlab
from pawlab.questions import Coding
from tests.lessons.catalog import by_lesson, folder
from tests.notebook.cells.cells import run_cell

CODING = {q.name: q for qs in by_lesson().values() for q in qs if isinstance(q, Coding)}
EARLIER_CELLS = """
import random
from fractions import Fraction
from math import sqrt
import numpy as np
deck = [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4
def hidden(view, color):
    return [bone.color for bone in view.unknown_cards].count(color)
def lowest_first(cards):
    return sorted(cards, key=lambda card: card.rank)
"""
ERROR = "error"
FIND = "\n    finds = finds + 1"
COUNT = "\n    count = count + 1"
FLIP = '\n    return f"flip {spot}"'
NEEDED = "if rank == view.needed:"
INSIDE = "\nreturn share - margin <= 0.5 <= share + margin"
MARGIN = "margin = 1 / sqrt(games)"
OTHER = "(4 - seen.count(other)) / unseen * 1 / 4"
BAYES = "weight / (weight + other_weight)"

# What fills the gaps, or a whole `def`; then the misconception, None for none, or ERROR.
NEAR_MISSES = {
    "share_of_ones": [
        ("if random.randint(1, 10) == 1:" + FIND, None),
        ("if random.randint(1, 8) == 1:" + FIND, None),
        ("if random.randint(1, 36) == 1:" + FIND, None),
        ("if random.choice(deck) != 1:" + FIND, None),
        ("if random.choice(deck):" + FIND, None),
        ("if random.choice == 1:" + FIND, None),
        ("if random.choice(deck) == '1':" + FIND, None),
        ("if random.choice(deck) == 1:\n    finds + 1", None),
        ("if random.choice(deck) == 1:\n    finds = +1", None),
        ("if random.choice(deck) == 1:" + FIND + "\n    tries = tries + 1", None),
        ("if random.choice(deck) == 1:" + FIND + "\nreturn finds / tries", None),
        ("finds = finds + 1 / 9", "A simulation is a formula"),
        ("def f(n): return sum(random.choice(deck) == 1 for _ in range(n))", "A count is not"),
        ("def f(n): return int(random.choice(deck) == 1)", "One try stands for all"),
        ("...\nif random.choice(dek) == 1:" + FIND, ERROR),
        ("if random.choice(dek) == 1:" + FIND + "\n...", ERROR),
    ],
    "chance_of_a_one": [
        ("32 / 36", "Drawing with replacement"),
        ("32 / (36 - gone)", "Only half"),
        ("(32 - gone) / 36", "The deck never shrinks"),
        ("32 - gone / 36 - gone", "The brackets"),
        ("(32 - gone) / 36 - gone", "The brackets"),
        ("4 / (36 - gone)", "The opposite"),
        ("(31 - gone) / (35 - gone)", None),
        ("(32 - flips) / (36 - flips)", None),
        ("(32 - gone) // (36 - gone)", None),
        ("(32 - Gone) / (36 - gone)", ERROR),
    ],
    "collected_something": [
        ("7 in cards", "The example"),
        ("cards == 1", None),
        ("'1' in cards", None),
        ("'True'", None),
        ("print(1 in cards)", None),
        ("1 in cards or 2 in cards", None),
        ("1 in cards[:2]", None),
        ("cards[0] == 1", "Only the first"),
        ("cards.count(1) == 1", "At least one"),
        ("1 not in cards", "The opposite"),
        ("cards in 1", ERROR),
        ("...\nreturn 1 in cards", None),
    ],
    "careful_hunt": [
        ("cards.remove", None),
        ("if card == 1:\n    cards.remove(card)", "Memory changes nothing"),
        ("cards = [c for c in cards if c != card]", "One miss rules out"),
        ("cards.append(card)", None),
        ("if len(cards) > 20:\n    cards.pop()", None),
        ("if len(cards) > 20:\n    cards.pop(card)", None),
        ("cards.remove(card)\nflips = flips + 1", None),
        ("cards.remove(card)\nreturn flips", None),
        ("cards.remove(card)\nbreak", None),
        ("def f(): return min(random.sample(range(36), 4))", None),
        ("def f(): return min(random.sample(range(36), 3)) + 1", None),
        ("cards = cards.remove(card)", ERROR),
        ("cards.remove(1)", ERROR),
        ("...\npets.remove(cat)", ERROR),
    ],
    "my_bot": [
        (NEEDED + '\n    return "flip spot"', "A name in quotes"),
        (NEEDED + '\n    return "flip {spot}"', "The f is missing"),
        (NEEDED + "\n    return spot", "A spot is not a move"),
        (NEEDED + '\n    return f"flip {rank}"', "A spot is mixed up"),
        ("if spot == view.needed:" + FLIP, "A spot is mixed up"),
        (NEEDED + FLIP + "\nelse:\n    return", "The loop gives up"),
        (
            NEEDED + FLIP + '\nelse:\n    return [f"flip {s}" for s in view.unknown_spots]',
            "The loop gives up",
        ),
        (
            NEEDED + FLIP + '\nelse:\n    return f"flip {random.choice(view.unknown_spots)}"',
            "The loop gives up",
        ),
        (NEEDED + FLIP + "\nelse:" + FLIP, "A known card"),
        (NEEDED + '\n    print(f"flip {spot}")', "Memory is not used"),
        ("if rank >= view.needed:" + FLIP, None),
        ("if rank == 5:" + FLIP, None),
        (NEEDED + '\n    return "flip 14"', None),
        ("if rank == needed:" + FLIP, ERROR),
        ("...\nif rank == view.neded:" + FLIP, ERROR),
    ],
    "my_memory": [
        ("card.rank >= needed", "A second copy"),
        ("card.rank >= needed and card not in numbers", None),
        ("card.rank > needed", "The needed number"),
        ("card.rank > needed and card.rank not in numbers", "The needed number"),
        ("card.rank not in numbers", "A collected number"),
        ("True", "A collected number"),
        ("card.rank == 5", None),
        ("card.rank == needed", "Only the next"),
        ("card.rank >= needed or card.rank not in numbers", "Or is used"),
        ("card.spot >= needed", "A spot is mixed"),
        ("card >= needed", ERROR),
        ("def f(cards, needed): print(cards)", ERROR),
    ],
    "earns_lucky_dog": [
        ("view.roll == 1", "Only a roll of 1"),
        ("view.flips_left == 1", "Lucky Dog needs only"),
        ("len(view.face_up) == 0", "Lucky Dog comes before"),
        ("view.flips_left == 1 or len(view.face_up) == 0", "Or is used"),
        ("view.flips_left == 0 and len(view.face_up) == 0", "The flip to come"),
        ("view.flips_left == 1 and view.face_up == 0", None),
        ("view.flips_left == 1 and len(view.face_up) <= 1", None),
        ("view.flips_left == 1 and len(view.face_up)", None),
        ("flips_left == 1", ERROR),
    ],
    "could_be_fair": [
        ("margin = 1 / games" + INSIDE, "Twice the games"),
        ("margin = sqrt(games)" + INSIDE, "Every record"),
        (MARGIN + "\nreturn share - margin <= share <= share + margin", "Every record"),
        ("margin = 1 / sqrt(wins)" + INSIDE, "Only the wins"),
        ("margin = 2 / sqrt(games)" + INSIDE, None),
        ("margin = 0.1" + INSIDE, None),
        (MARGIN + "\nreturn share - margin <= 0.5", "Luck only pushes"),
        (MARGIN + "\nreturn share == 0.5", "Any difference"),
        (MARGIN + "\nshare - margin <= 0.5 <= share + margin", None),
        (MARGIN + "\n...", None),
        ("...\n" + MARGIN + "\nreturn 2 <= x <= 7", ERROR),
    ],
    "nose": [
        (("1 / 4", OTHER, "weight"), "A weight is not"),
        (("1 / 4", OTHER, "other_weight / (weight + other_weight)"), "The opposite"),
        (("1 / 4", "weight", BAYES), "Two outcomes"),
        (("1 / 4", OTHER, "weight / weight + other_weight"), "The brackets"),
        (("1 / 4", OTHER, "weight / other_weight"), "Odds are given"),
        (("1 / 4", "1 - weight", BAYES), "A weight is not"),
        (("1 / 4", "(4 - seen.count(other)) / unseen", BAYES), "One likelihood"),
        (("1 / 4", "seen.count(other) / unseen * 1 / 4", BAYES), None),
        (("1 / 4", OTHER, "..."), None),
        (("1 / 4", "...", BAYES), ERROR),
    ],
    "share_as_big": [
        ("if one_gap > real_gap:" + COUNT, "Ties"),
        ("if one_gap == real_gap:" + COUNT, "Only exact"),
        ("if one_gap <= real_gap:" + COUNT, "The opposite"),
        ("if abs(one_gap) >= real_gap:" + COUNT, "Both directions"),
        ("if one_gap >= 0:" + COUNT, None),
        ("if one_gap >= real_gap:\n    count + 1", None),
        ("if one_gap >= real_gap:\n    count = count + one_gap", "A total"),
        ("if one_gap >= real_gap:" + COUNT + "\n    return count / len(gaps)", None),
        ("if gaps >= real_gap:" + COUNT, ERROR),
    ],
}
RIGHT = {
    "share_of_ones": [
        "...\nif random.choice(deck) == 1:" + FIND,
        "if random.randint(1, 9) == 1:\n    finds += 1",
        "finds += random.choice(deck) == 1",
        "random.shuffle(deck)\nif deck[0] == 1:" + FIND,
        "def f(n): return Fraction(random.choices(deck, k=n).count(1), n)",
        "def f(n): return np.mean(np.random.choice(deck, n) == 1)",
        "def f(n): return round(random.choices(deck, k=n).count(1) / n, 3)",
    ],
    "chance_of_a_one": [
        "Fraction(32 - gone, 36 - gone)",
        "1 - 4 / (36 - gone)",
        "np.float64(32 - gone) / (36 - gone)",
    ],
    "collected_something": [
        "np.any(np.array(cards) == 1)",
        "min(cards) == 1",
        "cards.count(1) > 0",
        "cards.count(1)",
    ],
    "careful_hunt": [
        "else:\n    cards.remove(card)",
        "del cards[cards.index(card)]",
        "cards.remove(card)\nrandom.shuffle(cards)",
        "def f(): return random.sample(deck, 36).index(1) + 1.0",
        "def f(): return np.argmax(np.random.permutation(deck) == 1) + 1",
    ],
    "my_bot": [
        "...\nif view.needed == rank:" + FLIP,
        NEEDED + '\n    return ["flip " + str(spot)]',
        NEEDED + '\n    return f"Flip {spot}"',
        NEEDED + FLIP + "\nelse:\n    continue",
        "def f(view): return random.choice(pawlab.capers.greedy(view))",
    ],
    "my_memory": [
        "not (card.rank < needed or card.rank in numbers)",
        "np.bool_(card.rank > needed - 1 and numbers.count(card.rank) == 0)",
        "def f(cards, needed): return iter(pawlab.memory.Soonest(4)._kept(cards, needed))",
    ],
    "earns_lucky_dog": [
        "view.flips_left == 1 and not view.face_up",
        "np.bool_(view.flips_left + len(view.face_up) == 1)",
        "view.collected_this_roll == view.roll - 1",
    ],
    "could_be_fair": [
        "return abs(share - 0.5) < games**-0.5",
        "margin = 1 / np.sqrt(games)" + INSIDE,
        MARGIN + "\nif abs(share - 0.5) > margin:\n    return False\nreturn True",
    ],
    "nose": [
        ("1 / 4", "(4 - seen.count(other)) / (4 * unseen)", BAYES),
        ("1 / 4", OTHER, f"round({BAYES}, 3)"),
        (
            "1 / 4",
            "4 - seen.count(other)",
            "1 - Fraction(other_weight, other_weight + 4 - seen.count(color))",
        ),
    ],
    "share_as_big": [
        "count += one_gap >= real_gap",
        "if not one_gap < real_gap:\n    count += Fraction(1)",
        "def f(gaps, real_gap): return np.mean(np.array(gaps) >= real_gap)",
    ],
}


def filled(name, code):
    """The exercise's function, with this code in place of its `...`."""
    names = run_cell(EARLIER_CELLS, {"pawlab": pawlab})
    if code[0:4] == "def ":
        return run_cell(code, names)["f"]
    fills = iter([code] if isinstance(code, str) else code)
    source = re.sub(
        r"^( *)(.*)\.\.\.$",
        lambda gap: textwrap.indent(gap[2] + next(fills), gap[1]),
        textwrap.dedent(CODING[name].starter),
        flags=re.M,
    )
    return run_cell(source, names)[name]


def marked(name, code):
    return CODING[name].mark(filled(name, code))


@pytest.mark.parametrize(
    "name, code, named", [(name, *miss) for name in NEAR_MISSES for miss in NEAR_MISSES[name]]
)
def test_a_near_miss(name, code, named):
    verdict = marked(name, code)
    assert verdict.result == (ERROR if named == ERROR else "wrong"), verdict
    if named in (None, ERROR):
        assert verdict.misconception is None, verdict
    else:
        assert (verdict.misconception or "").startswith(named), verdict


@pytest.mark.parametrize("name, code", [(name, code) for name in RIGHT for code in RIGHT[name]])
def test_a_right_variant(name, code):
    verdict = marked(name, code)
    assert verdict.result == "right", verdict


@pytest.mark.parametrize("name", CODING)
def test_the_lessons_own_cell_is_blank_and_the_solution_is_right(name):
    lesson = next(n for n, questions in by_lesson().items() if CODING[name] in questions)
    question, called = CODING[name], CODING[name].function_name
    (cell,) = (code for code in folder(lesson).learners_code if f"def {called}(" in code)
    (source,) = (n for n in ast.parse(cell).body if getattr(n, "name", "") == called)
    names = run_cell(EARLIER_CELLS, {})
    assert question.mark(run_cell(ast.unparse(source), names)[called]).result == "blank"
    assert question.mark(run_cell(question.answer_text(), names)[called]).result == "right"


@pytest.mark.parametrize(
    "name, code, case",
    [
        ("my_bot", "if spot == view.needed:" + FLIP, "the 5 and remember `{14: 5}`; your bot may"),
        ("my_bot", NEEDED + '\n    return "flip 3"', "remember `{14: 5}`; your bot chose flip 3."),
        ("collected_something", "7 in cards", "When she flips `[1]`"),
        ("chance_of_a_one", "32 / 36", "For 2 flips"),
        ("earns_lucky_dog", "view.roll == 1", "Zoe rolled 2 and has collected 1 card"),
        ("careful_hunt", "cards.remove", "takes nothing out of the list"),
    ],
)
def test_the_smallest_case_is_told_in_the_games_words(name, code, case):
    assert case in marked(name, code).message


@pytest.mark.parametrize("seed", range(10))
def test_luck_decides_no_share(seed):
    random.seed(seed)
    question = CODING["share_of_ones"]
    assert question.judge(question.answer) is None
    assert question.judge(filled("share_of_ones", "if random.randint(1, 10) == 1:" + FIND))


def test_the_game_agrees_about_every_lucky_dog():
    for game in lonely_fours():
        assert earns_lucky_dog(game.view()) == game.play("flip 3").lucky_dog
