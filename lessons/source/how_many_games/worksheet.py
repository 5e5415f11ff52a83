"""A page for a day without computers, and its key."""

from math import comb, isqrt

from pawlab.worksheets import Sheet, blank, number_line, table


def sheet() -> Sheet:
    sizes, share = [25, 100, 400, 2500], 56
    margins = [100 // isqrt(games) for games in sizes]
    draws = sizes[0]
    near = [odd for odd in range(draws + 1) if abs(100 * odd / draws - 50) <= margins[0]]
    caught = sum(comb(draws, odd) for odd in near) / 2**draws
    return Sheet(
        story="Tom has kept count, and the starter has won 14 of 25 games. “That is more than "
        "half!” Zoe says that another 25 games would give another answer.",
        question="How far can a share be from the truth, and how many games would settle it?",
        predict=f"To know a chance to within 1 percentage point, I would need {blank()} games.",
        play=[
            "Your partner secretly makes a pile of ten cards, of which four, five or six are odd. "
            "Draw one, tick if it is odd, and shuffle it back in. Do that 25 times.",
            table(["Draw", *range(1, draws + 1)], ["Odd?"]),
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
                ["Games", *sizes],
                ["The starter won", *(games * share // 100 for games in sizes)],
                ["Share", *(blank(f"{share}%") for _ in sizes)],
                ["Margin", *(blank(f"{margin}%") for margin in margins)],
                ["Interval", *(blank(f"{share - m}% to {share + m}%") for m in margins)],
                ["Is 50% in it?", *(blank("yes" if share - m <= 50 else "no") for m in margins)],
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
        f"that is half odd, {caught:.1%} of pairs land within {margins[0]} points of the truth.",
    )
