"""What should I remember?"""

import random
from collections.abc import Callable, Set
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from pawlab.capers.options import COPIES, RANKS
from pawlab.capers.view import CapersView
from pawlab.core.memories import as_memory
from pawlab.core.moves import Move, read_move
from pawlab.course.case_comparison import Case, Fault, Raised, first_fault, outcome, shown, size
from pawlab.course.questions import Choice, Coding, Mistake, Number, Prediction, Written
from pawlab.engine.bots import Bot
from pawlab.engine.game import new_game
from pawlab.memory import Card, Memory, Recent, Soonest
from pawlab.simulation.simulate import simulate
from pawlab.support.frozen import FrozenDict
from pawlab.support.words import listed

SLOTS = 4
FACE_DOWN = RANKS * COPIES - 7
"""For a lone player who needs the 8."""
_STUCK_AFTER_TURNS = 300


def my_bot(view: CapersView) -> str | list[str]:
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    return [f"flip {spot}" for spot in view.unknown_spots]


def _unknown(view: CapersView) -> list[str]:
    return [f"flip {spot}" for spot in view.unknown_spots]


def _bot(
    is_it: Callable[[int, int, int], bool] = lambda spot, rank, needed: rank == needed,
    move: Callable[[int, int], Any] = lambda spot, rank: f"flip {spot}",
    otherwise: Callable[[CapersView], Any] = _unknown,
) -> Callable[[CapersView], Any]:
    """The lesson's bot with one part changed."""

    def bot(view: CapersView) -> Any:
        for spot, rank in view.remembered.items():
            if is_it(spot, rank, view.needed):
                return move(spot, rank)
        return otherwise(view)

    return bot


def _hasty_bot(otherwise: Callable[[CapersView], Any]) -> Callable[[CapersView], Any]:
    """A bot with an `else: return` inside its loop."""

    def bot(view: CapersView) -> Any:
        for spot, rank in view.remembered.items():
            return f"flip {spot}" if rank == view.needed else otherwise(view)
        return _unknown(view)

    return bot


_BOT_MISTAKES = [
    Mistake(
        "The f is missing",
        _bot(move=lambda spot, rank: "flip {spot}"),
        'Nearly! Put an `f` before the quotes, as in `f"flip {spot}"`. '
        "It tells Python to fill in the spot's number.",
    ),
    Mistake(
        "A name in quotes is only a word",
        _bot(move=lambda spot, rank: "flip spot"),
        "Python fills in the spot's number only with curly brackets around `spot` and an `f` "
        'before the quotes: `f"flip {spot}"`.',
    ),
    Mistake(
        "A spot is not a move",
        _bot(move=lambda spot, rank: spot),
        'It returns a bare number. A move is a text, such as `f"flip {spot}"`.',
    ),
    Mistake(
        "A spot is mixed up with a number",
        _bot(is_it=lambda spot, rank, needed: spot == needed),
        "It compares where a card lies with the number needed. The card's number is `rank`.",
    ),
    Mistake(
        "A spot is mixed up with a number",
        _bot(move=lambda spot, rank: f"flip {rank}"),
        "It finds the right card, but a move says where the card lies. That is `spot`.",
    ),
    Mistake(
        "Memory is not used",
        _unknown,
        "It never flips a card that it remembers. When `rank` equals `view.needed`, "
        "`return` the move that flips that `spot`.",
    ),
    *(
        Mistake(
            "The loop gives up too soon",
            _hasty_bot(otherwise),
            "It decides after looking at only the first card, since a `return` ends the loop. "
            "If a card is not the one, do nothing: the loop needs no `else`.",
        )
        for otherwise in (_unknown, lambda view: None)
    ),
    Mistake(
        "A known card is flipped for nothing",
        _bot(is_it=lambda spot, rank, needed: True),
        "It flips the first card that it remembers, whatever its number. Inside the loop, "
        "`return` only when the card is the one that you need.",
    ),
    Mistake(
        "A known card is flipped for nothing",
        _bot(otherwise=lambda view: view.legal_moves),
        "Its last line should offer only the unknown spots.",
    ),
]
_CIRCLES = Mistake(
    "A forgetful bot goes in circles",
    _bot(otherwise=lambda view: _unknown(view)[0]),
    "It flips the same few cards for ever, since it forgets that it has tried them. "
    "Return the whole list of unknown spots, so that one is picked at random.",
)


@cache
def _views() -> list[Case]:
    """Positions that tell the mistakes apart, then those of a real game; emptiest memory first."""
    deal = [*range(1, RANKS + 1)] * COPIES
    deal[13], deal[14] = deal[14], deal[13]
    game = new_game("capers", 1, deal=deal, die=(1,))
    for spot in (9, 10, 11, 12):
        game.play("roll")
        game.play(f"flip {spot}")
    game.play("roll")
    memories = [(), (14,), (26,), (5,), (2,), (26, 14), (14, 26), (2, 26, 5, 14), (14, 22)]
    views = [
        replace(game.view(), remembered=FrozenDict({spot: deal[spot] for spot in spots}))
        for spots in memories
    ]
    game, bot = new_game("capers", 1, 6), Bot("greedy", Recent(SLOTS))
    while not game.is_over:
        if (view := game.view(memory=bot.memory)).roll is not None:
            views.append(view)
        game.play(bot.choose(game))
    return [(view,) for view in sorted(views, key=lambda view: len(view.remembered))]


def _moves(said: Any) -> list[Any]:
    """What a bot offers, with each move spelled as the game does."""
    offers = said if isinstance(said, list | tuple | Set) else [said]
    return [(read_move(offer) or offer) if isinstance(offer, str) else offer for offer in offers]


def _position(view: CapersView) -> str:
    memory = f"`{dict(view.remembered)}`" if view.remembered else "nothing"
    return f"You need the {view.needed} and remember {memory};"


def _bad_move(case: Case, said: Any) -> str | None:
    view, moves = case[0], _moves(said)
    if said is None or not moves:
        return "your bot gave back no move."
    known = [f"flip {spot}" for spot, rank in view.remembered.items() if rank == view.needed]
    chose = "chose" if len(moves) == 1 else "may choose"
    for move in moves:
        if not isinstance(move, Move) or not isinstance(move.target, int):
            return f"your bot {chose} `{shown(move)}`, which is not a move."
        if move not in view.legal_moves:
            return f"your bot {chose} {move}, which cannot be played now."
        if move not in (known or _unknown(view)):
            return f"your bot {chose} {move}."
    return None


def _chooses_like(said: Any, model: Any) -> bool:
    """Picking from a list at random is the same as returning the list."""
    moves, models = set(map(str, _moves(said))), set(map(str, _moves(model)))
    return moves == models or (len(moves) == 1 and moves < models)


def judge_bot(function: Callable[..., Any]) -> Fault | None:
    fault = first_fault(
        function,
        _views(),
        _BOT_MISTAKES,
        describe=_position,
        complain=_bad_move,
        alike=_chooses_like,
    )
    games = (_game_fault(function, seed) for seed in range(4))
    return fault or next(filter(None, games), None)


def _game_fault(function: Callable[..., Any], seed: int) -> Fault | None:
    game, bot = new_game("capers", 1, seed), Bot(function, Recent(SLOTS))
    while not game.is_over:
        view, move = game.view(memory=bot.memory), bot.choose(game)
        if view.roll is not None:
            if complaint := _bad_move((view,), move):
                return Fault(f"{_position(view)} {complaint}")
            if game.turns > _STUCK_AFTER_TURNS:
                offers = {offer for _ in range(20) for offer in _moves(function(view))}
                return Fault(
                    f"After {_STUCK_AFTER_TURNS} turns the game is still not over. "
                    f"{_position(view)} your bot chose {move}.",
                    _CIRCLES if len(offers) <= SLOTS else None,
                )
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


@cache
def _hands() -> list[Case]:
    """Cards to choose from, and the number needed, which a turn's end may leave among them."""
    rng, deck = random.Random(6), list(range(1, RANKS + 1)) * COPIES
    hands = []
    for _ in range(300):
        spots = rng.sample(range(len(deck)), rng.randint(1, SLOTS + 3))
        hands.append(([Card(spot, deck[spot]) for spot in spots], rng.randint(1, RANKS)))
    return sorted(hands, key=lambda hand: size([card.rank for card in hand[0]]))


def _ranks(cards: list[Card]) -> list[int]:
    return sorted(card.rank for card in cards)


def _choice(cards: list[Card], needed: int) -> str:
    return f"You need the {needed} and have seen {listed(card.rank for card in cards)};"


def _bad_memory(case: Case, kept: list[Card]) -> str | None:
    (cards, needed), ranks = case, _ranks(kept)
    keeps = f"your memory keeps {listed(ranks) or 'nothing'}"
    if len(ranks) > SLOTS:
        return f"{keeps}, but it has only {SLOTS} slots."
    if len(ranks) < min(SLOTS, len(cards)):
        return f"{keeps}, though it has room for more."
    soonest = sorted({card.rank for card in cards if card.rank >= needed})[:SLOTS]
    lost = [rank for rank in soonest if rank not in ranks]
    return f"{keeps}, and forgets the {lost[0]}." if lost else None


def judge_memory(function: Callable[..., Any]) -> Fault | None:
    keep = as_memory(function)._kept
    # The lesson races any memory that is merely wrong, so an error in any hand comes first.
    for hand in _hands():
        if isinstance(kept := outcome(keep, hand), Raised):
            return Fault(f"{_choice(*hand)} your memory stops with an error.", error=kept.error)
    return first_fault(
        keep,
        _hands(),
        _MEMORY_MISTAKES,
        describe=_choice,
        complain=_bad_memory,
        alike=lambda kept, model: _ranks(kept) == _ranks(model),
    )


def _repeats_last(cards: list[Card], needed: int) -> list[Card]:
    return my_memory(cards, 1)


def _collected_last(cards: list[Card], needed: int) -> list[Card]:
    return sorted(cards, key=lambda card: (card.rank < needed, card.rank))[:SLOTS]


def _highest_wanted(cards: list[Card], needed: int) -> list[Card]:
    wanted = {card.rank: card for card in cards if card.rank >= needed}.values()
    return sorted(cards, key=lambda c: (c not in wanted, c.rank != needed, -c.rank))[:SLOTS]


_MEMORY_MISTAKES = [
    Mistake(
        "The memory is too big",
        lambda cards, needed: cards,
        "It keeps every card. End with `[:4]`, which takes the first four of a list.",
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
        "That is Tom's memory: it keeps the lowest four, even those that you have collected. "
        "Your test must be true for a card that is still to come, and false for the others.",
    ),
    Mistake(
        "A collected number is still worth keeping",
        _repeats_last,
        "It rules out repeats, which is good. But it keeps numbers that you have already "
        "collected. Compare `card.rank` with `needed` too.",
    ),
    *(
        Mistake(
            "The needed number is forgotten",
            memory,
            "It does not want the very number that you need next. Did you mean `>=`?",
        )
        for memory in (
            lambda cards, needed: my_memory(cards, needed + 1),
            lambda cards, needed: _collected_last(cards, needed + 1),
        )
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
    Prediction(
        "fifis_turns",
        "With four slots Rex averages 19 turns, and a perfect memory averages 9. How many "
        "turns will Fifi average, with four slots and a clever rule?",
        title="Predict: Fifi's turns",
        unit="turns",
    ),
    Choice(
        "card_to_forget",
        "You need the **5**. Your four slots hold **6, 9, 3, 7**, oldest first, and you have "
        "just seen an **8**. Which card should go?",
        title="Exercise 1: One card must go",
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
        "The bot in the cell below explores, but it never uses what it knows. In place of the "
        "`...` write two lines: **if** this card's `rank` is the number needed, **return** "
        'the move that flips its `spot`. That move is spelled `f"flip {spot}"`.',
        title="Exercise 2: Your bot",
        answer=my_bot,
        starter="""
            def my_bot(view):
                for spot, rank in view.remembered.items():
                    ...
                return [f"flip {spot}" for spot in view.unknown_spots]
        """,
        judge=judge_bot,
        mistakes=[*_BOT_MISTAKES, _CIRCLES],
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
        "Do better than Rex and Tom. The memory in the cell below goes through the cards, "
        "lowest first, and sorts them into two piles. `wanted` cards get the slots, and "
        "`spare` cards get any that are left over.\n\n"
        "In place of the `...` write a test that is true for a wanted card. `card.rank == 5` "
        "is a test, though not a good one. There are **two** kinds of card that do not "
        "deserve a slot. Rule out one, race your memory in the cell after it, and then come "
        "back for the other.",
        title="Exercise 3: Your memory",
        answer=my_memory,
        starter="""
            def my_memory(cards, needed):
                wanted, spare = [], []
                numbers = []
                for card in lowest_first(cards):
                    is_wanted = ...
                    if is_wanted:
                        wanted.append(card)
                    else:
                        spare.append(card)
                    numbers.append(card.rank)
                return (wanted + spare)[:4]
        """,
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
        'How many slots must Rex have, to tie with Fifi\'s four? "Show the numbers" under the '
        "chart may help.",
        title="Exercise 4: Rex goes shopping",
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
        "You need an 8 and then a 9. There are four of each among the 29 face-down cards, and "
        "you flip one at a time. **With a 9** in your one slot, how many flips do you expect "
        "to need, to collect both cards?",
        title="Exercise 5: A 9 in your slot",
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
        "With a 2 in your slot, you expect 13.75 flips to collect an 8 and then a 9 from the "
        "29 cards. So is the 2 worth nothing at all? Work out the expected flips with a slot "
        "that stays **empty**. How many flips does remembering the 2 save?",
        title="Stretch: What is the 2 worth?",
        stretch=True,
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
    Written(
        "fifis_rule_for_rex",
        "Rex still says that fresh news is the best news. Tell him Fifi's rule, and give him "
        "one number from today as evidence. Then think of a game with an opponent: when might "
        "a **second** copy of a number be worth a slot after all?",
        title="Exit question",
        solution="Keep the numbers that you will need soonest, one of each, and forget those "
        "that you have collected. With four slots that takes about 14 turns against "
        "his 19. A second copy can help when there is an opponent, who might take "
        "the first.",
    ),
]
