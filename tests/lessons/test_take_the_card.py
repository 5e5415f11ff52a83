import ast
import random
import re
from fractions import Fraction
from types import SimpleNamespace

import pytest
from pawlab.course.lessons.take_the_card import props as props
from pawlab.course.lessons.take_the_card import questions as lesson07

import pawlab
from pawlab import capers, diagrams
from pawlab.props import flipped
from pawlab.support.errors import OptionError
from tests.lessons.catalog import folder
from tests.notebook.cells.cells import run_cell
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


def run(names, *texts, options="ranks=7"):
    """Run the cell that holds each text, and give what the last one's last line shows."""
    for text in texts:
        (cell,) = (cell for cell in folder(7).code if text in cell)
        *start, last = ast.parse(cell.removeprefix("%%live").replace("ranks=7", options)).body
        run_cell("\n".join(map(ast.unparse, start)), names)
        is_shown = isinstance(last, ast.Expr)
        run_cell("shown = " * is_shown + ast.unparse(last), names)
    return names.get("shown")


@pytest.fixture
def names(lesson):
    names = {"pawlab": pawlab, "lesson": lesson, "display": print}
    run(names, "def two_moves", "both_values =")
    return names


def at(game):
    return SimpleNamespace(game=game)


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


def test_the_trees_agree_with_the_solver(names):
    assert value_of(props.AFTER_TAKING) == lesson07.turns_after("flip 0") == Fraction(10, 9)
    assert value_of(props.AFTER_LEAVING) == lesson07.turns_after("flip 3") == 1
    assert (run(names, "one_flip =").value, run(names, "bag = {}").value) == (None, None)
    assert value_of(names["rolls"]) == Fraction(10, 9)
    assert value_of(names["bag"]) == lesson07.bag_value() == 8


def test_the_puzzle_for_two_on_show_is_that_of_the_questions(names):
    assert run(names, "rivals =") == lesson07.rival_puzzle().view()


def test_a_number_fixes_the_puzzles_shuffle(lesson):
    assert lesson.puzzle(1).peek() == lesson.puzzle(1).peek()
    assert len({str(lesson.puzzle(n).peek()) for n in range(60)}) == 3


def test_the_list_tells_taking_from_leaving(names, lesson):
    for move, action in (("flip 0", "took"), ("flip 3", "left")):
        names["table"] = at(game := lesson.puzzle(1))
        facing = game.view()
        game.play(move)
        run(names, "choices = {}")
        assert list(names["choices"]) == ["1. You left the 2", f"2. You {action} the 2"]
        assert names["choices"][f"2. You {action} the 2"] == facing


def test_the_solvers_chart_has_each_choice_and_waits(names, lesson, capsys):
    run(names, "choices = {}", "move_values")
    assert "No choices yet" in capsys.readouterr().out
    names["table"] = at(lesson.puzzle(1).play_out("greedy"))
    run(names, "choices = {}", "move_values")
    assert "This appears after" in capsys.readouterr().out
    values = [list(one.values())[:2] for one in names["values"].values()]
    assert values == [pytest.approx([5 / 9, 10 / 9]), pytest.approx([1 / 3, 1])]


def test_imagining_agrees_with_the_solver_and_ignores_the_true_cards(names, lesson):
    random.seed(7)
    run(names, "def more_turns")
    assert names["averages"] == {"Take it": pytest.approx(10 / 9, abs=0.07), "Leave it": 1}
    view = flipped(
        pawlab.new_game("capers", 1, 1, deal=[2, 1, 3, 4, 5] * 4, rolls=[1, 1, 2]), [0, 1, 2]
    ).view()
    for move in names["two_moves"](view).values():
        exact = capers.move_values(view)[move]
        assert names["more_turns"](view, move, 1500) == pytest.approx(exact, abs=0.15)


def test_the_batches_show_only_at_a_choice_and_wait_for_both_values(names, lesson):
    puzzles_chart = run(names, "def more_turns")
    names["quick_table"] = at(game := lesson.puzzle(1))
    report = run(names, "report =")
    assert all("This appears after" in repr(it) for it in (puzzles_chart, report))
    assert "This appears after" in repr(tree := lesson.whole_tree())
    answer_both()
    assert "10/9" in repr(tree)
    assert "Leave it: [1.0, 1.0, 1.0, 1.0, 1.0]" in repr(report)
    for position in (game.after(0), game.play_out("greedy")):
        names["quick_table"] = at(position)
        assert repr(run(names, "report =")).startswith("Play until")


def test_luck_seldom_makes_the_worse_move_look_sure(names):
    random.seed(7)
    run(names, "def more_turns")
    results, sure = pawlab.simulate(names["quick_table"], ["greedy"], 10, 1), []
    for game in map(results.game, range(10)):
        for position in map(game.before, game.history):
            if moves := names["two_moves"](position.view()):
                names["quick_table"] = at(position)
                run(names, "report =")
                take, leave = map(ast.literal_eval, re.findall(r"\[.*\]", names["report"]))
                exact = [capers.move_values(position.view())[it] for it in moves.values()]
                if take[-1] < leave[0] or leave[-1] < take[0]:
                    sure.append((take < leave) == (exact[0] < exact[1]))
    assert len(sure) >= 5 and all(sure)


@pytest.mark.parametrize("options", ["ranks=7", "ranks=6", "ranks=5, copies=2, die=(1, 2)"])
def test_the_class_and_luck_charts_follow_the_table_and_label_a_sample(names, options):
    run(names, "def two_moves", "perfect =", options=options)
    table = names["table"]
    charts = run(names, "finished_game"), run(names, "review(game)")
    answer_both()
    assert "This appears after" in repr(charts[1])  # Turns less choices and luck is the best.
    pawlab.ask("best_average", answer="6")
    assert "Sample data" in repr(charts[0]) and "Sample game" in repr(charts[1])
    question = lesson07.best_average(table.game.view())
    assert question.truth.value == round(names["best"], 3)
    assert f"{capers.expected_turns('greedy', like=table):.2f} turns" in question.prompt
    table.game.play_out("greedy")
    assert "Sample" not in repr(run(names, "finished_game", "review(game)"))


def test_zoes_rule_costs_less_and_waits_for_its_test(names):
    names["earns_lucky_dog"] = lesson07.earns_lucky_dog
    chart = run(names, "def zoes_rule")
    assert "This appears after" in repr(chart)
    (_, tom), (_, zoe) = names["cost_chart"]().rows
    assert zoe < tom / 2


def test_a_wrong_shuffle_is_refused(lesson):
    with pytest.raises(OptionError):
        lesson.puzzle("one")
