"""K-9 Capers alone, as Gymnasium wants it."""

from typing import Any

from gymnasium import Env
from numpy.typing import NDArray

from pawlab.envs.encoding import Observation, observation_of
from pawlab.envs.episodes import RENDER_MODES, Episodes
from pawlab.support.errors import IllegalMoveError

Info = dict[str, Any]


class Alone(Env[Observation, int]):
    def __init__(self, episodes: Episodes) -> None:
        self.metadata = {"render_modes": list(RENDER_MODES), "render_fps": 2}
        self._episodes, self.render_mode = episodes, episodes.render_mode
        self.observation_space = episodes.observation_space()
        self.action_space = episodes.action_space()

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        self._episodes.deal(seed)
        view = self._episodes.view(0)
        return observation_of(view), {"view": view}

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        episodes, info = self._episodes, Info()
        move = episodes.move_of(action)
        try:
            episodes.play(move)
        except IllegalMoveError as refusal:  # Gymnasium lets an agent take any action in its space.
            episodes.lose_a_turn()
            info["refused"] = str(refusal)
        info["view"] = view = episodes.view(0)
        [reward] = episodes.pay()
        return observation_of(view), reward, episodes.is_over, episodes.is_truncated, info

    def action_masks(self) -> NDArray[Any]:
        """The name under which Stable-Baselines' MaskablePPO asks."""
        return observation_of(self._episodes.view(0))["action_mask"].astype(bool)

    def render(self) -> Any:
        return self._episodes.render()
