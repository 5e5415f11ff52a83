"""Who plays at a table, people first and then bots, and which of them has the screen."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from pawlab.games.core.contract import Rules, Step
from pawlab.games.engine.bots import Bot, as_bot, bot_player
from pawlab.games.engine.game import Game, state_of
from pawlab.games.engine.players import OPEN, OWN_BOT, PERSON, Player, numbered_name
from pawlab.support.arguments import MAX_NAME_LENGTH, items_of, person_name, whole_number
from pawlab.support.errors import OptionError
from pawlab.support.words import YOU, counted, tidy

DEFAULT_LEVEL = "medium"
_MOST_READ = 1_000


@dataclass(frozen=True)
class Seating:
    rules: Rules
    names: tuple[str, ...]
    players: tuple[Player, ...]
    """Each has its Bot, but for people and for a learner's own bot that a save could not hold."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.kind == PERSON)

    @property
    def bot_kinds(self) -> set[str]:
        return {player.kind for player in self.players} - {PERSON}

    def bot_at(self, seat: int) -> Bot | None:
        kind, bot = self.players[seat]
        return None if kind == PERSON else bot or as_bot(DEFAULT_LEVEL, self.rules)

    def stand_in_notices(self) -> list[str]:
        return [
            f"A save cannot hold your own bot, so the {DEFAULT_LEVEL} bot plays for {name}. "
            "To seat yours, add it with bots=[...]."
            for name, player in zip(self.names, self.players, strict=True)
            if player == Player(OWN_BOT)
        ]

    def with_bot(self, seat: int, strategy: str) -> "Seating":
        player = _ready(Player(strategy), self.rules)
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def at_level(self, level: str) -> "Seating":
        """The same people against bots of one level."""
        people = [self.names[seat] for seat in self.people]
        return new_seating(self.rules, people or 0, [level] * (len(self.names) - len(people)))

    def for_game(self, game: Game) -> "Seating":
        """These seats in a game that was saved from them, perhaps after a change of level."""
        seats = zip(self.players, state_of(game).players, self.names, game.names, strict=True)
        players = tuple(
            _ready(saved, self.rules)
            if mine.kind != PERSON and saved.kind in self.rules.bot_names and now != then
            else mine
            for mine, saved, now, then in seats
        )
        return Seating(self.rules, game.names, players)

    def for_any_game(self, game: Game) -> "Seating":
        """These seats if a game was saved from their like, and otherwise the game's own."""
        saved = seating_for(game, None, None)
        is_alike = len(saved.names) == len(self.names) and saved.people == self.people
        if game.names == self.names and is_alike:
            return self.for_game(game)
        return saved


def _ready(player: Player, rules: Rules) -> Player:
    """The player with its Bot, if that is a built-in one."""
    kind = DEFAULT_LEVEL if player.kind == OPEN else player.kind
    is_missing = player.bot is None and kind in rules.bot_names
    return Player(kind, as_bot(kind, rules)) if is_missing else player


def _people(people: object) -> list[str]:
    # A count in quotes is no name, and is refused below.
    if isinstance(people, str) and not people.strip().isdecimal():
        return [person_name(people)]
    if isinstance(people, Iterable) and not isinstance(people, str):
        return list(map(person_name, items_of("people", people, _MOST_READ, "['Mia', 'Tom']")))
    count = whole_number("people", people, 0, 4)
    return [YOU] if count == 1 else list(map(numbered_name, range(count)))


def _bots(rules: Rules, bots: Any) -> list[Player]:
    if isinstance(bots, int):
        bots = [DEFAULT_LEVEL] * whole_number("A number of bots", bots, 0, rules.seats[-1])
    elif isinstance(bots, str | Bot) or callable(bots):
        bots = [bots]
    given = items_of("bots", bots, _MOST_READ, "['random']")
    return [bot_player(as_bot(bot, rules), rules) for bot in given]


def new_seating(rules: Rules, people: object, bots: object) -> Seating:
    """Seats for a new game. Without `bots`, enough are added to make two players."""
    names = _people(1 if people is None else people)
    persons = [Player(PERSON)] * len(names)
    others = _bots(rules, max(0, 2 - len(names)) if bots is None else bots)
    for _, bot in others:
        plain = f"{bot.name.capitalize()} bot" if bot.name in rules.bot_names else bot.name
        name = plain = plain[: MAX_NAME_LENGTH - 2].strip()
        number = 1
        while tidy(name) in map(tidy, names) and number < 9:
            number += 1
            name = f"{plain} {number}"
        names.append(name)
    if len(names) not in rules.seats:
        raise OptionError(
            f"{rules.title} takes {rules.seats[0]} to {rules.seats[-1]} players, but this is "
            f"{counted(len(persons), 'person', 'people')} and {counted(len(others), 'bot')}."
        )
    return Seating(rules, tuple(names), (*persons, *others))


def seating_for(game: Game, people: object, bots: object) -> Seating:
    """Seats for a game that is being continued. It keeps its names."""
    rules, names = state_of(game).rules, game.names
    players = [_ready(player, rules) for player in state_of(game).players]
    if people is None and bots is None:
        return Seating(rules, names, tuple(players))
    if bots is None:
        rest = players[len(_people(people)) :]
        chosen = [_ready(Player(OPEN), rules) if p.kind == PERSON else p for p in rest]
    else:
        chosen = _bots(rules, bots)
    count = max(0, len(names) - len(chosen)) if people is None else len(_people(people))
    if count + len(chosen) != len(names):
        raise OptionError(
            f"This game has {counted(len(names), 'player')}, so it cannot go on with "
            f"{counted(count, 'person', 'people')} and {counted(len(chosen), 'bot')}."
        )
    return Seating(rules, names, (*[Player(PERSON)] * count, *chosen))


class Cover:
    """Whose hand is on show, when several people who hold hands share a screen.

    Only the holder's hand can be shown, and a person becomes the holder only by saying so.
    """

    def __init__(self, game: Game, people: Collection[int]) -> None:
        self.holder: int | None = None
        """The seat of the person who has the screen, or None while it is being passed on."""
        self.is_shown = False
        self.last_find: Step | None = None
        """The move that ended the holder's turn, while they may still look at what it found."""
        self._game, self._turn, self._moves = game, 0, 0
        state = state_of(game)
        is_shared = state.rules.text.has_hands and len(people) > 1
        if is_shared and game.player in people and not state.steps:  # Nobody has had it before.
            self.take(game)

    @property
    def seat(self) -> int | None:
        """The seat whose hand is on show."""
        return self.holder if self.is_shown else None

    @property
    def is_last_look(self) -> bool:
        return self.is_shown and self.last_find is not None

    def take(self, game: Game) -> None:
        """The person to move has the screen. That shows nothing yet."""
        state = state_of(game)
        self.holder, self.is_shown, self.last_find = game.player, False, None
        self._game, self._turn, self._moves = game, state.turns_played, len(state.steps)

    def let_go(self) -> None:
        """Cover the hand, and wait to be told who has the screen."""
        self.holder, self.is_shown, self.last_find = None, False, None

    def follow(self, game: Game, people: Collection[int]) -> None:
        """To be told of every change to the game on the board."""
        if self.holder is None:
            return
        state = state_of(game)
        step = state.steps[-1] if len(state.steps) == self._moves + 1 else None
        self._moves = len(state.steps)
        if game is not self._game or game.is_over:
            self.let_go()
        elif self.last_find:  # Bots need not wait for a look that may never be taken.
            if self.is_shown or step is None or step.seat in people:
                self.let_go()
        elif self._turn != state.turns_played:
            if step and state.rules.text.aside(step, game.view(self.holder)):
                self.last_find = step
            else:
                self.let_go()
