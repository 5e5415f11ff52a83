"""Beginners' slips in each Coding question, and what they are told.

A new question needs ten rows in SLIPS: crashes, unreadable code, and wrong answers that run.
Read the whole message before adding a row, which pins only a few of its words.
"""

import re
import textwrap

import pytest

from pawlab.questions import Coding
from pawlab.support.error_sentences import plain_sentence
from tests.lessons.catalog import by_lesson
from tests.notebook.cells.cells import run_cell

CODING = {q.name: q for qs in by_lesson().values() for q in qs if isinstance(q, Coding)}
# The names that a question's lesson has made by then.
CELLS_ABOVE = {
    "chance_of_blue": "hidden = lambda view, c: [b.color for b in view.unknown_cards].count(c)",
    "share_of_ones": "import random; deck = [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4",
    "careful_hunt": "import random",
    "my_memory": "lowest_first = lambda cards: sorted(cards, key=lambda card: card.rank)",
    "could_be_fair": "from math import sqrt",
    "share_as_big": "def gap(helped, others): pass",
}
COUNT, FIND = "\n    count = count + 1", "\n    finds = finds + 1"
KEEP = "\n    kept.append(card)"
NEEDED, FLIP = "if rank == view.needed:\n    ", '\n    return f"flip {spot}"'
MARGIN, INSIDE = "margin = 1 / sqrt(games)\n", "\nreturn share - margin <= 0.5 <= share + margin"
OTHER, BAYES = "(4 - seen.count(other)) / unseen * likelihood", "weight / (weight + other_weight)"

# What is typed for the starter's `...` (a tuple if it has several), and words of the reply.
SLIPS = {
    "show_memory": [
        ("if card.rank = wanted:" + KEEP, "two things are equal, write `==`"),
        ("if card.rank == wanted" + KEEP, "needs a colon, `:`, at its end"),
        ("if card.rank == wanted:\nkept.append(card)", "four spaces further in"),
        ("if rank == wanted:" + KEEP, "write `card.rank`"),
        ("if card == wanted:" + KEEP, "`card` is a whole card"),
        ("if card.number == wanted:" + KEEP, "rank"),
        ("if cards.rank == wanted:" + KEEP, "`cards` has no `rank`: write `card.rank`"),
        ("if card.rank == needed:" + KEEP, "only the number that you need now"),
        ("if card.spot == wanted:" + KEEP, "`card.spot` is where a card lies"),
        ("if card.rank >= wanted:" + KEEP, "later numbers in ahead of sooner ones"),
        ("kept.append(card)", "numbers that you have collected"),
        ("if card.rank == wanted:\n    kept.append[card]", "it takes round brackets"),
        ("if card.rank == wanted:\n    kept = kept.append(card)", "with no `kept =` in front"),
    ],
    "in_patch": [
        ("spot % 5 = turn % 5", "two things are equal, write `==`"),
        ("if spot % 5 == turn % 5", "has `if` after `return`"),
        ("spot % 5 == turn", "Take the remainder of `turn` too"),
        ("spot == turn % 5", "Take the remainder of `spot` too"),
        ("spot / 5 == turn / 5", "The remainder's sign is `%`"),
        ("spot % 5 == 2", "patch 2 on every turn"),
        ("spot % 5 != turn % 5", "everywhere but the patch"),
        ("spot % 5 == turns % 5", "you may mean `turn`"),
        ("spot % 5 == view.turns % 5", "your function has `spot` and `turn`"),
        ("spot % 5", "never uses `turn`"),
        ("5 % spot == 5 % turn", "nothing divides by 0"),
    ],
    "count_early": [
        ("If card > needed:" + COUNT, "has `If`, but capitals matter to Python:"),
        ("if card > needed" + COUNT, "needs a colon, `:`, at its end"),
        ("if card > needed:\ncount = count + 1", "spaces further in than the line with the `:`"),
        ("if cards > needed:" + COUNT, "the loop calls each of its items `card`"),
        ("if card > need:" + COUNT, "does not know `need`: you may mean `needed`"),
        ("if card > needed:\n    count == count + 1", "To change `count`, write a single `=`"),
        ("if card > needed:\n    count =+ 1", "`count` to `1`: write `count = count + 1`"),
        ("if card > needed:\n    count + 1", "a new value, start the line with `count =`"),
        ("if card > needed:\n    count++", "has `++`, which Python lacks: write `count ="),
        ("if card is bigger than needed:" + COUNT, "has `bigger than`, but Python compares with"),
        ('if card > "needed":' + COUNT, "Python needs a number: take away its quotes"),
        ("if card > needed:\n    counts = counts + 1", "before it is made: you may mean `count`"),
        ("if card > needed:\n    counts = count + 1", "a new value, start the line with `count =`"),
        ("if card > 1:" + COUNT, "Your function never uses `needed`"),
        (
            "if card > needed:\n    count = count + 1\nreturn count",
            "so your loop stops on its first round",
        ),
        (
            "if card > needed:\n    count = count + card",
            "card should count once, whatever it shows",
        ),
        ("if card > needed:\n    count = 1", "To count, add to what it holds"),
        ("if card >= needed:" + COUNT, "need is not too early. `>=` counts it too"),
        ("if card.rank > needed:" + COUNT, "a number, so it takes no `.rank` after it"),
    ],
    "share_of_ones": [
        ("if random.choice == 1:" + FIND, "runs with brackets: `random.choice(...)`"),
        ("if random.choice(deck) = 1:" + FIND, "`==`: a single `=` only gives a name a value"),
        ("if random.choice[deck] == 1:" + FIND, "takes round brackets: `random.choice(deck)`"),
        ("if random(deck) == 1:" + FIND, "choose one with a dot, as in the example"),
        ("if choice(deck) == 1:" + FIND, "you may mean `random.choice(...)`"),
        ("if random.choose(deck) == 1:" + FIND, "no `choose`: you may mean `random.choice`"),
        ("if deck == 1:" + FIND, "counts its items, and `in` looks for one"),
        ("if card == 1:" + FIND, "line your function has `tries` and `finds`"),
        ('if random.choice(deck) == "1":' + FIND, "text, which equals no number: take them away"),
        ("if random.choice(deck == 1):" + FIND, "of `random.choice`: close them sooner"),
        ("if random.choice(tries) == 1:" + FIND, "is a number, where Python needs a list"),
        ("if random.choice() == 1:" + FIND, "has too little in its brackets"),
        ("if 1 in deck:" + FIND, "and make `finds` bigger at a 1?"),
        ("if random.choice(cards) == 1:" + FIND, "line your function has `tries` and `finds`"),
        (
            "if random.choice(deck) == 1:\n    twos = twos + 1",
            "line your function has `tries` and `finds`",
        ),
        (
            "if random.choice(deck) == 1:\n    finds + 1 = finds",
            "the name to change goes before the `=`",
        ),
        ("if random.choice(deck) == 1:\n    finds = 1", "To count, add to what it holds"),
    ],
    "chance_of_a_one": [
        ("32 - gone / 36 - gone", "Put brackets around the top, and the bottom"),
        ("(32 - gone) / (36 - gone", "opens a bracket that is never closed"),
        ("(32 - gone) ÷ (36 - gone)", "has a sign that Python lacks: use `*`, `/`,"),
        ("(32 − gone) / (36 − gone)", "has a sign that Python lacks: use `*`, `/`,"),
        ("[32 - gone] / [36 - gone]", "a number: only round brackets group a sum"),
        ("(32 - gone)(36 - gone)", "not multiply in Python: write `2 * (3 + 4)`"),
        ("(32 - Gone) / (36 - Gone)", "matter to Python: write `gone`, not `Gone`"),
        ("(misses - gone) / (cards - gone)", "function has `flips`, `all_miss` and `gone`"),
        ("(32 - flips) / (36 - flips)", "Your function never uses `gone`"),
        ("(32 - gone) // (36 - gone)", "To divide, write a single `/`"),
        ("(36 - gone) / (32 - gone)", "which no chance can be. Is it upside down?"),
        ('"32/36"', "is a text, where Python needs a number"),
        ("32 / 36", "Each miss stays face up, so use `gone`"),
        ("(32 - gone) / gone", "is 0 here"),
        ("next_miss * 31 / 35", "function has `flips`, `all_miss` and `gone`"),
        ("(32 - gone) \\ (36 - gone)", "has a backward slash, but Python divides"),
        ("(32 - gone) out of (36 - gone)", "has `out of`, but Python divides with `/`"),
    ],
    "collected_something": [
        ("7 in cards", "Which number does a first roll collect?"),
        ("cards == 1", "counts its items, and `in` looks for one"),
        ("cards in 1", "number, where Python needs a list after `in`"),
        ("1 in card", "does not know `card`: you may mean `cards`"),
        ('"1" in cards', "is never found there: take away its quotes"),
        ("1 is in cards", "has `is in`, which Python spells just `in`"),
        ("if 1 in cards", "A test needs none: it is True or False"),
        ("1 In cards", "has `In`, but capitals matter to Python:"),
        ("cards > 0", "counts its items, and `in` looks for one"),
        ("[1] in cards", "is a number, so it is never found there"),
        ("cards(0) == 1", "so it takes square brackets: `cards[0]`"),
        ("cards[1] == 1", "that long: Python counts its places from 0"),
        ("cards.contains(1)", "spelling, and compare it with the example"),
        ("true", "Python spells that `True`, with one capital"),
        ("print(1 in cards)", "To give it back, write `return` in its place"),
        ("return 1 in cards", "has `return` twice, and needs it only once"),
        ("1 or 2 in cards", "itself: say again what is compared with it"),
        ("len(cards) > 0", "most cards are turned back, not collected"),
    ],
    "my_odds": [
        ("ones / view.unknown_spots", "`len(view.unknown_spots)` counts its items"),
        ("ones / len(unknown_spots)", "by itself: write `view.unknown_spots`"),
        ("ones / len(view.unknown_spots", "opens a bracket that is never closed"),
        ("ones ÷ len(view.unknown_spots)", "has a sign that Python lacks"),
        ("puppies / len(dogs)", "your function has `view`, `spot` and `ones`"),
        ("ones / len(view.unknown_spot)", "you may mean `view.unknown_spots`"),
        ("ones / len[view.unknown_spots]", "so it takes round brackets"),
        ("ones / 36", "You divided by the whole deck"),
        ("4 / 36", "You divided by the whole deck"),
        ("ones / 24", "A number that you type in stays the same"),
        ("4 / len(view.unknown_spots)", "A number that you type in stays the same"),
        ("1 / len(view.unknown_spots)", "Any of the unseen 1s will do"),
        ("len(view.unknown_spots) / ones", "Is your fraction upside down?"),
        ("ones // len(view.unknown_spots)", "To divide, write a single `/`"),
        ("ones / (len(view.unknown_spots) - ones)", "You divided by the misses that are left"),
    ],
    "careful_hunt": [
        ("pets.remove(cat)", "function has `cards`, `flips` and `card`"),
        ("cards.remove(cat)", "function has `cards`, `flips` and `card`"),
        ("card.remove(cards)", "`card` has no `remove`: write `cards.remove(...)`"),
        ("cards.remove(cards)", "as one item of the list, and found none"),
        ("cards.remove", "only runs with brackets: `cards.remove(...)`"),
        ("cards.remove()", "be called like this: `cards.remove(value)`"),
        ("cards.remove[card]", "takes round brackets: `cards.remove(card)`"),
        ("cards = cards.remove(card)", "nothing: write it with no `cards =` in front"),
        ("remove(card)", "`remove` by itself: write `cards.remove(...)`"),
        ("remove card from cards", "need quotes, and a function needs brackets"),
        ("cards = cards - card", "`-` works on numbers: it takes nothing out"),
        ("cards.delete(card)", "spelling, and compare it with the example"),
        ("cards.pop(card)", "that long: Python counts its places from 0"),
        ('cards.remove("card")', "For what the name holds, take them away"),
        ("    cards.remove(card)", "under the `if`, not under the `return`"),
        ("cards.remove(1)", "`1` as one item of the list, and found none"),
        ("cards.Remove(card)", "has no `Remove`: you may mean `cards.remove`"),
        ("cards - card", "`-` works on numbers: it takes nothing out"),
    ],
    "my_bot": [
        ("if rank == needed:" + FLIP, "know `needed` by itself: write `view.needed`"),
        ("if view.rank == view.needed:" + FLIP, "but your function has: write just `rank`"),
        ("if rank = view.needed:" + FLIP, "`==`: a single `=` only gives a name a value"),
        ("If rank == view.needed:" + FLIP, "has `If`, but capitals matter to Python:"),
        ("if rank == view.needed():" + FLIP, "takes no brackets: write just `view.needed`"),
        ('if rank == view["needed"]:' + FLIP, "dictionary, so it takes a dot: `view.needed`"),
        ("if rank == view.need:" + FLIP, "has no `need`: you may mean `view.needed`"),
        ("if rank in view.needed:" + FLIP, "number, where Python needs a list after `in`"),
        ("if card == view.needed:" + FLIP, "your function has `view`, `spot` and `rank`"),
        ('if rank == "view.needed":' + FLIP, "Python needs a number: take away its quotes"),
        ("if spot.rank == view.needed:" + FLIP, "but your function has: write just `rank`"),
        ("if rank == view:" + FLIP, "and press Tab, to choose one of its parts"),
        (NEEDED + 'return "flip " + spot', 'the number into the text: `f"flip {spot}"`'),
        (NEEDED + 'moves.append(f"flip {spot}")', "down from the top, and only line 5 makes it"),
        (NEEDED + "return moves", "down from the top, and only line 5 makes it"),
        (NEEDED + "return flip spot", "need quotes, and a function needs brackets"),
        (NEEDED + "return flip(spot)", 'is a text, so it needs quotes: `"flip ..."`'),
        (NEEDED + 'return "flip {spot}"', "It tells Python to fill in the spot's number"),
        (NEEDED + 'print(f"flip {spot}")', "`return` the move that flips that `spot`"),
        (NEEDED + 'f"flip {spot}"', '`f"flip {spot}"`, but does not `return` it'),
        (NEEDED + 'return "flip", spot', "See how the last loop makes one"),
        (NEEDED + 'return f"flip (spot)"', 'an `f` before the quotes: `f"flip {spot}"`'),
        (NEEDED + "return move", "your function has `view`, `spot` and `rank`"),
        (NEEDED + 'Return f"flip {spot}"', "has `Return`, but capitals matter to Python:"),
    ],
    "my_memory": [
        ("card >= needed", "choose one part, `card.spot` or `card.rank`"),
        ("card.number >= needed", "`number`: it has `card.spot` and `card.rank`"),
        ("rank >= needed", "not know `rank` by itself: write `card.rank`"),
        ("cards.rank >= needed", "`cards` has no `rank`: write `card.rank`"),
        ("if card.rank >= needed", "A test needs none: it is True or False"),
        ("card.rank >= needed and not in numbers", "test must be whole: say again what is tested"),
        (
            "card.rank >= needed and card not in numbers",
            "one part of it, `card.spot` or `card.rank`",
        ),
        (
            "card.rank >= needed and card.rank != numbers",
            "counts its items, and `in` looks for one",
        ),
        (
            "card.rank >= needed and card.rank not in wanted",
            "is a whole card, so it is never found there",
        ),
        ("card.rank => needed", "has its signs the wrong way round: write"),
        ("card.rank ≥ needed", "has `≥`, which Python lacks: use `==`, `!=`,"),
        ("card.rank() >= needed", "it takes no brackets: write just `card.rank`"),
        (
            "card.rank >= needed AND card.rank not in numbers",
            "has `AND`, but capitals matter to Python:",
        ),
        (
            "card.rank >= needed and card.rank is not in numbers",
            "has `is not in`, which Python spells `not",
        ),
        (
            "card.rank >= needed & card.rank not in numbers",
            "words `and` and `or`, not with `&` or `|`",
        ),
        ("card.rank >= view.needed", "`view` in this function: write just `needed`"),
        (
            "card.rank >= needed or card.rank not in numbers",
            "one of your two tests. A card must pass both",
        ),
        ("card.rank >= needed and card.rank in numbers", "Turn your second test round"),
        ("card.rank not in eaten", "`wanted`, `spare`, `numbers` and `card`"),
        ("card.rank >= needed", "holds the numbers that it has met already?"),
        ("card.rank == needed", "The numbers after it are still to come too"),
        ("card.spot >= needed", "Its number is `card.rank`"),
    ],
    "earns_lucky_dog": [
        ("flips_left == 1 and len(face_up) == 0", "by itself: write `view.flips_left`"),
        (
            "view.flips_left = 1 and len(view.face_up) = 0",
            "`==`: a single `=` only gives a name a value",
        ),
        (
            "view.flips_left == 1 and view.face_up == 0",
            "entry, and `len(view.face_up)` counts them",
        ),
        (
            "view.flips_left == 1 and len(view.face_up == 0)",
            "the brackets of `len`: close them sooner",
        ),
        (
            "view.flips_left == 1 & len(view.face_up) == 0",
            "words `and` and `or`, not with `&` or `|`",
        ),
        (
            "view.flips_left == 1 && len(view.face_up) == 0",
            "but Python uses the words `and` and `or`",
        ),
        (
            "view.flip_left == 1 and len(view.face_up) == 0",
            "`flip_left`: you may mean `view.flips_left`",
        ),
        ("len(view.flips_left) == 1", "is a number, where Python needs a list"),
        ("view.flips_left() == 1", "no brackets: write just `view.flips_left`"),
        (
            "if view.flips_left == 1 and len(view.face_up) == 0:",
            "A test needs none: it is True or False",
        ),
        (
            "view.flips_left == 1 and view.face_up.len == 0",
            "count its items with `len(view.face_up)`",
        ),
        (
            "view.flips_left == 0 and len(view.face_up) == 0",
            "count this flip among those that are left?",
        ),
        ("view.flips_left and len(view.face_up)", "gives back `0`, but it should be `True`"),
        (
            "view.flips_left == 1, len(view.face_up) == 0",
            "tests: Python uses the words `and` and `or`",
        ),
        ("view.flips left == 1", "need quotes, and a function needs brackets"),
        ("view.flips_left == 1 and view.face_up < 1", "entry, and `len(view.face_up)` counts them"),
        ("view.flips_left == 1 and", "stops at `and`: something must follow it"),
    ],
    "points_gained": [
        (("end(color)", "after - before"), "so it takes square brackets: `end[color]`"),
        (('end["color"]', "after - before"), "For what the name holds, take them away"),
        (("end.color", "after - before"), "it takes square brackets: write `end[color]`"),
        (("end[red]", "after - before"), "has `start`, `end`, `color` and `before`"),
        (("end[colour]", "after - before"), "does not know `colour`: you may mean `color`"),
        (("end", "after - before"), "up one entry, and `len(after)` counts them"),
        (("color[end]", "after - before"), "its square brackets need a place, such as 0"),
        (("start[color]", "after - before"), "Which dictionary holds the final worths?"),
        (('end["red"]', "after - before"), "Put `color` in the brackets, with no quotes"),
        (("end[color", "after - before"), "opens a bracket that is never closed"),
        (("end{color}", "after - before"), "has curly brackets after a name: `[ ]` looks"),
        (("end[0]", "after - before"), "its spelling, its capitals and its quotes"),
        (("end[color]", "end - start"), "up one entry, and `len(end)` counts them"),
        (("end[color]", "print(after - before)"), "To give it back, write `return` in its place"),
        (("end[color]", "after − before"), "has a sign that Python lacks: use `*`, `/`,"),
        (("end[color]", "gain"), "`end`, `color`, `before` and `after`"),
        (("end[color]", "abs(after - before)"), "fall must come out below 0, so keep the sign"),
        (("end[color]", "gain = after - before"), "two jobs: make `gain` first, then `return`"),
        (("end[color]", "after + before"), "A gain is how far one is from the other"),
    ],
    "chance_of_blue": [
        (("prior * 25%", "blue_weight / total"), "has a percentage: in a sum, write `21 / 100`"),
        (("prior x 1 / 4", "blue_weight / total"), "multiplies with `x`, but Python uses `*`"),
        (("prior * likelihood", "blue_weight / total"), "Python does not know `likelihood`"),
        (("prior + 1 / 4", "blue_weight / total"), "A weight multiplies them"),
        (("1 / 4", "blue_weight / total"), "A weight needs the `prior`"),
        (('prior * "1/4"', "blue_weight / total"), "needs a number: take away its quotes"),
        (("prior * 0,25", "blue_weight / total"), "so write `0.5`, not `0,5`"),
        (("Prior / 4", "blue_weight / total"), "write `prior`, not `Prior`"),
        (("prior / 4", "blue_weight"), "A chance is its share of the `total`"),
        (("prior / 4", "weight / total"), "Your function never uses `blue_weight`"),
        (("prior / 4", "total / blue_weight"), "Put the `total` underneath"),
        (("prior / 4", "blue weight / total"), "A name has no spaces"),
        (("prior / 4", "1 - blue_weight / total"), "the chance that the bone is not blue"),
        (("prior / 4", "blue_weight / (total - blue_weight)"), "Divide by both together"),
        (("prior / 4", "print(blue_weight / total)"), "write `return` in its place"),
    ],
    "nose": [
        (("25%", OTHER, BAYES), "has a percentage: in a sum, write `21 / 100`"),
        (('"1/4"', OTHER, BAYES), "Python needs a number: take away its quotes"),
        (("0,25", OTHER, BAYES), "parts two numbers, so write `0.5`, not `0,5`"),
        (("1 in 4", OTHER, BAYES), "not read `1 in 9` as a number: write `1 / 9`"),
        (
            ("1 / 4", "(4 - seen.count(color)) / unseen * likelihood", BAYES),
            "Does `other_weight` count `other`?",
        ),
        (
            ("1 / 4", "(4 - seen.count[other]) / unseen * likelihood", BAYES),
            "it takes round brackets: `seen.count(other)`",
        ),
        (
            ("1 / 4", "(4 - count(other)) / unseen * likelihood", BAYES),
            "know `count` by itself: write `seen.count(...)`",
        ),
        (
            ("1 / 4", "(4 - seen.count) / unseen * likelihood", BAYES),
            "only runs with brackets: `seen.count(...)`",
        ),
        (
            ("1 / 4", '(4 - seen.count("other")) / unseen * likelihood', BAYES),
            "For what the name holds, take them away",
        ),
        (
            ("1 / 4", "(4 - seen.count(other)) / unseen x likelihood", BAYES),
            "multiplies with `x`, but Python uses `*`",
        ),
        (
            ("1 / 4", "(4 - seen.count(other)) / unseen * likelyhood", BAYES),
            "know `likelyhood`: you may mean `likelihood`",
        ),
        (
            ("1 / 4", "(4 - seen.count(other)) / unseen", BAYES),
            "Each is a prior times a likelihood",
        ),
        (("1 / 4", "1 - weight", BAYES), "and a chance is a share of their total"),
        (
            ("1 / 4", "(4 - seen.count(other)) / seen * likelihood", BAYES),
            "counts its items, and `in` looks for one",
        ),
        (
            ("1 / 4", OTHER, "weight / weight + other_weight"),
            "brackets around the sum of the two weights",
        ),
        (
            ("1 / 4", OTHER, "weight / sum(weight, other_weight)"),
            "To add two numbers, put `+` between them",
        ),
        (
            ("1 / 4", OTHER, "weight / (weight + other weight)"),
            "need quotes, and a function needs brackets",
        ),
        (("1 / 4", OTHER, "weight / (weight + other)"), "is a text, where Python needs a number"),
        (("1 / 4", OTHER, "weight / total"), "`likelihood`, `weight` and `other_weight`"),
    ],
    "could_be_fair": [
        ("margin = 1 / √games" + INSIDE, "has `√`, which Python spells `sqrt(...)`"),
        ("margin = 1 / sqrt games" + INSIDE, "need quotes, and a function needs brackets"),
        ("margin = 1 / sqrt" + INSIDE, "which only runs with brackets: `sqrt(...)`"),
        ("margin = 1 / sqrt(n)" + INSIDE, "function has `wins`, `games` and `share`"),
        ("margin = 1 / math.sqrt(games)" + INSIDE, "put `import math` at the top of the cell"),
        ("margin = 1 / games ^ 0.5" + INSIDE, "not mean a power: write `**`, as in `5 ** 3`"),
        ("margin == 1 / sqrt(games)" + INSIDE, "To make `margin`, write a single `=`"),
        ("margin = 1 / sqrt(wins)" + INSIDE, "game is evidence, whether it is won or lost"),
        ("margin = sqrt(games)" + INSIDE, "and compare them with what your lines do"),
        ("margin = 1 / sqrt[games]" + INSIDE, "so it takes round brackets: `sqrt(games)`"),
        (
            MARGIN + "return post - leash <= bone <= post + leash",
            "has `wins`, `games`, `share` and `margin`",
        ),
        (
            MARGIN + "share - margin <= 0.5 <= share + margin",
            "<= 0.5 <= share + margin`, and then drops it",
        ),
        (
            MARGIN + "print(share - margin <= 0.5 <= share + margin)",
            "To give it back, write `return` in its place",
        ),
        (
            MARGIN + "return share - margin =< 0.5 =< share + margin",
            "has its signs the wrong way round: write",
        ),
        (
            MARGIN + "return 0.5 >= share - margin and <= share + margin",
            "test must be whole: say again what is tested",
        ),
        (MARGIN + "return share ± margin", "has `±`, which Python lacks: work out the"),
        (
            MARGIN + "return share - margin <= 50 <= share + margin",
            "sign point from the low end to the high one?",
        ),
        (
            MARGIN + "return share - margin >= 0.5 >= share + margin",
            "sign point from the low end to the high one?",
        ),
        (MARGIN + 'return "True"', "it is only a word: write `True` with none"),
        (MARGIN + "return margin", "Your function never uses `share`"),
    ],
    "share_as_big": [
        ("if gap >= real_gap:" + COUNT, "Or you may mean `real_gap` or `one_gap`"),
        ("if gaps >= real_gap:" + COUNT, "the loop calls each of its items `one_gap`"),
        ("if one_gap > real_gap:" + COUNT, "that luck can do it too. Count those as well"),
        ("if one_gap => real_gap:" + COUNT, "has its signs the wrong way round: write"),
        ("if one_gap > = real_gap:" + COUNT, "has a space inside `>=`: take it out"),
        ("if one gap >= real gap:" + COUNT, "need quotes, and a function needs brackets"),
        ("if one_gap >= realgap:" + COUNT, "not know `realgap`: you may mean `real_gap`"),
        ("if one_gap at least real_gap:" + COUNT, "has `at least`, but Python compares with a"),
        ("if one_gap >= real_gap then" + COUNT, "has `then`, where Python wants just a colon,"),
        ("if turns >= real_gap:" + COUNT, "`gaps`, `real_gap`, `count` and `one_gap`"),
        ("if one_gap < real_gap:" + COUNT, "Turn the comparison round"),
        (
            "if one_gap > real_gap or == real_gap:" + COUNT,
            "test must be whole: say again what is tested",
        ),
        (
            "if one_gap >= real_gap:\n    count = count + one_gap",
            "should count once, however big its gap",
        ),
        ("if one_gap >= real_gap:\n    count + 1", "works out `count + 1`, and then drops it"),
        (
            "if one_gap >= real_gap:\n    Count = Count + 1",
            "before it is made: you may mean `count`",
        ),
        (
            "if one_gap >= real_gap:\n    count.append(one_gap)",
            "a number, so it takes no `.append` after it",
        ),
        ("if one_gap >= real_gap:\n    return count + 1", "gives back `1`, but it should be `0.5`"),
    ],
}


def filled_in(starter, typed):
    texts = iter([typed] if isinstance(typed, str) else typed)

    def fill(gap):
        return gap[1] + gap[2] + next(texts).replace("\n", "\n" + gap[1])

    return re.sub(r"^( *)([^#\n]*)\.\.\.$", fill, textwrap.dedent(starter), flags=re.M)


def told(name, typed):
    """The kind of slip, and the message for it."""
    question, names = CODING[name], run_cell(CELLS_ABOVE.get(name, ""), {})
    try:
        run_cell(filled_in(question.starter, typed), names)
    except SyntaxError as error:
        return "unreadable", plain_sentence(error)
    verdict = question.mark(names[question.function_name])
    return verdict.result, verdict.message


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize("name", CODING)
def test_each_question_explains_ten_slips_of_all_three_kinds(name):
    slips = dict(SLIPS.get(name, ()))
    assert len(slips) >= 10, f"Add at least ten slips for {name}."
    replies = {typed: told(name, typed) for typed in slips}
    assert {typed: said for typed, (_, said) in replies.items() if slips[typed] not in said} == {}
    assert {kind for kind, _ in replies.values()} == {"unreadable", "error", "wrong"}


def test_no_slips_are_left_for_a_question_that_is_gone():
    assert {*SLIPS, *CELLS_ABOVE} <= set(CODING)
