"""The game for two solved the slow way. It knows no rule: the real engine makes every move."""

import copy
from collections import Counter
from functools import cache

from pawlab.games.capers.rules import ROLL, CapersPosition
from pawlab.games.capers.speed import Grid
from pawlab.games.core.moves import Move


def state_of(view):
    """All that anyone knows, with whole bags of cards and nothing merged."""
    return (
        view.player,
        view.scores,
        view.flips_left,
        tuple(sorted(view.face_up.values())),
        tuple(sorted(view.remembered.values())),
        tuple(Counter(view.unknown_counts).elements()),
    )


class BruteForce:
    """Seat 0's chance in every state that can be reached, by value iteration from a half."""

    def __init__(self, ranks, copies, die, greedy_seats=(), **house_rules):
        self.die, self.greedy_seats = die, greedy_seats
        options = {"ranks": ranks, "copies": copies, "die": die, **house_rules}
        self.blank = CapersPosition(("A", "B"), 0, 0, options)
        self.choices, self.before_roll = cache(self.choices), cache(self.before_roll)
        self.value = cache(self.value)
        self.opening = 0, (0, 0), 0, (), (), tuple(sorted(self.blank.deal))

    def play(self, state, roll=None, known=None, new=None):
        """The engine's answer to one move: the next state, or seat 0's result."""
        player, scores, flips, up, seen, unseen = state
        position = copy.copy(self.blank)
        position.deal = deal = (*up, *seen, *unseen)
        position.grid, position.face_up = Grid(len(deal)), dict(enumerate(up))
        for spot in position.face_up:
            position.grid.turn_up(spot)
        position.player, position.scores, position.flips_left = player, scores, flips
        position.rolls, position.rolls_made = [roll], 0 if roll else 1
        shown = set(range(len(up + seen)))
        if roll:
            position.make(ROLL)
        else:
            spot = deal.index(known, len(up)) if known else deal.index(new, len(shown))
            position.make(Move("flip", spot))
            shown.add(spot)
        if position.winners:
            return float(position.winners == (0,))
        down = position.grid.face_down
        bags = (
            position.face_up.values(),
            (deal[spot] for spot in down if spot in shown),
            (deal[spot] for spot in down if spot not in shown),
        )
        return position.player, position.scores, position.flips_left, *map(_bag, bags)

    def choices(self, state):
        """For "roll", each known number, and None for a new card: its equally likely results."""
        player, scores, flips, _, seen, unseen = state
        if not flips:
            return {"roll": [self.play(state, roll=face) for face in self.die]}
        choices = {card: [self.play(state, known=card)] for card in set(seen)}
        if unseen:
            results = {card: self.play(state, new=card) for card in set(unseen)}
            choices[None] = [results[card] for card in unseen]
        if player in self.greedy_seats:
            choice = scores[player] + 1 if scores[player] + 1 in seen else None
            return {choice: choices[choice]}
        return choices

    def value(self, state):
        if isinstance(state, float):
            return state
        return self.step(state, self.value) if state[2] else self.before_roll(state[1:])[state[0]]

    def step(self, state, value):
        means = (sum(map(value, after)) / len(after) for after in self.choices(state).values())
        return (min if state[0] else max)(means)

    def before_roll(self, table):
        """For each seat to roll. The table can come back unchanged, so improve a guess."""

        def guessed(state):
            if isinstance(state, float) or (state[1], state[5]) != (table[0], table[4]):
                return self.value(state)
            return self.step(state, guessed) if state[2] else guess[state[0]]

        guess, better = None, (0.5, 0.5)
        while guess is None or max(abs(a - b) for a, b in zip(guess, better, strict=True)) > 1e-14:
            guess = better
            better = tuple(self.step((seat, *table), guessed) for seat in (0, 1))
        return better

    def chances(self, state):
        """The mover's chance after each choice."""
        means = {c: sum(map(self.value, r)) / len(r) for c, r in self.choices(state).items()}
        return {choice: 1 - mean if state[0] else mean for choice, mean in means.items()}

    def states(self):
        found, queue = {self.opening}, [self.opening]
        for state in queue:
            for results in self.choices(state).values():
                new = {after for after in results if not isinstance(after, float)} - found
                found |= new
                queue += sorted(new)
        return queue


def _bag(cards):
    return tuple(sorted(cards))
