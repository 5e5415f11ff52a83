import shutil
from collections import Counter

import pytest

from pawlab.cli import main
from pawlab.drawing.paper import PAPERS
from pawlab.drawing.shapes import Shape, Text
from pawlab.games.dig.cards import COLORS
from pawlab.teacher.printing.cards import HEIGHT, WIDTH
from pawlab.teacher.printing.documents import documents
from tests.teacher.printing.ink import coverage

CAPERS, DIG = "capers-cards.pdf", "dig-cards.pdf"


def name(art):
    return " ".join(mark.text for mark in art.elements if isinstance(mark, Text))


def deck(paper, file, duplex, scents=False):
    return documents(paper, scents=scents, duplex=duplex, low_ink=True)[file]


def cut_out(paper, pages):
    """Each face, with whatever lies behind it once the sheet is folded or turned over."""
    for face in pages[0].pieces[1:]:
        if len(pages) == 2 or face.x < paper.width / 2:
            place = pytest.approx((paper.width - face.x - WIDTH * face.scale, face.y))
            [back] = [piece for piece in pages[-1].pieces if (piece.x, piece.y) == place]
            yield face.art, back.art


@pytest.mark.parametrize("duplex", [False, True])
@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
class TestEachLayout:
    def test_one_sheet_has_four_of_nine_faces_behind_one_back(self, paper, duplex):
        pages = deck(paper, CAPERS, duplex)
        assert len(pages) == 1 + duplex
        faces, backs = zip(*cut_out(paper, pages), strict=True)
        assert list(Counter(face.elements for face in faces).values()) == [4] * 9
        assert len({back.elements for back in backs}) == 1

    @pytest.mark.parametrize("scents", [False, True])
    def test_a_bones_back_tells_only_its_scent(self, paper, duplex, scents):
        pages = deck(paper, DIG, duplex, scents)
        cards = list(cut_out(paper, pages))
        assert (len(pages), len(cards)) == (1 + duplex, 30)
        behind = {}
        for face, back in cards:
            if name(face).endswith(" bone"):
                behind.setdefault((name(back), back.elements), []).append(name(face).split()[0])
        assert len(behind) == (10 if scents else 1)
        for (label, _), colors in behind.items():
            assert sorted(colors) == sorted(label.split(" or ") if scents else COLORS * 4)

    def test_the_ink_is_black_and_stays_on_its_card_and_in_reach(self, paper, duplex):
        for page in deck(paper, CAPERS, duplex) + deck(paper, DIG, duplex, scents=True):
            for piece in page.pieces:
                x, y, w, h = piece.box
                assert min(x, y, paper.width - x - w, paper.height - y - h) > 6.35
                marks = piece.art.elements
                inks = {m.fill for m in marks} | {m.stroke for m in marks if isinstance(m, Shape)}
                assert inks <= {None, "#000000", "#ffffff"}
                if piece.scale != 1:
                    x, y, w, h = piece.art.box
                    assert min(x, y, WIDTH - x - w, HEIGHT - y - h) > 2


def test_each_color_of_bone_has_its_own_symbol():
    cards = cut_out(PAPERS["A4"], deck(PAPERS["A4"], DIG, False))
    bones = [face for face, _ in cards if name(face).endswith(" bone")]
    assert len({tuple(m for m in face.elements if isinstance(m, Shape)) for face in bones}) == 5


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs Poppler's pdftoppm")
def test_a_whole_deck_takes_less_ink_than_a_quarter_of_one_full_color_sheet():
    full = documents(PAPERS["A4"], scents=False, duplex=False)[CAPERS][0]
    theirs, ours = coverage([full, *deck(PAPERS["A4"], CAPERS, False)], dpi=300)
    assert ours < theirs / 4


def test_the_command_writes_a_page_for_each_deck(tmp_path, capsys):
    assert main(["print", str(tmp_path), "--low-ink", "--scents"]) == 0
    assert capsys.readouterr().out.count("(1 page)") == len(list(tmp_path.iterdir())) == 5
