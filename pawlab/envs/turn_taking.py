"""Either game, as PettingZoo wants it."""

from typing import Any

from gymnasium import Space
from pettingzoo import AECEnv

from pawlab.envs.encoding import Observation, observation_of
from pawlab.envs.episodes import RENDER_MODES, Episodes


class TurnTaking(AECEnv):
    def __init__(self, episodes: Episodes) -> None:
        self.metadata = {
            "name": f"pawlab_{episodes.rules.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._episodes, self.render_mode = episodes, episodes.render_mode
        self.possible_agents = agents = [f"player_{n}" for n in range(len(episodes.names))]
        self.observation_spaces = {agent: episodes.observation_space() for agent in agents}
        self.action_spaces = {agent: episodes.action_space() for agent in agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episodes.deal(seed)
        self.agents, self._skip_agent_selection = list(self.possible_agents), None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self._follow_the_game()

    def observe(self, agent: str) -> Observation:
        return observation_of(self._episodes.view(self.possible_agents.index(agent)))

    def step(self, action: int | None) -> None:
        episodes = self._episodes
        if (episodes.is_over or episodes.is_truncated) and self.agents:
            self._was_dead_step(action)
            return
        episodes.play(episodes.move_of(action))
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = dict(zip(self.agents, episodes.pay(), strict=True))
        self._accumulate_rewards()
        self._follow_the_game()

    def _follow_the_game(self) -> None:
        episodes, agents = self._episodes, self.agents
        self.agent_selection: str = agents[episodes.state.position.player]
        self.terminations = dict.fromkeys(agents, episodes.is_over)
        self.truncations = dict.fromkeys(agents, episodes.is_truncated)
        self.infos = {agent: {"view": episodes.view(seat)} for seat, agent in enumerate(agents)}

    def render(self) -> str | None:
        return self._episodes.render()

    def close(self) -> None:
        """There is nothing to release."""
