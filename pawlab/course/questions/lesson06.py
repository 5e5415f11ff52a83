"""What should I remember?"""

import random
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache
from typing import Any

from pawlab.capers.options import COPIES, RANKS
from pawlab.capers.view import CapersView
from pawlab.core.memories import as_memory
from pawlab.course.questions import Choice, Coding, Mistake, Number
from pawlab.engine.bots import Bot
from pawlab.engine.game import new_game
from pawlab.memory import Card, Memory, Recent, Soonest
from pawlab.simulation.simulate import simulate

SLOTS = 4
FACE_DOWN = RANKS * COPIES - 7
"""For a lone player who needs the 8."""
_STUCK_AFTER_TURNS = 300


def my_bot(view: CapersView) -> str | list[str]:
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    return [f"flip {spot}" for spot in view.unknown_spots]


def _bot(choose_known: Callable[..., Any], otherwise: Callable[..., Any]) -> Callable[..., Any]:
    def bot(view: CapersView) -> Any:
        known = [f"flip {s}" for s, rank in view.remembered.items() if choose_known(rank, view)]
        return known or otherwise(view)

    return bot


def _is_needed(rank: int, view: CapersView) -> bool:
    return rank == view.needed


def _unknown(view: CapersView) -> list[str]:
    return [f"flip {spot}" for spot in view.unknown_spots]


def judge_bot(function: Callable[..., Any]) -> str | None:
    bot = Bot(function, Recent(SLOTS))
    for seed in range(4):
        game = new_game("capers", 1, seed)
        while not game.is_over:
            view = game.view(memory=bot.memory)
            said = None if view.roll is None else function(view)
            if said == "flip {spot}":
                return "The f is missing"
            if isinstance(said, int):
                return "A spot is not a move"
            move = bot.choose(game)
            if view.roll is not None:
                rank = view.remembered.get(move.target)
                if view.needed in view.remembered.values() and rank != view.needed:
                    return "Memory is not used"
                if rank not in (None, view.needed):
                    return "A known card is flipped for nothing"
            if game.turns > _STUCK_AFTER_TURNS:
                return "A forgetful bot goes in circles"
            game.play(move)
    return None


def my_memory(cards: list[Card], needed: int) -> list[Card]:
    wanted, spare, numbers = [], [], []
    for card in sorted(cards, key=lambda card: card.rank):
        is_wanted = card.rank >= needed and card.rank not in numbers
        if is_wanted:
            wanted.append(card)
        else:
            spare.append(card)
        numbers.append(card.rank)
    return (wanted + spare)[:4]


def _lowest(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: card.rank)


def _hands() -> Iterator[tuple[list[Card], int]]:
    """Cards to choose from, and the number needed, which a turn's end may leave among them."""
    rng, deck = random.Random(6), list(range(1, RANKS + 1)) * COPIES
    for _ in range(300):
        spots = rng.sample(range(len(deck)), rng.randint(1, SLOTS + 3))
        yield [Card(spot, deck[spot]) for spot in spots], rng.randint(1, RANKS)


def _fault(cards: list[Card], needed: int, kept: list[Card]) -> str | None:
    ranks = [card.rank for card in kept]
    soonest = sorted({card.rank for card in cards if card.rank >= needed})[:SLOTS]
    lost = set(soonest) - set(ranks)
    if len(kept) > SLOTS:
        return "The memory is too big"
    if len(kept) < min(SLOTS, len(cards)):
        return "A slot is left empty"
    if not lost:
        return None
    if lost == {needed}:
        return "The needed number is forgotten"
    if min(ranks) < needed:
        return "A collected number is still worth keeping"
    if len(set(ranks)) < len(ranks):
        return "A second copy is as good as the first"
    return "A later number is as good as a sooner one"


def judge_memory(function: Callable[..., Any]) -> str | None:
    memory, hands = as_memory(function), list(_hands())
    kept = [memory._kept(cards, needed) for cards, needed in hands]
    if kept == [cards[-SLOTS:] for cards, _ in hands]:
        return "The newest is the best"
    faults = {_fault(*hand, held) for hand, held in zip(hands, kept, strict=True)}
    return next((m.misconception for m in _MEMORY_MISTAKES if m.misconception in faults), None)


def _collected_last(cards: list[Card], needed: int) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank < needed, card.rank))[:SLOTS]


def _highest_wanted(cards: list[Card], needed: int) -> list[Card]:
    wanted = {card.rank: card for card in cards if card.rank >= needed}.values()
    return sorted(cards, key=lambda c: (c not in wanted, c.rank != needed, -c.rank))[:SLOTS]


# The basic faults come first: a learner is told of the first one that their memory has.
_MEMORY_MISTAKES = [
    Mistake(
        "The memory is too big",
        lambda cards, needed: cards,
        "It keeps more than four cards. End with `[:4]`, which takes the first four of a list.",
    ),
    Mistake(
        "The newest is the best",
        lambda cards, needed: cards[-SLOTS:],
        "That is Rex's memory. Look at each card's number, not at its age.",
    ),
    Mistake(
        "A slot is left empty",
        lambda cards, needed: [card for card in my_memory(cards, needed) if card.rank >= needed],
        "It leaves a slot empty when it could hold a card. Every card must join one of the two "
        "piles: even a spare card tells you where not to look.",
    ),
    Mistake(
        "A collected number is still worth keeping",
        lambda cards, needed: _lowest(cards)[:SLOTS],
        "It drops a useful card to keep a number that you have already collected. "
        "Compare `card.rank` with `needed`.",
    ),
    Mistake(
        "The needed number is forgotten",
        lambda cards, needed: my_memory(cards, needed + 1),
        "It throws away the very number that you need next. Did you mean `>=`?",
    ),
    Mistake(
        "A second copy is as good as the first",
        _collected_last,
        "Good progress: race it in the next cell! But it sometimes spends two slots on the same "
        "number, and you only need one. The list `numbers` can help.",
    ),
    Mistake(
        "A later number is as good as a sooner one",
        _highest_wanted,
        "It drops a number that you need soon for one that you need later. Which would tie up "
        "its slot for longer?",
    ),
]


@cache
def mean_turns(memory: Memory) -> float:
    return simulate("capers", [Bot("greedy", memory)], games=3000, seed=6).mean_turns


def matching_slots() -> int:
    return min(range(SLOTS, 11), key=lambda n: abs(mean_turns(Recent(n)) - mean_turns(Soonest(4))))


def wait(cards: int) -> Fraction:
    """The expected blind flips to find one of a number's copies among so many cards."""
    return Fraction(cards, COPIES)


def flips_with_useless_card() -> Fraction:
    return wait(FACE_DOWN - 1) + wait(FACE_DOWN - 2)


QUESTIONS = [
    Choice(
        "card_to_forget",
        options={"a": "The 6.", "b": "The 9.", "c": "The 3.", "d": "The 7.", "e": "The 8."},
        answer=lambda: "c",
        mistakes=[
            Mistake(
                "The newest is the best",
                "a",
                "That is the oldest, so Rex would drop it. But how soon will you want it?",
            ),
            Mistake(
                "A collected number is still worth keeping",
                "b",
                "You will not need that one for a long time, but you will need it. "
                "Can you say that of all the others?",
            ),
            *(
                Mistake(
                    "A collected number is still worth keeping",
                    key,
                    "You will be hunting for that one before long. Go through the five cards, "
                    "and ask when you will need each.",
                )
                for key in "de"
            ),
        ],
        hints=["You need the 5. What have you collected?", "Is there a card you will never need?"],
        solution="You collected a 3 long ago, so you will never want another.",
        praise="What matters is a card's future, and not its age.",
    ),
    Coding(
        "my_bot",
        answer=my_bot,
        judge=judge_bot,
        mistakes=[
            Mistake(
                "The f is missing",
                lambda view: "flip {spot}",
                'Nearly! Put an `f` before the quotes, as in `f"flip {spot}"`. '
                "It tells Python to fill in the spot's number.",
            ),
            Mistake(
                "A spot is not a move",
                lambda view: view.unknown_spots[0],
                'It returns a bare number. A move is a text, such as `f"flip {spot}"`.',
            ),
            Mistake(
                "Memory is not used",
                _unknown,
                "It remembered the card that it needed, and flipped another. When `rank` equals "
                "`view.needed`, `return` the move that flips that `spot`.",
            ),
            Mistake(
                "A known card is flipped for nothing",
                _bot(_is_needed, lambda view: view.legal_moves),
                "It flipped a card that it remembered and did not need. Your `return` belongs "
                "under the `if`, and the last line should offer only the unknown spots.",
            ),
            Mistake(
                "A forgetful bot goes in circles",
                _bot(_is_needed, lambda view: _unknown(view)[0]),
                "It flips the same few cards for ever, since it forgets that it has tried them. "
                "Return the whole list of unknown spots, so that one is picked at random.",
            ),
        ],
        hints=[
            "The loop looks at each remembered card. Is its `rank` the one in `view.needed`?",
            "Start with `if rank == view.needed:`. On the next line, indented four more spaces, "
            '`return` a move. `f"flip {spot}"` puts the spot\'s number into the text.',
        ],
        solution="Take the needed card if you remember one. Otherwise try an unknown card.",
        praise="Your bot played four whole games without wasting a flip.",
    ),
    Coding(
        "my_memory",
        answer=my_memory,
        judge=judge_memory,
        mistakes=_MEMORY_MISTAKES,
        hints=[
            "A number below `needed` is collected already. Start with `card.rank >= needed`.",
            "A card is a repeat if its number is in `numbers` already. Join two tests with `and`: "
            "the second is `card.rank not in numbers`.",
        ],
        solution="A card is wanted if its number is still to come and is not a repeat.",
        praise="Every slot now holds the best card that it could. Race it in the next cell.",
    ),
    Number(
        "slots_to_match_fifi",
        answer=matching_slots,
        mistakes=[
            Mistake(
                "Only the size of a memory matters",
                SLOTS,
                "With that many each, Fifi is well ahead. Follow her level across to Rex's line.",
            ),
            Mistake(
                "Twice the memory is twice as good",
                2 * SLOTS,
                "With that many, Rex is ahead of her. Look for the closest tie.",
            ),
        ],
        hints=[
            "Find Fifi's point above 4 slots. How many turns is that?",
            "Go straight to the right until you meet Rex's line, and look down.",
        ],
        solution="Fifi with 4 slots and Rex with 7 both average a little under 14 turns.",
        praise="Choosing well was worth almost as much as doubling the memory.",
    ),
    Number(
        "flips_with_a_nine",
        answer=lambda: wait(FACE_DOWN - 1) + 1,
        mistakes=[
            Mistake(
                "A remembered card costs no flip",
                wait(FACE_DOWN - 1),
                "That finds the 8. You know where the 9 is, but you must still turn it over.",
            ),
            Mistake(
                "A known card is flipped for nothing",
                wait(FACE_DOWN) + 1,
                "While you hunt for the 8, you can steer around the card in your slot.",
            ),
            Mistake(
                "Only the size of a memory matters",
                flips_with_useless_card,
                "That is for a slot with a 2 in it. Do you still have to hunt for the 9?",
            ),
        ],
        hints=[
            "Is the hunt for the 8 any different from the one with a 2 in the slot?",
            "Once you have the 8, how many flips does the 9 take? Add the two parts.",
        ],
        solution="The 8 takes 28/4 flips on average, as before. The 9 then takes just one.",
        praise="The same slot, with a better card in it, skips a whole hunt.",
    ),
    Number(
        "worth_of_a_useless_card",
        answer=lambda: wait(FACE_DOWN) + wait(FACE_DOWN - 1) - flips_with_useless_card(),
        digits=1,
        mistakes=[
            Mistake(
                "A useless card tells you nothing",
                0,
                "You will never collect it, but you do know one place not to look.",
            ),
            Mistake(
                "Only one hunt is counted",
                wait(FACE_DOWN) - wait(FACE_DOWN - 1),
                "That is the saving on one hunt, and you have two to go.",
            ),
        ],
        hints=[
            "With an empty slot, the first hunt is among all 29 cards. And the second?",
            "Add those two waits. Then take away the total for a slot that holds a 2.",
        ],
        solution="An empty slot expects 29/4 + 28/4 = 14.25 flips, and the 2 expects 13.75.",
        praise="Better than nothing, but only just. That is why spare cards go last.",
    ),
]
