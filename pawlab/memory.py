"""Memories for bots: what a player keeps of the cards that were turned back."""

from pawlab.games.core.memories import Card, Fading, Memory, Nothing, Perfect, Recent, Soonest
from pawlab.support.signatures import hide_annotations as _hide_annotations

__all__ = ["Card", "Fading", "Memory", "Nothing", "Perfect", "Recent", "Soonest"]

_hide_annotations(globals()[name] for name in __all__)
