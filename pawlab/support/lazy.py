"""Imports that wait until they are needed, since every module lengthens a lesson's start.

A module that lists names here also imports them under `if TYPE_CHECKING`, for type checkers,
editors and import-linter.
"""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["is_instance", "later", "np", "public_names"]


class _NumPy:
    """Stands for NumPy in the modules that a lesson loads long before it has anything to count."""

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, found := getattr(import_module("numpy"), name))
        return found


if TYPE_CHECKING:
    import numpy as np
else:
    np = _NumPy()


def later(function: str) -> Callable[..., Any]:
    """Stands for the function of this full name, whose module is imported at the first call."""
    return partial(_call, function)


def _call(function: str, /, *args: Any, **kwargs: Any) -> Any:
    module, _, name = function.rpartition(".")
    return getattr(import_module(module), name)(*args, **kwargs)


def is_instance(value: object, kind: str) -> bool:
    """`kind` is a class's full name. Until its module is imported, nothing can be one."""
    module, _, name = kind.rpartition(".")
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def public_names(
    module_name: str, homes: Mapping[str, str]
) -> tuple[Callable[[str], Any], Callable[[], list[str]]]:
    """A module's `__getattr__` and `__dir__`, which import each public name at its first use.

    `homes` gives, for each module in pawlab, the names that come from it, with spaces between.
    A public name with no home is a submodule.
    """
    module = sys.modules[module_name]
    home_of = {name: home for home, names in homes.items() for name in names.split()}

    def find(name: str) -> Any:
        if name not in module.__all__:
            message = f"module {module_name!r} has no attribute {name!r}"
            raise AttributeError(message, name=name, obj=module)
        if name not in home_of:
            return import_module(f"{module_name}.{name}")
        from pawlab.support.signatures import hide_annotations

        thing = getattr(import_module(f"pawlab.{home_of[name]}"), name)
        hide_annotations([thing])
        setattr(module, name, thing)
        return thing

    return find, lambda: sorted({*vars(module), *module.__all__})
