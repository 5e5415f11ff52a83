"""Making an environment, and taking a trained agent back to a table."""

from importlib.util import find_spec
from typing import Any

from pawlab.envs.encoding import Observation, actions_of, observation_of
from pawlab.games.core.memories import MemoryLike
from pawlab.games.core.moves import Move
from pawlab.games.core.view import View, checked_view
from pawlab.support.errors import PawlabError
from pawlab.support.signatures import args_from


def aec(
    name: Any,
    players: int = 2,
    *,
    memory: MemoryLike | None = None,
    max_turns: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """A PettingZoo environment, whose agents `player_0`, `player_1` and so on take turns.

    The end pays 1 to a sole winner and shares out -1 among the others, so rewards add up to 0.

    Args:
        name: "capers" or "dig". A table or a game stands for its rules and its cards.
        players: How many agents play. The first starts.
        memory: What an agent's observation keeps, such as `pawlab.memory.Recent(4)`. By default
            it is every card that the agent has seen.
        max_turns: When to truncate a game, as for `simulate`.
        render_mode: With "ansi", `render()` returns the position as text, and "human" prints it.
        options: The game's options, as for `new_game`, such as `ranks=3`.

    Example:
        >>> env = pawlab.envs.aec("dig")
        >>> env.reset(seed=7)
        >>> env.agent_selection, int(env.last()[0]["action_mask"].sum())
        ('player_0', 4)
    """
    _require("pettingzoo")
    from pawlab.envs.episodes import Episodes
    from pawlab.envs.turn_taking import TurnTaking

    return TurnTaking(Episodes(name, players, memory, max_turns, options, render_mode))


@args_from(aec)
def solo(
    *,
    memory: MemoryLike | None = None,
    max_turns: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> Any:
    """A Gymnasium environment of K-9 Capers alone. Each turn pays -1.

    Example:
        >>> env = pawlab.envs.solo(deal=[2, 1], rolls=[2])
        >>> observation, info = env.reset()
        >>> [env.step(action)[1:3] for action in (0, 1)]
        [(-1.0, False), (0.0, True)]
    """
    _require("gymnasium")
    from pawlab.envs.alone import Alone
    from pawlab.envs.episodes import Episodes

    return Alone(Episodes("capers", 1, memory, max_turns, options, render_mode))


def observe(view: View) -> Observation:
    """What an environment would show for a view, so that a trained agent can play as a bot.

    Args:
        view: What a player knows, such as `table.game.view()`.

    Example:
        >>> view = pawlab.new_game("dig").view()
        >>> pawlab.envs.observe(view)["action_mask"][:6].tolist()
        [0, 1, 1, 1, 1, 0]
    """
    return observation_of(checked_view(view, View, ""))  # type: ignore[type-abstract]


@args_from(observe)
def moves(view: View) -> tuple[Move, ...]:
    """The move that each action stands for, legal or not. It is the same all through a game.

    Example:
        >>> pawlab.envs.moves(pawlab.new_game("capers", ranks=1, copies=2).view())
        ('flip 0', 'flip 1')
    """
    return actions_of(checked_view(view, View, ""))  # type: ignore[type-abstract]


def _require(library: str) -> None:
    if find_spec(library) is None:
        raise PawlabError(
            f"This environment needs {library}, which comes with pawlab's extra rl: on a "
            "computer, run %pip install pettingzoo gymnasium."
        )
