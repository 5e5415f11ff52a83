"""The card that puts a class together."""

import pytest

import pawlab
from pawlab import Bot, Experiment
from tests.released.observations import played
from tests.widgets.cards.conftest import CardPage, new_kernel

MINE = Experiment("tries", [True, False])


def code(name, *values, **more):
    return str(pawlab.share(Experiment("tries", values), name, **more))


def pooled(mine=MINE, **options):
    return CardPage(pawlab.class_pool(mine, **{"pretend": lambda: MINE} | options))


@pytest.fixture(autouse=True)
def lesson(work):
    return pawlab.start("Tries", "Mia")


def test_pasted_codes_take_the_simulated_classs_place_and_come_back():
    page = pooled()
    chart = pawlab.compare("?", pooled=page.card)
    assert (page.screen["badge"], chart.rows[0][0]) == ("Simulated", "Simulated class (30 of 60)")
    [mine] = page.screen["offered"]
    page.send("draft", codes=f"{mine['value']}\nTom: {code('Tom', True, True)}")
    assert (page.screen["badge"], page.card.pool.names) == ("2 learners", ["Mia", "Tom"])
    assert "Your class (3 of 4)" in chart._output()[0]["text/plain"]
    new_kernel()
    pawlab.start("Tries")
    assert pooled().card.values == [True, False, True, True]


def test_the_workbook_keeps_my_latest_real_code_for_the_teacher(lesson):
    def kept():
        return [(it["pool"], it["code"]) for it in lesson._opened.page.documents("share").values()]

    pooled(Experiment("tries", [True], sample=True))
    assert kept() == []
    pooled()
    assert kept() == [("codes-tries", code("Mia", True, False))]
    pooled(Experiment("tries", [False, False]))
    pooled(Experiment("tries", []))
    assert kept() == [("codes-tries", code("Mia", False, False))]


@pytest.mark.parametrize(
    "text, whose",
    [
        ("Ava: {cut}", "Line 2 (Ava): The code"),
        ("Ava Ito  10:42\n\n{cut}", "Line 4 (Ava Ito  10:42): The code"),
        ("{cut}", "Line 2: The code"),
        ("again {tom}", "Line 2 (Tom): Tom's code is a duplicate"),
    ],
)
def test_a_problem_is_named_by_whose_line_it_was(text, whose):
    tom = code("Tom", True)
    pasted = f"{tom}\n" + text.format(cut=code("Ava", False)[:-3], tom=tom)
    page = pooled().send("draft", codes=pasted)
    assert whose in page.card._results.problems()[0]
    assert page.card.pool.names == ["Tom"]


def test_pasted_text_is_neither_a_files_name_nor_markup(tmp_path):
    (tmp_path / "codes.txt").write_text(code("Tom", True))
    page = pooled().send("draft", codes="codes.txt")
    assert page.card.simulated
    assert "no code in the box" in page.text
    marked = code("<img src=y>", True, group="<img z>")
    page.send("draft", codes=f"<img src=x> {marked[:-3]}\n{marked}")
    html = page.card._still().image + page.screen["result"] + page.screen["notes"][0]["html"]
    assert not any(f"<img {bit}" in html for bit in ("src=x", "src=y", "z"))


@pytest.mark.parametrize(
    "mine",
    [
        Experiment("tries", [True], sample=True),
        Experiment("tries", []),
        pawlab.new_game("capers", 1),
    ],
)
def test_there_is_no_code_for_a_sample_or_an_unfinished_game(mine):
    page = CardPage(pawlab.class_pool(mine))
    assert (page.screen["offered"], "no code yet" in page.text) == ([], True)


def test_the_code_waits_for_a_name_and_is_not_given_to_the_next_learner(tmp_path, monkeypatch):
    monkeypatch.setenv("PAWLAB_WORK", str(tmp_path / "empty"))
    welcome, page = CardPage(pawlab.start("Tries")), pooled()
    assert "needs your name" in page.text
    welcome.press("Start", name="Zoë")
    assert pawlab.pool(page.screen["offered"][0]["value"]).names == ["Zoë"]
    welcome.press("I am not Zoë").press("Start", name="Tom")
    assert page.screen["offered"] == pooled().screen["offered"] == []


def test_an_experiment_with_groups_waits_for_both():
    games = [played("capers", [Bot("greedy")], seed, ranks=3) for seed in range(3)]
    pretend = pawlab.simulated_class(games[0], 4, bot={"notes": "hard", "none": "easy"})
    page = pooled(games[0], group="notes", pretend=pretend)
    text = page.screen["offered"][0]["value"]
    assert "from the group “none”" in page.send("draft", codes=text).text
    assert page.card.simulated
    page.send("draft", codes=f"{text} {pawlab.share(games[1], 'Tom', group='none')}")
    assert page.card.groups == {"none": [games[1].turns], "notes": [games[0].turns]}


def test_the_classs_results_can_wait_for_a_prediction():
    guess = CardPage(pawlab.ask(pawlab.questions.Prediction("guess", "?")))
    page = pooled(after="guess")
    chart = pawlab.compare("?", pooled=page.card, simulated=0.25, after=["guess"])
    assert (page.screen["result"], [value for _, value in chart.rows]) == ("", [None, None])
    guess.answer("1/2")
    assert "<img" in page.screen["result"]
    assert "25.0%" in chart._output()[0]["text/plain"]


def test_a_waiting_output_is_not_shown_to_the_next_learner(lesson):
    guess = CardPage(pawlab.ask(pawlab.questions.Prediction("guess", "?")))
    output = lesson._after("guess", show=lambda: "Mia's result")
    assert "appears after “Guess”" in repr(output)
    guess.answer("3")
    assert repr(output) == "Mia's result"
    CardPage(lesson).press("I am not Mia").press("Start", name="Tom")
    guess.answer("4")
    assert "out of date" in repr(output)
