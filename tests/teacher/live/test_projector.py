"""What reaches the projector."""

import json
import re

import pytest

from pawlab.teacher.live.feed import Feed, Shown
from tests.live_class import RunningClass, awaited, small_site
from tests.teacher.live.test_server import join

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
