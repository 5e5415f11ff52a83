"""The cards, the page of rules and the score sheets, and making a PDF of pages."""

import io
from collections.abc import Iterable

from matplotlib import style
from matplotlib.artist import Artist
from matplotlib.backend_bases import RendererBase
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.transforms import Affine2D

from pawlab.drawing import raster
from pawlab.drawing.paper import Paper, Writer
from pawlab.drawing.picture import Art, Picture
from pawlab.games.capers import art as capers_art
from pawlab.games.capers.options import COPIES, RANKS
from pawlab.games.dig import art as dig_art
from pawlab.games.dig.cards import COLORS, YARD_SIZE
from pawlab.games.engine.catalog import GAMES
from pawlab.teacher.printing.cards import (
    HEIGHT,
    IN_COLOR,
    LOW_INK,
    WIDTH,
    capers_cards,
    card_pages,
    dig_cards,
    framed,
)

_CAPERS, _DIG = GAMES["capers"], GAMES["dig"]
_BESIDE_A_CARD = 150
_MM_PER_INCH = 25.4


def documents(
    paper: Paper, scents: bool, duplex: bool, low_ink: bool = False
) -> dict[str, list[Picture]]:
    """Pages by file name. Cards come first, so that in one file they keep their sides paired."""
    if low_ink:
        capers, dig, layout = capers_cards(duplex), dig_cards(scents, duplex), LOW_INK[duplex]
        sizes, samples = [(WIDTH, HEIGHT)] * 2, [framed(capers[0][0]), framed(dig[0][0])]
    else:
        capers, dig = capers_art.printed_cards(), dig_art.printed_cards(scents)
        sizes, samples = [capers_art.CARD_SIZE, dig_art.CARD_SIZE], [capers[0][0], dig[0][0]]
        layout = IN_COLOR[duplex]
    titles = _CAPERS.title, _DIG.title + " with scents" * scents
    return {
        "capers-cards.pdf": list(card_pages(titles[0], capers, sizes[0], layout, paper)),
        "dig-cards.pdf": list(card_pages(titles[1], dig, sizes[1], layout, paper)),
        "capers-score-sheet.pdf": [_capers_score_sheet(paper)],
        "dig-score-sheet.pdf": [_dig_score_sheet(paper)],
        "rules.pdf": [_rules_page(paper, scents, *samples)],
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


def _rules_page(paper: Paper, scents: bool, capers_card: Art, dig_card: Art) -> Picture:
    page = Writer(paper, "How to play")
    page.heading(f"{_CAPERS.title}, for 1 to {COPIES} players")
    page.beside(capers_card, 25 / capers_art.CARD_SIZE[0])
    aim, *turn = _CAPERS.text.how_to_play({}, on_paper=True)
    for text in (
        aim,
        f"Shuffle the {RANKS * COPIES} cards and lay them face down, six by six. The youngest "
        "player starts, and play passes to the left.",
        *turn,
    ):
        page.paragraph(text, _BESIDE_A_CARD)
    page.heading("A 1-to-3 die from an ordinary one")
    page.paragraph("Halve what you roll, and round up. Each result has two faces of the six.")
    page.table([2, 1, 1, 1], [["You roll", "1 or 2", "3 or 4", "5 or 6"], ["It counts as", *"123"]])

    page.heading(f"{_DIG.title}, for 2 to 4 players")
    page.beside(dig_card, 25 / dig_art.CARD_SIZE[0])
    aim, *turn = _DIG.text.how_to_play({"scents": scents}, on_paper=True)
    for text in (
        aim,
        "Put the doghouse at the right. Shuffle the bones and bowls, and deal them to its left in "
        f"one row of {YARD_SIZE}, the yard: bones face down, bowls face up. Each card or gap is a "
        "space. Every dog starts at the doghouse, and the youngest player starts.",
        *turn,
        "Keep the bones in your hand secret, and lay dropped bones face up in front of you. Fill "
        "the gap nearest the doghouse first, and leave a gap that has no card beyond it. A dog "
        "stays where it is when its card moves, and may not go outward past the last card.",
    ):
        page.paragraph(text, _BESIDE_A_CARD)
    page.paragraph(
        "Both are published games; DIG is by Chris Handy, from Perplext. pawlab is unofficial and "
        "draws its own art.",
        size=2.8,
    )
    return page.page()


def _capers_score_sheet(paper: Paper) -> Picture:
    page = Writer(paper, f"{_CAPERS.title} score sheet")
    page.blanks("Names", "Class and date")
    page.heading("Games")
    page.paragraph("Tally every player's turns. Lucky Dog rolls are part of the same turn.")
    columns = "Game", "Players", "Who started?", "Tally of turns", "Turns", "Winner", "Notes used?"
    games = [[str(game), *[""] * 5, "yes / no"] for game in range(1, 7)]
    page.table([12, 15, 27, 62, 14, 27, 23], [[*columns], *games], 11)
    page.heading("Ten tries for a 1")
    page.paragraph("Shuffle the whole deck, flip one card and write its number. Put it back.")
    page.table([3, *[1] * 10, 2], [["Try", *map(str, range(1, 11)), "1s in all"], ["Card"]])
    page.heading("Twenty first rolls")
    page.paragraph(
        "Shuffle the whole deck each time. Roll, and flip that many cards: you need a 1."
    )
    for first in (1, 11):
        tries = ["Try", *map(str, range(first, first + 10)), "Ticks in all"]
        roll = ["Roll (1 to 3)", *[""] * 10, "–"]
        page.table([3, *[1] * 10, 2], [tries, roll, ["Collected? Tick"], ["Lucky Dog? Tick"]])
    return page.page()


def _dig_score_sheet(paper: Paper) -> Picture:
    page = Writer(paper, f"{_DIG.title} score sheet")
    page.blanks("Names", "Class and date")
    page.paragraph(
        "The bowl nearest the doghouse is worth 5, then 4, 3, 2 and 1. For each player and color, "
        "multiply the bones dropped by the bowl's worth at the end."
    )
    for game in (1, 2):
        page.heading(f"Game {game}")
        rows = [
            ["Bowl", *COLORS, "Total"],
            ["Worth at the start", *[""] * len(COLORS), "–"],
            ["Worth at the end", *[""] * len(COLORS), "–"],
            *[["Name ____________", *["__ × __ = ___"] * len(COLORS)]] * 4,
        ]
        page.table([8, *[5] * len(COLORS), 3], rows, 10.5)
        page.blanks("Tally of turns (every player's)")
        page.blanks("Who started?", "Turns in all", "Winner")
    return page.page()
