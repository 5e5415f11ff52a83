"""No code is counted, or left out, in silence."""

import json

import pytest

import pawlab
from pawlab import Experiment, pool, share
from tests.archives import xlsx, zipped
from tests.classes import NAMES, played, six_codes
from tests.sharing.pools.test_export_reading import assert_whole_class
from tests.sharing.pools.test_pool import kinds

CODES = six_codes()


def sized(sizes, name="ten_tries"):
    return [share(Experiment(name, [n > 10] * n), f"L{i}") for i, n in enumerate(sizes)]


@pytest.mark.parametrize("is_zip", [True, False])
def test_every_member_is_read_or_named(tmp_path, is_zip):
    split = f"<w:p><w:t>{CODES[4][:9]}</w:t><w:t>{CODES[4][9:]}</w:t></w:p>"
    members = {
        "9A.csv": CODES[0].encode(),
        "9B.xlsx": xlsx([[CODES[1]]], [["Notes"]]),
        "9C.zip": zipped({"__MACOSX/._a": "x", "a.txt": CODES[2], "b.html": f"<p>{CODES[3]}</p>"}),
        "9D.docx": zipped({"word/document.xml": split}),
        "9E": CODES[5].encode("utf-16"),
        "ana.pdf": b"%PDF-1.7",
        "leo.txt": b"I forgot",
        "tom.zip": b"cut",
    }
    for name, data in {"all.zip": zipped(members)}.items() if is_zip else members.items():
        (tmp_path / name).write_bytes(data)
    pooled = pool(tmp_path / "all.zip" if is_zip else str(tmp_path))
    assert pooled.names == NAMES
    assert [(repr(problem).split()[0], problem.kind) for problem in pooled.problems] == [
        ("ana.pdf", "unreadable file"),
        ("leo.txt", "no code"),
        ("tom.zip", "unreadable file"),
    ]


@pytest.mark.parametrize("sizes", [[10] * 5 + [200], [10] * 5 + [11], [10] * 5 + [3], [10, 200]])
def test_a_code_of_an_odd_size_is_listed(sizes):
    pooled = pool(sized(sizes))
    assert (kinds(pooled), len(pooled.values)) == ([(len(sizes), "odd size")], sum(sizes[:-1]))
    assert f"has {sizes[-1]} tries, where 10 is usual" in pooled.problems[0].cause
    assert not pool(sized(sizes), any_size=True).problems


def test_sizes_may_differ_where_learners_play_as_long_as_they_like():
    assert not pool(sized([4, 9, 12, 20, 9])).problems
    for name in ("starter_won", "dashs_rolls"):
        assert kinds(pool(sized([10] * 9 + [3, 200], name))) == [(11, "odd size")]


def test_a_game_with_no_group_is_listed_in_an_experiment_with_groups():
    notes, without = (share(played(n), "Mia", group=g) for n, g in [(7, "notes"), (8, "no notes")])
    assert kinds(pool([notes, without, *CODES[:3]])) == [(n, "no group") for n in (3, 4, 5)]
    assert not pool([notes, *CODES[1:]]).problems
    model = pawlab.simulated_class(played(1), 2, bot={"notes": "medium", "no notes": "easy"})
    assert kinds(pool([notes, *CODES[:2]], if_blank=model)) == [(2, "no group"), (3, "no group")]


@pytest.mark.parametrize("gap", ["–", " — ", "\u2011", "−\n", "\n", "\n> ", "\xa0", "<br>"])
@pytest.mark.parametrize("place", [1, 2, 3, 4, 20])
def test_a_code_is_read_wherever_it_is_split(gap, place):
    assert_whole_class("\n".join(code[:place] + gap + code[place:] for code in CODES))


@pytest.mark.parametrize(
    "words",
    ["paw1@example.org", "paw10.b@example.org", "a.paw1@example.org", "@paw1", "example.org/paw1",
     "paw1.example.org", "my_paw1", "one paw 1 tail", "paw 07700900123456789012"],
)  # fmt: skip
def test_an_address_is_not_a_damaged_code(words):
    assert_whole_class("\n".join(f"{words}, {code} {words}" for code in CODES))


def notebook(name, own, pasted=""):
    picture = f'<img src="data:image/png;base64,{CODES[5][3:]}">'
    data = {"text/plain": [own], "text/html": f"<b>{own}</b>{picture}", "image/png": CODES[5][3:]}
    output = {"data": data, "metadata": {"pawlab": {"name": name}}}
    return json.dumps({"cells": [{"source": f"Codes begin PAW1. {pasted}"}, {"outputs": [output]}]})


def test_a_notebook_gives_each_code_once(tmp_path):
    (tmp_path / "0.ipynb").write_text(notebook("Mia", CODES[0]))
    pooled = pool(tmp_path / "0.ipynb")
    assert (pooled.names, pooled.problems) == (["Mia"], [])
    for n in range(6):
        (tmp_path / f"{n}.ipynb").write_text(notebook(NAMES[n], CODES[n], "\n".join(CODES)))
    assert_whole_class(tmp_path)


def test_two_learners_with_one_name_and_one_result_are_pointed_out(tmp_path):
    for file in "ab":
        (tmp_path / f"{file}.ipynb").write_text(notebook("L0", sized([10])[0]))
    assert [problem.kind for problem in pool(tmp_path).problems] == ["duplicate"]


@pytest.mark.parametrize(
    "like, names",
    [("capers", ["Mia"]), ("K-9 Capers", ["Mia"]), ("DIG", ["Tom"]), ("Ten tries", ["L0", "L1"])],
)
def test_like_may_name_a_game_or_an_experiment(like, names):
    codes = [*sized([10, 10]), CODES[0], share(played(1, "dig", 2), "Tom")]
    assert pool(codes, like=like).names == names
    assert repr(pool(codes, like="chess").problems[2]).endswith("1 player, not “chess”.")
