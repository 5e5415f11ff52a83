"""The baseline: K-9 Capers with greedy players, as a learner would write it without pawlab.

It keeps no history, checks no move and hides nothing from its players.
"""

import random


def perfect(memory, needed):
    return memory


def recent(k):
    def forget(memory, needed):
        return dict(list(memory.items())[-k:])

    return forget


def soonest(k):
    def forget(memory, needed):
        while len(memory) > k:
            spots, ranks = list(memory), list(memory.values())
            useless = [
                spot
                for place, spot in enumerate(spots)
                if ranks[place] < needed or ranks[place] in ranks[place + 1 :]
            ]
            del memory[useless[0] if useless else max(memory, key=memory.get)]
        return memory

    return forget


def fading(keep):
    def forget(memory, needed):
        return {spot: rank for spot, rank in memory.items() if random.random() < keep}

    return forget


def lowest(memory, needed):
    return dict(sorted(memory.items(), key=lambda card: card[1])[:4])


def wanted_first(memory, needed):
    wanted, spare, numbers = [], [], []
    for spot, rank in sorted(memory.items(), key=lambda card: card[1]):
        if rank >= needed and rank not in numbers:
            wanted.append((spot, rank))
        else:
            spare.append((spot, rank))
        numbers.append(rank)
    return dict((wanted + spare)[:4])


def choose(grid, face_up, memory, needed):
    for spot, rank in memory.items():
        if rank == needed:
            return spot
    face_down = [spot for spot in grid if spot not in face_up]
    unknown = [spot for spot in face_down if spot not in memory]
    return random.choice(unknown or face_down)


def play(players, forget):
    """One game, and how many turns it took."""
    deck = [rank for rank in range(1, 10) for _ in range(4)]
    random.shuffle(deck)
    grid = dict(enumerate(deck))
    needs = [1] * players
    memories = [{} for _ in range(players)]
    turns, me = 1, 0
    while True:
        face_up = {}
        for _ in range(random.randint(1, 3)):
            spot = choose(grid, face_up, memories[me], needs[me])
            face_up[spot] = grid[spot]
            for memory in memories:
                memory.pop(spot, None)
            while needs[me] in face_up.values():
                found = next(spot for spot in face_up if face_up[spot] == needs[me])
                del face_up[found], grid[found]
                needs[me] += 1
            if needs[me] > 9:
                return turns
        if face_up:
            for seat in range(players):
                memories[seat].update(face_up)
                memories[seat] = forget(memories[seat], needs[seat])
            turns, me = turns + 1, (me + 1) % players
