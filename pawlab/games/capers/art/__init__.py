"""The drawings of K-9 Capers. Each Art is built once and kept, so that a table can diff them."""

from pawlab.games.capers.art.cards import CARD_SIZE, printed_cards

__all__ = ["CARD_SIZE", "printed_cards"]
