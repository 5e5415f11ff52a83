"""Two machines work apart and exchange their documents, in many seeded ways."""

import copy
import random

import pytest

from pawlab.course.workbook.documents import checked
from pawlab.course.workbook.merging import is_part, merged, merged_try
from pawlab.course.workbook.progress import Attempt, Progress

SEEDS = range(150)
QUESTION = {"question": "q", "title": "Q", "prompt": "?", "stretch": False, "place": 0, "seed": 1}


def answer(*typed, kind="number", **more):
    progress = Progress()
    for text in typed:
        result = "kept" if kind != "number" else "right" if text == "7" else "wrong"
        progress = progress.after(Attempt(text, result))
    return QUESTION | {"kind": kind} | progress.fields() | more


def game(moves, seed=1):
    return {"save": {"seed": seed, "moves": list(moves)}, "is_over": False}


def table(*games):
    return {"setup": "s", "cell": "c", "games": [*games], "set_aside": [], "state": {}, "seed": 1}


def start(id, seed):
    return {"name": "Mia", "class_code": "", "lesson": 1, "id": id, "seed": seed}


def typed(fields):
    return [attempt["answer"] for attempt in fields["attempts"]]


def one(key, ours, theirs):
    assert merged(key, ours, theirs) == merged(key, theirs, ours)
    [fields] = merged(key, ours, theirs).values()
    return fields


def any_try(rng):
    def some(items, most=4):
        return rng.choices(items, k=rng.randrange(most + 1))

    def any_answer(kind):
        extras = {"hints": rng.randrange(12), "solution_seen": rng.random() < 0.3}
        words = {"draft": "".join(some("57", 2)), "title": rng.choice(["Q", "New title"])}
        return answer(*some("3579"), kind=kind, **extras, **words)

    runs = [some([True, False], 1) for _ in range(2)]
    games = [game(some("ab"), seed) for seed in range(rng.randint(1, 3))]
    documents = {
        "start": start(rng.choice("abc"), 0),
        "answer-n": any_answer("number"),
        "answer-w": any_answer("written"),
        "prediction-p": any_answer("prediction"),
        "table-s-1": table(*games) | {"state": {"pace": rng.choice(["slow", "fast"])}},
        "experiment-e": {"experiment": "e", "first": runs[0], "latest": runs[1]},
        "diagram-d-1": {"setup": "d", "cell": "c", "state": dict.fromkeys(some("xyz"), 1)},
        "codes-c": {"text": "\n".join(some(["PAW1a", "PAW1b", "PAW1c", ""]))},
        "luck": {"cells": [{"cell": c, "run": rng.randrange(3)} for c in sorted({*some("xyz")})]},
        "homework-1": {"lesson": 1, "wanted": rng.randrange(12)},
        "summary": {"done": rng.randrange(12), "needed": 12},
    }
    seed = {"seed": rng.randrange(3)}
    return {key: checked(key, fields | seed) for key, fields in documents.items()}


def pairs():
    return ((any_try(rng), any_try(rng)) for rng in map(random.Random, SEEDS))


def test_either_side_gets_the_same_sound_documents_and_a_second_merge_changes_nothing():
    for ours, theirs in pairs():
        before = copy.deepcopy((ours, theirs))
        for key in ours:
            documents = merged(key, ours[key], theirs[key])
            assert documents == merged(key, theirs[key], ours[key])
            assert all(checked(*pair) for pair in documents.items())
            for side in (ours[key], theirs[key], documents[key]):
                again = merged(key, documents[key], side)
                assert again[key] == documents[key]
                assert again.keys() <= documents.keys()
        assert (ours, theirs) == before


def test_whole_tries_converge_on_one_deal():
    for ours, theirs in pairs():
        del ours["answer-n"], theirs["luck"]
        whole = merged_try(ours, theirs)
        assert whole == merged_try(theirs, ours) == merged_try(whole, ours)
        assert whole == merged_try(theirs, whole)
        assert len({fields["seed"] for fields in whole.values()}) == 1


def test_no_attempt_game_code_or_result_is_lost():
    for sides in pairs():
        whole = merged_try(*sides)
        kept = whole["table-s-1"]["games"] + whole["table-s-1"]["set_aside"]
        for side in sides:
            for key in ("answer-n", "answer-w", "prediction-p"):
                assert all(typed(whole[key]).count(a) >= typed(side[key]).count(a) for a in "3579")
                assert all(whole[key][n] >= side[key][n] for n in ("count", "hints"))
                assert whole[key]["solution_seen"] >= side[key]["solution_seen"]
            assert all(is_part(g, kept) for g in side["table-s-1"]["games"] if g["save"]["moves"])
            assert {*side["codes-c"]["text"].split()} <= {*whole["codes-c"]["text"].split()}
            runs = [it[n] for it in whole.values() if "first" in it for n in ("first", "latest")]
            assert side["experiment-e"]["first"] in runs and side["experiment-e"]["latest"] in runs
            assert side["diagram-d-1"]["state"] in [{}, *(it.get("state") for it in whole.values())]


def test_three_machines_agree_after_two_rounds_through_one():
    for rng in map(random.Random, SEEDS):
        machines, hub = [any_try(rng) for _ in range(3)], {}
        for machine in machines * 2:
            hub = merged_try(hub, machine)
        assert [merged_try(machine, hub) for machine in machines] == [hub] * 3


@pytest.mark.parametrize(
    ("ours", "theirs", "together"),
    [("35", "357", "357"), ("357", "39", "3957"), ("37", "57", "357"), ("353", "35", "353")],
)
def test_attempts_share_their_beginning_and_end_with_the_right_one(ours, theirs, together):
    fields = one("answer-q", answer(*ours), answer(*theirs))
    assert (typed(fields), fields["count"]) == (list(together), len(together))


@pytest.mark.parametrize(("ours", "theirs"), [("91", "92"), ("9", "91"), ("95", "51")])
def test_a_prediction_that_is_known_to_be_first_stays_first(ours, theirs):
    sides = (answer(*side, kind="prediction") for side in (ours, theirs))
    assert typed(one("prediction-q", *sides))[0] == "9"


def test_a_checked_draft_does_not_come_back_but_unkept_writing_stays():
    assert one("answer-q", answer(draft="3"), answer("7"))["draft"] == ""
    begun, kept = answer(kind="written", draft="Dogs"), answer("Cats nap", kind="written")
    assert one("answer-q", begun, kept)["draft"] == "Dogs"
    assert one("answer-q", begun | {"draft": "Cats"}, kept)["draft"] == ""


def test_a_game_that_continues_wins_and_one_that_parts_is_set_aside():
    assert one("table-s-1", table(game("ab")), table(game("abb"))) == table(game("abb"))
    parted = one("table-s-1", table(game("aa")), table(game("abb")))
    assert (parted["games"], parted["set_aside"]) == ([game("abb")], [game("aa")])
    overtaken = one("table-s-1", parted, table(game("aaaa")))
    assert (overtaken["games"], overtaken["set_aside"]) == ([game("aaaa")], [game("abb")])


def test_the_deal_with_more_work_goes_on_and_both_ids_are_kept():
    worked = {"start": start("b", 1), "answer-q": answer("5")}
    whole = merged_try({"start": start("a", 2)}, worked)
    assert whole["start"] == start("a", 1) | {"other_ids": ["b"]}
