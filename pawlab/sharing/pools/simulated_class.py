"""A made-up class, for a learner who has none."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from pawlab.games.core.randomness import Seed, checked_seed
from pawlab.games.engine.bots import BotLike, as_bot
from pawlab.games.engine.game import game_of, state_of
from pawlab.games.simulation.simulate import simulate
from pawlab.sharing.codes.code_format import group_label
from pawlab.sharing.codes.entries import Entry, Experiment, experiment_entry, game_entry, setting_of
from pawlab.sharing.pools.pool import Pool
from pawlab.support.arguments import whole_number
from pawlab.support.errors import OptionError
from pawlab.support.luck import luck_put_back
from pawlab.support.words import brief

MAX_LEARNERS = 1_000


def simulated_class(
    like: Any,
    learners: int = 30,
    *,
    bot: BotLike | Mapping[str, BotLike] = "medium",
    seed: Seed | None = 0,
) -> Pool:
    """A pool played by the computer, which says that it is simulated wherever it shows.

    Args:
        like: A game or a table, whose rules are played once for each learner. Or a function
            that returns one learner's `Experiment`, drawing on the `random` module.
        learners: How many learners there are.
        bot: Who plays for each learner. `{group: bot}` splits the learners evenly.
        seed: A whole number or a text. The same seed gives the same class.

    Example:
        >>> everyone = pawlab.simulated_class(pawlab.new_game("capers", 1), learners=4)
        >>> everyone.label, len(everyone)
        ('Simulated class', 4)
    """
    learners = whole_number("learners", learners, 1, MAX_LEARNERS)
    seed = checked_seed(seed)
    made = _tries(like, learners, seed) if callable(like) else _games(like, learners, bot, seed)
    return Pool([replace(e, name=f"Simulated {n}") for n, e in enumerate(made, 1)], [])


def _tries(one_learner: Callable[[], Any], learners: int, seed: Seed) -> list[Entry]:
    with luck_put_back(seed):
        results = [one_learner() for _ in range(learners)]
    for result in results:
        if not isinstance(result, Experiment) or not result:
            raise OptionError(
                f"The function must return an Experiment with some tries, not {brief(result)}."
            )
    return [experiment_entry(result, "", "", True) for result in results]


def _games(like: Any, learners: int, bot: Any, seed: Seed) -> Iterator[Entry]:
    game = game_of(like, "simulated_class needs a game, a table or a function")
    state = state_of(game)
    groups = bot if isinstance(bot, Mapping) and bot else {"": bot}
    luck = state.position.luck()
    prepared = {key: luck[key] for key, _ in setting_of(game).unusual if key in luck}
    options: dict[str, Any] = game.options | prepared
    # A table's opponents stay. A game stands only for its rules.
    seated = [None if like is game else player.bot for player in state.players]
    for index, (group, player) in enumerate(groups.items()):
        label, count = group_label(group), len(range(index, learners, len(groups)))
        if not count:
            continue
        bots = [as_bot(other or player, state.rules) for other in seated]
        results = simulate(game.name, bots, count, f"class {seed} {label}", **options)
        if results.unfinished:
            raise OptionError("A simulated learner never finished: give a better bot.")
        for number in range(results.games):
            yield game_entry(results.game(number), "", 0, label)
