"""A page for a day without computers, and its key."""

from collections import Counter

from pawlab import Bot, Game, new_game, simulate
from pawlab.capers import chance_to_collect
from pawlab.memory import Memory, Recent, Soonest
from pawlab.props import flipped, played
from pawlab.worksheets import Sheet, blank, table

GAMES = 4000


def _after(flips: list[int]) -> Game:
    """A game in which these cards were turned over, one to each roll of 1, and a 1 is rolled."""
    rest = Counter(list(range(1, 10)) * 4) - Counter(flips)
    game = new_game("capers", 1, 0, deal=[*flips, *rest.elements()], rolls=[1] * (len(flips) + 1))
    return played(flipped(game, range(len(flips))), ["roll"])


def sheet() -> Sheet:
    # The first flip collects a 1, and the last a 2. Between them come the cards to remember.
    seen = [4, 3, 9, 5, 1, 8, 7]
    cards = [1, *seen, 2]
    rex, fifi = Recent(4), Soonest(4)
    bots = [Bot("greedy", rex), Bot("greedy", fifi)]
    rexs, fifis = (simulate("capers", [bot], GAMES, seed=1).mean_turns for bot in bots)

    def held(memory: Memory, count: int) -> str:
        view = _after(cards[: count + 1]).view(memory=memory)
        return ", ".join(map(str, view.remembered.values()))

    end = _after(cards)
    chances = [chance_to_collect(end.view(memory=memory)) for memory in (rex, fifi)]
    later = range(5, len(seen) + 1)
    return Sheet(
        story="Rex and Fifi each have room for four cards in their heads. When a fifth comes, one "
        "has to go. Rex always forgets the oldest. Fifi thinks hard about which to forget, but she "
        "will not say what her rule is.",
        question="How much can you gain by forgetting well?",
        predict=f"Alone, Rex needs about {rexs:.0f} turns a game. I think that Fifi "
        f"needs {blank()}.",
        play=[
            "Be Fifi for eight turns, with the whole deck. Put a scrap of paper on each card that "
            "you remember, with its number. You have only four scraps, and must pretend to forget "
            "every other card.",
            table(["Turn", *range(1, 9)], ["I need"], ["I forgot"]),
            f"My rule for what to forget: {blank('useless cards first, then the highest', 125)}",
        ],
        work=[
            f"Both dogs have collected a 1 and need a 2. They see {', '.join(map(str, seen))}, in "
            "that order. Write the four cards that Rex holds, and the four that it would be best "
            "for Fifi to hold.",
            table(
                ["After seeing", "the first four", *(f"the {seen[n - 1]}" for n in later)],
                ["Rex", held(rex, 4), *(blank(held(rex, n)) for n in later)],
                ["Fifi", held(fifi, 4), *(blank(held(fifi, n)) for n in later)],
                height=9,
            ),
            "Next, each finds a 2 and rolls a 1. There are 34 cards on the table, and each needs a "
            "3.",
            f"Rex picks among the {blank(len(end.view(memory=rex).unknown_spots))} cards that he "
            f"does not remember, so his chance is {blank(chances[0])}.",
            f"Fifi's chance is {blank(chances[1])}.",
        ],
        exit_question="Fifi has no more memory than Rex. Can she still finish sooner? Explain.",
        exit_answer="Yes. She spends her slots on the cards that she needs soonest. Rex spends "
        "some on cards that are useless, or that he will forget before he needs them.",
        note=f"Each pair needs a K-9 Capers deck, a die and scraps of paper. In {GAMES:,} "
        f"simulated games, Rex's mean is {rexs:.1f} turns and Fifi's is {fifis:.1f}.",
    )
