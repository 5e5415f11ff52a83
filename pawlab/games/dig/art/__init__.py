"""The drawings of DIG."""

from pawlab.games.dig.art.cards import CARD_SIZE, printed_cards

__all__ = ["CARD_SIZE", "printed_cards"]
