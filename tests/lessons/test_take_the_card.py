import random
from fractions import Fraction

import pytest
from pawlab.course.lessons.take_the_card import props as props
from pawlab.course.lessons.take_the_card import questions as lesson07

import pawlab
from pawlab import capers, diagrams
from pawlab.support.errors import OptionError
from tests.lessons.catalog import folder
from tools.prose import assert_prose

GUIDE = " ".join((folder("take_the_card").path / "guide.md").read_text("utf-8").split())

TAKING, LEAVING = "turns_after_taking", "turns_after_leaving"


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(7, "Mia", save=False)


def value_of(branches):
    return diagrams.tree(branches, filled=True).value


def answer_both():
    pawlab.ask(TAKING, answer="10/9")
    pawlab.ask(LEAVING, answer="1")


def greedy_game(seed=1):
    return pawlab.simulate("capers", ["greedy"], games=1, ranks=7, seed=seed).game(0)


def test_the_numbers_in_the_text():
    cards = capers.card_chances(lesson07.puzzle().view())[3]
    earlier = capers.card_chances(lesson07.puzzle(flips_left=2).view())[3]
    spare_two = lesson07.puzzle(flips_left=2)
    spare_two.play("flip 4")
    then = capers.turns_left(spare_two.view())
    leaving = lesson07.turns_after("flip 3")
    hidden = capers.card_chances(lesson07.rival_puzzle().view())[3]
    greedy = capers.starter_wins("greedy", ranks=lesson07.RIVAL_RANKS)
    claims = {
        "averages 6.90 turns": capers.expected_turns("greedy", ranks=7),
        "| a 3 | 2/3 |": (3, cards[3]),
        "| the spare 2 | 1/3 |": (2, cards[2]),
        "2/3 × 1 + 1/3 × 2 = 4/3": (cards[3], 1, cards[2], 2, cards[3] + 2 * cards[2]),
        "Leaving is worth 1 turn": leaving,
        "worth 5/9 of a turn": lesson07.turns_after("flip 0", flips_left=2),
        "1/2 × 0 + 1/4 × 1/3 + 1/4 × 1": (earlier[3], 0, earlier[2], then, earlier[1], leaving),
        "offers your dog 7 biscuits": lesson07.SURE_BISCUITS,
        "for 2, 4 and 12 biscuits": lesson07.TICKETS,
        "averages only 6 biscuits": lesson07.ONE_DRAW,
        "lifts the bag to 8": lesson07.bag_value(),
        "2/3 × 1/3 = 2/9": (2 / 3, hidden[1], lesson07.zoes_chance(lesson07.KNOWN_THREE)),
        "play with the numbers 1 to 5": (1, lesson07.RIVAL_RANKS),
        "she wins 53.4%": greedy,
        "from 53.4% to 54.4%: about one point": (greedy, lesson07.BEST_REPLY_WINS),
    }
    assert_prose(7, claims, given=["+1.20 −2.91 +0.10 +2.19"])
    assert round((0.10 + 2.19) - (1.20 - 2.91), 2) == 4
    assert round(100 * (lesson07.BEST_REPLY_WINS - greedy)) == 1
    assert round(10 * props.memory_wins(9)) == 9
    assert f"from {greedy:.1%} to {lesson07.BEST_REPLY_WINS:.1%}" in GUIDE


def test_the_puzzle_for_two_is_as_the_text_says_and_its_tree_agrees_with_the_solver():
    view = lesson07.rival_puzzle().view()
    assert (view.names[view.player], view.scores, view.roll, view.flips_left) == (
        "Zoe",
        (0, 1),
        2,
        1,
    )
    assert ({**view.remembered}, {**view.face_up}) == ({0: 3}, {2: 3})
    assert (view.unknown_spots, view.unknown_counts) == ((3, 4, 5), {1: 1, 2: 2, 3: 0})
    assert value_of(props.AFTER_LOOKING) == lesson07.zoes_chance(lesson07.NEW_CARD) == 0
    assert value_of(props.AFTER_PASSING) == lesson07.zoes_chance("flip 0") == Fraction(2, 9)
    assert capers.expert(view) == ["flip 0"]


def test_the_reveals_for_two_wait_for_their_cards(lesson):
    tree, chart = lesson.rival_tree(), lesson.tricks_or_memory()
    pawlab.ask("chance_after_looking", answer="0")
    assert all("This appears after" in repr(reveal) for reveal in (tree, chart))
    pawlab.ask("chance_after_passing", answer="2/9")
    pawlab.ask("best_reply_wins", answer="two in three")
    assert "2/9" in repr(tree)
    assert "Your prediction: 66.7%" in repr(chart)


def test_the_trees_agree_with_the_solver(lesson):
    assert value_of(props.AFTER_TAKING) == lesson07.turns_after("flip 0") == Fraction(10, 9)
    assert value_of(props.AFTER_LEAVING) == lesson07.turns_after("flip 3") == 1
    assert value_of(props.biscuit_bag()) == lesson07.bag_value() == 8
    assert (lesson.toms_tree().value, lesson.biscuit_tree().value) == (None, None)


def test_a_number_fixes_the_puzzles_shuffle(lesson):
    assert lesson.puzzle(1).peek() == lesson.puzzle(1).peek()
    assert len({str(lesson.puzzle(n).peek()) for n in range(60)}) == 3


def test_only_tom_gets_stuck(lesson):
    random.seed(7)
    assert {lesson.more_turns("leave") for _ in range(200)} == {1}
    assert 60 < [lesson.more_turns("take") for _ in range(900)].count(2) < 140


def test_choices_tell_taking_from_leaving(lesson):
    for move, action in (("flip 0", "took"), ("flip 3", "left")):
        game = lesson.puzzle(1)
        game.play(move)
        assert lesson.choices(game)[-1][:3] == (2, 2, action)
    assert {choice.action for choice in lesson.choices(greedy_game())} == {"took"}


def test_the_reveals_wait_for_both_values(lesson):
    game = greedy_game()
    reveals = [lesson.whole_tree(), lesson.race([1, 2], [1]), lesson.solve(game)]
    reveals.append(lesson.choices_and_luck(game))
    assert all("This appears after" in repr(reveal) for reveal in reveals)
    answer_both()
    assert "This appears after" in repr(reveals[-1])  # Turns less choices and luck is the best.
    pawlab.ask("best_average", answer="6")
    assert "Sample game" in repr(lesson.choices_and_luck(pawlab.finished_game(game.after(0))))
    assert not any("This appears after" in repr(reveal) for reveal in reveals)
    assert "10/9" in repr(reveals[0])


def test_the_finished_tree_does_not_ask_for_run_all(lesson):
    html = lesson.after(show=lesson.toms_tree)._output()[0]["text/html"]
    assert "<img" in html and "Run All" not in html


def test_a_game_without_a_choice_says_so(lesson):
    answer_both()
    assert "no such choice" in repr(lesson.solve(pawlab.new_game("capers", 1)))


def test_zoes_rule_costs_less():
    assert props.average_cost(props.zoes_rule) < props.average_cost("greedy")


def test_wrong_arguments_are_refused(lesson):
    for call in (
        lambda: lesson.puzzle("one"),
        lambda: lesson.more_turns("flip"),
        lambda: lesson.race([], [1]),
        lambda: lesson.choices(3),
        lambda: lesson.solve(pawlab.new_game("dig")),
    ):
        with pytest.raises(OptionError):
            call()
