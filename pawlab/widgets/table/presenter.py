"""What a table shows while a game is played, and what its controls do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pawlab.games.core.contract import Hint, Odds
from pawlab.games.core.marks import Mark
from pawlab.games.core.memories import Nothing
from pawlab.games.core.moves import Move, describe_moves, read_move
from pawlab.games.core.options import NotCoveredError
from pawlab.games.core.view import Sight, Staging, picture_of
from pawlab.support.arguments import person_name
from pawlab.support.errors import IllegalMoveError
from pawlab.support.hosts import to_catch_up
from pawlab.support.words import counted, possessive
from pawlab.widgets.board import narration
from pawlab.widgets.board.screen import Marks, Moment, Screen
from pawlab.widgets.controls import Control, button, button_unless, lines
from pawlab.widgets.table.panels import UnreadyBots, levels_for, settings, share_panel
from pawlab.widgets.table.session import Session

PACES: dict[str, tuple[float, float] | None] = {
    "wait for me": None,
    "slow": (1.6, 4.0),
    "medium": (0.9, 2.2),
    "fast": (0.25, 0.7),
}
"""Seconds before a bot's move, and before one that will turn cards back."""
_TEMPOS = {"slow": 1.5, "fast": 0.35}
"""How long a bot's move takes to show, as a multiple of its usual time."""
_AIDS = ("odds", "seen")
_FOR_ONE_POSITION = ("move", "tick", "stand in", "new", "hand", "hand over")


class Preferences(NamedTuple):
    pace: str
    text_only: bool
    aids: bool
    show_seen: bool
    show_code: bool


class _Paint(NamedTuple):
    marks: Mapping[int, Mark]
    version: int
    seat: int | None


class TablePresenter:
    def __init__(self, session: Session, preferences: Preferences, can_deal: bool) -> None:
        self.session, self._words, self._unready = session, session.rules.text, UnreadyBots(session)
        self._preferences, self._pace, self._can_deal = preferences, preferences.pace, can_deal
        self._hint: tuple[int, Hint] | None = None
        self._paint: _Paint | None = None
        self._typed_name = ""
        self._quick = range(0)
        """The versions whose clicks still count, for as long as the game is at its `stop`."""
        self._switch({"odds": False, "seen": preferences.show_seen, "text": preferences.text_only})

    def choices(self) -> dict[str, Any]:
        """What the player has switched, for `resume`."""
        return {"pace": self._pace, "on": dict(self._on)}

    def resume(self, choices: Mapping[str, Any]) -> None:
        self._pace = choices["pace"]
        self._switch({name: choices["on"][name] for name in self._on})

    def _switch(self, on: dict[str, bool]) -> None:
        aids = [name for name in _AIDS if on[name]] + ["paint"] * (self._paint is not None)
        self._on, self.session.aids = on, frozenset(aids)

    def show_paint(self, marks: Mapping[int, Mark] | None, version: int, seat: int | None) -> None:
        """Keep the marks that were made from that seat's view at that version. None clears."""
        self._paint = None if marks is None else _Paint(marks, version, seat)
        self._switch(self._on)
        self.session.note_aids()

    def _marks(self) -> Marks:
        paint, session = self._paint, self.session
        if paint is None or paint.seat != self._viewer() or paint.version < session.first_version:
            return Marks()
        view = session.state.onlooker_view()
        spots = filter(paint.marks.__contains__, view.hidden_spots)
        return Marks(paint.version, {view._key(spot): paint.marks[spot] for spot in spots})

    def act(self, action: str, value: Any, version: int) -> None:
        session = self.session
        if self._unready.act(action):
            return
        if action == "move" and self._is_quick(value, version):
            version = session.version
        # A click on a picture that has since changed was not meant for this position.
        if action in _FOR_ONE_POSITION and version != session.version:
            return
        match action:
            case "move":
                self._play(value)
            case "tick" if not session.cover.is_last_look:
                session.move_bot()
            case "stand in":
                session.move_bot("random")
            case "replace bot" if session.bot_to_move:
                session.seating = session.seating.with_bot(session.game.player, "random")
                session.move_bot()
            case "undo":
                if not session.seating.people:  # Or the bots would make the move again at once.
                    self._pace = "wait for me"
                session.undo()
            case "new":
                session.deal_again()
            case "first":
                session.choose(first=value)
            case "level":  # The last in the list leaves the bots as they were seated.
                session.choose(level=[*levels_for(session), None][value])
            case "pace":
                self._pace = list(PACES)[value]
            case "name":
                self._typed_name = person_name(value)
            case "hand" if session.cover.is_last_look:
                session.cover.let_go()
            case "hand" if self._shares_a_screen() and session.cover.holder is not None:
                self._hint = None
                session.cover.is_shown = not session.cover.is_shown
            case "hand over" if self._awaits_hand_over():
                session.version += 1  # A click that was made for the last holder is dropped.
                session.cover.take(session.game)
            case "shown" if session.state.steps:  # Anyone may have opened this page.
                session.cover.let_go()
            case "hint" if self._can_hint():
                self._hint = session.version, self._words.hint(session.game.view())
                session.state.helped |= {"hint"}
            case _ if action in self._on:
                session.note_aids()
                self._switch(self._on | {action: bool(value)})
                session.note_aids()

    def _play(self, text: str) -> None:
        session = self.session
        if not session.game.is_over and (why := self._why_closed()):
            raise IllegalMoveError(why)
        view = self._view(None)
        text = self._words.move_meant(view, text)
        # The game's own refusal, and whether it refuses at all, would tell of the hand.
        if self._covered() and session.person_to_move and read_move(text) not in view.legal_moves:
            raise IllegalMoveError(self._words.covered_refusal(view, text))
        before = session.version
        first = self._quick.start if self._quick.stop == before else before
        session.play(text)
        if session.version == before + 1 and self._words.takes_quick_clicks(self._view(None)):
            self._quick = range(first, session.version)

    def _is_quick(self, text: str, version: int) -> bool:
        """Whether a move that was clicked before the last ones were answered is still meant."""
        is_unbroken = version in self._quick and self._quick.stop == self.session.version
        return is_unbroken and read_move(text) in self.session.game.legal_moves

    def _view(self, seat: int | None) -> Any:
        """All that the screen is made from. Under a cover, that is an onlooker's view."""
        session = self.session
        if seat is not None:
            return session.game.view(seat, None if self._on["seen"] else Nothing())
        moves = session.game.legal_moves if session.person_to_move else ()
        open_moves = tuple(move for move in moves if not self._words.needs_hand(move))
        return replace(session.state.onlooker_view(), legal_moves=open_moves)

    def screen(self, narrow: bool) -> Screen:
        session, game = self.session, self.session.game
        seat = self._viewer()
        view = self._view(seat)
        is_hinted = self._hint and self._hint[0] == session.version and self._can_hint()
        hint = self._hint[1] if self._hint and is_hinted else None
        odds = self._odds(seat)
        recent = session.state.latest_turn()
        staging = Staging(
            recent=recent,
            narrow=narrow,
            interactive=self._is_open(),
            hand_button=self._hand_seat() if self._shares_a_screen() else None,
            show_remembered=self._on["seen"],
            notes=odds.notes if odds else {},
            highlight=hint.moves if hint else (),
        )
        notices = [odds.summary if odds else "", *self._idle_aids(view), session.saving_problem]
        notices += [] if game.is_over else session.seating.stand_in_notices()
        if session.has_other_rules:
            way_back = to_catch_up(" For the cell's own, run it again.", "")
            notices.append(f"These rules came with a saved game.{way_back}")
        choices = settings(session) if self._can_deal else []
        screen = Screen(
            picture_of(view, staging),
            self._words.prompt_beside_hint(view) if hint else self._prompt(view),
            message=narration.news(recent, game.names, room=100 if narrow else 150),
            spoken=narration.story(recent[-1:], game.names),
            actions=self._actions(view),
            panel=lines(*notices),
            tools=self._tools(),
            settings=[*choices, Control("switch", "text", "Text only", self._on["text"])],
            log=narration.log(game, tell_all=self._on["seen"] or game.is_over),
            clickable=self._is_open(),
            is_private=session.cover.seat is not None,
            wait=self._wait(),
            version=session.version,
            moment=self._moment(Sight(view, staging)),
            marks=self._marks,
        )
        if self._on["text"]:
            screen.text = self._text(view, odds, staging.highlight)
            screen.message = narration.story(recent, game.names)
        if recent and (aside := self._words.aside(session.cover.last_find or recent[-1], view)):
            screen.message = aside if session.cover.is_last_look else f"{screen.message} {aside}"
            screen.spoken += f" {aside}"
        if game.is_over:
            sums = self._words.final_sums(view)
            code = share_panel(session, self._typed_name) if self._preferences.show_code else []
            score = [Control("heading", "", "Final score"), *lines(*sums)]
            screen.panel = [*score, *code, *screen.panel]
            screen.spoken = " ".join([screen.spoken, *(f"{line}." for line in sums)])
        screen.prompt = narration.with_short_names(screen.prompt, game.names, narrow)
        screen.message = narration.with_short_names(screen.message, game.names, narrow)
        # What needs an answer, or was asked for, takes the place of the latest news.
        if urgent := session.bot_problem or (hint and hint.reason):
            screen.message = screen.spoken = urgent
            screen.tone = "problem" if session.bot_problem else "hint"
        self._unready.show(screen)
        return screen

    def _moment(self, sight: Sight) -> Moment:
        session, recent = self.session, sight.staging.recent
        tempo = _TEMPOS.get(self._pace, 1)
        if recent and recent[-1].seat in session.seating.people:
            tempo = min(1, 2 * tempo)
        covered = None
        if session.cover.seat is not None:
            bare = replace(sight.staging, show_remembered=False, notes={}, highlight=())
            covered = Sight(self._view(None), bare)
        return Moment(session.game, len(session.state.steps), sight, covered, tempo)

    def _shares_a_screen(self) -> bool:
        return self._words.has_hands and len(self.session.seating.people) > 1

    def _covered(self) -> bool:
        return self._shares_a_screen() and self.session.cover.seat is None

    def _awaits_hand_over(self) -> bool:
        session = self.session
        is_anothers = session.cover.holder != session.game.player
        return self._covered() and session.person_to_move and is_anothers

    def _hand_seat(self) -> int:
        """The seat whose hand the button is for."""
        holder = self.session.cover.holder
        return self.session.game.player if holder is None else holder

    def _is_open(self) -> bool:
        """Whether a person may move now."""
        return not self._why_closed()

    def _why_closed(self) -> str:
        session = self.session
        if session.game.is_over:
            return "The game is over."
        if session.cover.is_last_look:
            return "Your turn is over: hide your hand, and pass it on."
        if self._awaits_hand_over():
            return f"First press “{self._hand_over().label}”."
        return session.why_wait()

    def _why_not_move(self, view: Any, move: Move) -> str:
        if why := self._why_closed():
            return why
        if self._covered():
            return self._words.covered_refusal(view, move)
        return self.session.state.position.refusal(move)

    def _can_hint(self) -> bool:
        return self._preferences.aids and not self._why_no_hint()

    def _why_no_hint(self) -> str:
        covered = "A hint would give your hand away, so show your hand first."
        return self._why_closed() or (covered if self._covered() else "")

    def _idle_aids(self, view: Any) -> Iterator[str]:
        """Why a switch that is on shows nothing."""
        game, is_covered = self.session.game, self._covered()
        if self._on["odds"] and not self.session.waits_for():
            if game.is_over:
                yield "The game is over, so it has no odds."
            elif is_covered:
                yield "The odds would give a hand away, so they show only with the mover's hand."
            elif view.seat != game.player:
                yield "The odds show only on a person's turn."
        if self._on["seen"] and not view.remembered:
            if view.seat is None:
                yield "What has been seen is a player's secret, so it shows only with their hand."
            else:
                yield f"No hidden {view._hidden_thing} has been seen, so none is marked."

    def _viewer(self) -> int | None:
        """The seat whose knowledge may be shown, if any."""
        session = self.session
        if self._shares_a_screen():
            return session.cover.seat
        if session.person_to_move or not (self._words.has_hands or session.seating.people):
            return session.game.player
        return next(iter(session.seating.people), None)

    def _odds(self, seat: int | None) -> Odds | None:
        game = self.session.game
        if self._on["odds"] and seat == game.player and not game.is_over:
            try:
                return self._words.odds(game.view(seat))
            except NotCoveredError as error:
                return Odds(str(error), {})
        return None

    def _prompt(self, view: Any) -> str:
        session, game = self.session, self.session.game
        if game.is_over:
            return narration.result(game)
        if session.cover.is_last_look:
            return "Look, and then hide your hand."
        name = game.names[game.player]
        if self._awaits_hand_over():
            if session.cover.last_find:
                return f"{game.names[self._hand_seat()]} may look, then pass it on."
            return f"Pass the screen to {name}."
        if session.person_to_move:
            return self._words.prompt(view)
        if session.bot_problem:
            return f"{name} is stuck."
        return f"{possessive(name)} turn: {'watch' if PACES[self._pace] else 'press Next move'}."

    def _wait(self) -> float | None:
        session, pace = self.session, PACES[self._pace]
        if not (pace and session.bot_to_move) or session.bot_problem or session.cover.is_last_look:
            return None
        steps = session.state.steps
        return pace[bool(steps and steps[-1]._needs_a_look)]

    def _actions(self, view: Any) -> list[Control]:
        session = self.session
        if session.game.is_over:
            return [button("review", "Review this game", primary=True)]
        if session.bot_problem:
            return [
                button("stand in", "Make one random move", primary=True),
                button("replace bot", "Play at random from now on"),
            ]
        is_last_look = session.cover.is_last_look
        if self._on["text"]:
            controls = [Control("entry", "move", "Your move")]
        else:
            controls = []
            for move, label, legal, key in self._words.buttons(view):
                ready = legal and self._is_open()
                if session.person_to_move or is_last_look or (key and PACES[self._pace]):
                    why = "" if ready else self._why_not_move(view, move)
                    controls.append(
                        button_unless(why, "move", label, move, primary=ready, shortcut=key)
                    )
        if session.bot_to_move and PACES[self._pace] is None and not is_last_look:
            controls.append(button("tick", "Next move", primary=True, shortcut="N"))
        if self._shares_a_screen():
            controls.insert(0, self._hand_button(view))
        return controls + [self._hand_over()] * self._awaits_hand_over()

    def _hand_button(self, view: Any) -> Control:
        cover, seat = self.session.cover, self._hand_seat()
        label = "Show hand"
        if seat in self.session.seating.people:
            name = narration.name_on_a_button(self.session.game.names[seat], 38, 11)
            label = f"{'Hide' if cover.is_shown else 'Show'} {possessive(name)} hand"
        is_needed = cover.last_find is not None or (self._is_open() and not view.legal_moves)
        why = self._why_closed() if cover.holder is None else ""
        return button_unless(why, "hand", label, primary=is_needed)

    def _hand_over(self) -> Control:
        """It shows no hand, and the page puts it well away from the button that does."""
        game, is_next = self.session.game, self.session.cover.last_find is None
        name = narration.name_on_a_button(game.names[game.player], 72, 14)
        return button("hand over", f"I am {name}", primary=is_next, shortcut="I")

    def _text(self, view: Any, odds: Odds | None, advised: Sequence[Move]) -> str:
        parts = [narration.in_words(view, advised)]
        if odds and odds.notes:
            notes = (f"{place}: {' '.join(note.split())}" for place, note in odds.notes.items())
            parts.append(f"Odds at {'; '.join(notes)}")
        if self._is_open() and view.legal_moves:
            parts.append(f"Type {describe_moves(view.legal_moves)}.")
        return "\n".join(parts)

    def _tools(self) -> list[Control]:
        session = self.session
        rules = session.with_rules(session.game_rules) if session.has_other_rules else ""
        tools = [
            button_unless(session.why_no_undo(), "undo", "Undo", shortcut="U"),
            button_unless(self._why_no_hint(), "hint", "Hint", shortcut="H"),
            *[button("new", f"New game{rules}")] * self._can_deal,
            Control("switch", "odds", "Show odds", self._on["odds"]),
            Control("switch", "seen", "Show what has been seen", self._on["seen"]),
        ]
        if not self._preferences.aids:
            withheld = ("hint", "odds") if self._preferences.show_seen else ("hint", "odds", "seen")
            tools = [tool for tool in tools if tool.action not in withheld]
        if session.seating.bot_kinds:
            pace = list(PACES).index(self._pace)
            tools.append(Control("select", "pace", "Bots' pace", pace, tuple(PACES)))
        tally = f"{counted(session.state.turns_played, 'turn')} played"
        number = f"Game {len(session.games)}: " if session.games[1:] else ""
        return [*tools, Control("count", "", number + tally)]
