import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pawlab
from pawlab.sharing.codes.code_format import (
    ALPHABET,
    CodeError,
    decode,
    encode,
    game_code,
    unwrap,
    wrap,
)
from pawlab.sharing.codes.entries import ExperimentEntry, Setting, Trial, setting_of
from tests.classes import played

# Codes that people may have kept. Every release must read them as this, so never edit one.
KEPT = {
    "PAW10N002SDM1PC065WH2QPKWJQQ8T04RSTPT": {
        "name": "Mia", "group": "", "simulated": False, "_setting": Setting("capers", 1, ()),
        "players": ("person",), "turns": 11, "scores": (9,), "winners": (0,),
    },
    "PAW10Z02FB4JZKXJY4ZN7DQNDHST3X29KJYT0NT99CWNWJQSRBV47B": {
        "name": "Zoë", "group": "notes", "turns": 6, "scores": (5,),
        "_setting": Setting("capers", 1, (("copies", 3), ("die", (1, 4)), ("ranks", 5))),
    },
    "PAW11105YD49PTHM7QZGPTYR3SGHB9TJVT5W8N5P2V0CQ112VGNTMF635": {
        "name": "李明", "group": "9b", "_setting": Setting("dig", 3, (("scents", True),)),
        "players": ("hard", "person", "person"), "seat": 1, "first": 2, "turns": 31,
        "scores": (8, 10, 13), "winners": (2,), "score": 10, "won": False, "starter_won": True,
    },
    "PAW10R06STXCN3CJGWZJ058JJHHDNNT9N3J4WWBH34": {
        "name": "Mia", "_setting": Trial("ten_tries", True),
        "values": (True, False, True, *[False] * 7),
    },
    "PAW10N03B7WBXM8MM10737CYN5CTF5ZQBY8FJ": {
        "_setting": Trial("waits", False), "values": (0, 9, 255), "simulated": False,
    },
    "PAW10K06QYK0N1SJF6F1TTS26FR3382ZWR": {"values": (1,), "simulated": True},
}  # fmt: skip
MIA = next(iter(KEPT))
names = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=60)


@pytest.mark.parametrize("code", KEPT)
def test_kept_codes_read_and_write_the_same(code):
    entry = decode(code)
    assert {field: getattr(entry, field) for field in KEPT[code]} == KEPT[code]
    assert encode(entry) == code


def test_a_game_has_the_same_fingerprint_in_every_release():
    assert game_code(played(1), "Mia") == MIA


@pytest.mark.parametrize(
    ("name", "players", "options"),
    [
        ("capers", 4, {"first": 3}),
        ("capers", 2, {"ranks": 3, "copies": 100, "die": tuple(sorted([*range(1, 21)] * 5))}),
        ("capers", 2, {"ranks": 3, "die": tuple(range(1, 101))}),
        ("dig", 2, {}),
        ("dig", 4, {"scents": True, "first": 1}),
    ],
)
def test_a_code_holds_its_game(name, players, options):
    game = played(5, name, players, **options)
    code = game_code(game, "Mia", players - 1)
    entry = decode(code)
    assert re.fullmatch(f"PAW[{ALPHABET}]+", code)
    assert (entry.turns, entry.scores, entry.winners) == (game.turns, game.scores, game.winners)
    assert (entry.first, entry.seat) == (game.first, players - 1)
    assert entry._setting.options == game.options


@given(names, st.lists(st.integers(0, 255), min_size=1, max_size=200))
def test_any_name_and_tries_come_back(name, values):
    entry = ExperimentEntry(name, "", False, Trial("waits", False), tuple(values))
    assert decode(encode(entry).lower()) == entry


def test_the_longest_code_pools():
    tries = pawlab.Experiment("x" * 30, [255] * 200)
    (entry,) = pawlab.pool(pawlab.share(tries, "🐕" * 60, group="🦴" * 30))
    assert (entry.name, entry.group, entry.values) == ("🐕" * 60, "🦴" * 30, tries.values)


def test_no_slip_of_one_character_passes():
    slips = set()
    for place in range(3, len(MIA)):
        before, after = MIA[:place], MIA[place + 1 :]
        slips |= {before + after, before + after[:1] + MIA[place] + after[1:]}
        slips |= {before + new + old + after for new in ALPHABET for old in ("", MIA[place])}
    for slip in slips - {MIA}:
        with pytest.raises(CodeError, match="damaged"):
            decode(slip)


def test_letters_that_look_like_digits_are_forgiven():
    assert decode(MIA[:4] + MIA[4:].replace("0", "O").replace("1", "l")) == decode(MIA)


@pytest.mark.parametrize("code", KEPT)
def test_a_forged_code_is_refused_or_can_be_shown(code):
    body = unwrap(code)[1]
    for place in range(len(body)):
        for byte in (0, 1, 3, 12, 127, 255):
            with suppress(CodeError):
                decode(forged := wrap(body[:place] + bytes([byte]) + body[place + 1 :]))
                pooled = pawlab.pool(forged)
                assert len(pooled) + len(pooled.problems) == 1
                assert pooled._repr_html_()


def test_a_newer_code_is_not_called_damaged():
    unknown_game = replace(decode(MIA), _setting=Setting("chess", 1, ()))
    for code in (wrap(b"whatever comes next", version=2), encode(unknown_game)):
        with pytest.raises(CodeError, match="newer"):
            decode(code)


def test_prepared_luck_is_another_setting_but_an_undo_or_a_save_is_not(tmp_path):
    plain = setting_of(played(1))
    assert setting_of(played(1).after(3)) == plain
    assert setting_of(pawlab.load_game(played(1).save(tmp_path / "game.json"))) == plain
    rolls = (3,) * 12
    assert setting_of(played(1, rolls=rolls)).unusual == (("rolls", True),)
    assert setting_of(pawlab.new_game("capers", 1, 2, rolls=rolls)).unusual == (("rolls", True),)
    deal = tuple(range(1, 10)) * 4
    assert setting_of(played(1, deal=deal)) == setting_of(played(2, deal=deal)) != plain
    assert setting_of(played(1, deal=deal)) != setting_of(played(1, deal=deal[::-1]))
