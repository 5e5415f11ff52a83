"""The kit's documents, as PDF."""

import io
from collections.abc import Iterable

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from pawlab.drawing import raster
from pawlab.drawing.paper import Paper
from pawlab.drawing.picture import Picture
from pawlab.games.capers import art as capers_art
from pawlab.games.dig import art as dig_art
from pawlab.games.engine.catalog import GAMES
from pawlab.teacher.printing.card_pages import PrintedDeck, card_pages
from pawlab.teacher.printing.low_ink_cards import capers_cards, dig_cards
from pawlab.teacher.printing.low_ink_pages import deck_sheet
from pawlab.teacher.printing.text_pages import capers_score_sheet, dig_score_sheet, rules_page

_MM_PER_INCH = 25.4


def documents(
    paper: Paper, *, scents: bool, duplex: bool, low_ink: bool = False
) -> dict[str, list[Picture]]:
    """Pages by file name. Cards come first, so that in one file they keep their sides paired."""
    capers_title = GAMES["capers"].title
    dig_title = GAMES["dig"].title + (" with scents" if scents else "")
    if low_ink:
        return {
            "capers-cards.pdf": deck_sheet(capers_title, capers_cards(duplex), paper, duplex),
            "dig-cards.pdf": deck_sheet(dig_title, dig_cards(scents, duplex), paper, duplex),
            **_text_documents(paper, scents, low_ink),
        }
    capers = PrintedDeck(capers_title, capers_art.printed_cards(), capers_art.CARD_SIZE)
    dig = PrintedDeck(dig_title, dig_art.printed_cards(scents), dig_art.CARD_SIZE)
    return {
        "capers-cards.pdf": list(card_pages(capers, paper, duplex)),
        "dig-cards.pdf": list(card_pages(dig, paper, duplex)),
        **_text_documents(paper, scents, low_ink),
    }


def _text_documents(paper: Paper, scents: bool, low_ink: bool) -> dict[str, list[Picture]]:
    return {
        "capers-score-sheet.pdf": [capers_score_sheet(paper)],
        "dig-score-sheet.pdf": [dig_score_sheet(paper)],
        "rules.pdf": [rules_page(paper, scents, low_ink)],
    }


class _Page(Artist):
    def __init__(self, page: Picture) -> None:
        super().__init__()
        self._page = page

    def draw(self, renderer: RendererBase) -> None:
        scale = 72 / _MM_PER_INCH
        to_points = Affine2D().translate(0, -self._page.height).scale(scale, -scale)
        raster.draw(renderer, self._page.pieces, to_points)


def pdf(pages: Iterable[Picture], title: str) -> bytes:
    file = io.BytesIO()
    # A user's own Matplotlib settings could crop or tint the pages.
    with (
        style.context("default"),
        PdfPages(file, metadata={"Title": title, "CreationDate": None}) as document,
    ):
        for page in pages:
            figure = Figure(figsize=(page.width / _MM_PER_INCH, page.height / _MM_PER_INCH))
            figure.add_artist(_Page(page))
            document.savefig(figure)
    return file.getvalue()
