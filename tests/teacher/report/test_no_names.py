"""The report to pass on, tested on its bytes."""

from html import unescape
from urllib.parse import unquote

import pawlab
from pawlab.questions import Chance, Choice, Prediction, Written
from pawlab.teacher.marking.marks import Marks, mark_folder
from pawlab.teacher.report.page import report_page
from tests.simulated_learners import FIRST_NAMES, marks_of, simulated_hand_ins
from tests.teacher.report.reading import answering, card, figures, parsed, words
from tests.teacher.report.test_page import code, sharing
from tests.teacher.report.test_quizzes import taken


def test_no_name_file_or_id_is_in_the_file(tmp_path):
    shared = str(pawlab.share(pawlab.Experiment("tries", [1, 2]), "Aisha"))
    said = f"Ask IGNATIUS (id s1234567) at x.y@example.org, or bruno99. Mine is {shared}."
    asked = Chance("roll", "Does Chloé win?", title="Chloé's roll", answer="1/2")
    pairs = (Written("why", "Why?"), said), (asked, "Dmitri"), (Prediction("p", "Who?"), "Elif")
    hand_ins = simulated_hand_ins(30, (1, 14))
    hand_ins += [answering(name, "Hana's lesson", *pairs) for name in FIRST_NAMES[:3]]
    hand_ins += [sharing(it, code(True, name=it, group="Goran")) for it in FIRST_NAMES[:3]]
    hand_ins += [taken(name, "right wrong blank")[0] for name in FIRST_NAMES[:3]]
    (folder := tmp_path / "period4").mkdir()
    for one in hand_ins:
        (folder / one.file_name()).write_bytes(one.encoded())
    (folder / "Perpetua.pawlab.json").write_text("{")
    rows = ["Name,Student ID", *(f"{it},u{n}8800" for n, it in enumerate(FIRST_NAMES[1:]))]
    (roster := tmp_path / "9B list.csv").write_text(
        "\n".join([*rows, "Ignatius,s1234567"]), "utf-8"
    )
    marks = mark_folder(folder, roster)
    private = [*FIRST_NAMES, "Ignatius", "Perpetua", "s1234567", "example.org", shared]

    def found_in(page, texts):
        source = unescape(unquote(page)).casefold()
        return [text for text in texts if text.casefold() in source]

    assert found_in(report_page(marks), private) == private
    private += [one.id for one in marks.learners] + [one.id for one in hand_ins]
    private += ["8800", "pawlab.json", "period4", "9B list", "data-learner"]
    page = report_page(marks, has_names=False)
    assert found_in(page, private) == []
    assert "Ask [name] (id [id]) at [id], or [name]99. Mine is [id]." in page
    assert "No work from 1 learner on the roster." in page


def test_other_names_and_ids_in_another_order_give_the_same_bytes():
    hand_ins = simulated_hand_ins(12, (1, 2))
    hand_ins += [taken(it, "right wrong blank")[0] for it in FIRST_NAMES[:6]]
    marks = marks_of(hand_ins)
    names = [one.name for one in marks.learners]
    others = zip(marks.learners[::-1], names, strict=True)
    renamed = Marks([one._replace(name=name, id=one.id[::-1]) for one, name in others])
    assert report_page(marks) != report_page(renamed)
    assert report_page(marks, has_names=False) == report_page(renamed, has_names=False)


def test_it_is_still_the_whole_report():
    pick = Choice("pick", "Which?", options=["up", "down"], answer="up")
    marks = marks_of(answering(name, "dice", (pick, "down")) for name in ("Ava", "Ben", "Cy"))
    page = parsed(report_page(marks, has_names=False))
    assert figures(card(page, "Pick")) == [0, 0, 0, 3, 0]
    assert [words(it.th) for it in page.select("tbody tr")] == [f"Learner {n}" for n in (1, 2, 3)]
    assert not page.select(".named, .unnamed, #hide-names")
    assert all(page.select(link["href"]) for link in page.select("a"))
