"""The card that puts a class together."""

import json

import pytest

import pawlab
from pawlab import Bot, Experiment
from pawlab.notebook.open_lesson import NOTEBOOK
from tests.released.observations import played
from tests.widgets.cards.conftest import CardPage, new_kernel

MINE, OTHER = Experiment("tries", [True, False]), Experiment("tries", [False, False])
ADD, ASK, KEEP = "Add my result to the class", "Replace my result…", "Keep the one I added"
REPLACE = "Replace it with the new one"


def code(name, *values, **more):
    return str(pawlab.share(Experiment("tries", values), name, **more))


def pooled(mine=MINE, **options):
    return CardPage(pawlab.class_pool(mine, **{"pretend": lambda: MINE} | options))


@pytest.fixture(autouse=True)
def lesson(work):
    return pawlab.start("Tries", "Mia")


def test_pasted_codes_take_the_simulated_classs_place_and_come_back():
    page = pooled().press(ADD)
    chart = pawlab.compare("?", pooled=page.card)
    assert (page.screen["badge"], chart.rows[0][0]) == ("Simulated", "Simulated class (30 of 60)")
    [mine] = page.screen["offered"]
    page.send("draft", codes=f"{mine['value']}\nTom: {code('Tom', True, True)}")
    assert (page.screen["badge"], page.card.pool.names) == ("2 learners", ["Mia", "Tom"])
    assert "Your class (3 of 4)" in chart._output()[0]["text/plain"]
    new_kernel()
    pawlab.start("Tries")
    assert pooled().card.values == [True, False, True, True]


def stored():
    tries = NOTEBOOK.lesson.page.tries()
    return [it for one in tries for key, it in one.items() if key.startswith(("share", "exper"))]


def test_a_result_joins_the_class_only_at_its_button():
    page = pooled().send("draft", codes=f"{code('Tom', True, True)} {code('Ava', True, True)}")
    kept = stored()  # Making Tom's and Ava's codes here has kept an experiment.
    assert "Your result: 1 of 2" in page.text and "You have not added your own" in page.text
    assert (page.buttons, page.card.pool.names, page.card.added) == ([ADD], ["Tom", "Ava"], None)
    assert [it for it in kept if "code" in it] == [] and "Your code" not in page.text
    page.press(ADD)
    assert (page.buttons, page.card.pool.names) == ([], ["Mia", "Tom", "Ava"])
    assert "not added" not in page.text and page.card.added.values == (True, False)


def test_running_the_cell_stores_nothing():
    pooled()
    assert stored() == []


def test_my_result_alone_is_no_class():
    page = pooled().press(ADD)
    assert page.card.simulated and "One result has come" in page.text


@pytest.mark.parametrize("later", [OTHER, Experiment("tries", []), MINE])
@pytest.mark.parametrize("event", ["nothing", "restart", "again", "rename"])
def test_nothing_but_a_replace_changes_what_was_added(lesson, event, later):
    pooled().press(ADD)
    before = [it["code"] for it in stored()]
    if event == "restart":
        new_kernel()
    elif event == "again":
        lesson._opened.start_again()
    elif event == "rename":
        page = CardPage(lesson).press("Correct my name")
        page.press(page.buttons[0], name="Mia W")
    name = pawlab.start("Tries").name
    assert name == ("Mia W" if event == "rename" else "Mia")
    page = pooled(later)
    assert [it["code"] for it in stored()] == before
    assert (page.card.added.values, page.buttons) == ((True, False), [ASK] * (later is OTHER))
    assert pawlab.pool(page.screen["offered"][-1]["value"]).names == [name]


def test_replacing_shows_both_results_and_keeps_the_first_on_record():
    first = pooled().press(ADD).screen["offered"][0]["value"]
    page = pooled(OTHER).press(ASK)
    assert [item["title"][-6:] for item in page.screen["items"]] == ["1 of 2", "0 of 2"]
    assert page.buttons == [KEEP, REPLACE]
    assert page.press(KEEP).card.added.values == (True, False)
    page.press(ASK).press(REPLACE)
    [document] = stored()
    assert (document["replaced"], page.card.added.values) == ([first], (False, False))
    page.send("draft", codes=f"{first} {document['code']} {code('Tom', True, True)}")
    assert (page.card.values, page.card.pool.problems) == ([False, False, True, True], [])


def test_a_button_that_is_out_of_date_replaces_nothing():
    late = pooled(OTHER)
    [button] = late.screen["offered"]
    pooled().press(ADD)
    for action in ("add", "replace"):
        assert "nothing was added" in late.send(action, button["value"]).text
    assert late.card.added.values == (True, False)


def test_a_share_that_an_earlier_release_stored_counts_as_added(lesson):
    fields = {"pool": "codes-tries", "code": code("No name", True, True)}
    lesson._opened.page.write("share-tries", fields)
    page = pooled()
    assert (repr(page.card.added), page.buttons) == ("<Mia: 1 1>", [ASK])


def test_a_chart_shows_what_was_added_beside_other_data_of_mine():
    def rows(mine):
        return list(pawlab.compare("?", mine=mine, pooled=pooled(mine).card).rows[:-1])

    pooled().press(ADD)
    assert rows(MINE) == [("Your data (1 of 2)", 0.5)]
    assert rows(OTHER) == [("Your data (0 of 2)", 0), ("You added (1 of 2)", 0.5)]


def test_a_folder_is_pooled_by_what_was_added(tmp_path):
    (folder := tmp_path / "handed in").mkdir()

    def save(name, page):
        shown = {"data": {"text/plain": repr(page.card) + code("Stray", True, True)}}
        output = shown | {"metadata": {"pawlab": page.card._presenter.record()}}
        (folder / name).write_text(json.dumps({"cells": [{"outputs": [output]}]}))

    save("Mia early.ipynb", pooled().press(ADD))
    pooled(OTHER).press(ASK).press(REPLACE).send("draft", codes=code("Pasted", True, True))
    pawlab.hand_in().save(folder)
    pawlab.start("Tries", "Tom")
    save("Tom.ipynb", pooled())
    everyone = pawlab.pool(folder)
    assert (everyone.names, everyone.values) == (["Mia"], [False, False])
    assert repr(everyone.problems) == "[Tom.ipynb has no result that was added.]"


@pytest.mark.parametrize("options", [{}, {"groups": []}])
def test_a_group_that_one_learner_typed_changes_no_chart(options):
    def chart(**more):
        codes = [code("Tom", True, True, **more), code("Ava", False, True)]
        return pooled(**options).send("draft", codes="\n".join(codes)).screen["result"]

    assert chart(group="poo") == chart() != ""


@pytest.mark.parametrize("options", [{}, {"groups": ["left", "right"]}])
def test_a_teachers_own_groups_count_and_no_other(options):
    sides = {"Tom": "right", "Ava": "right", "Ben": "poo"}
    codes = [code(name, True, True, group=side) for name, side in sides.items()]
    page = pooled(group="left", **options).press(ADD).send("draft", codes="\n".join(codes))
    assert page.card.groups == {"left": [True, False], "right": [True] * 4}
    assert "Line 3: Ben" in page.text and "poo" not in page.text.replace("pool", "")


def test_my_group_must_be_one_of_the_experiments():
    with pytest.raises(pawlab.OptionError, match="must be one of"):
        pooled(group="up", groups=["left", "right"])


def test_dana_and_dan_a_are_two_learners_though_they_played_one_game():
    game = played("capers", [Bot("greedy")], 1, ranks=3)
    pawlab.start("Tries", "Dana")
    codes = [pawlab.share(game, name) for name in ("Dana", "Dan A", "Tom")]
    page = CardPage(pawlab.class_pool(game)).press(ADD).send("draft", codes="\n".join(codes))
    assert page.card.pool.names == pawlab.pool(codes).names == ["Dana", "Dan A"]


def test_a_damaged_code_shows_the_lines_around_it_and_is_blamed_on_nobody():
    tom, cut = code("Tom", True), code("Ava", False)[:-3]
    pasted = f"Hello\n{tom}\n\nAva Ito\n10:04 AM\nmy code is {cut}\nBen\nbye"
    page = pooled().send("draft", codes=pasted)
    [problem] = page.card._results.problems()
    assert (page.card.pool.names, problem.name) == (["Tom"], "")
    assert repr(problem).startswith("Line 6: The code")
    assert problem.around == (
        f"  2  {tom[:12]}…",
        "  4  Ava Ito",
        "  5  10:04 AM",
        f"> 6  my code is {cut[:12]}…",
        "  7  Ben",
    )
    assert "  4  Ava Ito" in page.text


def test_pasted_text_is_neither_a_files_name_nor_markup(tmp_path):
    (tmp_path / "codes.txt").write_text(code("Tom", True))
    page = pooled().send("draft", codes="codes.txt")
    assert page.card.simulated
    assert "no code or result in the box" in page.text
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
    assert (page.screen["offered"], "no result to add" in page.text) == ([], True)


def test_the_code_waits_for_a_name_and_is_not_given_to_the_next_learner(tmp_path, monkeypatch):
    monkeypatch.setenv("PAWLAB_WORK", str(tmp_path / "empty"))
    welcome, page = CardPage(pawlab.start("Tries")), pooled()
    assert "needs your name" in page.text
    welcome.press("Start", name="Zoë")
    page.press(ADD)
    assert pawlab.pool(page.screen["offered"][0]["value"]).names == ["Zoë"]
    welcome.press("I am not Zoë").press("Start", name="Tom")
    assert page.screen["offered"] == pooled().screen["offered"] == []


def test_an_experiment_with_groups_waits_for_both():
    games = [played("capers", [Bot("greedy")], seed, ranks=3) for seed in range(3)]
    pretend = pawlab.simulated_class(games[0], 4, bot={"notes": "hard", "none": "easy"})
    page = pooled(games[0], group="notes", pretend=pretend).press(ADD)
    text = page.screen["offered"][0]["value"]
    another = pawlab.share(games[2], "Ava", group="notes")
    assert "from the group “none”" in page.send("draft", codes=f"{text} {another}").text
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
    output = pawlab.reveal("Mia's result", after="guess")
    assert "appears after “Guess”" in repr(output)
    guess.answer("3")
    assert repr(output) == "Mia's result"
    CardPage(lesson).press("I am not Mia").press("Start", name="Tom")
    guess.answer("4")
    assert "out of date" in repr(output)


def test_typed_rows_are_drawn_read_back_and_kept():
    page = pooled().press(ADD)
    assert "such as “Mia, 2 of 2”" in page.screen["fields"][0]["label"]
    page.send("draft", codes="Mia, 1\nMia, 2\nTom, no, no\nAva, 3\nsee you at 3")
    assert (page.screen["badge"], page.card.label) == ("3 results", "Your class, partly typed in")
    for told in ("Mia: 2 of 2; Tom: 0 of 2.", "Line 1: Mia has added", "3 of 2", "see you at 3"):
        assert told in page.text
    new_kernel()
    pawlab.start("Tries")
    assert sum(pooled().card.values) == 3


def test_text_that_an_earlier_release_stored_gives_only_its_codes(lesson):
    text = f"{code('Tom', True, True)}\n{code('Ava', True, False)}\nBen, 1"
    lesson._opened.page.write("codes-tries", {"text": text})
    page = pooled().press(ADD)
    assert page.card.pool.names == ["Mia", "Tom", "Ava"] and "when only codes counted" in page.text
    assert page.send("draft", codes=f"{text}\n").card.pool.names[-1] == "Ben"
