"""A canvas that paints, under HTML controls that take every click, tap and key."""

import json
import sys
from dataclasses import replace

from traitlets import List, Unicode

from pawlab.drawing.picture import Picture
from pawlab.games.engine.game import Game, state_of
from pawlab.widgets.board.director import Director
from pawlab.widgets.board.screen import Presenter, Screen
from pawlab.widgets.canvas.painter import Painter
from pawlab.widgets.shell import LOCK, Controls, Event, Shell, close_whole
from pawlab.widgets.static import page_source, script
from pawlab.widgets.stills import Still, still_picture


class _Controls(Controls):
    _esm = script("solved.js", "targets.js", "fit.js", "motion.js", "paint.js", "board.js")
    _css = page_source("frame.css", "board.css", "paint.css", "solved.css")
    title = Unicode().tag(sync=True)
    rules: "List[str]" = List().tag(sync=True)
    marks = Unicode().tag(sync=True)


class Board(Shell):
    """Shows a presenter's screen, and hands it what the player does."""

    _noun, _css_class = "a board", "pawlab-board"

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self._rules = game, state_of(game).rules
        self._narrow = self._dense = self._was_private = False

    def _present(self, presenter: Presenter) -> None:
        self._presenter = presenter
        self._build()

    def _build(self) -> None:
        self._painter: Painter | None = None
        self._director = Director()
        rules = self._rules.text.how_to_play(self._game.options)
        self._connect(_Controls(title=self._rules.title, rules=rules))
        self._refresh()

    def _dispatch(self, event: Event) -> None:
        serial = self._serial
        match event["action"]:
            case "repaint":
                self._director.forget()
                if self._painter is not None:
                    self._painter.paint(self._screen.picture)
                return
            case "shown":
                self._director.forget()
                self._presenter.act("shown", None, self._screen.version)
            case "tick" if event["version"] != self._screen.version:
                return  # Another view's came first. A second screen would cut that move's motion.
            case "fit":
                self._narrow, self._dense = bool(event["narrow"]), bool(event["dense"])
            case _:
                self._presenter.act(event["action"], event.get("value"), event["version"])
        if self._serial == serial:  # A move has been shown as it was made.
            self._refresh()

    def _refresh(self) -> None:
        with LOCK:
            if self.comm is not None:
                self._screen = self._presenter.screen(self._narrow)
                try:
                    self._announce_motion(self._screen)
                finally:  # The board must be right, whatever became of its motion.
                    self._show(self._screen)

    def _show(self, screen: Screen) -> None:
        # Even the outline of what is wiped away would tell of a hand.
        self._paint(screen.picture, self._was_private and not screen.is_private)
        self._was_private = screen.is_private
        # A saved game's options may not be those that the board began with.
        self._controls.rules = self._rules.text.how_to_play(self._game.options)
        with self._controls.hold_sync():  # In one message, so that no mark outlasts its hand.
            self._repaint_marks()
            self._publish(screen.for_page())

    def _repaint_marks(self) -> None:
        """Send the marks if they have changed, and nothing else. Any thread may call it."""
        with LOCK:
            if self.comm is not None:
                marks = self._screen.marks().for_page()
                self._controls.marks = json.dumps(marks, separators=(",", ":"))

    def _announce_motion(self, screen: Screen) -> None:
        """It goes ahead of the picture, whose end it must hide from the first frame."""
        painter = self._painter
        cue = self._director.follow(screen, bool(painter and painter.painted))
        if cue and painter:
            self._controls.send(cue | {"serial": self._serial + 1, "density": painter.size[2]})
            # A kernel sends on another thread, which painting would starve. This waits for it.
            sys.stdout.flush()

    def _reply(self, problem: str) -> None:
        # On the last good screen, since making a new one may be what went wrong.
        screen = replace(self._screen, message=problem, spoken=problem, tone="problem")
        self._publish(screen.for_page())

    def _paint(self, picture: Picture, afresh: bool) -> None:
        density = 3 if self._narrow else 2 if self._dense else 1
        old = self._painter
        if old is not None and old.size == (picture.width, picture.height, density):
            old.update(picture, afresh)
            return
        # Resizing a canvas clears it at a moment that Python cannot know, so it is replaced.
        self._painter = Painter(picture, density, lambda: self._receive({"action": "repaint"}))
        self.children = (self._painter.canvas, self._controls)
        if old is not None:
            close_whole(old.canvas)

    def __repr__(self) -> str:
        return repr(self._presenter)

    def _still(self) -> Still:
        return Still(repr(self), still_picture(state_of(self._game).picture()))
