"""Sending a job to another process by value, as a bot written in a notebook must go.

A worker's own threads may draw from the `random` module in the middle of a game, so the copy of
the bot is given a `random` of its own.
"""

import io
import pickle
import random
from dataclasses import dataclass
from types import ModuleType
from typing import Any

from pawlab.games.simulation.job import SHARED_GENERATOR, Job


@dataclass
class Parcel:
    job: Job

    def __reduce__(self) -> tuple[Any, ...]:
        import cloudpickle

        class Packer(cloudpickle.Pickler):  # type: ignore[misc]
            def persistent_id(self, value: object) -> str | None:
                return {id(random): "module", id(SHARED_GENERATOR): "generator"}.get(id(value))

        file = io.BytesIO()
        Packer(file).dump(self.job)
        return _unpack, (file.getvalue(),)


def _unpack(packed: bytes) -> Parcel:
    generator, module = random.Random(), ModuleType("random")
    for name, value in vars(random).items():
        draws = getattr(value, "__self__", None) is SHARED_GENERATOR
        setattr(module, name, getattr(generator, name) if draws else value)

    class Unpacker(pickle.Unpickler):
        def persistent_load(self, name: str) -> object:
            return module if name == "module" else generator

    return Parcel(Unpacker(io.BytesIO(packed)).load())
