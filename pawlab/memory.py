"""Memories for bots: what a player keeps of the cards that were turned back."""

from pawlab.games.core.memories import Card, Fading, Memory, Nothing, Perfect, Recent, Soonest

__all__ = ["Card", "Fading", "Memory", "Nothing", "Perfect", "Recent", "Soonest"]
