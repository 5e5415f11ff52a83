"""A page for a day without computers, and its key."""

from pawlab.capers import chance_to_collect
from pawlab.games.core.memories import Memory, Recent, Soonest
from pawlab.worksheets.figures import blanks, record, table
from pawlab.worksheets.positions import SIMULATED_GAMES, mean_turns, played, starting_with
from pawlab.worksheets.sheet import Sheet
from pawlab.worksheets.writing import blank


def sheet() -> Sheet:
    # The first flip collects a 1, and the last a 2. Between them come the cards to remember.
    seen = [4, 3, 9, 5, 1, 8, 7]
    cards = [1, *seen, 2]
    deal, rolls = starting_with(cards), [1] * (len(cards) + 1)
    rex, fifi = Recent(4), Soonest(4)

    def held(memory: Memory, count: int) -> str:
        view = played(deal, rolls, range(count + 1)).view(memory=memory)
        return ", ".join(map(str, view.remembered.values()))

    end = played(deal, rolls, range(len(cards)))
    end.play("roll")
    chances = [chance_to_collect(end.view(memory=memory)) for memory in (rex, fifi)]
    later = range(5, len(seen) + 1)
    return Sheet(
        title="What should I remember?",
        story="Rex and Fifi each have room for four cards in their heads. When a fifth comes, one "
        "has to go. Rex always forgets the oldest. Fifi thinks hard about which to forget, but she "
        "will not say what her rule is.",
        question="How much can you gain by forgetting well?",
        predict=f"Alone, Rex needs about {mean_turns(rex):.0f} turns a game. I think that Fifi "
        f"needs {blank()}.",
        play=[
            "Be Fifi for eight turns, with the whole deck. Put a scrap of paper on each card that "
            "you remember, with its number. You have only four scraps, and must pretend to forget "
            "every other card.",
            record("Turn", 8, "I need", "I forgot"),
            f"My rule for what to forget: {blank('useless cards first, then the highest', 125)}",
        ],
        work=[
            f"Both dogs have collected a 1 and need a 2. They see {', '.join(map(str, seen))}, in "
            "that order. Write the four cards that Rex holds, and the four that it would be best "
            "for Fifi to hold.",
            table(
                [
                    ["After seeing", "the first four", *(f"the {seen[n - 1]}" for n in later)],
                    ["Rex", held(rex, 4), *blanks(held(rex, n) for n in later)],
                    ["Fifi", held(fifi, 4), *blanks(held(fifi, n) for n in later)],
                ],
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
        note="Each pair needs a K-9 Capers deck, a die and scraps of paper. In "
        f"{SIMULATED_GAMES:,} simulated games, Rex's mean is {mean_turns(rex):.1f} turns and "
        f"Fifi's is {mean_turns(fifi):.1f}.",
    )
