"""The sheets on evidence: lessons 8, 15, 11 and 17."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, isqrt
from statistics import mean

from pawlab.classroom.printing.worksheets.figures import (
    beside,
    blanks,
    filled_cards,
    number_line,
    record,
    sample_space,
    table,
)
from pawlab.classroom.printing.worksheets.positions import decimal, percent
from pawlab.classroom.printing.worksheets.sheet import Sheet
from pawlab.classroom.printing.worksheets.writing import blank


def going_first() -> Sheet:
    runs = ["".join(run) for run in product("ZT", repeat=4)]
    most = [index for index, run in enumerate(runs) if run.count("Z") >= 3]
    ways = [comb(10, wins) for wins in range(11)]
    tail = Fraction(sum(ways[6:]), sum(ways))
    enough = next(wins for wins in range(11) if sum(ways[wins:]) < 0.05 * sum(ways))
    return Sheet(
        title="Does going first matter?",
        story="Zoe always starts, and she has won six of her last ten games with Tom. They are "
        "equally good. “That proves it,” says Tom. “Going first is an advantage.” You are the "
        "judge.",
        question="Is the game unfair, and how much evidence would it take to say so?",
        predict=f"In a fair game, Zoe would win six or more of ten about {blank()}% of the time.",
        play=[
            "Suppose that the game is fair: that is the null hypothesis. Let an ordinary die play "
            "it, with odd numbers for Zoe. Roll ten times for a match, and count her wins.",
            record("Match", 6, "Zoe's wins"),
            f"In our class, she won six or more in {blank()} of {blank()} matches.",
        ],
        work=[
            beside(
                sample_space(runs, 4, (14, 5.5), most),
                "Start small. Here is every way that four games can go, with Z for a win by Zoe. "
                "Ring those in which she wins three or more.",
                f"P(three or more of four) = {blank(f'{len(most)}/{len(runs)}')}",
            ),
            "For ten games, count the ways from those for nine. Zoe reaches 6 wins from 6 and a "
            "loss, or from 5 and a win. So add the number above to the one on its left.",
            table(
                [
                    ["Zoe's wins", *range(11)],
                    ["Ways in nine", *(comb(9, wins) for wins in range(11))],
                    ["Ways in ten", *blanks(ways)],
                ]
            ),
            f"P(six or more of ten) = {blank(sum(ways[6:]))} ÷ {blank(sum(ways))} = "
            f"{blank(percent(tail))}",
            f"Luck gives Zoe {blank(enough)} or more wins less than 5% of the time. (Find the "
            "smallest such number.)",
        ],
        exit_question="Give your verdict. Has Tom shown that the game is unfair? Has Zoe shown "
        "that it is fair?",
        exit_answer=f"Neither. A fair game gives a result like this {percent(tail)} of the time, "
        "so it is weak evidence. But ten games would also miss a small advantage.",
        note="Each pair needs an ordinary die. The number of wins has a binomial distribution, "
        "and the rows of ways are rows of Pascal's triangle.",
    )


def how_many_games() -> Sheet:
    sizes, share = [25, 100, 400, 2500], 56
    margins = [100 // isqrt(games) for games in sizes]
    draws = sizes[0]
    near = [odd for odd in range(draws + 1) if abs(100 * odd / draws - 50) <= margins[0]]
    caught = Fraction(sum(comb(draws, odd) for odd in near), 2**draws)
    return Sheet(
        title="How many games?",
        story="Tom has kept count, and the starter has won 14 of 25 games. “That is more than "
        "half!” Zoe says that another 25 games would give another answer.",
        question="How far can a share be from the truth, and how many games would settle it?",
        predict=f"To know a chance to within 1 percentage point, I would need {blank()} games.",
        play=[
            "Your partner secretly makes a pile of ten cards, of which four, five or six are odd. "
            "Draw one, tick if it is odd, and shuffle it back in. Do that 25 times.",
            record("Draw", draws, "Odd?"),
            f"My share of odd cards is {blank()}%. The pile's true share is {blank()}%.",
            "Mark how far above or below the truth each pair in your class landed, in percentage "
            "points.",
            number_line("Share − truth", range(-30, 31, 10), 12),
        ],
        work=[
            "For a chance near a half, the share in n games lands within 1 ÷ √n of it about 19 "
            "times in 20. That is the margin. From the share − the margin to the share + the "
            "margin is a 95% confidence interval.",
            table(
                [
                    ["Games", *sizes],
                    ["The starter won", *(games * share // 100 for games in sizes)],
                    ["Share", *blanks(f"{share}%" for _ in sizes)],
                    ["Margin", *blanks(f"{margin}%" for margin in margins)],
                    ["Interval", *blanks(f"{share - m}% to {share + m}%" for m in margins)],
                    ["Is 50% in it?", *blanks("yes" if share - m <= 50 else "no" for m in margins)],
                ],
                height=7,
            ),
            f"Halving the margin takes {blank(sizes[1] // sizes[0], 12)} times the games. A margin "
            f"of 1% takes {blank(f'{100**2:,}')} games.",
        ],
        exit_question="What can Tom honestly say after his 25 games?",
        exit_answer=f"That the starter's chance is probably between {share - margins[0]}% and "
        f"{share + margins[0]}%. That includes a fair game, so he needs many more games, and "
        "should fix how many before he starts.",
        note="Each pair needs ten K-9 Capers cards. The table's results are invented. With a pile "
        f"that is half odd, {percent(caught)} of pairs land within {margins[0]} points of the "
        "truth.",
    )


def do_notes_help() -> Sheet:
    turns = {"Mia": 8, "Zoe": 10, "Tom": 14, "Max": 16}
    groups = list(combinations(turns, 2))
    with_notes = [mean(turns[name] for name in group) for group in groups]
    without = [mean(turns[name] for name in turns if name not in group) for group in groups]
    gaps = [b - a for a, b in zip(with_notes, without, strict=True)]
    return Sheet(
        title="Do notes help us?",
        story="Mia writes down every card that she sees, and finishes in 8 turns. Tom trusts his "
        "memory and needs 14. “Notes save six turns!” says Mia. “I could say the same about my "
        "lucky socks,” says Tom. Today the experiment is on you.",
        question="Do notes help, and how could we convince Tom?",
        predict=f"With the cards 1 to 5, I think that notes save {blank()} turns on average.",
        play=[
            "Roll an ordinary die. Odd means that you take notes, and even that you do not. No "
            "swapping! Play one game alone with four each of 1 to 5, while your partner counts "
            "your turns.",
            f"My group: {blank(width=35)} My turns: {blank()}",
            table([["Our class", "Players", "All their turns", "Mean"], ["Notes"], ["No notes"]]),
            f"The gap: the mean with no notes − the mean with notes = {blank()} turns.",
        ],
        work=[
            "Why let a die choose? Suppose that notes do nothing, and that with or without them "
            + ", ".join(f"{name} takes {count}" for name, count in turns.items())
            + ". Here is every way to give notes to two of them.",
            table(
                [
                    ["Notes go to", *(", ".join(group) for group in groups)],
                    ["Mean with no notes", *blanks(without)],
                    ["Mean with notes", *blanks(with_notes)],
                    ["Gap", *blanks(map(decimal, gaps))],
                ]
            ),
            f"If the two keenest players, Mia and Zoe, choose notes, notes seem to save "
            f"{blank(gaps[0], 12)} turns.",
            f"If chance chooses, all six ways are equally likely, and the mean gap is "
            f"{blank(mean(gaps), 12)}.",
        ],
        exit_question="Why did a die choose the groups, and not you? Could our gap still be luck?",
        exit_answer="People who choose notes may be better players anyway. A die favors neither "
        "group on average. One draw can still be uneven, so a gap may be luck.",
        note="Each pair needs twenty K-9 Capers cards and a die. Keep the class's results: they "
        "can be shuffled in the same way as those in “Could it be luck?”",
    )


def could_it_be_luck() -> Sheet:
    notes, others = (4, 5, 7), (6, 8, 9)
    splits = list(combinations(sorted(notes + others), len(notes)))
    as_good = [split for split in splits if sum(split) <= sum(notes)]
    p_value = Fraction(len(as_good), len(splits))
    return Sheet(
        title="Could it be luck?",
        story="A die split six players into two groups for a short game. With notes, they took 4, "
        "5 and 7 turns. Without, they took 6, 8 and 9. “Notes did nothing,” says Tom. “The quick "
        "players just happened to land in that group.”",
        question="How often would luck alone make notes look this good?",
        predict=f"I think that luck alone would do it about {blank()}% of the time.",
        play=[
            "If Tom is right, each player would have taken the same turns in either group. So take "
            "the cards 4 to 9, shuffle, and deal three as a pretend notes group. Add them up. A "
            "low total makes notes look good.",
            record("Shuffle", 15, "Total"),
            f"The real notes group's total is {blank(sum(notes), 12)}. Ring your totals that are "
            f"as low or lower: {blank(width=12)} of 15.",
        ],
        work=[
            "Here is every group of three that the shuffle could deal. Write each total.",
            filled_cards([(", ".join(map(str, split)), sum(split)) for split in splits], 5),
            f"{blank(len(as_good))} of these {blank(len(splits))} groups are at least as good as "
            "the real one.",
            f"That share is the p-value: {blank(percent(p_value))}. Is it 5% or less? "
            f"{blank('yes' if p_value <= Fraction(1, 20) else 'no')}",
            f"With six players, the smallest p-value that there could be is "
            f"{blank(percent(1 / len(splits)))}.",
        ],
        exit_question="Tom says, “So you have proved that notes do nothing.” Is he right? What "
        "would you do next?",
        exit_answer=f"No. If notes did nothing, luck would do this well {percent(p_value)} of the "
        "time, so we cannot rule luck out. That does not show that notes are useless. Try again "
        "with more players.",
        note="Each pair needs six K-9 Capers cards. The results are invented. This shuffle test is "
        "one-sided, and the p-value is not the chance that Tom is right.",
    )
