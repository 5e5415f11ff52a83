"""Every error that pawlab raises on purpose."""

from pawlab.support.tracebacks import learner_lines


class PawlabError(Exception):
    """Says in one sentence what is wrong and what would be right."""

    def _render_traceback_(self) -> list[str] | None:
        # IPython shows this instead of pawlab's own frames, which would bury the sentence.
        notes = getattr(self, "__notes__", [])
        return [*learner_lines(self), f"{type(self).__name__}: {self}", *notes]


class OptionError(PawlabError, ValueError):
    """An argument or option cannot be used."""


class MoveError(PawlabError, ValueError):
    """A move was refused, and nothing changed."""


class UnknownMoveError(MoveError):
    """The text is not a move of this game."""


class IllegalMoveError(MoveError):
    """The move exists, but the rules forbid it now."""


class FileError(PawlabError):
    """A file cannot be read or written."""


class BotError(PawlabError):
    """A learner's bot or memory misbehaved."""

    _problem = ""
    """What the bot did, without the seed and the position that a table must keep secret."""
    _bare_problem = ""
    """The same without the bot's own words either, which could give away its hand."""
