"""The games as PettingZoo and Gymnasium environments, for training agents."""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = ["aec", "moves", "observe", "solo"]

if _typing.TYPE_CHECKING:
    from pawlab.envs.public import aec, moves, observe, solo
else:
    __getattr__, __dir__ = _public_names(__name__, {"envs.public": "aec moves observe solo"})
