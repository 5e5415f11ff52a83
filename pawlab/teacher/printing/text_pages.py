"""The page of rules, and the score sheets."""

from pawlab.drawing.paper import Paper, Writer
from pawlab.drawing.picture import Picture
from pawlab.games.capers import art as capers_art
from pawlab.games.capers.options import COPIES, RANKS
from pawlab.games.dig import art as dig_art
from pawlab.games.dig.cards import COLORS, YARD_SIZE
from pawlab.games.engine.catalog import GAMES
from pawlab.teacher.printing import low_ink_cards

_CAPERS, _DIG = GAMES["capers"], GAMES["dig"]
_BESIDE_A_CARD = 150


def rules_page(paper: Paper, scents: bool, low_ink: bool = False) -> Picture:
    if low_ink:
        capers_card = low_ink_cards.framed(low_ink_cards.capers_cards(masked=False)[0][0])
        dig_card = low_ink_cards.framed(low_ink_cards.dig_cards(scents, masked=False)[0][0])
    else:
        capers_card = capers_art.printed_cards()[0][0]
        dig_card = dig_art.printed_cards(scents)[0][0]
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


def capers_score_sheet(paper: Paper) -> Picture:
    page = Writer(paper, f"{_CAPERS.title} score sheet")
    page.blanks("Names", "Class and date")
    page.heading("Games")
    page.paragraph("Tally every player's turns. Lucky Dog rolls are part of the same turn.")
    columns = [
        "Game",
        "Players",
        "Who started?",
        "Tally of turns",
        "Turns",
        "Winner",
        "Notes used?",
    ]
    games = [[str(game), *[""] * 5, "yes / no"] for game in range(1, 7)]
    page.table([12, 15, 27, 62, 14, 27, 23], [columns, *games], 11)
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


def dig_score_sheet(paper: Paper) -> Picture:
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
