"""Can I teach a robot to play?"""

import re
from collections.abc import Callable, Set
from dataclasses import replace
from functools import cache
from typing import Any

from pawlab import Bot, OptionError, new_game, simulate
from pawlab.capers import expected_turns
from pawlab.feedback import Fault, first_fault, shown
from pawlab.memory import Recent
from pawlab.props import flipped
from pawlab.questions import Choice, Coding, Misconception, Prediction, Truth, Written

MISSING_F = Misconception("missing_f", "The f is missing")
SPOT_FOR_NUMBER = Misconception("spot_for_number", "A spot is mixed up with a number")
MEMORY_UNUSED = Misconception("memory_unused", "Memory is not used")
WASTED_FLIP = Misconception("wasted_flip", "A known card is flipped for nothing")
GOES_IN_CIRCLES = Misconception("goes_in_circles", "A forgetful bot goes in circles")
QUOTED_NAME = Misconception("quoted_name", "A name in quotes is only a word")
SPOT_FOR_MOVE = Misconception("spot_for_move", "A spot is not a move")
LOOP_GIVES_UP = Misconception("loop_gives_up", "The loop gives up too soon")
KEY_FOR_VALUE = Misconception("key_for_value", "A key is mixed up with its value")
ALL_NAMES_FILLED = Misconception("all_names_filled", "Every name in quotes is filled in")
ANY_GAP_IS_REAL = Misconception("any_gap_is_real", "Any difference is a real one")
SIMULATION_EXACT = Misconception("simulation_exact", "A simulation gives the exact answer")

RANKS, COPIES, SLOTS = 9, 4, 4
_STUCK_AFTER_TURNS = 300
_MOVE = re.compile(r"([a-z]+) ?(-?[0-9]{1,9})")


def my_bot(view: Any) -> str | list[str]:
    for spot, rank in view.remembered.items():
        if rank == view.needed:
            return f"flip {spot}"
    moves = []
    for spot in view.unknown_spots:
        moves.append(f"flip {spot}")
    return moves


def _unknown(view: Any) -> list[str]:
    return [f"flip {spot}" for spot in view.unknown_spots]


def _bot(
    is_it: Callable[[int, int, int], bool] = lambda spot, rank, needed: rank == needed,
    move: Callable[[int, int], Any] = lambda spot, rank: f"flip {spot}",
    otherwise: Callable[[Any], Any] = _unknown,
) -> Callable[[Any], Any]:
    """The lesson's bot with one part changed."""

    def bot(view: Any) -> Any:
        for spot, rank in view.remembered.items():
            if is_it(spot, rank, view.needed):
                return move(spot, rank)
        return otherwise(view)

    return bot


def _hasty_bot(otherwise: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """A bot with an `else: return` inside its loop."""

    def bot(view: Any) -> Any:
        for spot, rank in view.remembered.items():
            return f"flip {spot}" if rank == view.needed else otherwise(view)
        return _unknown(view)

    return bot


_BOT_MISTAKES = [
    MISSING_F(
        _bot(move=lambda spot, rank: "flip {spot}"),
        'Nearly! Put an `f` before the quotes, as in `f"flip {spot}"`. '
        "It tells Python to fill in the spot's number.",
    ),
    *QUOTED_NAME.each(
        [
            _bot(move=lambda spot, rank: "flip spot"),
            _bot(move=lambda spot, rank: "flip (spot)"),
            _bot(move=lambda spot, rank: "flip [spot]"),
        ],
        "Python fills in the spot's number only with curly brackets around `spot` and an `f` "
        'before the quotes: `f"flip {spot}"`.',
    ),
    SPOT_FOR_MOVE(
        _bot(move=lambda spot, rank: spot),
        'It returns a bare number. A move is a text, such as `f"flip {spot}"`.',
    ),
    SPOT_FOR_MOVE(
        _bot(move=lambda spot, rank: ("flip", spot)),
        "A comma makes two things, but a move is one text. See how the last loop makes one.",
    ),
    SPOT_FOR_NUMBER(
        _bot(is_it=lambda spot, rank, needed: spot == needed),
        "It compares where a card lies with the number needed. The card's number is `rank`.",
    ),
    SPOT_FOR_NUMBER(
        _bot(move=lambda spot, rank: f"flip {rank}"),
        "It finds the right card, but a move says where the card lies. That is `spot`.",
    ),
    MEMORY_UNUSED(
        _unknown,
        "It never flips a card that it remembers. When `rank` equals `view.needed`, "
        "`return` the move that flips that `spot`.",
    ),
    *LOOP_GIVES_UP.each(
        [_hasty_bot(_unknown), _hasty_bot(lambda view: None)],
        "It decides after looking at only the first card, since a `return` ends the loop. "
        "If a card is not the one, do nothing: the loop needs no `else`.",
    ),
    WASTED_FLIP(
        _bot(is_it=lambda spot, rank, needed: True),
        "It flips the first card that it remembers, whatever its number. Inside the loop, "
        "`return` only when the card is the one that you need.",
    ),
    WASTED_FLIP(
        _bot(otherwise=lambda view: view.legal_moves),
        "Its last lines should offer only the unknown spots.",
    ),
]
_CIRCLES = GOES_IN_CIRCLES(
    _bot(otherwise=lambda view: _unknown(view)[0]),
    "It flips the same few cards for ever, since it forgets that it has tried them. "
    "Return the whole list of unknown spots, so that one is picked at random.",
)


@cache
def _views() -> list[tuple[Any]]:
    """Positions that tell the mistakes apart, then those of a real game; emptiest memory first."""
    deal = [*range(1, RANKS + 1)] * COPIES
    deal[13], deal[14] = deal[14], deal[13]
    game = new_game("capers", 1, deal=deal, die=(1,))
    flipped(game, [9, 10, 11, 12]).play("roll")
    memories = [(), (14,), (26,), (5,), (2,), (26, 14), (14, 26), (2, 26, 5, 14), (14, 22)]
    frozen = type(game.view().remembered)
    views = [
        replace(game.view(), remembered=frozen({spot: deal[spot] for spot in spots}))
        for spots in memories
    ]
    game, bot = new_game("capers", 1, 6), Bot("greedy", Recent(SLOTS))
    while not game.is_over:
        if (view := game.view(memory=bot.memory)).roll is not None:
            views.append(view)
        game.play(bot.choose(game))
    return [(view,) for view in sorted(views, key=lambda view: len(view.remembered))]


def _spelled(offer: str) -> str:
    text = " ".join(offer.casefold().split())
    return f"{move[1]} {int(move[2])}" if (move := _MOVE.fullmatch(text)) else text


def _moves(said: Any) -> list[Any]:
    """What a bot offers, with each move spelled as the game does."""
    offers = said if isinstance(said, list | tuple | Set) else [said]
    return [_spelled(offer) if isinstance(offer, str) else offer for offer in offers]


def _position(view: Any) -> str:
    memory = f"`{dict(view.remembered)}`" if view.remembered else "nothing"
    return f"You need the {view.needed} and remember {memory};"


def _bad_move(case: tuple[Any, ...], said: Any) -> str | None:
    view, moves = case[0], _moves(said)
    if said is None or not moves:
        return "your bot gave back no move."
    known = [f"flip {spot}" for spot, rank in view.remembered.items() if rank == view.needed]
    chose = "chose" if len(moves) == 1 else "may choose"
    for move in moves:
        if not isinstance(move, str) or not _MOVE.fullmatch(move):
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
    fault = first_fault(function, _views(), _BOT_MISTAKES, _position, _bad_move, _chooses_like)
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


def bolts_turns(view: Any) -> Prediction:
    if len(view.deck) - (view.ranks - 1) - SLOTS < max(view.die):
        raise OptionError("With so few cards, Bolt could run out of new ones to try.")
    rules = {"ranks": view.ranks, "copies": view.copies, "die": tuple(sorted(view.die))}
    no_memory = round(expected_turns("random", **rules))
    if rules == {"ranks": RANKS, "copies": COPIES, "die": (1, 2, 3)}:
        truth = Truth(28.7, "The mean of 10,000 games.", "Simulated")
    else:
        games = simulate("capers", [Bot(_unknown, Recent(SLOTS))], 500, 1, **rules)
        truth = Truth(round(games.mean_turns, 1), "The mean of 500 games.", "Simulated")
    return Prediction(
        "bolts_turns",
        f"With no memory, a dog averages {no_memory} turns. Bolt remembers four cards, but only to "
        "**stay away** from them, even from one that he needs. How many turns will he average?",
        title="Predict: Bolt's turns",
        unit="turns",
        between=(0, 10 * max(1, round(no_memory / 5))),
        truth=truth,
    )


QUESTIONS = [
    bolts_turns,
    Choice(
        "read_a_memory",
        "You need the **5**, and `view.remembered` is `{5: 9, 14: 5, 30: 2}`. "
        "Which move collects it?",
        title="Exercise 1: Read a robot's mind",
        options={"a": "flip 5", "b": "flip 9", "c": "flip 14", "d": "None of these is sure to."},
        answer="c",
        mistakes=[
            SPOT_FOR_NUMBER("a", "A move says where a card lies. Which number is lying on spot 5?"),
            KEY_FOR_VALUE(
                "b",
                "You read `5: 9` backward. The spot comes first, so that pair is a 9 on spot 5.",
            ),
            MEMORY_UNUSED(
                "d", "Cards never move, so a remembered one is sure. Look after each colon."
            ),
        ],
        hints=["Each pair is `spot: rank`.", "Find the pair with a 5 after its colon."],
        solution="The pair `14: 5` says that spot 14 holds a 5.",
        praise="You searched the values and answered with a key. Your bot will do the same.",
    ),
    Choice(
        "fill_in_a_text",
        'Bolt has `spot = 7` and `rank = 3`. Which text does `f"spot {rank}"` make?',
        title="Exercise 2: Fill it in",
        options={"a": "spot 7", "b": "spot 3", "c": "7 3", "d": "spot {rank}"},
        answer="b",
        mistakes=[
            SPOT_FOR_NUMBER(
                "a", "That may be what he meant to say. But which name is in the curly brackets?"
            ),
            ALL_NAMES_FILLED(
                "c", "Python fills in only what is in curly brackets. The rest is just words."
            ),
            MISSING_F("d", "You would get that with no `f` before the quotes. This text has one."),
        ],
        hints=[
            "In the cell above, which parts of the text were filled in?",
            "Only one name here is in curly brackets. What does it hold?",
        ],
        solution="The word spot stays as it is, and `{rank}` is filled in with 3.",
        praise="Python fills in what you wrote, even if you meant something else.",
    ),
    Coding(
        "my_bot",
        "In place of the `...` below, write two lines: **if** this card's `rank` is "
        "`view.needed`, **return** the move that flips its `spot`.",
        title="Exercise 3: Your bot",
        answer=my_bot,
        starter="""
            def my_bot(view):
                for spot, rank in view.remembered.items():
                    ...
                moves = []
                for spot in view.unknown_spots:
                    moves.append(f"flip {spot}")
                return moves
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
    Choice(
        "same_bot_twice",
        "Mia's bot averaged **18.9** turns in its race, and Tom's **19.5**. They wrote exactly "
        "the same code. What happened?",
        title="Exercise 4: Two races",
        options={
            "a": "Mia's bot is a little better.",
            "b": "One of the computers made a mistake.",
            "c": "They had different deals and rolls.",
        },
        explanation="Single games are widely spread, so even the mean of 500 wobbles by about "
        "half a turn. A gap as small as Mia's proves nothing. Your lead over Bolt is far too "
        "big to be luck.",
        answer="c",
        mistakes=[
            ANY_GAP_IS_REAL(
                "a", "The same code makes the same bot. What else was different in the two races?"
            ),
            SIMULATION_EXACT(
                "b", "Both did as they were told. Does a bot take the same turns in every game?"
            ),
        ],
        hints=["Compare your race with a neighbor's.", "What decides a game, besides the bot?"],
        solution="Each race is 500 games of its own, so each mean has its own luck in it.",
        praise="A race estimates a bot's expected turns, and never gives them exactly.",
    ),
    Written(
        "why_my_bot_wins",
        "Bolt and your bot have the same four slots. Tell Bolt your strategy without any "
        "Python, and give him one number from today as evidence.",
        title="Exit question",
        solution="If you remember the card that you need, flip it. Otherwise flip one that you "
        "do not remember. With the usual cards that averages about 19 turns, and you need over 25.",
    ),
    Choice(
        "first_unknown_spot",
        '"Why leave it to luck?" says Tom. His bot ends with `return moves[0]`, so it always '
        "tries the **first** spot that it does not remember. With four slots, how does it do?",
        title="Further: A tidy bot",
        stretch=True,
        options={
            "a": "Better, since it searches in order.",
            "b": "Just the same, since the cards are shuffled.",
            "c": "It may never finish.",
        },
        answer="c",
        mistakes=[
            GOES_IN_CIRCLES("a", "It tries spots 0, 1, 2, 3 and 4. What has it forgotten by then?"),
            GOES_IN_CIRCLES(
                "b",
                "That would be true with a perfect memory. Which spot does this bot forget "
                "first, and where does it go next?",
            ),
        ],
        hints=[
            "Follow it on paper, one flip a turn, with four boxes for its slots.",
            "A fifth card pushes out spot 0. Which is the first unknown spot now?",
        ],
        solution="It forgets the first spots, and so tries them again. If the card that it needs "
        "is not among those few, it goes round for ever.",
        praise="Picking at random is what gets a forgetful bot all over the table.",
    ),
]
