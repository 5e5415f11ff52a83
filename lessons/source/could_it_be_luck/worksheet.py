"""A page for a day without computers, and its key."""

from itertools import combinations

from pawlab.worksheets import Sheet, blank, sample_space, table


def sheet() -> Sheet:
    notes, others = (4, 5, 7), (6, 8, 9)
    splits = list(combinations(sorted(notes + others), len(notes)))
    as_good = [split for split in splits if sum(split) <= sum(notes)]
    p_value = len(as_good) / len(splits)
    return Sheet(
        story="A die split six players into two groups for a short game. With notes, they took 4, "
        "5 and 7 turns. Without, they took 6, 8 and 9. “Notes did nothing,” says Tom. “The quick "
        "players just happened to land in that group.”",
        question="How often would luck alone make notes look this good?",
        predict=f"I think that luck alone would do it about {blank()}% of the time.",
        play=[
            "If Tom is right, each player would have taken the same turns in either group. So take "
            "the cards 4 to 9, shuffle, and deal three as a pretend notes group. Add them up. A "
            "low total makes notes look good.",
            table(["Shuffle", *range(1, 16)], ["Total"]),
            f"The real notes group's total is {blank(sum(notes), 12)}. Ring your totals that are "
            f"as low or lower: {blank(width=12)} of 15.",
        ],
        work=[
            "Here is every group of three that the shuffle could deal. Write each total.",
            sample_space(
                [f"{a}, {b}, {c}     {blank(a + b + c, 9)}" for a, b, c in splits], 5, (34, 7)
            ),
            f"{blank(len(as_good))} of these {blank(len(splits))} groups are at least as good as "
            "the real one.",
            f"That share is the p-value: {blank(f'{p_value:.0%}')}. Is it 5% or less? "
            f"{blank('yes' if p_value <= 0.05 else 'no')}",
            f"With six players, the smallest p-value that there could be is "
            f"{blank(f'{1 / len(splits):.0%}')}.",
        ],
        exit_question="Tom says, “So you have proved that notes do nothing.” Is he right? What "
        "would you do next?",
        exit_answer=f"No. If notes did nothing, luck would do this well {p_value:.0%} of the "
        "time, so we cannot rule luck out. That does not show that notes are useless. Try again "
        "with more players.",
        note="Each pair needs six K-9 Capers cards. The results are invented. This shuffle test is "
        "one-sided, and the p-value is not the chance that Tom is right.",
    )
