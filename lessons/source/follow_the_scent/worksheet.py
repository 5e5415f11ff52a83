"""A page for a day without computers, and its key."""

from fractions import Fraction

from pawlab import new_game
from pawlab.worksheets import Sheet, blank, table, tree


def sheet() -> Sheet:
    scent = ("red", "blue")
    bones = new_game("dig", seed=0, scents=True).view().deck
    reds, blues = ([bone for bone in bones if bone.color == color] for color in scent)
    # Every equally likely pair of what Rex left and what is drawn next.
    draws = [bone for kept in reds for bone in [kept, *blues]]
    smelly = [bone for bone in draws if bone.scent == scent]
    branches = []
    for color in scent:
        own = [bone for bone in draws if bone.color == color]
        matching = sum(bone.scent == scent for bone in own)
        ends = [
            (Fraction(count, len(own)), name, f"Path: {blank(f'{count}/{len(draws)}')}")
            for name, count in (("red-and-blue", matching), ("another scent", len(own) - matching))
        ]
        branches.append((Fraction(len(own), len(draws)), f"{color} bone", ends))
    blue = sum(bone.color == "blue" for bone in smelly)
    twins = [bone.color for bone in bones if bone.scent == scent]
    return Sheet(
        story="A bone's back shows two colors: its own and a decoy. Each color has four bones, one "
        "with each decoy. Rex has dug up three, and all were red. You did not see their backs. The "
        "next bone smells of red and blue. “Two colors, so it's fifty-fifty,” says Rex.",
        question="Is he right?",
        predict=f"I think that the chance that this bone is blue is {blank()}%.",
        play=[
            "Only a red or a blue bone can have this scent. With your eyes shut, mix the four red "
            "bones and put three aside. Mix the fourth with the four blue bones, and draw one. "
            "Tally it, and start again. Make 16 tries.",
            table(["", "Smells of red and blue", "Another scent"], ["Red bone"], ["Blue bone"]),
            f"In our class, {blank()} bones smelled of red and blue, and {blank()} of those were "
            "blue.",
        ],
        work=[
            "Fill in the tree for one draw from those five bones. Multiply along each path.",
            tree(branches, 52),
            "Cross out the paths that the scent rules out. The others add up to "
            f"{blank(f'{len(smelly)}/{len(draws)}')}.",
            f"P(blue, given the scent) = {blank(f'{blue}/{len(draws)}')} ÷ "
            f"{blank(f'{len(smelly)}/{len(draws)}')} = {blank(f'{blue / len(smelly):.0%}')}. "
            "This is Bayes' rule.",
        ],
        exit_question="“The bone doesn't know what I dug up before,” says Rex. Answer him.",
        exit_answer="His bones change what is left. The blue bone with this scent is surely there, "
        f"but the red one is there only {Fraction(twins.count('red'), len(reds))} of the time.",
        note="Each pair needs the red and blue bones, printed with scents. Had we seen that none "
        "of Rex's bones has this scent, the chance would be "
        f"{Fraction(twins.count('blue'), len(twins))}.",
    )
