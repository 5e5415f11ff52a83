"""Looking into a function that gave a wrong result, for a slip in its Python."""

import functools
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pawlab.exercises.judging.case_comparison import Case, Fault
from pawlab.exercises.judging.guarded_calls import Stopped, guarded
from pawlab.support.error_sentences.silent import likely_slips, scene_at_return, sure_slips


class Witness:
    """Keeps a judge's last call, whose case is its largest, to see what the names then held."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.case: Case = ()

    def watching(self, safe: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(safe)
        def call(*args: Any, **kwargs: Any) -> Any:
            self.case = args
            return safe(*args, **kwargs)

        return call

    def explain(self, fault: Fault) -> Fault:
        """A sure slip takes the place of a mistake, which the function matches only by accident."""
        if fault.error:
            return fault
        with suppress(Stopped, Exception), guarded(self.function) as safe:
            if scene := scene_at_return(safe, self.case):
                slip = next(sure_slips(scene), "")
                if slip or (not fault.mistake and (slip := next(likely_slips(scene), ""))):
                    return fault._replace(case=f"{fault.case} {slip}", mistake=None)
        return fault
