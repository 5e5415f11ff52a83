import re
import shutil
import subprocess
from collections import Counter

import matplotlib
import numpy as np
import pytest
from PIL import Image

from pawlab.cli import main
from pawlab.drawing.paper import PAPERS
from pawlab.drawing.shapes import Text
from pawlab.games.dig.cards import COLORS
from pawlab.teacher.printing.cards import IN_COLOR
from pawlab.teacher.printing.documents import documents, pdf
from tests.drawing.pixels import png

A4 = PAPERS["A4"]


def words(art):
    return [mark.text for mark in art.elements if isinstance(mark, Text)]


def cut_out(paper, file, *, duplex, scents=False):
    """Each face, with whatever lies behind it once the sheet is folded or turned over."""
    pages = documents(paper, scents=scents, duplex=duplex)[file]
    fronts, rears = (pages[::2], pages[1::2]) if duplex else (pages, pages)
    for front, rear in zip(fronts, rears, strict=True):
        for face in front.pieces[1:]:
            if duplex or face.x < paper.width / 2:
                place = pytest.approx((paper.width - face.x - IN_COLOR[duplex].card_width, face.y))
                [back] = [piece for piece in rear.pieces if (piece.x, piece.y) == place]
                yield face.art, back.art


@pytest.mark.parametrize("duplex", [False, True])
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
class TestEachLayout:
    def test_capers_has_four_of_each_number_behind_one_back(self, paper, duplex):
        cards = list(cut_out(paper, "capers-cards.pdf", duplex=duplex))
        assert Counter(words(face)[0] for face, _ in cards) == dict.fromkeys("123456789", 4)
        assert len({back.elements for _, back in cards}) == 1

    @pytest.mark.parametrize("scents", [False, True])
    def test_a_bones_back_tells_only_its_scent(self, paper, duplex, scents):
        cards = list(cut_out(paper, "dig-cards.pdf", duplex=duplex, scents=scents))
        assert len(cards) == 30
        behind = {}
        for face, back in cards:
            color, _, kind = words(face)[-1].partition(" ")
            if kind == "bone":
                behind.setdefault((words(back)[-1], back.elements), []).append(color)
        assert len(behind) == (10 if scents else 1)
        for (label, _), colors in behind.items():
            assert sorted(colors) == sorted(label.split(" or ") if scents else COLORS * 4)

    def test_all_ink_is_where_a_printer_can_reach(self, paper, duplex):
        for pages in documents(paper, scents=True, duplex=duplex).values():
            for x, y, w, h in (piece.box for page in pages for piece in page.pieces):
                assert min(x, y, paper.width - x - w, paper.height - y - h) > 6.35


@pytest.mark.parametrize("scents", [False, True])
def test_the_rules_are_worded_for_paper(scents):
    [page] = documents(A4, scents=scents, duplex=False)["rules.pdf"]
    text = " ".join(words(page.pieces[0].art))
    assert "click" not in text.lower()
    assert ("scents" in text) == scents
    assert "1 or 2 3 or 4 5 or 6 It counts as 1 2 3" in text


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
def test_another_program_draws_the_pdf_as_the_picture(tmp_path):
    page = documents(A4, scents=True, duplex=False)["dig-cards.pdf"][0]
    with matplotlib.rc_context({"savefig.bbox": "tight", "figure.facecolor": "black"}):
        (tmp_path / "a.pdf").write_bytes(pdf([page], "a"))
    command = ["pdftoppm", "-r", "101.6", "-png", "-singlefile", "a.pdf", "theirs"]
    subprocess.run(command, cwd=tmp_path, check=True)
    (tmp_path / "ours.png").write_bytes(png(page, 4))
    theirs, ours = (
        np.asarray(Image.open(tmp_path / name).convert("L").crop((0, 0, 840, 1188)).reduce(12), int)
        for name in ("theirs.png", "ours.png")
    )
    assert abs(theirs - ours).mean() < 4 < abs(theirs - ours[:, ::-1]).mean()


def test_one_file_holds_every_page_as_vectors_on_the_chosen_paper(tmp_path):
    assert main(["print", "-o", str(tmp_path / "kit.pdf"), "--paper", "letter", "--duplex"]) == 0
    data = (tmp_path / "kit.pdf").read_bytes()
    sizes = re.findall(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", data)
    assert [(round(float(w)), round(float(h))) for w, h in sizes] == [(612, 792)] * 13
    assert b"/Subtype /Image" not in data


def test_a_file_in_the_way_stops_everything_until_replacing_is_asked_for(tmp_path, capsys):
    (tmp_path / "rules.pdf").write_text("mine")
    assert main(["print", str(tmp_path)]) == 1
    assert "rules.pdf is there already" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
    assert main(["print", str(tmp_path), "--replace"]) == 0
    assert [path.read_bytes()[:5] for path in tmp_path.iterdir()] == [b"%PDF-"] * 5


@pytest.mark.parametrize(
    "arguments", [["kit.pdf"], ["-o", "a.ipynb"], ["--paper", "A3"], ["a", "-o", "a.pdf"]]
)
def test_a_bad_argument_makes_nothing(tmp_path, monkeypatch, arguments):
    monkeypatch.chdir(tmp_path)
    assert main(["print", *arguments]) == 2
    assert not list(tmp_path.iterdir())
