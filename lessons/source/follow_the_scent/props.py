"""Follow the scent."""

import random
from itertools import permutations
from typing import Any, NamedTuple

from pawlab import Bot, Experiment, Game, OptionError, Pool, class_pool, compare, diagrams, new_game
from pawlab.charts import Chart, bars, lines
from pawlab.dig import COLORS
from pawlab.props import Lesson, game_of, items_of, one_of, picture, played

from .questions import crowd_of_games

_EXPERIMENT = "mystery_is_blue"
_MYSTERY_SPACE = 5
_OPENING = [
    *("move 1", "dig", "move 2"),
    *("move 3", "end"),
    *("dig", "move 3", "dig"),
    *("move 4", "end"),
    *("move 4", "drop", "move 0"),
]
_SAMPLE_DIGS = 3
_FEW = 12
_CONTESTS = 1500


class Bone(NamedTuple):
    color: str
    scent: tuple[str, ...]


class Dig(NamedTuple):
    color: str
    scent: tuple[str, ...]
    seen: list[str]
    """The colors that the digger could see just before: in hand, or dropped."""


_DECK = [
    Bone(own, tuple(color for color in COLORS if color in (own, decoy)))
    for own, decoy in permutations(COLORS, 2)
]


class Props(Lesson):
    def deck(self) -> object:
        """A picture of all twenty bones, each with the two colors on its back."""
        bones, names, told = [], [], []
        for row, color in enumerate(COLORS):
            names.append((color, 52, 34 + 52 * row, 17))
            own = [one for one in _DECK if one.color == color]
            bones += [(one, 100 + 140 * column, 12 + 52 * row) for column, one in enumerate(own)]
            backs = ", ".join(" and ".join(one.scent) for one in own)
            told.append(f"The {color} bones' backs: {backs}.")
        return picture((664, 276), "\n".join(told), bones=bones, texts=names)

    def rexs_game(self) -> Game:
        """An honest deal in which Rex has delivered three reds, and the mystery bone is next."""
        return _rexs_game(random.Random(self.seed))

    def digs(self, table: Any) -> list[Dig]:
        """The bones that you dug, each with its `.color`, `.scent` and the colors `.seen` first."""
        if own := _digs_in(_checked(table)):
            return own
        advice = "Dig up some bones on the board above, then run this cell again to see your own."
        self.notice("These are sample digs, from another deal.", advice)
        sample, bot = _rexs_game(random.Random("sample")), Bot("fetch")
        while len(_digs_in(sample)) < _SAMPLE_DIGS:
            sample.play(bot.choose(sample))
        return _digs_in(sample)

    def pool(self, game: Game) -> Any:
        """Put the color of your mystery bone together with the class's."""
        return class_pool(
            _my_bone(game),
            pretend=_one_learner,
            chart=_class_chart,
            after="mystery_is_blue",
            groups=(),
            title="The mystery bones",
            x_label="Real color",
            x_names=("Red", "Blue"),
            estimates="mystery_is_blue",
            draw_truth=True,
        )

    def next_bone(self) -> Bone:
        """A random bone from a new deck less any three reds, with its `.color` and `.scent`."""
        return random.choice(_without_three_reds(random.sample(range(4), 3)))

    def first_bones(self, kept: list[str]) -> object:
        """A chart of the real colors of the first twelve bones that were kept."""
        first = _colors(kept)[:_FEW]
        counts = {color: first.count(color) for color in COLORS if color in ("red", "blue", *first)}
        title = f"The first {len(first)} bones kept (simulated)"

        def chart() -> Chart | str:
            if not first:
                return "No bone was kept. Look at the `if` line."
            return bars(counts, title, "Real color", "Bones")

        return self.after("mystery_is_blue", show=chart)

    def crowd(self) -> object:
        """The area picture of a crowd of games, once Exercises 1 and 2 are done."""
        return diagrams.area(
            crowd_of_games(),
            title="The next bone, in 680 games",
            after="blue_after_sniffing",
            hide_until=["mystery_is_blue", "blue_before_sniffing", "scent_if_blue"],
        )

    def compare(self, game: Game, everyone: Any, kept: list[str]) -> object:
        """Your prediction, your bone, the class, the simulation and the exact chance."""
        simulated = [color == "blue" for color in _colors(kept)]

        def chart() -> Chart:
            return compare(
                "Is the mystery bone blue?",
                prediction="mystery_is_blue",
                mine=_my_bone(game),
                pooled=everyone,
                simulated=simulated,
                exact="blue_after_sniffing",
            )

        chart()  # A wrong argument is refused now, and not on some later click.
        return self.after("blue_after_sniffing", show=chart)

    def contest(self) -> object:
        """How often Rex, you and Sage call each bone of a shuffled deck right."""
        right: dict[str, list[float]] = {}
        for _ in range(_CONTESTS):
            bones = random.sample(_DECK, len(_DECK))
            for number, one in enumerate(bones):
                for dog, call in _calls(one.scent, bones[:number]).items():
                    right.setdefault(dog, [0] * len(_DECK))[number] += call == one.color
        shares = {dog: [count / _CONTESTS for count in row] for dog, row in right.items()}
        title = "Who calls the bone right? (simulated)"
        return self.after(
            "blue_for_sage",
            show=lambda: lines(shares, title, "Bone number", "Right calls", percent=True),
        )


def _without_three_reds(gone: list[int]) -> list[Bone]:
    """The reds are the first four of the deck."""
    return [one for place, one in enumerate(_DECK) if place not in gone]


def _card(one: Bone) -> str:
    (decoy,) = set(one.scent) - {one.color}
    return f"{one.color}/{decoy} bone"


def _rexs_game(luck: random.Random) -> Game:
    """It shuffles until the next bone has the right back, and never chooses that bone's color."""
    while True:
        gone = luck.sample(range(4), 3)
        left = _without_three_reds(gone)
        luck.shuffle(left)
        if left[0].scent == ("red", "blue"):
            break
    rest = [*map(_card, left[1:]), *(f"{color} bowl" for color in COLORS[1:])]
    luck.shuffle(rest)
    deal = [*(_card(_DECK[place]) for place in gone), "red bowl", _card(left[0]), *rest]
    seed = luck.randrange(10**9)
    game = new_game("dig", ["You", "Rex"], seed, first="Rex", scents=True, deal=deal)
    return played(game, _OPENING)


def _checked(source: object) -> Game:
    game = game_of(source, "dig")
    if not game.options["scents"]:
        raise OptionError("This needs the game from lesson.rexs_game(), whose bones have scents.")
    return game


def _digs_in(game: Game) -> list[Dig]:
    digs = []
    steps: list[Any] = list(game.history)
    for number, step in enumerate(steps):
        if step.seat == 0 and step.move == "dig":
            before = game.after(number)
            view = before.view(0)
            seen = [*view.hand, *(one.color for pile in view.dropped for one in pile)]
            color = str(before.peek()[step.space]).partition("/")[0]
            digs.append(Dig(color, view.scents[step.space], seen))
    return digs


def _is_blue(game: Game) -> bool:
    return str(game.after(0).peek().get(_MYSTERY_SPACE)) == "blue/red bone"


def _my_bone(source: object) -> Experiment:
    """Empty until the learner has dug, so that it does not spoil the bone."""
    game = _checked(source)
    return Experiment(_EXPERIMENT, [_is_blue(game)] if _digs_in(game) else [])


def _one_learner() -> Experiment:
    # A float as a seed goes through its hash, which is another number in a browser's 32 bits.
    luck = random.Random(int(random.random() * 2**61))
    return Experiment(_EXPERIMENT, [_is_blue(_rexs_game(luck))])


def _class_chart(pool: Pool) -> Chart:
    blue = sum(map(bool, pool.values))
    counts = {"red": len(pool.values) - blue, "blue": blue}
    return bars(counts, f"{pool.label}: the mystery bones", "Real color", "Bones")


def _colors(kept: object) -> list[str]:
    items = items_of("The bones kept", kept, 1_000_000, '["blue", "red"]')
    return [one_of("color", color, COLORS) for color in items]


def _calls(scent: tuple[str, ...], found: list[Bone]) -> dict[str, str]:
    seen = [one.color for one in found]
    possible = [color for color in scent if Bone(color, scent) not in found]
    return {
        "Rex: tosses a coin": random.choice(scent),
        "You: count colors": min(scent, key=seen.count),
        "Sage: remembers backs": random.choice(possible),
    }
