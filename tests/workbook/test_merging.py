"""Copies of a workbook grow apart and meet again, in many seeded ways."""

import copy
import itertools
import random

import pytest

from pawlab.workbook.documents import content, is_sound
from pawlab.workbook.history import History, Pen, after
from pawlab.workbook.merging import is_part, merged
from pawlab.workbook.progress import Attempt, Progress

SEEDS = range(150)
QUESTION = {"question": "q", "title": "Q", "prompt": "?", "stretch": False, "place": 0, "seed": 1}
KEY, TABLE = "answer-q", "table-s-1"


def answer(*typed, kind="number", **more):
    """As release 0.1 stored it, with no history."""
    progress = Progress()
    for text in typed:
        progress = progress.after(attempt(text, kind))
    return QUESTION | {"kind": kind} | progress.fields() | more


def attempt(text, kind):
    return Attempt(text, "kept" if kind != "number" else "right" if text == "7" else "wrong")


def game(moves, seed=1):
    return {"save": {"seed": seed, "moves": list(moves)}, "is_over": False}


def table(*games):
    return {"setup": "s", "cell": "c", "games": [*games], "set_aside": [], "state": {}, "seed": 1}


def saves(games):
    return [game["save"] for game in games]


def typed(fields):
    return [attempt["answer"] for attempt in fields["attempts"]]


def rivals(key, fields):
    return [rival.value for rival in History.of(key, fields).rivals]


def changed(key, fields, writer, time, **changes):
    return after(key, fields, (fields or {}) | changes, Pen(writer, time))


def kept(fields, writer, time, text):
    progress = Progress.of(fields).after(attempt(text, fields["kind"]))._replace(draft="")
    return changed(KEY, fields, writer, time, **progress.fields())


def blank(writer, time, kind="written"):
    return changed(KEY, None, writer, time, **answer(kind=kind))


def one(key, ours, theirs):
    assert merged(key, ours, theirs) == merged(key, theirs, ours)
    return merged(key, ours, theirs)


def any_old_try(rng):
    def some(items, most=4):
        return rng.choices(items, k=rng.randrange(most + 1))

    def any_answer(kind):
        extras = {"hints": rng.randrange(12), "solution_seen": rng.random() < 0.3}
        words = {"draft": "".join(some("57", 2)), "title": rng.choice(["Q", "New title"])}
        return answer(*some("3579"), kind=kind, **extras, **words)

    runs = [some([True, False], 1) for _ in range(2)]
    games = [game(some("ab"), seed) for seed in range(rng.randint(1, 3))]
    documents = {
        "start": {"name": "Mia", "class_code": "", "lesson": 1, "id": rng.choice("abc")},
        "answer-n": any_answer("number"),
        "answer-w": any_answer("written"),
        "prediction-p": any_answer("prediction"),
        TABLE: table(*games) | {"state": {"pace": rng.choice(["slow", "fast"])}},
        "experiment-e": {"experiment": "e", "first": runs[0], "latest": runs[1]},
        "diagram-d-1": {"setup": "d", "cell": "c", "state": dict.fromkeys(some("xyz"), 1)},
        "codes-c": {"text": "\n".join(some(["PAW1a", "PAW1b", "PAW1c", ""]))},
        "share-c": {"pool": "codes-c", "code": rng.choice(["PAW1a", "PAW1b"])},
        "luck": {"cells": [{"cell": c, "run": rng.randrange(3)} for c in sorted({*some("xyz")})]},
        "homework-1": {"lesson": 1, "wanted": rng.randrange(12)},
        "summary": {"done": rng.randrange(12), "needed": 12},
    }
    seed = {"seed": rng.randrange(3)}
    assert all(is_sound(key, fields | seed) for key, fields in documents.items())
    return {key: fields | seed for key, fields in documents.items()}


def pairs():
    """From release 0.1, and the same as two computers would make them now."""
    for rng in map(random.Random, SEEDS):
        sides = any_old_try(rng), any_old_try(rng)
        yield sides
        yield [
            {key: changed(key, None, writer, rng.randint(1, 9), **it) for key, it in side.items()}
            for writer, side in zip("ab", sides, strict=True)
        ]


def test_either_side_gets_the_same_sound_document_and_a_second_merge_changes_nothing():
    for ours, theirs in pairs():
        before = copy.deepcopy((ours, theirs))
        for key in ours:
            whole = one(key, ours[key], theirs[key])
            assert is_sound(key, whole)
            assert [merged(key, whole, side[key]) for side in (ours, theirs)] == [whole] * 2
        assert (ours, theirs) == before


def test_no_attempt_text_game_code_or_result_is_lost():
    for sides in pairs():
        whole = {key: merged(key, sides[0][key], sides[1][key]) for key in sides[0]}
        games = whole[TABLE]["games"] + whole[TABLE]["set_aside"]
        for side in sides:
            for key in ("answer-n", "answer-w", "prediction-p"):
                assert all(typed(whole[key]).count(a) >= typed(side[key]).count(a) for a in "3579")
                assert all(whole[key][n] >= side[key][n] for n in ("count", "hints"))
                assert whole[key]["solution_seen"] >= side[key]["solution_seen"]
                texts = ["", Progress.of(whole[key]).box, *rivals(key, whole[key])]
                assert side[key]["draft"] in texts
            assert all(is_part(g, games) for g in side[TABLE]["games"] if g["save"]["moves"])
            for key, name in [
                ("codes-c", "text"),
                ("share-c", "code"),
                ("experiment-e", "latest"),
                ("diagram-d-1", "state"),
            ]:
                versions = [whole[key][name], *rivals(key, whole[key])]
                assert not side[key][name] or side[key][name] in versions
            assert side["share-c"]["code"] in str(content(whole["share-c"]))


@pytest.mark.parametrize("seed", range(40))
def test_computers_with_wild_clocks_agree_in_whatever_order_they_meet(seed):
    rng, given = random.Random(seed), []
    copies = {writer: blank(writer, 5) for writer in "abc"}
    for step in range(30):
        writer, other = rng.sample("abc", 2)
        fields, time = copies[writer], rng.randint(1, 10**6)
        match rng.choice(["keep", "type", "meet"]):
            case "keep":
                given.append(f"kept {step}")
                copies[writer] = kept(fields, writer, time, given[-1])
            case "type":
                copies[writer] = changed(KEY, fields, writer, time, draft=f"typed {step}")
            case "meet":
                copies[writer] = merged(KEY, fields, copies[other])
    for writer, other in [*itertools.permutations("abc", 2)] * 2:
        copies[writer] = merged(KEY, copies[writer], copies[other])
    assert copies["a"] == copies["b"] == copies["c"]
    assert (sorted(typed(copies["a"])), copies["a"]["count"]) == (sorted(given), len(given))


def test_the_later_answer_is_shown_and_the_earlier_prediction_is_the_first():
    early = kept(blank("a", 1), "a", 10, "idk")
    late = kept(blank("b", 2), "b", 20, "A full answer.")
    whole = one(KEY, early, late)
    assert (typed(whole), rivals(KEY, whole)) == (["idk", "A full answer."], ["idk"])


def test_of_two_drafts_the_later_is_shown_however_short_and_the_other_is_kept():
    long = changed(KEY, blank("a", 1), "a", 10, draft="A long paragraph about dogs.")
    short = changed(KEY, blank("b", 1), "b", 20, draft="Cats.")
    whole = one(KEY, long, short)
    assert (whole["draft"], rivals(KEY, whole)) == ("Cats.", ["A long paragraph about dogs."])
    more = one(KEY, changed(KEY, whole, "b", 30, draft="Cats nap."), long)
    assert (more["draft"], rivals(KEY, more)) == ("Cats nap.", ["A long paragraph about dogs."])


def test_a_change_wins_over_what_it_followed_whatever_the_clocks_say():
    first = kept(blank("a", 1), "a", 10**12, "From the future.")
    second = kept(first, "b", 5, "From the past.")
    whole = one(KEY, changed(KEY, first, "a", 10**13, hints=1), second)
    assert (typed(whole), whole["hints"]) == (["From the future.", "From the past."], 1)
    assert rivals(KEY, whole) == []


def test_opening_a_lesson_or_taking_a_hint_later_hides_nothing():
    written = changed(KEY, blank("a", 1), "a", 10, draft="Dogs")
    whole = one(KEY, written, changed(KEY, blank("b", 20), "b", 30, hints=1))
    assert (whole["draft"], whole["hints"], rivals(KEY, whole)) == ("Dogs", 1, [])
    played = changed(TABLE, None, "a", 10, **table(game("ab")))
    opened = changed(TABLE, None, "b", 20, **table(game("")))
    assert content(one(TABLE, played, opened)) == table(game("ab"))


def test_the_game_that_was_moved_last_is_on_the_board_and_an_undo_stays_undone():
    begun = changed(TABLE, None, "a", 10, **table(game("abb")))
    undone = changed(TABLE, begun, "a", 20, games=[game("a")])
    assert content(one(TABLE, begun, undone)) == table(game("a"))
    parted = one(TABLE, undone, changed(TABLE, begun, "b", 15, games=[game("abba")]))
    assert (parted["games"], saves(parted["set_aside"])) == ([game("a")], saves([game("abba")]))


def test_a_game_that_a_merge_set_aside_outlasts_a_third_copy_that_never_saw_it():
    shown = changed(TABLE, None, "a", 20, **table(game("a")))
    whole = one(TABLE, shown, changed(TABLE, None, "b", 10, **table(game("b"))))
    third = changed(TABLE, shown, "a", 30, games=[game("c")], set_aside=[game("a")])
    assert saves(one(TABLE, whole, third)["set_aside"]) == saves([game("b"), game("a")])


def test_a_game_that_is_set_aside_outlasts_a_copy_that_still_shows_it():
    early = changed(TABLE, None, "b", 10, **table(game("b")))
    whole = one(TABLE, early, changed(TABLE, None, "a", 20, **table(game("a"))))
    switched = changed(TABLE, early, "b", 30, state={"pace": "slow"})
    assert saves(one(TABLE, whole, switched)["set_aside"]) == saves([game("b")])


@pytest.mark.parametrize(
    ("ours", "theirs", "together"),
    [("35", "357", "357"), ("357", "39", "3597"), ("353", "35", "353")],
)
def test_attempts_with_no_history_share_their_beginning(ours, theirs, together):
    fields = one(KEY, answer(*ours), answer(*theirs))
    assert typed(fields)[0] + typed(fields)[-1] == together[0] + together[-1]
    assert (sorted(typed(fields)), fields["count"]) == (sorted(together), len(together))
    assert bool(rivals(KEY, fields)) == (theirs == "39")


def test_of_games_with_no_history_one_that_continues_wins_and_one_that_parts_is_set_aside():
    assert content(one(TABLE, table(game("ab")), table(game("abb")))) == table(game("abb"))
    parted = one(TABLE, table(game("aa")), table(game("abb")))
    assert (parted["games"], saves(parted["set_aside"])) == ([game("abb")], saves([game("aa")]))


@pytest.mark.parametrize(
    "history", [7, {}, {"seen": {"a": "x"}, "fields": {}, "attempts": [], "rivals": []}]
)
def test_a_history_that_has_been_edited_is_taken_for_none(history):
    assert typed(one(KEY, answer("3", history=history), answer("3", "7"))) == ["3", "7"]
