"""Names, hostile text, other kinds of work, and the parts of a live page."""

import json
from pathlib import Path
from urllib.parse import unquote

import pytest

import pawlab
from pawlab.cli import main
from pawlab.notebook.exercises import Exercise
from pawlab.questions import Chance, Choice, Mistake, Prediction, Written
from pawlab.teacher.marking.marks import Marks, mark_folder
from pawlab.teacher.report.page import class_parts, lesson_parts, report_page, shown_html
from pawlab.workbook.progress import Attempt, Progress
from tests.classes import played
from tests.lessons.catalog import find
from tests.simulated_learners import (
    FIRST_NAMES,
    handed_in,
    known_learner,
    marks_of,
    opened,
    simulated_hand_ins,
)
from tests.teacher.report.reading import answering, card, figures, lesson_html, parsed, seen, words
from tests.widgets.cards.conftest import CardPage

RELEASED = Path(__file__).parents[2] / "released/v0_1/lesson"
HOSTILE = "<img src=x onerror=alert(1)>\"'</p></script>$x$ **b** &amp;"


@pytest.fixture(scope="module")
def hand_ins():
    return simulated_hand_ins(30, (1, 2))


def sharing(name, code, lesson="Dice"):
    hand_in = answering(name, lesson)
    hand_in.tries[0]["share-tries"] = {"pool": "codes-tries", "code": str(code), "seed": 0}
    return hand_in


def code(*values, name="Ava", **more):
    return pawlab.share(pawlab.Experiment("tries", values), name, **more)


def test_the_switch_leaves_no_name_anywhere(hand_ins, tmp_path):
    (folder := tmp_path / "work").mkdir()
    for one in hand_ins:
        (folder / one.file_name()).write_bytes(one.encoded())
    (folder / "Perpetua-lesson-1.pawlab.json").write_text("{")
    roster = tmp_path / "roster.csv"
    roster.write_text("\n".join(["Name", *FIRST_NAMES[1:], "Ignatius"]), encoding="utf-8")
    marks, everyone = mark_folder(folder, roster), [*FIRST_NAMES, "Ignatius", "Perpetua"]
    named, hidden = seen(marks), seen(marks, hide_names=True)
    assert all(name in words(named) for name in everyone)
    assert "No work from 1 learner on the roster. Ignatius" in words(named)
    assert "Work from 1 learner not on the roster. Aisha" in words(named)
    assert [name for name in everyone if name.lower() in unquote(str(hidden)).lower()] == []
    assert "[name] and I got different answers" in words(hidden)
    assert "1 problem, hidden with the names." in words(hidden)


def test_with_names_hidden_the_order_owes_nothing_to_them(hand_ins):
    marks = marks_of(hand_ins)
    others = zip(marks.learners, reversed(FIRST_NAMES), strict=True)
    renamed = Marks([one._replace(name=name) for one, name in others][::-1])
    assert words(seen(marks)) != words(seen(renamed))
    assert words(seen(marks, hide_names=True)) == words(seen(renamed, hide_names=True))


def test_names_inside_answers_are_hidden_and_ordinary_words_are_not():
    text = "ZOE's right, and Will will ask ava. 我和李明"
    names = ("Zoë", "Will", "Ava Ito", "李明")
    marks = marks_of(answering(name, 1, ("shiny_stickers", text)) for name in names)
    assert words(seen(marks).select_one(".writings p")) == text
    hidden = "[name]'s right, and [name] will ask [name]. 我和[name]"
    assert words(seen(marks, hide_names=True).select_one(".writings p")) == hidden


def test_hostile_text_stays_text():
    prompt = (
        f"{HOSTILE} ![a](http://127.0.0.1:9/a.png) [b](javascript:alert(1)) "
        r"$\text{<img/src=x/onerror=alert(1)></div><script>}\href{http://127.0.0.1:9}{c}$ "
        r"$\text{<![x[ <!-- <style>}$"
    )
    slip = Mistake(HOSTILE, "1/2", "No.")
    marked = Chance(HOSTILE, prompt, title=HOSTILE, answer="1/3", mistakes=[slip])
    pairs = [(marked, HOSTILE), (marked, "1/2"), (Prediction("p", prompt), HOSTILE)]
    pairs.append((Written("w", prompt), HOSTILE))
    work = [answering(HOSTILE, HOSTILE, *pairs), sharing("B", code(1, group="<img>"), HOSTILE)]
    marks = Marks(
        [known_learner(f"{HOSTILE}{n}", HOSTILE, HOSTILE, work) for n in range(3)], [HOSTILE]
    )
    page = parsed(report_page(marks))
    items = [one["data-item"] for one in page.select("[data-item]")]
    lesson = json.loads(page.article["data-lesson"])
    for part in (page.main, parsed(shown_html(marks, lesson, items))):
        assert not part.select("script, style, [onerror], [href]:not([href^='#'])")
        assert [image["src"][:18] for image in part.select("img")] == ["data:image/svg+xml"]
    assert page.select_one("#lessons #problems") is None
    shown = seen(marks)
    for where in (".writings p", ".typed", ".misconception b", ".choices bdi", "#problems li"):
        assert HOSTILE in [words(one) for one in shown.select(where)]


def test_a_teachers_own_lesson_reports_with_its_mathematics():
    slip = Mistake("Chances add", "2/6", "Is a second six easier?")
    sixes = Chance("sixes", r"Is it $\frac{2}{6}$?", answer="1/36", mistakes=[slip])
    # It has the name of one of pawlab's, but not its truth.
    guess = Prediction("find_a_one", "Will it rain?", chance=True)
    pick = Choice("mias_share", "Which?", options=["up", "down"], answer="up")
    page = seen(
        marks_of(
            [
                answering("Ava", "Dice", (guess, "30%"), (sixes, "2/6"), (sixes, "1/36")),
                answering("Ben", "Dice", (guess, "70"), (sixes, "1/36"), (pick, "down")),
                answering("Cy", "Dice", (guess, "1/10")),
                answering("Cy", 2),
            ]
        )
    )
    assert [words(one) for one in page.select("article h2")] == [
        "A4: Why not 3 × 4/36?",
        "Dice",
    ]
    found = card(page, "Sixes")
    assert (figures(found), len(found.select("math mfrac"))) == ([1, 1, 0, 0, 1], 1)
    assert "Answer 1/36" in words(found)
    assert "Chances add 1 learner, 1 right in the end" in words(found)
    assert "Which?" in words(card(page, "Mias share"))
    rain = card(page, "Find a one")
    assert "Median of 3 guesses: 30%." in words(rain)
    assert "does not know" in words(rain)
    assert not rain.select(".truth")


def test_released_notebooks_report_what_they_kept(tmp_path):
    cells = json.loads((RELEASED / "worked.json").read_bytes())
    (folder := tmp_path / "work").mkdir()
    slipped = {"attempts": 2, "misconceptions": ["Data must match the theory"]}
    for name, change in (("Ada", {}), ("Bo", slipped)):
        outputs = [
            {"metadata": {"pawlab": record | {"name": name} | change}}
            for cell in cells
            for _, record in cell
            if record
        ]
        (folder / f"{name}.ipynb").write_text(json.dumps({"cells": [{"outputs": outputs}]}))
    assert main(["mark", str(folder), "-o", str(tmp_path / "report.html")]) == 0
    page = parsed((tmp_path / "report.html").read_text("utf-8"))
    assert len(page.select(".questions .card")) == 6
    found = card(page, "Mia's share")
    assert figures(found) == [1, 1, 0, 0, 0]
    assert "The first try of 1 learner was not saved" in words(found)
    assert "Data must match the theory 1 learner, 1 right in the endBo" in words(found)
    assert (len(page.select("circle")), len(page.select("path.truth"))) == (4, 2)
    assert "hold no workbook" in words(page)


def test_an_empty_class_and_a_learner_who_has_only_begun():
    assert "There is no work to show yet." in words(seen(Marks([])))
    page = seen(marks_of([answering("Ava", 1)]))
    assert "1 learner began, 0 finished the core" in words(page)
    assert "There are too few answers to say." in words(page)
    assert len(page.select("td.untried")) == 9


@pytest.mark.parametrize(
    "guesses, dots, aside",
    [
        (["0"], 1, ""),
        (["7"] * 3, 3, ""),
        (["-5", "-5"], 2, ""),
        (["8", "9", "10", "12", "1000000"], 5, "Hollow dots lie beyond the scale: 1."),
        (["9", "10**30"], 1, "no number could be read: 1."),
        (["9 or so", "1,500"], 2, ""),
    ],
)
@pytest.mark.parametrize("lesson, name", [(4, "goldie_needs"), (15, "games_to_settle")])
def test_odd_guesses_stay_on_the_chart_or_are_told(guesses, dots, aside, lesson, name):
    marks = marks_of(answering(f"L{n}", lesson, (name, it)) for n, it in enumerate(guesses))
    found = seen(marks).select_one(".predictions .card")
    assert len(found.select("circle")) == dots
    assert all(8 <= float(dot["cx"]) <= 592 for dot in found.select("circle"))
    assert aside in words(found) or (lesson == 15 and "Hollow" in aside)


@pytest.mark.parametrize(
    "question", [find("goldie_needs"), Prediction("mine", "Guess Goldie's flips.", unit="flips")]
)
def test_a_kept_guess_with_unknown_words_is_listed(question):
    class_work = []
    for number, text in enumerate(["9 flips", "12", "8 vueltas"]):
        work = opened(f"L{number}", 4)
        Exercise(work, question)._save(Progress().after(Attempt(text, "kept")))
        class_work.append(handed_in(work))
    cards = seen(marks_of(class_work)).select(".predictions .card")
    (found,) = (it for it in cards if it.select("circle"))
    assert len(found.select("circle")) == 2
    assert "no number could be read: 1." in words(found) and "8 vueltas" in words(found)


def test_a_pooling_card_with_no_result_is_told_of():
    pasted = answering("Ava", "Dice")
    pasted.tries[0]["codes-tries"] = {"text": "hello", "seed": 0}
    lessons = answering("Ava", 1), pasted, answering("Ava", 0), answering("Ava", "Dice")
    told = ["Nobody has added a result yet." in words(seen(marks_of([one]))) for one in lessons]
    assert told == [True, True, False, False]


def test_every_code_is_counted_or_named():
    work = [
        *(sharing("Ava", code(True, False)) for _ in range(3)),
        sharing("Ben", code(True, False)[:-3]),
        sharing("Cy", "\ud800"),
        sharing("Di", pawlab.share(played(1), "Di")),
        sharing("Ed", code(*[True] * 200)),
        sharing("Flo", code(True, True, sample=True)),
    ]
    marks = Marks([known_learner(str(n), it.name, "", [it]) for n, it in enumerate(work)])
    found = card(seen(marks), "Tries")
    assert "From 3 learners: 3 of 6" in words(found)
    assert [words(one).removeprefix("Not counted ") for one in found.select(".note")] == [
        "(damaged): 2 learners. Ben Cy",
        "(odd size): 1 learner. Ed",
        "(other rules): 1 learner. Di",
        "(sample): 1 learner. Flo",
    ]


def test_the_teacher_is_told_who_replaced_a_result_and_the_projector_is_not():
    ava, ben, cy = (sharing(name, code(True, True)) for name in ("Ava", "Ben", "Cy"))
    ava.tries[0]["share-tries"]["replaced"] = [str(code(False, False, group="poo"))]
    for one, later in ((ben, code(True, False)), (cy, code(True, True, name="Cy B"))):
        one.tries.extend(sharing("", later).tries)
    marks = marks_of([ava, ben, cy])
    found = card(seen(marks), "Tries")
    assert "From 3 learners: 5 of 6" in words(found)
    assert list(map(words, found.select(".replaced li"))) == [
        "Ava was 0 of 2; now 2 of 2",
        "Ben was 2 of 2; now 1 of 2",
    ]
    assert "replaced" not in shown_html(marks, "Dice", [found["data-item"]])


@pytest.mark.parametrize(
    "groups, counted",
    [(["", "", "poo"], 3), (["left", "left", "right", "right", "poo"], 4)],
)
def test_a_group_that_one_learner_typed_is_not_shown(groups, counted):
    marks = marks_of(sharing(f"L{n}", code(True, group=it)) for n, it in enumerate(groups))
    found = card(seen(marks), "Tries")
    assert f"From {counted} learners" in words(found) and "poo" not in unquote(str(found))
    assert all(group in unquote(found.img["src"]) for group in groups[:-1])


def test_lesson_11_has_its_own_two_groups_whatever_learners_agree_on():
    work = []
    for n, group in enumerate(["notes", "no notes", "poo", "poo"]):
        work.append(one := answering(f"L{n}", 11, ("club_gap", "4")))
        shared = pawlab.share(played(1), "Dana", group=group)  # One deal, and the same moves.
        one.tries[0]["share-game"] = {"pool": "codes-game", "code": shared, "seed": 0}
    found = card(seen(marks_of(work)), "Do notes help?")
    assert "From 2 learners" in words(found) and "(other group): 2 learners" in words(found)
    assert "poo" not in unquote(str(found))


def test_a_real_cards_code_reaches_the_report_and_damage_is_told(as_a_new_notebook, tmp_path):
    (folder := tmp_path / "work").mkdir()
    pawlab.start(1, "Ava")
    pawlab.ask("mias_share", answer="3/20")
    pawlab.ask("find_a_one", answer="50%")
    mine = pawlab.Experiment("ten_tries", [True] * 2 + [False] * 8)
    CardPage(pawlab.class_pool(mine)).press("Add my result to the class")
    whole = json.loads((file := pawlab.hand_in().save(folder)).read_bytes())
    whole["tries"][0]["answer-mias_share"]["attempts"] = 7
    file.write_text(json.dumps(whole))
    page = seen(mark_folder(folder))
    assert "From 1 learner: 2 of 10, or 20.0%. Exact: 11.1%." in words(page)
    assert "1 part of the workbook could not be read" in words(page.select_one("#problems"))


def test_parts_and_items_keep_their_ids_as_the_class_grows(hand_ins):
    none, few, everyone = Marks([]), marks_of(hand_ins[:20]), marks_of(hand_ins)
    parts = [class_parts(marks) | lesson_parts(marks, 1) for marks in (none, few, everyone)]
    assert len(set(map(tuple, parts))) == 1
    for id, html in (part for some in parts for part in some.items()):
        assert [one["id"] for one in parsed(html).children] == [id]
    before, after = (
        parsed(lesson_html(marks, 1)).select("[data-item]") for marks in (few, everyone)
    )
    assert {one["data-item"] for one in before} < {one["data-item"] for one in after}
    ids = [one["id"] for one in parsed(report_page(everyone)).select("[id]")]
    assert len(ids) == len(set(ids))


def test_each_item_shows_alone_with_no_name_in_its_source(hand_ins):
    marks = marks_of(hand_ins[:16])
    items = [one["data-item"] for one in parsed(lesson_html(marks, 1)).select("[data-item]")]
    assert len(items) == len(set(items)) > 20
    for item in items:
        html = shown_html(marks, 1, [item])
        assert parsed(html).select(f"[data-item={item}]")
        assert "data-learner" not in html
        assert not any(one.name in html for one in marks.learners)
    assert shown_html(marks, 1, ["gone"]) == ""
    assert "11.1%" in shown_html(marks, 1, items)
    thinking = unquote(shown_html(marks, 1, items, with_answers=False))
    assert not any(spoiler in thinking for spoiler in ("Exact", "Answer<"))


def test_an_answer_that_was_chosen_cannot_be_edited_on_the_projector():
    kind, rude = (marks_of([answering("Ava", 1, ("shiny_stickers", it))]) for it in ("Luck", "Boo"))
    item = seen(kind).select_one(".writings li")["data-item"]
    assert "Luck" in shown_html(kind, 1, [item])
    assert shown_html(rude, 1, [item]) == ""


def test_an_entry_that_was_removed_is_said_to_be():
    [one] = marks_of([answering("Ava", 1)]).learners
    work = one.works[0]._replace(removed=frozenset({"answer-mias_share"}))
    marks = Marks([one._replace(works=(work,))])
    assert [row.question for row in marks.rows() if row.result == "removed"] == ["mias_share"]
    assert [row.latest for row in marks.typed_rows()] == ["(removed by the teacher)"]
    assert "Removed by the teacher: 1." in words(card(seen(marks), "Mia's share"))
