"""What reaches the projector."""

import json
import re

import pytest

from pawlab.notebook.exercises import Exercise
from pawlab.questions import Choice, Mistake, Prediction
from pawlab.teacher.live.feed import Feed, Shown
from tests.live_class import RunningClass, awaited, small_site
from tests.teacher.live.test_server import join
from tests.teacher.report.reading import parsed, words

WRITTEN = "shiny_stickers"


def items(parts, kind):
    return re.findall(r'class="card" id="([^"]+)"', parts[f"lesson-1-{kind}"])


@pytest.mark.parametrize("fate", ["renamed", "removed", "deleted"])
def test_every_name_that_the_class_has_had_is_hidden_after_a_restart(school, fate):
    Feed(school.room)
    gone, ben = school.join("Zebedee 李明"), school.join("Ben")
    ben.answer(1, WRITTEN, "Zebedees luck, says zebedee99 和李明, is the same as ben's")
    ben.send()
    if fate == "renamed":
        school.room.rename(gone.number, "Zed")
    else:
        school.room.set_removed(gone.number, True)
    if fate == "deleted":
        school.room.delete(gone.number)
        on_disk = b"".join(path.read_bytes() for path in school.folder.glob("private/*"))
        # Ben's own sentence holds the name twice, wherever it is stored.
        assert on_disk.lower().count(b"zebedee") == 2 * on_disk.count(b"Zebedees luck") > 0
    school.restart()
    feed = Feed(school.room)
    parts = awaited(feed.page("lesson-1", 0))["lesson_parts"]
    feed.shown = Shown("lesson-1", tuple(items(parts, "written")))
    expected = "[name] luck, says [name]99 和[name], is the same as [name]&#39;s"
    assert expected in awaited(feed.projected())
    assert '<span class="named">Zebedees</span>' in parts["lesson-1-written"]


def test_the_projector_shows_what_was_previewed_and_answers_do_not_carry_over(tmp_path):
    with RunningClass(small_site(tmp_path)) as running:

        def get(path, fields=None):
            return json.loads(running.teacher(path, fields).body)

        ava = join(running, "Ava")
        ava.answer(1, "mias_share", "98.7%")
        ava.send()
        item = items(get("news")["lesson_parts"], "questions")[0]
        choice = {"lesson": "lesson-1", "items": [item], "with_answers": True}
        preview = get("change", {"do": "preview"} | choice)
        assert "98.7%" in preview["html"] and get("projected")["html"] == ""
        get("change", {"do": "show", "seen": preview["seen"]} | choice)
        assert get("projected")["html"] == preview["html"]

        ava.answer(1, "mias_share", "something rude")
        ava.send()
        assert get("news")["class"]["shown"]["unseen"] == 1
        assert "98.7%" in (html := get("projected")["html"]) and "rude" not in html
        assert "rude" in get("change", {"do": "preview"} | choice)["html"]

        get("change", {"do": "take off", "item": item})
        assert get("projected")["html"] == ""
        assert get("news")["class"]["shown"]["with_answers"] is False


OPTIONS = {"a": "Dig.", "b": "Deliver.", "c": "Sniff."}
WHICH = Choice(
    "which", "Which?", options=OPTIONS, answer="b", mistakes=[Mistake("Greed", "a", "No.")]
)
GUESS = Prediction("which", "Which?", options=OPTIONS, truth="b")


def posed(school, question, *answers):
    """A learner for each answer, and one who is thinking. Returns the feed and the item."""
    for number, answer in enumerate([*answers, None]):
        lesson = (learner := school.join(f"Learner {number}")).lesson("dogs")
        lesson.note_asked(question)
        if answer:
            Exercise(lesson, question).answer(answer)
        learner.send()
    page = awaited((feed := Feed(school.room)).page("", 0))
    return feed, page["lesson"], page["questions"]["which"]["item"]


@pytest.mark.parametrize("question", [WHICH, GUESS])
@pytest.mark.parametrize("answers", [(), ("a", "b", "b")])
def test_a_question_has_all_its_options_and_no_sign_of_its_answer(school, question, answers):
    feed, lesson, item = posed(school, question, *answers)
    bare, results = (
        parsed(awaited(feed.preview(Shown(lesson, (it,))))[0])
        for it in (item, item.partition("-ask")[0])
    )
    for shown in (bare, results):
        assert list(map(words, shown.select("th"))) == list(OPTIONS.values())
        assert not re.search("right|greed|answer ", words(shown), re.IGNORECASE)
    assert f"{len(answers)} of {len(answers) + 1} have answered" in words(bare)
    assert not bare.select(".count")
    if answers:
        assert list(map(words, results.select(".count"))) == ["1", "2", "0"]


def test_the_answer_is_marked_if_she_asks(school):
    feed, lesson, item = posed(school, WHICH, "a")
    shown = parsed(awaited(feed.preview(Shown(lesson, (item,), True)))[0])
    assert list(map(words, shown.select("th"))) == ["Dig.", "Deliver. ✓ Right", "Sniff."]


def test_the_projector_keeps_what_it_showed_through_a_restart(school):
    feed, lesson, item = posed(school, WHICH, "a")
    html, seen = awaited(feed.preview(shown := Shown(lesson, (item,))))
    feed.show(shown._replace(seen=frozenset(seen)))
    school.restart()
    feed = Feed(school.room)
    assert awaited(feed.projected()) == html != ""
    feed.show(Shown())
    school.restart()
    assert awaited(Feed(school.room).projected()) == ""


def test_a_teachers_request_of_the_wrong_shape_is_refused(tmp_path):
    choice = {"lesson": "lesson-1", "items": [], "with_answers": False}
    wrong = [
        {"do": "dance"},
        {"do": "open", "is_open": 0},
        {"do": "delete"},
        {"do": "delete", "number": True},
        {"do": "rename", "number": 1, "name": 7},
        {"do": "preview", "lesson": "lesson-1", "with_answers": False},
        choice | {"do": "preview", "items": [1]},
        choice | {"do": "show"},
        choice | {"do": "show", "seen": "abc"},
    ]
    with RunningClass(small_site(tmp_path)) as running:
        replies = [json.loads(running.teacher("change", fields).body) for fields in wrong]
    assert [reply.get("refusal") for reply in replies] == ["unreadable"] * len(wrong)
