"""The teacher's comments in a live class, over HTTP on loopback."""

import base64
import csv
import html
import io
import json
import re
import zipfile

import openpyxl
import pytest

from pawlab.workbook.comments import Comment, comments_on
from pawlab.workbook.syncing.protocol import VERSION
from tests.live_class import Computer, RunningClass, small_site

QUESTION, WRITTEN = "mias_share", "shiny_stickers"
COMMENT = Comment("lesson-1", f"answer-{QUESTION}", "Title", "1/2", "", "Look again", "")


def working(running, name):
    computer = Computer(running.call, "join", name=name, class_code=running.code)
    computer.answer(1, QUESTION, "1/7")
    computer.answer(1, WRITTEN, f"{name} thinks that it is luck")
    return computer.send()


def say(running, computer, document=f"answer-{WRITTEN}", **typed):
    """As her page does, from the form beside an answer."""
    path = f"parts-{computer.number}?lesson=lesson-1&document={document}"
    reply = json.loads(running.teacher(path).body)
    form = re.search(r'data-comment="([^"]*)"', reply["parts"][reply["entry"]])[1]
    fields = json.loads(html.unescape(form)) | {"learner": str(computer.number)} | typed
    return running.teacher("comment", fields)


def heard(computer):
    return [(one.text, one.score) for one in comments_on(computer.send().lesson(1).page)]


def own_page(running, computer):
    who = {"protocol": VERSION, "key": computer.member.key, "class_id": computer.member.class_id}
    return running.call("page", who | {"site": running.url})


def workbook(running):
    return openpyxl.load_workbook(io.BytesIO(running.teacher("marks.xlsx").body))


def row_of(sheet, name, question):
    return next(row for row in sheet if (row[0].value, row[2].value) == (name, question))


def test_a_comment_reaches_one_learner_and_outlasts_a_restart(tmp_path):
    with RunningClass(small_site(tmp_path)) as running:
        ava, raj = working(running, "Ava"), working(running, "Rajesh")
        assert say(running, ava, text="Why <luck>?", score="2 / 3").status == 200
        assert (heard(ava), heard(raj)) == ([("Why <luck>?", "2/3")], [])
        assert "comments" not in running.call("sync", ava.request())
        running.kill()
        running.start()
        home = Computer(running.call, "resume", personal_code=ava.member.personal_code)
        assert heard(home) == [("Why <luck>?", "2/3")]

        page = own_page(running, ava)["html"]
        assert "Why &lt;luck&gt;?" in page
        assert not re.search("Rajesh|<form|<script", page)
        assert not re.search("Ava|luck&gt;", own_page(running, raj)["html"])
        pages = zipfile.ZipFile(io.BytesIO(running.teacher("pages.zip").body))
        assert [it[:4] for it in pages.namelist() if b"luck&gt;" in pages.read(it)] == ["Ava "]
        assert not re.search(b"Ava|Rajesh", running.teacher("report-no-names.html").body)
        book = workbook(running)
        row = row_of(book["Feedback"], "Ava", WRITTEN)
        assert [cell.value for cell in row[6:9]] == ["Why <luck>?", "2/3", None]
        assert dict(zip(*list(book["Gradebook"].values)[:2], strict=True))["written score"] == 2

        ava.answer(1, WRITTEN, "I have changed my mind")
        assert "has changed since" in own_page(running, ava.send())["html"]
        say(running, ava, text="Better")
        assert "has changed since" not in own_page(running, ava)["html"]
        say(running, ava, text=" ", score="")
        assert heard(ava) == heard(home) == []


@pytest.mark.parametrize(
    "typed, words",
    [
        ({"score": "good"}, "A score is a number"),
        ({"text": "x" * 5001}, "5,000 characters"),
        ({"learner": "999"}, "not in the class"),
        ({"text": None}, "could not read"),
    ],
)
def test_a_comment_that_is_refused_leaves_the_last_one(running, typed, words):
    ava = working(running, f"Ava {words}")
    say(running, ava, text="Kept")
    assert words in json.loads(say(running, ava, **typed).body)["message"]
    assert heard(ava) == [("Kept", "")]


def test_a_learner_cannot_send_a_comment(running):
    eve = working(running, "Eve")
    fields = {"comments": [COMMENT._asdict()], "seed": 1}
    documents = [{"key": "lesson-1/try-1/comments", "fields": fields, "after": []}]
    reply = running.call("sync", eve.request() | fields | {"documents": documents})
    assert len(reply["refused"]) == 1
    sent = COMMENT._asdict() | {"learner": str(eve.number), "key": eve.member.key}
    assert running.request("teacher/comment", sent).status == 403
    for page in ("learner", "parts"):
        assert running.request(f"teacher/{page}-{eve.number}").status == 403
    assert b"Look again" not in running.teacher(f"learner-{eve.number}").body
    eve.member = eve.member._replace(key="0" * 32)
    assert "html" not in own_page(running, eve)


def test_what_she_types_in_the_download_can_be_sent_back(running):
    ida, kim = working(running, "Ida"), working(running, "Kim")
    say(running, ida, text="Old")
    say(running, kim, f"answer-{QUESTION}", text="Withdrawn")
    book, file = workbook(running), io.BytesIO()
    say(running, kim, f"answer-{QUESTION}", text="")
    say(running, kim, text="On the page")
    for name in ("Ida", "Kim"):
        row_of(book["Feedback"], name, WRITTEN)[6].value = "In the sheet"
    book.save(file)
    sent = {"name": "marks.xlsx", "file": base64.b64encode(file.getvalue()).decode()}
    for _ in range(2):
        assert json.loads(running.teacher("comment", sent).body)["news"].startswith("Sent 2 ")
        assert heard(ida) == [("In the sheet", "")]
        assert heard(kim) == [("On the page\nIn the sheet", "")]
    assert b"not an xlsx" in running.teacher("comment", sent | {"file": "AAAA"}).body


def test_the_exports_say_that_an_entry_was_removed(running):
    zed = working(running, "Zed")
    say(running, zed, score="77")
    news = json.loads(running.teacher("news?lesson=lesson-1").body)
    assert f"{zed.number} written-{WRITTEN}" in news["commented"]
    for name in (QUESTION, WRITTEN):
        entry = {"number": zed.number, "lesson": "lesson-1", "document": f"answer-{name}"}
        running.teacher("change", {"do": "remove entry"} | entry)
    rows = csv.DictReader(io.StringIO(running.teacher("marks.csv").body.decode("utf-8-sig")))
    [row] = [it for it in rows if (it["learner"], it["question"]) == ("Zed", QUESTION)]
    assert (row["result"], row["note"]) == ("removed", "removed by the teacher")
    book = workbook(running)
    assert row_of(book["Feedback"], "Zed", QUESTION)[5].value == "removed"
    for title in ("Answers", "Gradebook"):
        own = str([row for row in book[title].values if row[0] == "Zed"])
        assert "removed by the teacher" in own
        assert not re.search("luck|77", own)


def test_deleting_a_learner_deletes_the_comments_on_them(school):
    ava = school.join("Ava")
    school.room.comments.keep([(ava.number, COMMENT)])
    assert b"Look again" in school.back_up()
    school.room.delete(ava.number)
    assert b"Look again" not in school.back_up()
