import ast
from fractions import Fraction
from functools import cache

import pytest
from pawlab.course.lessons.what_should_i_remember.questions import lowest_first, my_memory

import pawlab
from pawlab.memory import Perfect, Recent, Soonest
from tests.lessons.catalog import find
from tools.editions import read, worked_lesson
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
        "Rex with 7 both average a little under 14": (7, mean(Recent(7))),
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
def lesson():
    return pawlab.start(6, name="Ada", save=False)


def tom(cards, needed):
    return lowest_first(cards)[:4]


def test_tom_loses_for_every_learner():
    toms = pawlab.simulate("capers", [pawlab.Bot("greedy", tom)], 5000, 2).turns
    assert toms.mean() - mean(Recent(4)) > 5 * toms.std() / 1200**0.5


def test_the_races_wait_for_the_predictions(lesson):
    charts = lesson.race(tom), lesson.race_fifi(my_memory), lesson.more_slots()
    assert all("This appears after" in repr(chart) for chart in charts)
    pawlab.predict("tom_or_rex", "Tom")
    pawlab.predict("fifis_turns", 17)
    assert all("Chart: " in repr(chart) for chart in charts)


def test_a_half_right_memory_races_and_a_stand_in_takes_its_seat(lesson):
    def with_repeats(cards, needed):
        return sorted(cards, key=lambda card: (card.rank < needed, card.rank))[:4]

    pawlab.predict("fifis_turns", 17)
    assert "Yours" in repr(lesson.race_fifi(with_repeats))
    assert "not ready" in repr(lesson.race_fifi(lambda cards, needed: cards.rank))
    assert (lesson.checked(with_repeats), lesson.checked(my_memory)) == (Soonest(4), my_memory)


def test_no_leftover_name_lets_a_wrong_memory_run():
    cells = [cell.source for cell in read(worked_lesson(6)).cells if cell.cell_type == "code"]
    statements = [s for s in ast.parse("\n".join(cells)).body if not isinstance(s, ast.FunctionDef)]
    names = {n.id for s in statements for n in ast.walk(s) if isinstance(n, ast.Name)}
    assert not names & {"view", "rank", "spot", "needed", "card"}


def test_rex_watches_at_most_eight_turns(lesson):
    fresh = pawlab.new_game("capers", 1, 1)
    views = lesson.rexs_views(pawlab.finished_game(fresh, bot="random"))
    assert (len(views), lesson.rexs_views(fresh)) == (8, [])
    assert max(len(view.remembered) for view in views) == 4


def test_wrong_arguments(lesson):
    props = lesson.rexs_views, lesson.lowest_first, lesson.race, lesson.race_fifi, lesson.checked
    for prop in props:
        with pytest.raises(pawlab.OptionError):
            prop([6, 9])
