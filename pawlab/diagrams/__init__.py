"""Pictures to touch: a sample space, a tree, an area picture and a sampler.

Each shows when it is the last line of a cell, and later cells can read what was done on it.
"""

import typing as _typing

from pawlab.support.lazy import public_names as _public_names

__all__ = ["area", "decision", "sample_space", "sampler", "tree"]

if _typing.TYPE_CHECKING:
    from pawlab.diagrams.public import area, decision, sample_space, sampler, tree
else:
    __getattr__, __dir__ = _public_names(
        __name__, {"diagrams.public": "area decision sample_space sampler tree"}
    )
