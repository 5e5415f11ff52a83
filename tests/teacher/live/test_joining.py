"""Who may join, and how wrong codes are limited."""

import secrets

import pytest

from pawlab.support.errors import OptionError
from pawlab.teacher.live.room import Allowance
from pawlab.workbook.syncing.protocol import RefusalError, read_link


def refusal(attempt):
    with pytest.raises(RefusalError) as caught:
        attempt()
    return caught.value.reason


def guess(school, verb, key, code="BBBBBBBB", address="the router"):
    fields = {"protocol": 1, "key": key, "name": "Eve", "class_code": code, "personal_code": code}
    return refusal(lambda: school.call(verb, fields, address))


def stop_clocks(school, now):
    for guesses in (school.room.class_guesses, school.room.personal_guesses):
        for limit in guesses.limits:
            limit.clock = lambda: now[0]


@pytest.mark.parametrize("name", ["Ava", " aVA ", "Ａｖａ", "Ava\u200b", "Ava."])
def test_a_second_ava_is_asked_for_another_name(school, name):
    school.join("Ava").answer(1, "mias_share", "1/2")
    assert refusal(lambda: school.join(name)) == "taken"
    assert school.join("Ava B").send().documents == {}


def test_dana_and_dan_a_are_two_learners(school):
    assert [school.join(name).learner.name for name in ("Dana", "Dan A")] == ["Dana", "Dan A"]


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 61, "a\0b", "\ud800"])
def test_a_name_must_be_one_that_can_be_seen(school, name):
    assert refusal(lambda: school.join(name)) == "name"


def test_joining_again_after_a_lost_reply_is_the_same_learner(school):
    code = school.room.register.class_code
    fields = {"protocol": 1, "key": "a" * 32, "name": "Ava", "class_code": f" {code.lower()}"}
    assert school.call("join", fields) == school.call("join", fields)
    assert len(school.room.register.everyone()) == 1


def test_a_form_whose_reply_was_lost_gives_the_next_learner_nobodys_work(school):
    ava, form = school.join("Ava"), {"protocol": 1, "key": "a" * 32}
    school.call("resume", form | {"personal_code": ava.member.personal_code})
    ben = school.call("join", form | {"name": "Ben", "class_code": ava.member.joining_code})
    assert ben["name"] == school.room.register.holder_of(form["key"]).name == "Ben"


def test_closed_joining_lasts_and_still_lets_learners_come_back(school):
    ava = school.join("Ava")
    school.room.database.keep(is_open=False)
    school.restart()
    assert refusal(lambda: school.join("Ben")) == "closed"
    assert school.another_computer(ava).learner == ava.learner


def test_one_learners_wrong_codes_stop_nobody_else_behind_the_router(school):
    stop_clocks(school, now := [0])
    ava, key = school.join("Ava"), secrets.token_hex(16)
    for verb, wrong in (("resume", "personal code"), ("join", "class code")):
        assert [guess(school, verb, key) for _ in range(1000)] == [wrong] * 5 + ["guessing"] * 995
    assert guess(school, "resume", key, ava.member.personal_code) == "guessing"
    school.another_computer(ava), school.join("Ben")
    now[0] += 20
    assert guess(school, "resume", key) == "personal code"


def test_a_program_gets_five_guesses_a_second_and_work_still_arrives(school):
    stop_clocks(school, now := [0])
    ava = school.join("Ava")

    def looked_at(addresses):
        tries = (guess(school, "resume", secrets.token_hex(16), address=at) for at in addresses)
        return sum(reason != "guessing" for reason in tries)

    assert looked_at(["one"] * 400) == 300
    assert looked_at(range(400)) == 300
    now[0] += 10
    assert looked_at(range(400)) == 50
    ava.answer(1, "mias_share", "1/2")
    assert ava.send().documents == school.stored(ava)


def test_one_learners_flood_is_slowed_alone(school):
    school.room.syncs = Allowance(3, 0)
    ava, ben = map(school.join, ("Ava", "Ben"))
    assert refusal(lambda: [ava.send() for _ in range(4)]) == "busy"
    ben.send()


@pytest.mark.parametrize(
    "change, reason",
    [
        ({"protocol": 3}, "newer"),
        ({"key": "short"}, "unreadable"),
        ({"documents": {}}, "unreadable"),
        ({"key": "0" * 32}, "unknown"),
        ({"class_id": "9B"}, "other class"),
    ],
)
def test_a_request_that_does_not_fit_is_told_why(school, change, reason):
    request = school.join("Ava").request() | change
    assert refusal(lambda: school.call("sync", request)) == reason


@pytest.mark.parametrize(
    "typed, address",
    [
        ("http://class.test:8000/K7M2QX", "http://class.test:8000/"),
        (" <class.test:8000/k7m2qx/> ", "http://class.test:8000/"),
        ("https://school.example/maths/?class=K7M2QX", "https://school.example/maths/"),
        ("http://[::1]:8000/K7M2QX.", "http://[::1]:8000/"),
    ],
)
def test_a_link_is_read_as_it_is_pasted(typed, address):
    assert read_link(typed) == (address, "K7M2QX")


@pytest.mark.parametrize(
    "typed",
    ["", "K7M2QX", "http://class.test/", "file:///K7M2QX", "http://a:b/K7M2QX", "http://[/K7M2QX"],
)
def test_anything_else_is_not_a_link(typed):
    with pytest.raises(OptionError, match="whole link"):
        read_link(typed)
