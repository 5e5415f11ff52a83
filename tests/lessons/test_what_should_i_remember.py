import ast
from fractions import Fraction
from functools import cache

import pytest
from pawlab.course.lessons.what_should_i_remember import questions
from pawlab.course.lessons.what_should_i_remember.questions import lowest_first, my_memory

import pawlab
from pawlab.memory import Perfect, Recent, Soonest
from pawlab.props import flipped
from tests.lessons.catalog import find, folder
from tests.notebook.cells.cells import run_cell
from tools.prose import assert_prose


@cache
def mean(memory, games=40_000):
    return pawlab.simulate("capers", [pawlab.Bot("greedy", memory)], games, 1).mean_turns


def needing_the_eight():
    game = pawlab.new_game("capers", 1, deal=list(range(1, 10)) * 4, die=[1])
    for spot in range(7):
        game.play("roll")
        game.play(f"flip {spot}")
    return game


def test_the_numbers_in_the_text():
    game = needing_the_eight()
    cards = len(game.view().face_down)
    blind = 1 / pawlab.capers.chance_to_collect(game.view())
    game.play("roll")
    assert game.play("flip 10").rank == 2
    steering = 1 / pawlab.capers.chance_to_collect(game.view())
    with_a_two = steering + Fraction(cards - 2, 4)
    claims = {
        "Rex averages 19 turns": mean(Recent(4)),
        "a perfect memory averages 9": mean(Perfect()),
        "Rex with 7 both average about 14": (7, mean(Recent(7))),
        "about 14 turns against his 19": (mean(Soonest(4)), mean(Recent(4))),
        "so 29 cards lie": cards,
        "with chance $ 4/28": 1 / steering,
        "The 8 takes 28/4": (8, steering),
        "27/4": Fraction(cards - 2, 4),
        "= 13.75": with_a_two,
        "expects 29/4 + 28/4 = 14.25": (blind, steering, blind + steering),
    }
    assert_prose(6, claims)


def test_the_answers_in_the_guide():
    answers = {"slots_to_match_fifi": 7, "flips_with_a_nine": 8, "worth_of_a_useless_card": 0.5}
    assert {name: find(name).right_answer for name in answers} == answers


def test_the_card_to_forget_is_the_one_that_soonest_drops():
    cards = [pawlab.memory.Card(*card) for card in enumerate([6, 9, 3, 7, 8])]
    (dropped,) = set(cards) - set(Soonest(4)._kept(cards, 5))
    question = find("card_to_forget")
    assert question.options[question.right_answer] == f"The {dropped.rank}."


def test_each_idea_takes_a_step_from_tom_to_fifi():
    mistakes = find("my_memory").mistakes
    wrong = {mistake.misconception: mistake.answer for mistake in mistakes}
    (toms,) = (mistake.answer for mistake in mistakes if "Tom's memory" in mistake.message)
    tom = mean(toms, 500)
    with_repeats = mean(wrong["A second copy is as good as the first"], 300)
    solved = mean(my_memory, 300)
    assert tom > mean(Recent(4)) > with_repeats > solved
    assert solved == pytest.approx(mean(Soonest(4)), abs=1)


def test_a_memory_written_another_way_is_right():
    assert pawlab.check("my_memory", lambda cards, needed: Soonest(4)._kept(cards, needed))


def test_dropping_the_needed_number_is_not_called_progress():
    def only_later(cards, needed):
        return sorted(cards, key=lambda card: (card.rank <= needed, card.rank))[:4]

    assert pawlab.check("my_memory", only_later).misconception == "The needed number is forgotten"


@pytest.fixture
def lesson(as_a_new_notebook):
    return pawlab.start(6, name="Ada", save=False)


def tom(cards, needed):
    return lowest_first(cards)[:4]


def test_tom_loses_for_every_learner():
    toms = pawlab.simulate("capers", [pawlab.Bot("greedy", tom)], 5000, 2).turns
    assert toms.mean() - mean(Recent(4)) > 5 * toms.std() / 1200**0.5


def cell_with(text, *changes):
    (cell,) = (cell for cell in folder(6).code if text in cell)
    for old, new in changes:
        cell = cell.replace(old, new)
    return cell.removeprefix("%%live\n")


def at_the_table(lesson, options=""):
    names = {"pawlab": pawlab, "lesson": lesson}
    return run_cell(cell_with("def on_offer", ("bots=[], ", f"bots=[], {options}")), names)


def painted(names, painter, game):
    run_cell(cell_with(f"def {painter}"), names)
    view = game.view()
    marks = {spot: names[painter](view, spot) for spot in view.hidden_spots}
    return {spot: mark for spot, mark in marks.items() if mark}


DEAL = f"die=[1], deal={list(range(1, 10)) * 4}, "


def test_the_paint_shows_what_rex_holds_and_has_just_lost(lesson):
    names = at_the_table(lesson, DEAL)
    game = names["table"].game
    assert painted(names, "rexs_slots", game) == {}
    flipped(game, [1, 8, 7, 6])
    assert painted(names, "rexs_slots", game) == {1: 2, 8: 9, 7: 8, 6: 7}
    flipped(game, [5])
    held = {8: 9, 7: 8, 6: 7, 5: 6}
    assert painted(names, "rexs_slots", game) == held | {1: "lost 2"}
    game.play("roll")
    assert painted(names, "rexs_slots", game) == held
    game.undo()
    assert painted(names, "rexs_slots", game) == held | {1: "lost 2"}
    game.play_out("greedy")
    assert painted(names, "rexs_slots", game).items() >= game.view(0, Recent(4)).remembered.items()


def test_the_paint_shows_a_card_that_a_memory_never_took_in(lesson):
    names = at_the_table(lesson, DEAL)
    names |= {"my_table": names["table"], "my_memory": my_memory}
    game = flipped(names["table"].game, [1, 10, 2, 3, 8])
    assert painted(names, "my_slots", game) == {1: 2, 2: 3, 3: 4, 8: 9, 10: "lost 2"}
    names["my_memory"] = tom
    assert painted(names, "my_slots", game) == {1: 2, 10: 2, 2: 3, 3: 4, 8: "lost 9"}


def test_the_races_wait_for_the_predictions(lesson):
    game = pawlab.new_game("capers", 1)
    race, shopping = lesson.chase_fifi(my_memory, game), lesson.rex_goes_shopping(game)
    assert all("This appears after" in repr(chart) for chart in (race, shopping))
    pawlab.predict("fifis_turns", 17)
    assert "Chart: " in repr(shopping) and "Tom against Rex" in repr(race)
    pawlab.predict("tom_or_rex", "Tom")
    assert "Your prediction for Fifi: 17" in repr(race)


def test_a_memory_that_crashes_does_not_stop_the_notebook(lesson):
    race = lesson.chase_fifi(lambda cards, needed: cards.rank, pawlab.new_game("capers", 1))
    assert "cannot race yet" in repr(race)


def test_the_figures_that_are_written_down():
    simulated = questions.simulated_figures(questions.Rules())
    assert simulated[:5] == pytest.approx(questions.USUAL[:5], abs=0.3)


@pytest.mark.parametrize("options", [{"ranks": 6}, {"copies": 2, "die": (1, 2)}, {"ranks": 3}])
def test_the_questions_and_charts_follow_the_table(lesson, options):
    names = at_the_table(lesson, "".join(f"{name}={it}, " for name, it in options.items()))
    for text in ("def tom", "def my_memory", "new_deal =", "def my_slots"):
        run_cell(cell_with(text), names)
    view = names["table"].game.view()
    assert names["my_table"].game.options == names["table"].game.options
    rex = pawlab.simulate("capers", [pawlab.Bot("greedy", Recent(4))], 3000, 6, **options)
    assert names["turns"]["Rex"] == pytest.approx(rex.mean_turns, rel=0.06)
    assert f"Rex averages {rex.mean_turns:.0f} turns" in questions.fifis_turns(view).prompt
    pawlab.predict("fifis_turns", 5)
    rows = lesson.rex_goes_shopping(like=names["table"])._thing.rows
    rexs, fifi = {row[0]: row[1] for row in rows[3:]}, rows[3][2]
    fewer = pawlab.simulate("capers", [pawlab.Bot("greedy", Recent(4))], 1500, 6, **options)
    assert rexs[4] == pytest.approx(fewer.mean_turns)
    tie = questions.slots_to_match_fifi(view).right_answer
    assert abs(rexs[tie] - fifi) == min(abs(it - fifi) for it in rexs.values())


def test_no_leftover_name_lets_a_wrong_memory_run():
    cells = [cell.removeprefix("%%live") for cell in folder(6).code]
    statements = [s for s in ast.parse("\n".join(cells)).body if not isinstance(s, ast.FunctionDef)]
    names = {n.id for s in statements for n in ast.walk(s) if isinstance(n, ast.Name)}
    assert not names & {"view", "rank", "spot", "needed", "card"}


def test_wrong_arguments(lesson):
    for call in (
        lambda: lesson.chase_fifi([6, 9], pawlab.new_game("capers", 1)),
        lambda: lesson.chase_fifi(tom, [6, 9]),
        lambda: lesson.rex_goes_shopping(pawlab.new_game("dig")),
    ):
        with pytest.raises(pawlab.OptionError):
            call()
